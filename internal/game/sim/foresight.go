package sim

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/game/player"
	"lintel/internal/links"
)

// foresightRange is how far from the player a Foresight knows of NPCs.
const foresightRange = 4 * geom.TileSize

// Foresight is the player's body at some later tick, if nothing else moves until then. It tells what keys would do, by
// the same rules as a real tick. It lasts until the game's next tick.
type Foresight struct {
	Body move.Walker

	terrain move.Terrain
	solids  []move.Solid
	area    links.World
	mutes   links.Manager
}

// Foresee returns the Foresight of the present tick.
func (w *Walking) Foresee() Foresight {
	p := w.sim.Player
	f := Foresight{Body: p.Body, terrain: w.terrain(), area: &p.Area, mutes: w.sim.Travel.Mutes()}
	f.Body.Haste = w.haste()
	reach := p.Box().Grown(foresightRange)
	for npc := range p.Area.NPCsAround(p.Cell) {
		if w.isSolidWithin(npc, reach) && !p.Buttons.Has(player.Ghost) {
			f.solids = append(f.solids, npc)
		}
	}
	return f
}

// After returns the Foresight after a tick on which some keys are held, and the link that then fires. The touch has no
// Link if none does.
func (f Foresight) After(held geom.DirSet) (Foresight, links.Touch) {
	f.Body.Step(f.terrain, f.solids, held)
	f.mutes = f.mutes.Clone()
	touch, _ := f.mutes.Touch(f.area, f.Body.Pos, unbarredKeys(held, f.Body.Pos, f.solids))
	return f, touch
}

// IsOnMutedLink reports whether the player is walking off a link that they arrived on, which would fire if they let go
// of the key and pressed it again.
func (f Foresight) IsOnMutedLink() bool { return f.mutes.MutesAny() }
