package sim

import (
	"fmt"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/event"
	"lintel/internal/game/outbox"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// Items lays items on the ground and takes them away.
type Items struct {
	sim *Sim
	// emptied is where items were taken lately.
	emptied []emptySpot
}

// Add lays an item for everyone. Two may lie at one position, as they do on the server.
func (its *Items) Add(cause outbox.Cause, l *world.Level, pos geom.Point, kind level.Item) {
	s := its.sim
	if s.Out.LeftToLeader(cause, l) {
		return
	}
	if cause != outbox.Server {
		pos = pos.Coarse()
	}
	if s.Dialect.RepeatsItems() {
		removeAt[*Item](s, l, pos)
	}
	s.Entities.share(cause, l, pos, &Item{Kind: kind}, packet.ItemAdd{Pos: pos, Item: kind})
}

// AddReward lays an item that a script gives. Some servers would take the item from the player whose client sent it.
// There it lies on this client alone.
func (its *Items) AddReward(cause outbox.Cause, l *world.Level, pos geom.Point, kind level.Item) {
	s := its.sim
	switch {
	case !s.Dialect.ChargesForItems():
		its.Add(cause, l, pos, kind)
	case kind.Worth() > 0 || kind == level.Bombs || kind == level.Darts || kind == level.Heart:
		s.Entities.Spawn(l, pos, &Item{Kind: kind, isOwn: true})
	default:
		const format = "A script's %s was not laid: on this server, only the server's own scripts may give one."
		s.Out.Emit(event.Notice{Text: fmt.Sprintf(format, kind.Name())})
	}
}

// Remove takes away one item at a position, for everyone.
func (its *Items) Remove(cause outbox.Cause, l *world.Level, pos geom.Point) {
	if item := its.at(l, pos); item != nil {
		its.take(item)
	}
	its.sim.Out.TellOnce(cause, l, packet.ItemDel{Pos: pos})
}

// at returns the item at a position, or nil. Of several it returns the lowest kind, since clients may have heard of
// them in different orders.
func (its *Items) at(l *world.Level, pos geom.Point) (first *Item) {
	for item := range All[*Item](its.sim, l) {
		if item.Pos == pos && (first == nil || item.Kind < first.Kind) {
			first = item
		}
	}
	return first
}

// take removes an item, and remembers where it lay.
func (its *Items) take(it *Item) {
	s := its.sim
	s.Entities.Remove(it)
	isOld := func(spot emptySpot) bool { return s.Now()-spot.since > emptyTime }
	its.emptied = append(slices.DeleteFunc(its.emptied, isOld), emptySpot{it.Level, it.Pos, s.Now()})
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

// usedSpots returns the positions in a level at which a new item could be mistaken for another.
func (its *Items) usedSpots(l *world.Level) map[geom.Point]bool {
	used := map[geom.Point]bool{}
	for item := range All[*Item](its.sim, l) {
		used[item.Pos] = true
	}
	for _, spot := range its.emptied {
		if spot.level == l && its.sim.Now()-spot.since <= emptyTime {
			used[spot.pos] = true
		}
	}
	return used
}

// FreeSpot returns a position with no item, at or near another position. Packets name an item by its position.
func (its *Items) FreeSpot(l *world.Level, near geom.Point) geom.Point {
	const side = 4
	taken := its.usedSpots(l)
	for i := range geom.Px(side * side) {
		if pos := near.Add(geom.Offset{X: i % side, Y: i / side}.Times(geom.HalfTile)).Clamp().Coarse(); !taken[pos] {
			return pos
		}
	}
	return near.Clamp().Coarse()
}

// GroundBeside returns where a solid NPC's item can be reached: below the NPC's box if there is room, or else on
// another side. With no room at all, the item goes at the player's feet.
func (its *Items) GroundBeside(box geom.Box) geom.MapPoint {
	size := geom.Offset{X: thingSize, Y: thingSize}
	for _, dir := range []geom.Dir{geom.Down, geom.Left, geom.Right, geom.Up} {
		ground := geom.Box{Corner: beside(box, size, dir), Size: size}
		if its.sim.isClear(ground.Grown(-geom.HalfTile), nil) {
			return ground.Corner
		}
	}
	return its.sim.Player.Box().Corner
}

// found reports that the player has taken an item. The server adds it to their props.
func (its *Items) found(item level.Item, inChest bool) {
	its.sim.Out.Emit(event.Found{Item: item, InChest: inChest})
}
