package sim

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/outbox"
	"lintel/internal/game/player"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
)

// Item is something that lies on the ground for a while, to be picked up.
type Item struct {
	Base
	Kind level.Item
	// isOwn is set if only this client knows of it.
	isOwn bool
}

// AddItem lays an item for everyone. Two may lie at one position, as they do on the server.
func (s *Sim) AddItem(cause outbox.Cause, l *world.Level, pos geom.Point, kind level.Item) {
	if s.Out.LeftToLeader(cause, l) {
		return
	}
	if cause != outbox.Server {
		pos = pos.Coarse()
	}
	if s.Dialect.RepeatsItems() {
		removeAt[*Item](s, l, pos)
	}
	s.share(cause, l, pos, &Item{Kind: kind}, packet.ItemAdd{Pos: pos, Item: kind})
}

// RemoveItem takes away one item at a position, for everyone.
func (s *Sim) RemoveItem(cause outbox.Cause, l *world.Level, pos geom.Point) {
	if item := s.itemAt(l, pos); item != nil {
		item.take(s)
	}
	s.Out.TellOnce(cause, l, packet.ItemDel{Pos: pos})
}

// itemAt is nil if there is none. Clients may have heard of two in either order, so it goes by their kinds.
func (s *Sim) itemAt(l *world.Level, pos geom.Point) (first *Item) {
	for item := range All[*Item](s, l) {
		if item.Pos == pos && (first == nil || item.Kind < first.Kind) {
			first = item
		}
	}
	return first
}

func (it *Item) take(s *Sim) {
	s.Remove(it)
	isOld := func(spot emptySpot) bool { return s.Now()-spot.since > emptyTime }
	s.emptied = append(slices.DeleteFunc(s.emptied, isOld), emptySpot{it.Level, it.Pos, s.Now()})
}

// emptyTime is how long nothing is laid where an item was taken. Another player may have taken it too, and their
// packet, which names only the position, would remove the new one.
const emptyTime = 2 * geom.Second

// emptySpot is where an item was taken lately.
type emptySpot struct {
	level *world.Level
	pos   geom.Point
	since geom.Ticks
}

// usedSpots has the positions in a level at which a new item could be mistaken for another.
func (s *Sim) usedSpots(l *world.Level) map[geom.Point]bool {
	used := map[geom.Point]bool{}
	for item := range All[*Item](s, l) {
		used[item.Pos] = true
	}
	for _, spot := range s.emptied {
		if spot.level == l && s.Now()-spot.since <= emptyTime {
			used[spot.pos] = true
		}
	}
	return used
}

// Cost is the prop that the player would be left with after dropping an item. It reports false if they have
// none to spare.
func Cost(stats player.Stats, item level.Item) (left packet.PlayerProp, ok bool) {
	switch {
	case item.Worth() > 0 && stats.Rupees < packet.MaxRupees:
		left = packet.PlayerProp{ID: packet.Rupees, Number: stats.Rupees - item.Worth()}
	case item == level.Bombs:
		left = packet.PlayerProp{ID: packet.Bombs, Number: stats.Bombs - level.PackSize}
	case item == level.Darts:
		left = packet.PlayerProp{ID: packet.Arrows, Number: stats.Arrows - level.PackSize}
	case item == level.Heart && stats.HalfHearts > 2:
		left = packet.PlayerProp{ID: packet.HalfHearts, Number: stats.HalfHearts - 2}
	default:
		return left, false
	}
	return left, left.Number >= 0
}

// Drop lays one of the player's own items just ahead of them.
func (s *Sim) Drop(item level.Item) {
	p := s.Player
	left, ok := Cost(p.Stats, item)
	spot, free := s.spotToDrop()
	if !ok || !free || !s.isFree() {
		return
	}
	s.AddItem(outbox.Player, p.Level, spot, item)
	s.SetProps(outbox.Player, left)
	s.life.halfHearts = p.HalfHearts // To give a heart away is not to be hurt.
	s.PlaySound("put.wav")
	s.Scripts.RaiseAll(gs1.Event{Name: PlayerLaysItem, Args: []string{item.Name()}})
}

func (it *Item) expired(s *Sim) bool { return it.Age(s.Now()) > s.Dialect.ItemLife() }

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
	it = s.itemAt(it.Level, it.Pos)
	it.take(s)
	if it.isOwn {
		s.addToAccount(it.Kind)
	} else {
		s.Out.Send(packet.ItemTake{Pos: it.Pos})
	}
	s.Give(it.Kind, false)
	return true
}

// Look implements Entity.
func (it *Item) Look(geom.Ticks) Look { return ItemLook(it.Kind) }

// ItemLook is how a kind of item looks.
func ItemLook(kind level.Item) Look {
	if !kind.Valid() {
		return Look{}
	}
	return Look{Sheet: "items.png", Part: frame(int(kind)), Depth: world.Under}
}

// spotToDrop is just ahead of the player, or beside that.
func (s *Sim) spotToDrop() (geom.Point, bool) {
	const farthest = 4 * geom.TileSize
	taken := s.usedSpots(s.Player.Level)
	for aside := geom.Px(0); aside <= farthest; aside += geom.HalfTile {
		for _, side := range s.Player.Body.Facing.Sideways() {
			if spot := s.justAhead().Add(side.Step().Times(aside)).Coarse(); !taken[spot] {
				return spot, true
			}
		}
	}
	return geom.Point{}, false
}
