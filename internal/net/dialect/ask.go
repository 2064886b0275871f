package dialect

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// Ticket names one of our warps. Tickets count up from 1.
type Ticket int

// ask is a LEVELWARP that has had no answer.
type ask struct {
	ticket   Ticket
	sent     geom.Ticks
	from, to level.Place
	// then is the segment that seam crossings sent after this warp lead to.
	then text.Name
}

// asks has the open asks in the order of sending, which is also the order of the answers.
type asks struct {
	open []ask
	last Ticket
}

// forgetStale drops the asks that the game has given up on. They are kept until something newer is
// sent, so that a very late answer is still understood.
func (t *Translator) forgetStale() {
	t.asks.open = slices.DeleteFunc(t.asks.open, func(old ask) bool { return t.Overdue(old.sent, Patience) })
}

// Warp returns the packets that ask for a warp. The exact position goes first, so that a refusal
// leaves the player there, and the exact arrival last, since LEVELWARP has only half tiles.
func (t *Translator) Warp(from, to level.Place, facing geom.Dir) (Ticket, []packet.FromClient) {
	t.forgetStale()
	t.asks.last++
	t.asks.open = append(t.asks.open, ask{ticket: t.asks.last, sent: t.now, from: from, to: to})
	return t.asks.last, []packet.FromClient{
		packet.Exactly(from.Pos, packet.PlayerProp{ID: packet.Facing, Number: int(facing)}),
		packet.LevelWarp{Pos: to.Pos.Coarse(), Level: to.Level},
		packet.Exactly(to.Pos),
	}
}

// Forget drops the ask for a warp that was never sent after all.
func (t *Translator) Forget(ticket Ticket) {
	t.asks.open = slices.DeleteFunc(t.asks.open, func(a ask) bool { return a.ticket == ticket })
}

// answer closes the first ask that matches. Those before it will never be answered, which is one
// of the ways in which GServer 4 refuses.
func (t *Translator) answer(matches func(ask) bool) (ask, bool) {
	i := slices.IndexFunc(t.asks.open, matches)
	if i < 0 {
		return ask{}, false
	}
	for _, skipped := range t.asks.open[:i] {
		t.emit(Refused{Ticket: skipped.ticket, To: skipped.to.Level})
	}
	answered := t.asks.open[i]
	t.asks.open = slices.Delete(t.asks.open, 0, i+1)
	t.seams.reached(answered.ticket)
	return answered, true
}

// confirm reports whether an ask matched, and so was confirmed.
func (t *Translator) confirm(matches func(ask) bool) bool {
	a, ok := t.answer(matches)
	if !ok {
		return false
	}
	t.here = a.to.Level
	if a.then != "" {
		t.here = a.then
	}
	t.emit(Confirmed{Ticket: a.ticket, To: a.to})
	return true
}

// refuse reports whether an ask matched, and so was refused.
func (t *Translator) refuse(matches func(ask) bool) bool {
	a, ok := t.answer(matches)
	if ok {
		t.emit(Refused{Ticket: a.ticket, To: a.to.Level})
	}
	return ok
}

// leadsTo returns a test for the asks whose destination is a place, as a server repeats it.
func leadsTo(place level.Place) func(ask) bool {
	return func(a ask) bool { return a.to.Level.Is(place.Level) && a.to.Pos.Coarse() == place.Pos }
}
