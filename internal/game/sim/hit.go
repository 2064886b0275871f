package sim

import (
	"lintel/internal/geom"
	"lintel/internal/script"
)

// HitKind is what a hit is made with.
type HitKind uint8

// The kinds.
const (
	SwordHit HitKind = iota
)

// Hit is a blow to everything in a box.
type Hit struct {
	Kind HitKind
	Box  geom.Box
	// Power is in half hearts.
	Power int
	// From is the point that it comes from.
	From geom.MapPoint
}

// Strike gives a hit to the NPCs, entities and bushes in its box.
func (s *Sim) Strike(hit Hit) {
	for npc := range s.Player.Area.NPCsAround(s.Player.Cell) {
		if !npc.Hidden && npc.Box().Overlaps(hit.Box) {
			s.Scripts.Raise(npc, script.Event{Name: WasHit})
		}
	}
	for e := range s.nearby() {
		if e.Box().Overlaps(hit.Box) {
			e.Hit(s, hit)
		}
	}
	s.cutBushes(hit.Box)
}
