package game_test

import (
	"testing"
	"time"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// kind is one of the servers that scripted imitates.
type kind string

const (
	gserver3  kind = "GServer 3"
	gserver4  kind = "GServer 4"
	pygserver kind = "pygserver"
)

func kinds() []kind { return []kind{gserver3, gserver4, pygserver} }

// atlas is the files of a test's world, with its levels and maps parsed once.
type atlas struct {
	files  fixture.Files
	levels map[text.Name]*level.Level
	maps   map[text.Name]*level.Map
}

func newAtlas(t testing.TB, parts ...fixture.Files) *atlas {
	t.Helper()
	a := &atlas{
		files:  fixture.Files{},
		levels: map[text.Name]*level.Level{},
		maps:   map[text.Name]*level.Map{},
	}
	for _, files := range parts {
		for name, data := range files {
			a.files[name] = data
			var err error
			if text.Name(name).IsMap() {
				a.maps[text.Name(name)], err = level.ParseMap(data)
			} else {
				a.levels[text.Name(name)], err = level.Parse(data)
			}
			fixture.Must(t, err)
		}
	}
	return a
}

func (a *atlas) locate(name text.Name) (text.Name, geom.Cell) {
	for gmap, layout := range a.maps {
		if cell, ok := layout.Find(name); ok {
			return gmap, cell
		}
	}
	return "", geom.Cell{}
}

// scripted is the part of a real server that moves players. It follows the captures and the
// servers' source, and shares no code with the preview server.
type scripted struct {
	*atlas
	kind kind
	at   level.Place
	left map[text.Name]bool
	out  []packet.FromServer
	// baddies come with each level that the player enters.
	baddies []packet.FromServer
	// refuses decides whether to refuse a warp to a level that exists, and silently whether GServer 4
	// then leaves the refusal unanswered.
	refuses, silently func() bool
}

func (s *scripted) send(packets ...packet.FromServer) { s.out = append(s.out, packets...) }

func (s *scripted) area() text.Name {
	if gmap, _ := s.locate(s.at.Level); gmap != "" {
		return gmap
	}
	return s.at.Level
}

func (s *scripted) handle(p packet.FromClient) {
	switch p := p.(type) {
	case packet.LevelWarp:
		s.levelWarp(level.Place{Level: p.Level, Pos: p.Pos})
	case packet.AdjacentLevel:
		s.adjacent(p.Level)
	case packet.PlayerProps:
		s.at.Pos, _ = p.Pos(s.at.Pos)
		gmap, cell := s.locate(s.at.Level)
		if to, ok := p.Cell(cell); ok && gmap != "" && s.kind != pygserver {
			s.cross(s.maps[gmap].At(to))
		}
	}
}

func (s *scripted) cross(segment text.Name) {
	switch {
	case segment != "":
		s.enter(segment, s.kind == gserver4)
	case s.kind == gserver3:
		s.warpFailed("")
	}
}

func (s *scripted) levelWarp(to level.Place) {
	missing := s.levels[to.Level] == nil
	refused := missing || (to.Level != s.at.Level && s.refuses())
	gmap, _ := s.locate(to.Level)
	switch {
	case refused && s.kind == gserver3:
		s.warpFailed(to.Level)
	case refused && s.kind == pygserver:
		s.send(packet.PlayerWarp{Pos: s.at.Pos.Coarse(), Level: s.at.Level})
		s.warp(s.at)
	case refused && s.silently():
	case refused:
		if layout := s.maps[s.area()]; layout != nil { // GServer 4 falls back to the map's first segment.
			s.left[s.at.Level] = true
			s.at.Level = layout.At(geom.Cell{})
		}
		s.reposition()
	case s.kind == gserver4 && gmap != "":
		s.content(to.Level, !s.left[to.Level])
		s.warp(to)
	case s.kind == gserver4 && to.Level != s.at.Level:
		s.at.Pos = to.Pos
		s.enter(to.Level, true)
	default:
		s.warp(to)
	}
}

func (s *scripted) warpFailed(name text.Name) {
	s.send(packet.WarpFailed{Level: name})
	s.announce(s.at)
	s.enter(s.at.Level, true)
}

// warp moves the player and says so.
func (s *scripted) warp(to level.Place) {
	gmap, _ := s.locate(to.Level)
	switch {
	case s.kind == pygserver:
		s.at = to
		s.send(packet.LevelName{Name: to.Level}, s.board(to.Level))
		s.announce(to)
		s.links(to.Level)
		s.send(s.baddies...)
	case to.Level == s.at.Level || s.kind == gserver4 && gmap != "" && gmap == s.area():
		s.at = to
		s.reposition()
	default:
		s.at.Pos = to.Pos
		s.announce(to)
		s.enter(to.Level, true)
	}
}

func (s *scripted) announce(to level.Place) {
	switch gmap, cell := s.locate(to.Level); {
	case gmap == "":
		s.send(packet.PlayerWarp{Pos: to.Pos.Coarse(), Level: to.Level})
	case s.kind == pygserver:
		s.send(packet.PlayerWarp2{Pos: to.Pos.Coarse(), Cell: cell, Name: to.Level}, packet.LevelName{Name: gmap})
	default:
		s.send(packet.PlayerWarp2{Pos: to.Pos.Coarse(), Cell: cell, Name: gmap})
	}
}

func (s *scripted) reposition() {
	switch gmap, cell := s.locate(s.at.Level); {
	case s.kind == gserver3:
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

func (s *scripted) enter(name text.Name, withBoard bool) {
	s.left[s.at.Level] = true
	s.at.Level = name
	s.content(name, withBoard && !s.left[name])
	s.send(s.baddies...)
	if s.area() != name || s.kind == gserver4 {
		s.send(packet.LevelName{Name: s.area()})
	}
	s.send(packet.SetActiveLevel{Name: s.area()})
}

func (s *scripted) adjacent(name text.Name) {
	switch {
	case s.levels[name] == nil:
	case s.kind == pygserver:
		s.send(packet.LevelName{Name: name}, s.board(name))
	default:
		s.content(name, !s.left[name] || s.kind == gserver4)
		if s.kind == gserver3 && s.area().IsMap() {
			s.send(packet.LevelName{Name: s.area()}, packet.SetActiveLevel{Name: s.area()})
		}
		s.send(packet.LevelName{Name: s.area()})
	}
}

func (s *scripted) content(name text.Name, withBoard bool) {
	s.send(packet.LevelName{Name: name})
	if withBoard {
		s.send(s.board(name))
	}
	stamp := packet.LevelModTime{Time: time.Unix(1, 0)}
	if s.kind == gserver3 && !s.left[name] {
		s.send(stamp)
		s.links(name)
	} else if s.kind == gserver4 {
		if withBoard {
			s.links(name)
		}
		s.send(stamp)
	}
}

func (s *scripted) board(name text.Name) packet.Board {
	return packet.Board{Tiles: new(s.levels[name].Board)}
}

func (s *scripted) links(name text.Name) {
	for _, line := range s.levels[name].Links {
		s.send(packet.LevelLink{Text: line.Link.Raw})
	}
}
