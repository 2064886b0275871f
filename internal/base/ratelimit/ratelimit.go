// Package ratelimit limits how often something may happen, in game time.
package ratelimit

import "lintel/internal/base/geom"

// Limiter allows a Burst at once, and then one more Every so many ticks.
type Limiter struct {
	Burst int
	Every geom.Ticks
	// refilled is when all that was taken will have been earned back.
	refilled geom.Ticks
}

// Take reports whether one more is allowed now, and counts it if so.
func (l *Limiter) Take(now geom.Ticks) bool {
	next := max(l.refilled, now) + l.Every
	if next-now > geom.Ticks(l.Burst)*l.Every {
		return false
	}
	l.refilled = next
	return true
}
