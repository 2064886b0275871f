package sim

import (
	"iter"

	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/game/player"
	"lintel/internal/game/world"
)

// targets is everything nearby that can be hit, other than the player.
type targets struct {
	boxes   []geom.Box
	victims []victim
	index   geom.Index
	// keep is set while entities tick. The list is then made only once, since hundreds of shots may each search it.
	keep bool
	// listed is set while the list that was made is being kept.
	listed bool
}

// victim is something that can be hit. Exactly one of its fields is set.
type victim struct {
	npc    *world.NPC
	entity target
	other  *player.Other
}

func (t *targets) add(box geom.Box, v victim) {
	if !box.Empty() {
		t.boxes = append(t.boxes, box)
		t.victims = append(t.victims, v)
	}
}

// Len implements geom.Boxes.
func (t *targets) Len() int { return len(t.boxes) }

// Box implements geom.Boxes.
func (t *targets) Box(i int) geom.Box { return t.boxes[i] }

// keepTargets has the next list of targets serve every hit until dropTargets.
func (hs *Hits) keepTargets() { hs.targets.keep = true }

func (hs *Hits) dropTargets() {
	hs.targets.keep = false
	hs.targets.listed = false
}

func (hs *Hits) listTargets() {
	s := hs.sim
	t := &hs.targets
	if t.listed {
		return
	}
	t.listed = t.keep
	t.boxes = t.boxes[:0]
	t.victims = t.victims[:0]
	for npc := range s.Player.Area.NPCsAround(s.Player.Cell) {
		if !npc.Hidden && !npc.Carried {
			t.add(npc.Box(), victim{npc: npc})
		}
	}
	for e := range s.Entities.nearby() {
		if entity, ok := e.(target); ok {
			t.add(e.Box(), victim{entity: entity})
		}
	}
	for _, other := range s.Others.All() {
		if other.CanBeHit() {
			t.add(move.Body(other.Shown), victim{other: other})
		}
	}
	t.index.Reset(t)
}

// victimsIn yields what can be hit within a box, and the box of each: NPCs first, then entities, then other players.
func (hs *Hits) victimsIn(box geom.Box) iter.Seq2[victim, geom.Box] {
	return func(yield func(victim, geom.Box) bool) {
		hs.listTargets()
		t := &hs.targets
		var few [8]int
		for _, i := range t.index.AppendOverlapping(few[:0], box) {
			if !yield(t.victims[i], t.boxes[i]) {
				return
			}
		}
	}
}
