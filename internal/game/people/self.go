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
	// Frozen is set while the server keeps the player from walking. A script does so until FrozenUntil.
	Frozen      bool
	FrozenUntil geom.Ticks
	// ColourCount is how many colours this server's props have.
	ColourCount packet.ColourCount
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
	case packet.Colours:
		s.ColourCount = packet.ColourCount(len(prop.Text))
	}
}
