package sim

import (
	"lintel/internal/game/world"
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// Item is something that lies on the ground for a while, to be picked up.
type Item struct {
	Base
	Kind level.Item
}

// AddItem lays an item, in place of any at exactly that position.
func (s *Sim) AddItem(l *world.Level, pos geom.Point, kind level.Item) {
	s.RemoveItem(l, pos)
	s.Spawn(l, pos, &Item{Kind: kind})
}

// RemoveItem takes away the item at a position.
func (s *Sim) RemoveItem(l *world.Level, pos geom.Point) { removeAt[*Item](s, l, pos) }

func (it *Item) expired(s *Sim) bool { return s.Now()-it.Born > s.Dialect.ItemLife() }

// Tick implements Entity.
func (it *Item) Tick(s *Sim) {
	if it.expired(s) {
		s.Remove(it)
	}
}

// Touch picks it up, once the player is half a tile onto it.
func (it *Item) Touch(s *Sim) bool {
	if it.expired(s) || !it.Box().Grown(-geom.HalfTile).Overlaps(s.Player.Box()) {
		return false
	}
	s.Remove(it)
	s.Out.Send(packet.ItemTake{Pos: it.Pos})
	s.Give(it.Kind, false)
	return true
}

// Look implements Entity.
func (it *Item) Look(geom.Ticks) Look {
	if !it.Kind.Valid() {
		return Look{}
	}
	return Look{Sheet: "items.png", Part: frame(int(it.Kind)), Depth: world.Under}
}
