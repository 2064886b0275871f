package people

import (
	"lintel/internal/game/figure"
	"lintel/internal/geom"
	"lintel/internal/net/packet"
	"lintel/internal/text"
)

// Self is the player's own looks and belongings.
type Self struct {
	figure.Figure
	Account                      string
	MaxHearts, HalfHearts, Money int
	// The server keeps the player from walking until HeldUntil, and a script until FrozenUntil.
	HeldUntil, FrozenUntil geom.Ticks
	// SwordPower and ShieldPower are 0 for none.
	SwordPower, ShieldPower int
}

// Apply takes one of the player's props, other than the position.
func (s *Self) Apply(prop packet.PlayerProp, now geom.Ticks) {
	s.Figure.Apply(prop, now)
	switch prop.ID {
	case packet.Account:
		s.Account = text.Show(prop.Text)
	case packet.MaxHearts:
		s.MaxHearts = prop.Number
	case packet.HalfHearts:
		s.HalfHearts = prop.Number
	case packet.Money:
		s.Money = prop.Number
	case packet.Sword:
		s.SwordPower = packet.Power(prop)
	case packet.Shield:
		s.ShieldPower = packet.Power(prop)
	}
}
