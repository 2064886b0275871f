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

// Swing swings the sword.
type Swing struct{}

func (Swing) run(s *sim.Sim) { s.Swing() }

// Grab is a press of the grab key: it lifts, throws, mounts or dismounts.
type Grab struct{}

func (Grab) run(s *sim.Sim) { s.Grab() }

// Fire uses the chosen weapon.
type Fire struct{}

func (Fire) run(s *sim.Sim) { s.Fire() }

// Select chooses a weapon by its name, in any letter case.
type Select struct{ Name text.Name }

func (c Select) run(s *sim.Sim) { s.Player.Inventory.Select(string(c.Name)) }

// Drop lays one of the player's own items, if sim.Cost allows it.
type Drop struct {
	Item level.Item `json:"item"`
}

func (c Drop) run(s *sim.Sim) { s.Drop(c.Item) }

// Pause starts or ends a pause.
type Pause struct{}

func (Pause) run(s *sim.Sim) { s.TogglePause() }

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
