package game

import (
	"lintel/internal/game/event"
	"lintel/internal/game/sim"
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/move"
	"lintel/internal/text"
)

// Command is something that the player does once, as opposed to holding a key.
// Each kind also has a line in package record's table.
type Command interface{ run(*sim.Sim) }

// Swing swings the sword, which hits NPCs and cuts bushes. It hurts no one.
type Swing struct{}

func (Swing) run(s *sim.Sim) { s.Swing() }

// Dismiss puts away the sign that is being read.
type Dismiss struct{}

func (Dismiss) run(s *sim.Sim) { s.CloseSign() }

// Jump warps the player so that the middle of the body is on a point of the current area.
type Jump struct{ Centre geom.MapPoint }

func (c Jump) run(s *sim.Sim) {
	area := &s.Player.Area
	cell := c.Centre.Cell()
	if !s.Travel.CanMove() || !s.Travel.MayWarp() || area.At(cell) == nil {
		return
	}
	toCorner := geom.MapPoint{}.Sub(move.Centre(geom.MapPoint{}))
	pos := c.Centre.Add(toCorner).In(cell)
	s.Travel.Warp(level.Place{Level: area.NameAt(cell), Pos: pos.Clamp()}, event.ByDoor)
}

// Peek asks for a level, to look at it without going there.
type Peek struct{ Level text.Name }

func (c Peek) run(s *sim.Sim) { s.Travel.Want(c.Level) }
