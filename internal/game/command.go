package game

import (
	"strconv"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/event"
	"lintel/internal/game/move"
	"lintel/internal/game/player"
	"lintel/internal/game/sim"
	"lintel/internal/level"
	"lintel/internal/net/wire"
	"lintel/internal/script/gs1"
)

// Command is something that the player does once, as opposed to holding a key.
// Each kind also has a line in package record's table.
type Command interface{ run(*sim.Sim) }

// Swing swings the sword.
type Swing struct{}

func (Swing) run(s *sim.Sim) { s.Weapons.Swing() }

// Grab is a press of the grab key: it lifts, throws, mounts or dismounts.
type Grab struct{}

func (Grab) run(s *sim.Sim) { s.Hands.Grab() }

// Fire uses the chosen weapon.
type Fire struct{}

func (Fire) run(s *sim.Sim) { s.Weapons.Fire() }

// Select chooses a weapon by its name, in any letter case.
type Select struct{ Name text.Name }

func (c Select) run(s *sim.Sim) { s.Weapons.Select(string(c.Name)) }

// Drop lays one of the player's own items, if sim.Cost allows it.
type Drop struct {
	Item level.Item `json:"item"`
}

func (c Drop) run(s *sim.Sim) { s.Items.Drop(c.Item) }

// Pause starts or ends a pause.
type Pause struct{}

func (Pause) run(s *sim.Sim) { s.Life.TogglePause() }

// Dismiss puts away the sign that is being read.
type Dismiss struct{}

func (Dismiss) run(s *sim.Sim) { s.Signs.Close() }

// Jump warps the player so that the middle of the body is on a point of the current area.
type Jump struct{ Centre geom.MapPoint }

func (c Jump) run(s *sim.Sim) {
	area := &s.Player.Area
	cell := c.Centre.Cell()
	if !s.Travel.CanMove() || !s.Travel.MayWarp() || area.At(cell) == nil {
		return
	}
	pos := c.Centre.Add(move.FromCentre()).In(cell)
	s.Travel.Warp(level.Place{Level: area.NameAt(cell), Pos: pos.Clamp()}, event.ByDoor)
}

// GoTo warps the player to a place, for a builder who looks round their world.
type GoTo struct{ Place level.Place }

func (c GoTo) run(s *sim.Sim) {
	if s.Travel.CanMove() && s.Travel.MayWarp() && c.Place.Level != "" && len(c.Place.Level) <= wire.MaxG1 {
		s.Travel.Warp(level.Place{Level: c.Place.Level, Pos: c.Place.Pos.Clamp()}, event.ByDoor)
	}
}

// Peek asks for a level, to look at it without going there.
type Peek struct{ Level text.Name }

func (c Peek) run(s *sim.Sim) { s.Travel.Want(c.Level) }

// UseDevices says how the keyboard, the mouse and the window are from now on.
type UseDevices struct{ player.Devices }

func (c UseDevices) run(s *sim.Sim) { s.Mouse.SetDevices(c.Devices) }

// PressKey tells scripts that a key has gone down. Typed is what the key types, if anything.
type PressKey struct {
	Code  player.KeyCode `json:"code,omitempty"`
	Typed string         `json:"text,omitempty"`
}

func (c PressKey) run(s *sim.Sim) {
	args := []string{strconv.Itoa(int(c.Code)), sendable(c.Typed)}
	s.Scripts.RaiseAll(gs1.Event{Name: sim.KeyPressed, Args: args})
}

// TurnWheel is a turn of the mouse's wheel, upwards.
type TurnWheel struct {
	Notches int `json:"notches,omitempty"`
}

func (c TurnWheel) run(s *sim.Sim) {
	s.Scripts.RaiseAll(gs1.Event{Name: sim.MouseWheel, Args: []string{strconv.Itoa(c.Notches)}})
}

// SetFlag sets or unsets one of the player's flags, for a builder who tries a script.
type SetFlag struct {
	Flag  string `json:"flag,omitempty"`
	Value string `json:"text,omitempty"`
	Unset bool   `json:"unset,omitempty"`
}

func (c SetFlag) run(s *sim.Sim) { s.Scripts.ChangeFlag(sendable(c.Flag), sendable(c.Value), !c.Unset) }
