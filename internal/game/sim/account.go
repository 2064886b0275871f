package sim

import (
	"fmt"

	"lintel/internal/game/event"
	"lintel/internal/game/outbox"
	"lintel/internal/net/dialect"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
	"lintel/internal/text"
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

// SetRupees changes the player's money. Servers keep more than a packet can tell of, so a purse that seems
// full may hold any amount, and is left alone.
func (s *Sim) SetRupees(cause outbox.Cause, rupees int) {
	if s.Player.Rupees < packet.MaxRupees {
		s.SetProps(cause, packet.PlayerProp{ID: packet.Rupees, Number: min(max(rupees, 0), packet.MaxRupees)})
	} else if !s.toldOfRupees {
		s.toldOfRupees = true
		s.Out.Emit(event.Notice{Text: fmt.Sprintf(
			"A script's change to your rupees was not made: you have %d or more, and the server cannot say how many.",
			packet.MaxRupees)})
	}
}
