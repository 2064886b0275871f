package render

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/figure"
	"lintel/internal/game/sim"
	"lintel/internal/game/world"
)

// maxCarriers bounds the search for the player who holds an NPC.
const maxCarriers = 64

// carriers holds the positions of the other players in view who may be holding an NPC. No packet says which NPC a
// player holds; the NPC just moves along above them.
type carriers []geom.MapPoint

func (c *carriers) note(f *figure.Figure, pos geom.MapPoint) {
	armsUp := f.Gani == figure.Lift || f.Gani == figure.Carry || f.Gani == figure.CarryStill
	if armsUp && sim.CarryLook(f.Carrying).Sheet == "" && len(*c) < maxCarriers {
		*c = append(*c, pos)
	}
}

// layerOf returns an NPC's layer. An NPC that is being carried is drawn over everyone.
func (c *carriers) layerOf(npc *world.NPC) world.Depth {
	if npc.Carried {
		return world.Over
	}
	if npc.Handling&world.CanBeCarried != 0 {
		for _, pos := range *c {
			if overhead(pos).Overlaps(npc.Box()) {
				return world.Over
			}
		}
	}
	return npc.Depth
}
