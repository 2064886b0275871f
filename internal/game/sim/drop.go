package sim

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/outbox"
	"lintel/internal/game/player"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
)

// Cost returns the prop that the player would be left with after dropping an item. It reports false if they have none
// to spare.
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
func (its *Items) Drop(item level.Item) {
	s := its.sim
	p := s.Player
	left, ok := Cost(p.Stats, item)
	spot, free := its.spotToDrop()
	if !ok || !free || !s.Walking.isFree() {
		return
	}
	its.Add(outbox.Player, p.Level, spot, item)
	s.Account.SetProps(outbox.Player, left)
	s.Life.acceptHearts() // To give a heart away is not to be hurt.
	s.Sounds.Play("put.wav")
	s.Scripts.RaiseAll(gs1.Event{Name: PlayerLaysItem, Args: []string{item.Name()}})
}

// spotToDrop returns a free position just ahead of the player, or to one side of that.
func (its *Items) spotToDrop() (geom.Point, bool) {
	s := its.sim
	const farthest = 4 * geom.TileSize
	taken := its.usedSpots(s.Player.Level)
	for aside := geom.Px(0); aside <= farthest; aside += geom.HalfTile {
		for _, side := range s.Player.Body.Facing.Sideways() {
			if spot := s.justAhead().Add(side.Step().Times(aside)).Coarse(); !taken[spot] {
				return spot, true
			}
		}
	}
	return geom.Point{}, false
}
