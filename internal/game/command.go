package game

import (
	"lintel/internal/game/event"
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/move"
	"lintel/internal/text"
)

// Fact is something from outside that the game needs to know.
type Fact interface{ learn(*Game) }

// Command is something that the player does, other than walk.
type Command interface{ run(*Game) }

// TileLayout says how the tileset is arranged, which no packet does.
type TileLayout level.Layout

func (f TileLayout) learn(g *Game) { g.world.SetLayout(level.Layout(f)) }

// Jump warps the player so that the middle of the body is on a point of the current area.
type Jump struct{ Centre geom.MapPoint }

func (c Jump) run(g *Game) {
	if cell := c.Centre.Cell(); g.CanMove() && !g.warps.Unsettled() && g.area.At(cell) != nil {
		pos := c.Centre.Add(geom.MapPoint{}.Sub(move.Centre(geom.MapPoint{})))
		g.warpTo(level.Place{Level: g.area.NameAt(cell), Pos: pos.In(cell).Clamp()}, links.Touch{}, event.ByDoor)
	}
}

// Peek asks for a level, to look at it without going there.
type Peek struct{ Level text.Name }

func (c Peek) run(g *Game) { g.prefetch.Want(c.Level) }
