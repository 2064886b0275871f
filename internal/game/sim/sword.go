package sim

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/player"
	"lintel/internal/net/packet"
)

const (
	// swingTime and spinTime are the lengths of the stock ganis, during which the player stands.
	swingTime = geom.Second / 4
	spinTime  = 2 * geom.Second / 5
	// chargeTime is how long the sword's key must be held for a spin.
	chargeTime = geom.Second
)

// Swing swings the player's sword, if they are free to. With their hands full they throw instead.
func (s *Sim) Swing() {
	p := s.Player
	if !s.mayAttack() || p.Horse != "" {
		return
	}
	if p.Carrying != packet.CarryNothing {
		s.Throw()
		return
	}
	s.begin(player.Swing, swingTime)
	blade := p.Ahead(p.Body.Facing)
	s.cut(blade)
	s.Out.Send(packet.HitObjects{Damage: p.SwordPower, Pos: blade.Centre().In(p.Cell)})
}

func (s *Sim) cut(blade geom.Box) {
	s.Strike(Hit{Box: blade, Power: s.Player.SwordPower, From: s.Player.Box().Centre()})
}

// SpinCharged reports whether letting go of the sword's key would spin it.
func (s *Sim) SpinCharged() bool { return s.charged >= chargeTime }

// chargeSpin spins the sword when its key is let go after long enough. The server tells NPCs of that itself.
func (s *Sim) chargeSpin() {
	p := s.Player
	able := p.Is(packet.StatusSpin) && p.Carrying == packet.CarryNothing && p.Horse == "" && p.State != player.Hurt
	if able && !p.Disarmed && p.Buttons.Has(player.SwordButton) {
		s.charged++
		return
	}
	if able && s.SpinCharged() && s.mayAttack() {
		s.begin(player.Spin, spinTime)
		for _, dir := range geom.Dirs() {
			s.cut(p.Ahead(dir))
		}
	}
	s.charged = 0
}
