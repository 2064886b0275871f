// Package server is the rules of the preview server: a world folder played over the real protocol.
//
// A Server is a deterministic value, with no socket, disk, lock or clock. Packets go into Handle, Tick moves time on,
// and each Player has an outbox. Package host puts sockets and the wall clock round it, and package local joins it to a
// game in memory.
//
// It answers as GServer 3 does, except that it finds names in any letter case and sends broken links
// too. When it handles links itself, it answers as GServer 4 does.
package server

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/server/save"
	"lintel/internal/server/source"
)

// Options says how a world is served.
type Options struct {
	// Start replaces the world's own start, if it names a level.
	Start level.Place
	// ServerSide has the server handle links and signs, whatever the world's options say.
	ServerSide bool
	// AllWeapons gives players every weapon of the folder, and not only those of the default account.
	AllWeapons bool
	// Layout is the tileset's, which decides what tiles block.
	Layout level.Layout
	// Seed decides all that is left to chance, such as what a bush drops.
	Seed uint64
	// Began is when the server starts, in seconds since 1970. Scripts read the time as timevar.
	Began int64
	// Saved has the games to continue.
	Saved save.Game
	// Traces, if set, is what play on an earlier server has left in the levels.
	Traces *Traces
	// Strict has the server refuse a warp to a level that GServer would not load: by a name in another letter case, in a
	// folder that it does not serve, or in the wrong format. It also gives the server GServer's limit on hearts.
	Strict bool
}

// Server plays one world. It is not safe for use by several goroutines at once.
type Server struct {
	options Options
	// madeUpStart is set if neither the world nor the options name a start that exists.
	madeUpStart bool

	world   *world
	players []*Player
	lastID  packet.PlayerID
	// entries counts the times that players have entered rooms.
	entries int
	// ticks is how long the server has run, and now is the same in whole seconds.
	ticks    geom.Ticks
	now      seconds
	random   *rand.Rand
	flags    flags
	accounts accounts
	revision Revision
	// mapFaults has the problems with the world's gmaps. Each player is told of them on joining.
	mapFaults []error
	// standingNotice is told to them too, unless it is "".
	standingNotice string
	warnings       []error
}

// New starts a server with no players. It fails unless the world has a start that can be read.
func New(files *source.World, options Options) (*Server, error) {
	if !slices.ContainsFunc(files.Files(), level.File.IsLevel) {
		return nil, errors.New("it has no levels (.nw, .graal or .zelda files)")
	}
	s := &Server{
		options:  options,
		world:    newWorld(files, options.Layout),
		random:   rand.New(rand.NewPCG(options.Seed, 0)),
		flags:    flagsOf(options.Saved.Flags),
		accounts: newAccounts(options.Saved.Accounts),
	}
	s.world.traces = options.Traces
	s.options.ServerSide = options.ServerSide || files.Options.ServerSide
	s.mapFaults = s.world.readMaps()
	s.warnings = slices.Clone(s.mapFaults)
	if options.Start.Level == "" {
		start, named := files.Start()
		s.options.Start = start
		s.madeUpStart = !named
	}
	room, err := s.world.room(s.options.Start.Level)
	if err != nil {
		return nil, fmt.Errorf("cannot start there: %w", err)
	}
	if s.madeUpStart {
		s.options.Start.Pos = move.ClearSpotNear(room, geom.Cell{}, s.options.Start.Pos)
	}
	return s, nil
}

// Start returns where new players appear, and whether the server had to choose that place itself.
func (s *Server) Start() (place level.Place, madeUp bool) { return s.options.Start, s.madeUpStart }

// Files returns the files that the server plays.
func (s *Server) Files() *source.World { return s.world.files }

// HandlesLinks reports whether the server follows links itself, and so sends none.
func (s *Server) HandlesLinks() bool { return s.options.ServerSide }

// TakeWarnings returns the faults of the world that have been found since the last call, for a log.
func (s *Server) TakeWarnings() []error {
	taken := s.warnings
	s.warnings = nil
	return taken
}

// ComplainToAll reports a fault to every player, and to the log.
func (s *Server) ComplainToAll(fault error) { s.complain(fault, s.players...) }

// SetStandingNotice tells every player something, now and whenever one logs in. With "", it stops doing so.
func (s *Server) SetStandingNotice(message string) {
	s.standingNotice = message
	if message == "" {
		return
	}
	for _, p := range s.players {
		p.notify(message)
	}
}

// Warn reports a fault to the log alone.
func (s *Server) Warn(fault error) {
	const mostUntaken = 1000
	if len(s.warnings) < mostUntaken {
		s.warnings = append(s.warnings, fault)
	}
}

// complain reports a fault of the world to some players, and to the log.
func (s *Server) complain(fault error, to ...*Player) {
	s.Warn(fault)
	for _, p := range to {
		p.notify(fault.Error())
	}
}

// rules returns the numbers that the world's options set for play.
func (s *Server) rules() level.Rules {
	if s.options.Strict {
		return s.world.files.Options.OnGServer()
	}
	return s.world.files.Options.Rules
}
