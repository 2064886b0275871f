package sim

import (
	"fmt"

	"lintel/internal/base/geom"
	"lintel/internal/game/event"
	"lintel/internal/game/outbox"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// Package actors still knows these numbers by these names.
const (
	Pack          = level.PackSize
	MaxAmmunition = level.MaxAmmunition
)

// AddReward lays a script's item. An NPC server would take it from the player whose client sent it, so there it lies
// on this client alone.
func (s *Sim) AddReward(cause outbox.Cause, l *world.Level, pos geom.Point, kind level.Item) {
	switch {
	case !s.Dialect.HasNPCServer():
		s.AddItem(cause, l, pos, kind)
	case kind.Worth() > 0 || kind == level.Bombs || kind == level.Darts || kind == level.Heart:
		s.Spawn(l, pos, &Item{Kind: kind, isOwn: true})
	default:
		const format = "A script's %s was not laid: on this server, only the server's own scripts may give one."
		s.Out.Emit(event.Notice{Text: fmt.Sprintf(format, kind.Name())})
	}
}

// addToAccount does what a server does for an item that it knows of.
func (s *Sim) addToAccount(item level.Item) {
	p := s.Player
	switch item {
	case level.Bombs:
		bombs := min(p.Bombs+level.PackSize, level.MaxAmmunition)
		s.SetProps(outbox.Player, packet.PlayerProp{ID: packet.Bombs, Number: bombs})
	case level.Darts:
		arrows := min(p.Arrows+level.PackSize, level.MaxAmmunition)
		s.SetProps(outbox.Player, packet.PlayerProp{ID: packet.Arrows, Number: arrows})
	case level.Heart:
		s.SetHearts(outbox.Player, p.HalfHearts+2)
	default:
		s.SetRupees(outbox.Player, p.Rupees+item.Worth())
	}
}
