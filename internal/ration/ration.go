// Package ration limits how often something may happen, in game time.
package ration

import "lintel/internal/geom"

// Ration allows a Burst at once, and then one more Every so many ticks.
type Ration struct {
	Burst int
	Every geom.Ticks
	// whole is when all that was taken will have been earned back.
	whole geom.Ticks
}

// Take reports whether one more is allowed now, and counts it if so.
func (r *Ration) Take(now geom.Ticks) bool {
	next := max(r.whole, now) + r.Every
	if next-now > geom.Ticks(r.Burst)*r.Every {
		return false
	}
	r.whole = next
	return true
}
