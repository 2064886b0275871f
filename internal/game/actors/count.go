package actors

import (
	"math"

	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
)

// Count returns one of the NPC's numbers, such as its hearts. It has the fraction and the sign that the script set,
// unless the prop has been changed since.
func (a *Actor) Count(id packet.NPCKey) float64 {
	prop, _ := a.NPC.Shared.Find(id)
	if exact := a.counts[id]; countInProp(id, exact) == prop.Number {
		return exact
	}
	return float64(prop.Number)
}

// SetCount changes one of the NPC's numbers. The other clients get as much of it as its prop can hold.
func (a *Actor) SetCount(id packet.NPCKey, n float64) {
	if a.counts == nil {
		a.counts = map[packet.NPCKey]float64{}
	}
	a.counts[id] = n
	a.SetProps(packet.NPCProp{ID: id, Number: countInProp(id, n)})
}

func countInProp(id packet.NPCKey, n float64) int {
	if id == packet.NPCRupees {
		return Within(n, packet.MaxRupees)
	}
	return Within(math.Ceil(n), wire.MaxG1)
}

// Sprite returns the pose that the script last set.
func (a *Actor) Sprite() int { return a.sprite }

// SetSprite remembers a pose for the script. Only the gani that stands for it is drawn.
func (a *Actor) SetSprite(sprite int) { a.sprite = sprite }
