// Package server is the preview server: a world folder over the real protocol, with no list server
// and no passwords.
//
// It answers as GServer 3 does, except that it finds names in any letter case and sends broken links
// too. When it handles links itself, it answers as GServer 4 does.
package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net"
	"sync"
	"time"

	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// Options is how a world is served.
type Options struct {
	// Start replaces the world's own start, if it names a level.
	Start level.Place
	// ServerSide has the server handle links and signs, whatever the world's options say.
	ServerSide bool
	// AllWeapons gives players every weapon of the folder, and not only those of the default account.
	AllWeapons bool
	// Latency is added to every round trip.
	Latency time.Duration
	// Layout is the tileset's, which decides what tiles block.
	Layout level.Layout
	// Seed decides all that is left to chance, such as what a bush drops.
	Seed uint64
	// Unchecked has the world never checked, for when reading all of it would cost too much.
	Unchecked bool
	Log       *slog.Logger
}

// Server serves one world.
type Server struct {
	options Options

	// mu guards the rest, and everything about the players.
	mu      sync.Mutex
	world   *world
	players []*player
	lastID  packet.PlayerID
	// entries counts the times that players have entered rooms.
	entries int
	// now is how long the server has run.
	now      seconds
	random   *rand.Rand
	flags    flags
	accounts map[string]flags
	// mapFaults is told to each player who joins.
	mapFaults []error
	checker   checker
}

// New checks that the world has a start that can be read.
func New(folder *level.World, options Options) (*Server, error) {
	s := &Server{
		options:  options,
		world:    newWorld(folder, options.Layout),
		random:   rand.New(rand.NewPCG(options.Seed, 0)),
		flags:    flags{},
		accounts: map[string]flags{},
	}
	s.options.ServerSide = options.ServerSide || folder.Options.ServerSide
	for _, unlisted := range folder.Unlisted {
		options.Log.Warn(unlisted.String())
	}
	for _, fault := range folder.Options.Faults {
		options.Log.Warn(fault.Error())
	}
	s.mapFaults = s.world.readMaps()
	for _, fault := range s.mapFaults {
		options.Log.Warn(fault.Error())
	}
	chosen := options.Start.Level != ""
	if !chosen {
		s.options.Start, chosen = folder.Start()
	}
	if len(folder.Levels()) == 0 {
		return nil, errors.New("it has no levels (.nw, .graal or .zelda files)")
	}
	room, err := s.world.room(s.options.Start.Level)
	if err != nil {
		return nil, fmt.Errorf("cannot start there: %w", err)
	}
	if !chosen {
		s.options.Start.Pos = move.ClearSpotNear(room, geom.Cell{}, s.options.Start.Pos)
		const hint = "the world names no start level that exists, so play starts at %s; choose with -start"
		options.Log.Info(fmt.Sprintf(hint, s.options.Start))
	}
	return s, nil
}

// Serve accepts players until ctx ends. It closes the listener, and returns when every connection is closed.
func (s *Server) Serve(ctx context.Context, listener net.Listener) {
	var group sync.WaitGroup
	defer s.stopChecking()
	defer group.Wait()
	context.AfterFunc(ctx, func() { _ = listener.Close() })
	group.Go(func() { s.runClock(ctx) })
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil { // Out of file descriptors, most likely: those who are in can play on.
			s.options.Log.Warn("cannot accept a player", "error", err)
			sleepUntil(ctx, time.Now().Add(time.Second))
			continue
		}
		group.Go(func() { s.serveConn(ctx, conn) })
	}
}

// rules is the numbers that the world's options set for play.
func (s *Server) rules() level.Rules { return s.world.folder.Options.Rules }

// update makes a change under the lock, and then flushes the packets that it queued for any player.
func (s *Server) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	for _, p := range s.players {
		p.flush()
	}
}
