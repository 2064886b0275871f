package gametest

import (
	"maps"
	"time"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// Kind is the server that a rig plays on.
type Kind string

// Preview is the real rules of the preview server. The other kinds are imitations.
const (
	Preview   Kind = "the preview server"
	GServer3  Kind = "GServer 3"
	GServer4  Kind = "GServer 4"
	Pygserver Kind = "pygserver"
)

// Dialects returns a server for each dialect. The preview server answers as GServer 3 does. It can answer as GServer 4
// does only with an NPC server, which sends no links, so that one is imitated.
func Dialects() []Kind { return []Kind{Preview, GServer4, Pygserver} }

// Imitations returns the three imitations, for a test that needs a server to refuse a warp or to misbehave.
func Imitations() []Kind { return []Kind{GServer3, GServer4, Pygserver} }

// Imitation is the part of another server that sends levels and moves players. It has no rule of play. It follows the
// captures and that server's source, and shares no code with the preview server, so that each can show up the other.
type Imitation struct {
	// Maps has the gmaps as the server has read them. A test may make them differ from the files that the game gets.
	Maps map[text.Name]*level.Map
	// Left has the levels that the player has been in and out of, whose boards GServer does not send again.
	Left map[text.Name]bool
	// Extras are sent as part of each level that the player enters, where a server sends horses and baddies.
	Extras []packet.FromServer
	// Refuses decides whether to refuse a warp to a level that exists.
	Refuses func() bool
	// Silently decides whether GServer 4 leaves a refused warp unanswered.
	Silently func() bool

	kind   Kind
	levels map[text.Name]*level.Level
	start  level.Place
	// at is where the player is. It has no level before the login.
	at  level.Place
	out []packet.FromServer
}

func newImitation(kind Kind, world *World, start level.Place) *Imitation {
	never := func() bool { return false }
	return &Imitation{
		Maps:     maps.Clone(world.maps),
		Left:     map[text.Name]bool{},
		Refuses:  never,
		Silently: never,
		kind:     kind,
		levels:   world.levels,
		start:    start,
	}
}

func (s *Imitation) exchange(requests []packet.FromClient) []packet.FromServer {
	s.logIn()
	for _, p := range requests {
		s.handle(p)
	}
	answers := s.out
	s.out = nil
	return answers
}

// logIn admits the player, unless that has been done. It is put off until now so that a test can first change Maps.
func (s *Imitation) logIn() {
	if s.at.Level == "" {
		s.send(packet.PlayerProps{})
		s.moveTo(s.start)
	}
}

func (s *Imitation) warp(to level.Place) {
	s.logIn()
	s.moveTo(to)
}

func (s *Imitation) place() level.Place { return s.at }

func (s *Imitation) send(packets ...packet.FromServer) { s.out = append(s.out, packets...) }

// locate returns the gmap that a level is on, or "", and the level's cell.
func (s *Imitation) locate(name text.Name) (text.Name, geom.Cell) {
	for gmap, layout := range s.Maps {
		if cell, ok := layout.Find(name); ok {
			return gmap, cell
		}
	}
	return "", geom.Cell{}
}

// area returns the name of the player's gmap or, if they are on none, of their level.
func (s *Imitation) area() text.Name {
	if gmap, _ := s.locate(s.at.Level); gmap != "" {
		return gmap
	}
	return s.at.Level
}

func (s *Imitation) handle(p packet.FromClient) {
	switch p := p.(type) {
	case packet.LevelWarp:
		s.levelWarp(level.Place{Level: p.Level, Pos: p.Pos})
	case packet.AdjacentLevel:
		s.adjacent(p.Level)
	case packet.PlayerProps:
		s.at.Pos, _ = p.Pos(s.at.Pos)
		gmap, cell := s.locate(s.at.Level)
		if to, ok := p.Cell(cell); ok && gmap != "" && s.kind != Pygserver {
			s.cross(s.Maps[gmap].At(to))
		}
	}
}

func (s *Imitation) cross(segment text.Name) {
	switch {
	case segment != "":
		s.enter(segment, s.kind == GServer4)
	case s.kind == GServer3:
		s.warpFailed("")
	}
}

func (s *Imitation) levelWarp(to level.Place) {
	missing := s.levels[to.Level] == nil
	refused := missing || (to.Level != s.at.Level && s.Refuses())
	gmap, _ := s.locate(to.Level)
	switch {
	case refused && s.kind == GServer3:
		s.warpFailed(to.Level)
	case refused && s.kind == Pygserver:
		s.send(packet.PlayerWarp{Pos: s.at.Pos.Coarse(), Level: s.at.Level})
		s.moveTo(s.at)
	case refused && s.Silently():
	case refused:
		if layout := s.Maps[s.area()]; layout != nil { // GServer 4 falls back to the map's first segment.
			s.Left[s.at.Level] = true
			s.at.Level = layout.At(geom.Cell{})
		}
		s.reposition()
	case s.kind == GServer4 && gmap != "":
		s.content(to.Level, !s.Left[to.Level])
		s.moveTo(to)
	case s.kind == GServer4 && to.Level != s.at.Level:
		s.at.Pos = to.Pos
		s.enter(to.Level, true)
	default:
		s.moveTo(to)
	}
}

func (s *Imitation) warpFailed(name text.Name) {
	s.send(packet.WarpFailed{Level: name})
	s.announce(s.at)
	s.enter(s.at.Level, true)
}

// moveTo moves the player, and tells them so.
func (s *Imitation) moveTo(to level.Place) {
	gmap, _ := s.locate(to.Level)
	switch {
	case s.kind == Pygserver:
		s.at = to
		s.send(packet.LevelName{Name: to.Level}, s.board(to.Level))
		s.announce(to)
		s.links(to.Level)
		s.send(s.Extras...)
	case to.Level == s.at.Level || s.kind == GServer4 && gmap != "" && gmap == s.area():
		s.at = to
		s.reposition()
	default:
		s.at.Pos = to.Pos
		s.announce(to)
		s.enter(to.Level, true)
	}
}

func (s *Imitation) announce(to level.Place) {
	switch gmap, cell := s.locate(to.Level); {
	case gmap == "":
		s.send(packet.PlayerWarp{Pos: to.Pos.Coarse(), Level: to.Level})
	case s.kind == Pygserver:
		s.send(packet.PlayerWarp2{Pos: to.Pos.Coarse(), Cell: cell, Name: to.Level}, packet.LevelName{Name: gmap})
	default:
		s.send(packet.PlayerWarp2{Pos: to.Pos.Coarse(), Cell: cell, Name: gmap})
	}
}

func (s *Imitation) reposition() {
	switch gmap, cell := s.locate(s.at.Level); {
	case s.kind == GServer3:
		pos := s.at.Pos.Coarse()
		s.send(packet.Set(
			packet.PlayerProp{ID: packet.HalfX, Number: int(pos.X)},
			packet.PlayerProp{ID: packet.HalfY, Number: int(pos.Y)},
		))
	case gmap == "":
		s.send(packet.Exactly(s.at.Pos))
	default:
		s.send(packet.Exactly(s.at.Pos,
			packet.PlayerProp{ID: packet.MapColumn, Number: cell.Col},
			packet.PlayerProp{ID: packet.MapRow, Number: cell.Row},
		))
	}
}

func (s *Imitation) enter(name text.Name, withBoard bool) {
	s.Left[s.at.Level] = true
	s.at.Level = name
	s.content(name, withBoard && !s.Left[name])
	s.send(s.Extras...)
	if s.area() != name || s.kind == GServer4 {
		s.send(packet.LevelName{Name: s.area()})
	}
	s.send(packet.SetActiveLevel{Name: s.area()})
}

func (s *Imitation) adjacent(name text.Name) {
	switch {
	case s.levels[name] == nil:
	case s.kind == Pygserver:
		s.send(packet.LevelName{Name: name}, s.board(name))
	default:
		s.content(name, !s.Left[name] || s.kind == GServer4)
		if s.kind == GServer3 && s.area().IsMap() {
			s.send(packet.LevelName{Name: s.area()}, packet.SetActiveLevel{Name: s.area()})
		}
		s.send(packet.LevelName{Name: s.area()})
	}
}

func (s *Imitation) content(name text.Name, withBoard bool) {
	s.send(packet.LevelName{Name: name})
	if withBoard {
		s.send(s.board(name))
	}
	stamp := packet.LevelModTime{Time: time.Unix(1, 0)}
	if s.kind == GServer3 && !s.Left[name] {
		s.send(stamp)
		s.links(name)
	} else if s.kind == GServer4 {
		if withBoard {
			s.links(name)
		}
		s.send(stamp)
	}
}

func (s *Imitation) board(name text.Name) packet.Board {
	return packet.Board{Tiles: new(s.levels[name].Board)}
}

func (s *Imitation) links(name text.Name) {
	for _, line := range s.levels[name].Links {
		s.send(packet.LevelLink{Text: line.Link.Raw})
	}
}
