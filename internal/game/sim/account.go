package sim

import (
	"fmt"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/event"
	"lintel/internal/game/outbox"
	"lintel/internal/net/dialect"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
)

// Admit follows the login. A nickname that the account has is replaced only by one that the player chose.
func (s *Sim) Admit(m dialect.Admitted) {
	switch chosen := text.Encode(s.Player.Nickname); {
	case chosen != "":
		s.SetProps(outbox.Player, packet.Named(packet.Nickname, chosen[:min(len(chosen), wire.MaxG1)]))
		s.SetProps(outbox.Player, m.Mark...)
	case m.Unnamed:
		s.SetProps(outbox.Player, packet.Named(packet.Nickname, m.Account))
		s.SetProps(outbox.Player, m.Mark...)
	default:
		s.Player.Nickname = text.Show(m.Account) // Until the server says better.
	}
}

// TakeProps takes the server's word on the player.
func (s *Sim) TakeProps(props packet.Props[packet.PlayerKey]) {
	if status, told := props.Find(packet.Status); told {
		allowed := status.Number&packet.StatusWeapons != 0
		// Only a server's scripts clear the bit. Without them, one that was never set means nothing.
		if allowed != s.weaponsAllowed || !allowed && s.Dialect.HasNPCServer() {
			s.Player.Disarmed = !allowed
		}
		s.weaponsAllowed = allowed
	}
	if rupees, told := props.Find(packet.Rupees); told {
		if c := s.claim; s.Now() < c.until && rupees.Number == c.before && s.Dialect.HasNPCServer() {
			s.Out.Emit(event.Notice{Text: "The server took those rupees back: only its own scripts may give any."})
		}
		s.claim = claim{}
	}
	s.SetProps(outbox.Server, props...)
}

// claim is the last rupees that this client added, which a server may refuse until a tick.
type claim struct {
	before int
	until  geom.Ticks
}

// SetRupees changes the player's money. Servers keep more than a packet can tell of, so a purse that seems
// full may hold any amount, and is left alone.
func (s *Sim) SetRupees(cause outbox.Cause, rupees int) {
	if rupees > s.Player.Rupees && s.Now() >= s.claim.until {
		s.claim = claim{before: s.Player.Rupees, until: s.Now() + dialect.Patience}
	}
	if s.Player.Rupees < packet.MaxRupees {
		s.SetProps(cause, packet.PlayerProp{ID: packet.Rupees, Number: min(max(rupees, 0), packet.MaxRupees)})
	} else if !s.toldOfRupees {
		s.toldOfRupees = true
		s.Out.Emit(event.Notice{Text: fmt.Sprintf(
			"A script's change to your rupees was not made: you have %d or more, and the server cannot say how many.",
			packet.MaxRupees)})
	}
}
