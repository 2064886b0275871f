package sim

import (
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
)

// MaxGanis is how many of the player's ganis may be replaced.
const MaxGanis = 64

// Looks changes how the player is drawn on this screen. The server is not told.
type Looks struct{ sim *Sim }

// SetHeight sets how far off the ground the player is drawn.
func (lk *Looks) SetHeight(height geom.Px) { lk.sim.Player.Height = height }

// Hide hides the player for a time.
func (lk *Looks) Hide(ticks geom.Ticks) { lk.sim.Player.UnseenUntil = lk.sim.Now() + ticks }

// HideSword hides the player's sword for a time.
func (lk *Looks) HideSword(ticks geom.Ticks) { lk.sim.Player.SheathedUntil = lk.sim.Now() + ticks }

// ReplaceGani has the player show one gani in place of another. With no replacement they show the gani itself again.
// It reports false if too many are replaced already.
func (lk *Looks) ReplaceGani(gani, replacement text.Name) bool {
	ganis := lk.sim.Player.Ganis
	delete(ganis, gani.Key())
	switch {
	case replacement == "" || replacement.Is(gani):
	case len(ganis) == MaxGanis:
		return false
	default:
		ganis[gani.Key()] = replacement
	}
	return true
}
