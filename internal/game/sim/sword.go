package sim

import (
	"lintel/internal/game/player"
	"lintel/internal/geom"
	"lintel/internal/move"
)

const (
	// swingTime is the length of the stock gani, during which the player stands.
	swingTime = geom.Second / 4
	// swordReach is how far ahead of the body the blade is: far enough for one row of bushes, but not two.
	swordReach = 3 * geom.HalfTile
)

// Swing swings the player's sword, if they are free to.
func (s *Sim) Swing() {
	p := s.Player
	if !s.Travel.CanMove() || p.Frozen(s.Now()) || p.Hopping() {
		return
	}
	p.BusyUntil = s.Now() + swingTime
	s.setState(player.Swing)
	s.Strike(Hit{
		Kind:  SwordHit,
		Box:   move.Body(p.Body.Pos.Add(p.Body.Facing.Step().Times(swordReach))),
		Power: p.SwordPower,
		From:  move.Centre(p.Body.Pos),
	})
}
