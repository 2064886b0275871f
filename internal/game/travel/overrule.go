package travel

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/event"
	"lintel/internal/level"
	"lintel/internal/links"
)

// Overrule corrects a tick of a recording that was made under other rules. On that tick the player went from one place
// to another, and the present rules did not take them there. Overrule puts them there, and returns the tick's events as
// they must have been.
func (t *Travel) Overrule(from, to level.Place, events []event.Event) []event.Event {
	p := t.player
	destination := t.world.Find(to.Level)
	if !destination.Arrived() {
		return events
	}
	if t.loading == nil && destination == p.Level && isOneStep(p.Place().Pos.Sub(to.Pos)) {
		p.Body.Pos = to.Pos.On(p.Cell)
		return events
	}

	cameByItself := destination == p.Level
	t.takeBackWarps()
	events = slices.DeleteFunc(events, isAMove)
	t.standIn(destination)
	p.Body.Put(to.Pos.On(p.Cell))
	origin := t.world.Find(from.Level)
	if origin == destination {
		return events
	}
	if origin != nil {
		if area, _ := origin.Area(); area == p.Area && isOneStep(origin.OnArea(from.Pos).Sub(p.Body.Pos)) {
			t.dialect.Displaced(to.Level)
			return append(events, event.Crossed{From: from.Level, Place: to})
		}
	}
	if !cameByItself {
		// The server's answer is still to come in the recording. This warp starts where it ends, so no answer can move
		// the player.
		t.request(to, to, links.Touch{})
	}
	t.links.Arrive(&p.Area, p.Body.Pos, p.Keys)
	t.OnArrival()
	return append(events, event.Entered{From: from, Place: to, Way: event.ByDoor})
}

func isOneStep(gap geom.Offset) bool { return gap.Length() <= geom.TileSize }

func isAMove(e event.Event) bool {
	switch e.(type) {
	case event.Touched, event.Entered, event.Crossed:
		return true
	}
	return false
}

// takeBackWarps forgets the warps of this tick, and any that the player is waiting for. No server has heard of them.
func (t *Travel) takeBackWarps() {
	since := t.world.Now
	if t.loading != nil {
		since = t.loading.since
		t.loading = nil
	}
	for _, w := range t.warps.CloseSince(since) {
		t.dialect.Forget(w.Ticket)
	}
}
