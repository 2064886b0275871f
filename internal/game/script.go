package game

import (
	"lintel/internal/game/event"
	"lintel/internal/game/gs1"
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/move"
	"lintel/internal/text"
)

// ImageSize is the size of an image that Output.Measure named.
type ImageSize struct {
	Name text.Name
	Size geom.Offset
}

func (f ImageSize) learn(g *Game) { g.world.SetSize(f.Name, f.Size) }

// Seed decides the random numbers of scripts.
type Seed uint64

func (f Seed) learn(g *Game) { g.scripts.Seed(uint64(f)) }

// ScriptsWithheld says that the server sends this version no scripts that it can run. No NPC then
// blocks, since none could ever step aside.
type ScriptsWithheld struct{}

func (ScriptsWithheld) learn(g *Game) { g.world.ScriptsWithheld = true }

func (g *Game) runScripts() {
	effects := g.scripts.Step(gs1.Scene{
		Now: g.now, Held: g.held, Level: g.level, Area: &g.area, Walker: &g.walker, Self: &g.self, People: g.crowd.All(),
		Colours: g.dialect.Colours(), Leader: g.leads == g.level, Reading: g.reading.text != "", MayWarp: !g.warps.Unsettled(),
	})
	g.send(effects.Send...)
	g.out.Fetch = append(g.out.Fetch, effects.Maps...)
	for _, fault := range effects.Faults {
		g.emit(event.ScriptStopped{Fault: fault})
	}
	for _, name := range effects.Sounds {
		g.emit(event.Played{Sound: name})
	}
	if effects.Warp != nil {
		g.warpTo(*effects.Warp, links.Touch{}, event.ByScript)
	} else if effects.Pos != g.walker.Pos {
		g.shift(effects.Pos)
	}
	if effects.Sign != "" {
		g.read(effects.Sign)
	}
}

// shift moves the player within the area. Beyond the segments next to theirs, that takes a warp.
func (g *Game) shift(pos geom.MapPoint) {
	cell := move.Centre(pos).Cell()
	_, near := g.wayTo(pos.Cell())
	near = near && pos.Cell().Beside(g.cell)
	switch name := g.area.NameAt(cell); {
	case cell == g.cell || near && g.area.At(cell) != nil:
		g.walker.Put(pos)
		g.crossSeams()
	case name == "":
		g.walker.Put(pos.In(g.cell).Clamp().On(g.cell))
	case g.warps.Len() == 0:
		g.warpTo(level.Place{Level: name, Pos: pos.In(cell).Clamp()}, links.Touch{}, event.ByScript)
	}
}
