package dialect

import "lintel/internal/base/geom"

const (
	// Patience is how long an answer may take before a warp counts as refused.
	Patience = 5 * geom.Second
	// LongestWait ends any wait, however much data flows meanwhile.
	LongestWait = 300 * geom.Second
)

// Flowing notes that bulk data is coming in, behind which any answer has to queue.
func (t *Translator) Flowing() { t.flowed = t.now }

// Overdue reports whether an answer that has been awaited since a tick should have come. The time that it may
// take starts again whenever bulk data comes.
func (t *Translator) Overdue(since, allowed geom.Ticks) bool {
	return t.now-max(since, t.flowed) >= allowed || t.now-since >= LongestWait
}
