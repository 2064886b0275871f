package player

import (
	"lintel/internal/game/figure"
	"lintel/internal/geom"
	"lintel/internal/net/packet"
	"lintel/internal/text"
)

// Player is the player's own looks and belongings.
type Player struct {
	figure.Figure
	Account                       string
	MaxHearts, HalfHearts, Rupees int
	// The server keeps the player from walking until HeldUntil, and a script until FrozenUntil.
	HeldUntil, FrozenUntil geom.Ticks
	// SwordPower and ShieldPower are 0 for none.
	SwordPower, ShieldPower int
}

// Apply takes one of the player's props, other than the position.
func (s *Player) Apply(prop packet.PlayerProp, now geom.Ticks) {
	s.Figure.Apply(prop, now)
	switch prop.ID {
	case packet.Account:
		s.Account = text.Show(prop.Text)
	case packet.MaxHearts:
		s.MaxHearts = prop.Number
	case packet.HalfHearts:
		s.HalfHearts = prop.Number
	case packet.Rupees:
		s.Rupees = prop.Number
	case packet.Sword:
		s.SwordPower = packet.Power(prop)
	case packet.Shield:
		s.ShieldPower = packet.Power(prop)
	}
}
