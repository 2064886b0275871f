package actors

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/outbox"
	"lintel/internal/game/sim"
	"lintel/internal/game/world"
	"lintel/internal/level"
)

// Drops holds the items that scripts lay until all of the tick's scripts have run. Where an item goes depends on
// whether its NPC is solid, and scripts often hide the NPC just after laying it.
type Drops struct {
	sim     *sim.Sim
	waiting []drop
}

type drop struct {
	cause outbox.Cause
	item  level.Item
	at    geom.Box
	from  *world.NPC
}

// Add lays an item at a box. If that is an NPC's body, from is the NPC; otherwise from is nil.
func (d *Drops) Add(cause outbox.Cause, item level.Item, at geom.Box, from *world.NPC) {
	d.waiting = append(d.waiting, drop{cause, item, at, from})
}

// layAll lays the items in the player's own level, since the server takes them in no other.
func (d *Drops) layAll() {
	p := d.sim.Player
	items := &d.sim.Items
	for _, next := range d.waiting {
		corner := next.at.Corner
		if next.from != nil && next.from.IsWeapon {
			corner = p.Ahead(p.Body.Facing).Corner
		} else if next.from != nil && next.from.Blocks() {
			corner = items.GroundBeside(next.at)
		}
		items.AddReward(next.cause, p.Level, items.FreeSpot(p.Level, corner.In(p.Cell)), next.item)
	}
	d.waiting = nil
}
