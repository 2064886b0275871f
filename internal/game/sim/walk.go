package sim

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/move"
	"lintel/internal/game/outbox"
	"lintel/internal/game/player"
	"lintel/internal/game/world"
)

// Walking moves the player by the keys, and decides which state they are shown in.
type Walking struct {
	sim *Sim
	// solids is the NPCs that could be in the player's way on this tick.
	solids []move.Solid
	// floors is the NPCs near the player that have tiles of their own.
	floors []*world.NPC
	// gani is the animation that the player's state last chose. The server or a script may have set another since.
	gani text.Name
}

// SetKeys takes the direction keys that are down on this tick.
func (w *Walking) SetKeys(held geom.DirSet) {
	p := w.sim.Player
	p.Keys = held
	p.Held = held
	if p.Frozen(w.sim.Now()) {
		p.Held = 0
	}
}

func (w *Walking) walk(holdingOn bool) {
	p := w.sim.Player
	p.Body.Haste = w.haste()
	held := p.Held
	if holdingOn || p.Steered || p.Frozen(w.sim.Now()) {
		held = 0
	}
	p.Body.Step(w.terrain(), w.solids, held)
}

func (w *Walking) haste() geom.Px {
	if w.sim.Player.Horse != "" {
		return horseHaste
	}
	return 0
}

// isFree reports whether the player can start to do something.
func (w *Walking) isFree() bool {
	s := w.sim
	return s.Travel.CanMove() && !s.Player.Frozen(s.Now()) && !s.Player.Hopping()
}

// begin puts the player in a state that takes a time, during which they stand.
func (w *Walking) begin(state player.State, ticks geom.Ticks) {
	w.sim.Player.BusyUntil = w.sim.Now() + ticks
	w.setState(state)
}

// findSolids lists the NPCs within a tick's walk that block, and those that have tiles of their own.
func (w *Walking) findSolids() {
	p := w.sim.Player
	reach := p.Box().Grown(geom.TileSize)
	w.solids = w.solids[:0]
	w.floors = w.floors[:0]
	if p.Buttons.Has(player.Ghost) {
		return
	}
	for npc := range p.Area.NPCsAround(p.Cell) {
		if npc.ShapeTiles != nil && npc.Box().Overlaps(reach) {
			w.floors = append(w.floors, npc)
		}
		if w.isSolidWithin(npc, reach) {
			w.solids = append(w.solids, npc)
		}
	}
}

// isSolidWithin reports whether an NPC could be in the player's way within a box.
func (w *Walking) isSolidWithin(npc *world.NPC, reach geom.Box) bool {
	isPlainDeck := npc == w.sim.Player.Deck && npc.ShapeTiles == nil
	return npc.Blocks() && !isPlainDeck && npc.Box().Overlaps(reach)
}

// unbarredKeys returns those of some held keys whose feelers are not against an NPC.
func unbarredKeys(held geom.DirSet, pos geom.MapPoint, solids []move.Solid) geom.DirSet {
	held = held.Net()
	for dir := range held.Dirs() {
		if slices.ContainsFunc(solids, stance{pos, dir}.isAgainst) {
			held &^= geom.SetOf(dir)
		}
	}
	return held
}

// Freeze keeps the player from walking for a time. It replaces any earlier freeze that had the same cause.
func (w *Walking) Freeze(cause outbox.Cause, ticks geom.Ticks) {
	s := w.sim
	if cause == outbox.Server {
		s.Player.HeldUntil = s.Now() + ticks
	} else {
		s.Player.FrozenUntil = s.Now() + ticks
	}
}

// Turn makes the player face a direction.
func (w *Walking) Turn(dir geom.Dir) { w.sim.Player.Body.Facing = dir }

// SetSteered decides whether a script has taken the keys from walking and fighting.
func (w *Walking) SetSteered(steered bool) { w.sim.Player.Steered = steered }

// SetDeck attaches the player to an NPC, whose shape is then their ground. With nil it detaches them.
func (w *Walking) SetDeck(npc *world.NPC) { w.sim.Player.Deck = npc }
