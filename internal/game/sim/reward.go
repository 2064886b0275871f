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

const (
	// Pack is how many bombs or arrows an item holds.
	Pack = 5
	// MaxAmmunition is the most bombs, and the most arrows, that servers keep in an account.
	MaxAmmunition = 99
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
		s.SetProps(outbox.Player, packet.PlayerProp{ID: packet.Bombs, Number: min(p.Bombs+Pack, MaxAmmunition)})
	case level.Darts:
		s.SetProps(outbox.Player, packet.PlayerProp{ID: packet.Arrows, Number: min(p.Arrows+Pack, MaxAmmunition)})
	case level.Heart:
		s.SetHearts(outbox.Player, p.HalfHearts+2)
	default:
		s.SetRupees(outbox.Player, p.Rupees+item.Worth())
	}
}
