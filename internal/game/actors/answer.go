package actors

import (
	"maps"
	"slices"
	"strings"

	"lintel/internal/game/sim"
	"lintel/internal/script/gs1"
)

// This file runs an NPC again when a number that it reads has changed in answer to the player. A seller who takes a
// dropped payment may only set a number, which the goods test outside any event.

// maxAnswers is how many such numbers count on one tick.
const maxAnswers = 64

// answers has the level's numbers that have changed so on this tick, each with the player's event.
type answers map[string]gs1.EventName

// NumberChanged implements gs1.Host. Scripts change numbers all the time, so it counts only for an event that the
// player raises in the whole level: authors expect every script to run for those.
func (h *host) NumberChanged(name string) {
	event := h.acting.running.event
	isAnswer := event == sim.PlayerChats || event == sim.PlayerLaysItem || event == sim.PlayerEndsReading
	if !isAnswer || len(h.answers) >= maxAnswers {
		return
	}
	if h.answers == nil {
		h.answers = answers{}
	}
	h.answers[strings.Clone(name)] = event
}

// rerunForAnswers queues a run for each NPC that reads such a number, and did not run for the event.
func (r *Runner) rerunForAnswers() {
	if len(r.answers) == 0 {
		return
	}
	changed := slices.Sorted(maps.Keys(r.answers))
	for _, a := range r.active[r.weapons:] {
		missed := func(name string) bool { return !a.program.Mentions(r.answers[name]) }
		if a.program != nil && slices.ContainsFunc(a.program.Reads(changed), missed) {
			a.rerun(playerAction, r.changes.newChain())
		}
	}
	r.answers = nil
}
