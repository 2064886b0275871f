package geom

import "time"

// Ticks is game time, the only kind that the simulation knows.
type Ticks int

// Second is the number of ticks in a second.
const Second Ticks = 60

// Duration is the real time that the ticks take.
func (t Ticks) Duration() time.Duration {
	return time.Duration(t) * time.Second / time.Duration(Second)
}

// Seconds is the time as scripts count it.
func (t Ticks) Seconds() float64 { return float64(t) / float64(Second) }

// Millis is the time in whole milliseconds, rounded.
func (t Ticks) Millis() int64 { return t.Duration().Round(time.Millisecond).Milliseconds() }
