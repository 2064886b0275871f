// Package warp keeps the books on the warps that the server has not answered yet.
package warp

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/net/dialect"
)

// Warp is a request for a warp that has been sent to the server.
type Warp struct {
	Ticket   dialect.Ticket
	Sent     geom.Ticks
	From, To level.Place
	// Touch has no Link if something else asked for the warp.
	Touch links.Touch
	// Cancelled is set once the player has been put elsewhere. The server will act on the request
	// all the same, so its answer has to be obeyed.
	Cancelled bool
}

// Ledger is the open warps, oldest first, and the names that were refused. The zero Ledger is empty.
type Ledger struct {
	open []Warp
	// refused is keyed by exact spelling, since servers tell spellings apart.
	refused map[text.Name]bool
}

// Open adds a warp.
func (l *Ledger) Open(w Warp) { l.open = append(l.open, w) }

// Len is the number of open warps.
func (l *Ledger) Len() int { return len(l.open) }

// Close removes a warp and returns it. It reports false if the warp is no longer open.
func (l *Ledger) Close(ticket dialect.Ticket) (Warp, bool) {
	i := slices.IndexFunc(l.open, func(w Warp) bool { return w.Ticket == ticket })
	if i < 0 {
		return Warp{}, false
	}
	w := l.open[i]
	l.open = slices.Delete(l.open, i, i+1)
	return w, true
}

// CloseSince removes and returns the warps that were sent from a tick on.
func (l *Ledger) CloseSince(tick geom.Ticks) []Warp {
	first := slices.IndexFunc(l.open, func(w Warp) bool { return w.Sent >= tick })
	if first < 0 {
		return nil
	}
	closed := slices.Clone(l.open[first:])
	l.open = l.open[:first]
	return closed
}

// CancelAll cancels every open warp.
func (l *Ledger) CancelAll() {
	for i := range l.open {
		l.open[i].Cancelled = true
	}
}

// Unsettled reports whether a cancelled warp is still open. No link may fire until it is answered.
func (l *Ledger) Unsettled() bool { return len(l.open) > 0 && l.open[0].Cancelled }

// Oldest is the open warp that was sent first.
func (l *Ledger) Oldest() (Warp, bool) {
	if len(l.open) == 0 {
		return Warp{}, false
	}
	return l.open[0], true
}

// SetRefused records the server's latest answer for a name.
func (l *Ledger) SetRefused(name text.Name, refused bool) {
	if !refused {
		delete(l.refused, name)
		return
	}
	if l.refused == nil {
		l.refused = map[text.Name]bool{}
	}
	l.refused[name] = true
}

// Refused reports whether the last warp to a name was refused.
func (l *Ledger) Refused(name text.Name) bool { return l.refused[name] }
