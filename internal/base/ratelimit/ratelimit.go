// Package ratelimit limits how often something may happen, in game time.
package ratelimit

import "lintel/internal/base/geom"

// Limiter allows Burst events at once, and earns one back each time that Every ticks have passed.
type Limiter struct {
	Burst int
	Every geom.Ticks
	// refilled is the time at which the whole burst will be available again.
	refilled geom.Ticks
}

// Take reports whether another event is allowed now, and counts the event if so.
func (l *Limiter) Take(now geom.Ticks) bool {
	next := max(l.refilled, now) + l.Every
	if next-now > geom.Ticks(l.Burst)*l.Every {
		return false
	}
	l.refilled = next
	return true
}
