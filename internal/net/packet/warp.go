package packet

import (
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/net/wire"
)

// LevelWarp asks to go somewhere. Pos travels in half tiles, within the level or segment.
// Each server confirms and refuses it in its own way: see package dialect.
type LevelWarp struct {
	Pos   geom.Point
	Level text.Name
}

func (LevelWarp) clientID() ID { return pliLevelWarp }

func (p LevelWarp) write(w *wire.Writer) {
	w.HalfPoint(p.Pos)
	w.Rest(string(p.Level))
}

// PlayerWarp puts the player in a level. It looks the same whether it confirms a LevelWarp or is the server's idea.
type PlayerWarp LevelWarp

func (PlayerWarp) serverID() ID           { return ploPlayerWarp }
func (p PlayerWarp) write(w *wire.Writer) { LevelWarp(p).write(w) }

// PlayerWarp2 puts the player on a gmap. GServer puts the map's name in Name, and pygserver the segment's.
type PlayerWarp2 struct {
	Pos  geom.Point
	Z    int
	Cell geom.Cell
	Name text.Name
}

func (PlayerWarp2) serverID() ID { return ploPlayerWarp2 }

func (p PlayerWarp2) write(w *wire.Writer) {
	w.HalfPoint(p.Pos)
	w.G1(p.Z)
	w.Cell(p.Cell)
	w.Rest(string(p.Name))
}

// WarpFailed is GServer 3's refusal. A warp back to the old level follows.
type WarpFailed struct{ Level text.Name }

func (WarpFailed) serverID() ID           { return ploWarpFailed }
func (p WarpFailed) write(w *wire.Writer) { w.Rest(string(p.Level)) }

// SetActiveLevel names the level or gmap whose NPCs follow. It is also GServer 4's only confirmation of a warp.
type SetActiveLevel struct{ Name text.Name }

func (SetActiveLevel) serverID() ID           { return ploSetActiveLevel }
func (p SetActiveLevel) write(w *wire.Writer) { w.Rest(string(p.Name)) }

// AdjacentLevel asks for any level without going there. If the level is missing, the server does not answer.
type AdjacentLevel struct{ Level text.Name }

func (AdjacentLevel) clientID() ID { return pliAdjacentLevel }

func (p AdjacentLevel) write(w *wire.Writer) {
	w.Number(5, 0) // This field is the time of a cached copy. pygserver answers only if it is 0.
	w.Rest(string(p.Level))
}

// Freeze stops the player from walking until Unfreeze.
type Freeze struct{}

func (Freeze) serverID() ID       { return ploFreeze }
func (Freeze) write(*wire.Writer) {}

// Unfreeze ends a Freeze.
type Unfreeze struct{}

func (Unfreeze) serverID() ID       { return ploUnfreeze }
func (Unfreeze) write(*wire.Writer) {}
