package actors

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/script/gs1"
)

// Run is an event that a script has run for: when it last did, and how often.
type Run struct {
	gs1.Event
	Last  geom.Ticks
	Times int
}

// historyLength is how many different events are remembered for a builder to see.
const historyLength = 5

// history is a script's last events, the latest last. Each is in it once, so that a timer does not push out all else.
type history []Run

func (h *history) note(events []gs1.Event, now geom.Ticks) {
	for _, e := range events {
		run := Run{Event: e, Last: now, Times: 1}
		if last := len(*h) - 1; last >= 0 && (*h)[last].Name == e.Name { // This is the usual case, for a timer.
			run.Times += (*h)[last].Times
			(*h)[last] = run
			continue
		}
		if i := slices.IndexFunc(*h, func(old Run) bool { return old.Name == e.Name }); i >= 0 {
			run.Times += (*h)[i].Times
			*h = slices.Delete(*h, i, i+1)
		} else if len(*h) == historyLength {
			*h = slices.Delete(*h, 0, 1)
		}
		*h = append(*h, run)
	}
}
