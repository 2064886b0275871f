package sim

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// Item is something that lies on the ground for a while, to be picked up.
type Item struct {
	Base
	Kind level.Item
	// isOwn is set if only this client knows of the item.
	isOwn bool
}

func (it *Item) expired(s *Sim) bool { return it.Age(s.Now()) > s.Dialect.ItemLife() }

// Tick implements Entity.
func (it *Item) Tick(s *Sim) {
	if it.expired(s) {
		s.Entities.Remove(it)
	}
}

// Touch picks the item up, once the player is half a tile onto it.
func (it *Item) Touch(s *Sim) bool {
	if it.expired(s) || !it.Box().Grown(-geom.HalfTile).Overlaps(s.Player.Box()) {
		return false
	}
	it = s.Items.at(it.Level, it.Pos)
	s.Items.take(it)
	if it.isOwn {
		s.Account.addItem(it.Kind)
	} else {
		s.Out.Send(packet.ItemTake{Pos: it.Pos})
	}
	s.Items.found(it.Kind, false)
	return true
}

// Look implements Entity.
func (it *Item) Look(geom.Ticks) Look { return ItemLook(it.Kind) }

// ItemLook returns how a kind of item looks.
func ItemLook(kind level.Item) Look {
	if !kind.Valid() {
		return Look{}
	}
	return Look{Sheet: "items.png", Part: frame(int(kind)), Depth: world.Under}
}
