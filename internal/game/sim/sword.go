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
func (ws *Weapons) Swing() {
	s := ws.sim
	p := s.Player
	if !ws.mayAttack() || p.Horse != "" {
		return
	}
	if p.Carrying != packet.CarryNothing {
		s.Hands.Throw()
		return
	}
	s.Walking.begin(player.Swing, swingTime)
	blade := p.Ahead(p.Body.Facing)
	ws.cut(blade)
	s.Out.Send(packet.HitObjects{Damage: p.SwordPower, Pos: blade.Centre().In(p.Cell)})
}

func (ws *Weapons) cut(blade geom.Box) {
	s := ws.sim
	s.Hits.Strike(Hit{Box: blade, Power: s.Player.SwordPower, From: s.Player.Box().Centre()})
}

// SpinCharged reports whether letting go of the sword's key would spin it.
func (ws *Weapons) SpinCharged() bool { return ws.charged >= chargeTime }

// chargeSpin counts how long the sword's key is held, and spins the sword when the key is let go after long enough. No
// HitObjects is sent, since the server makes those itself for a spin.
func (ws *Weapons) chargeSpin() {
	p := ws.sim.Player
	able := p.Is(packet.StatusSpin) && p.Carrying == packet.CarryNothing && p.Horse == "" && p.State != player.Hurt
	if able && !p.Disarmed && p.Buttons.Has(player.SwordButton) {
		ws.charged++
		return
	}
	if able && ws.SpinCharged() && ws.mayAttack() {
		ws.sim.Walking.begin(player.Spin, spinTime)
		for _, dir := range geom.Dirs() {
			ws.cut(p.Ahead(dir))
		}
	}
	ws.charged = 0
}
