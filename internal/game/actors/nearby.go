package actors

import (
	"iter"
	"slices"

	"lintel/internal/game/survey"
	"lintel/internal/game/world"
	"lintel/internal/script/gs1"
)

// Doors yields the NPCs nearby that can warp the player, and their warps.
func (r *Runner) Doors() iter.Seq2[*world.NPC, []survey.Warp] {
	return func(yield func(*world.NPC, []survey.Warp) bool) {
		for _, a := range r.active {
			if a.weapon == "" && len(a.warps) > 0 && !yield(a.npc, a.warps) {
				return
			}
		}
	}
}

// GateOf reads the scripts for what would take an NPC out of the way. It does not ask whether that can happen.
func (r *Runner) GateOf(npc *world.NPC) survey.Gate {
	a := r.actors[npc]
	if a == nil || a.program == nil || a.program.GS2 {
		return survey.Gate{Incomplete: npc.Script != ""}
	}
	gate := survey.GateOf(a.parse())
	clearsOthers := func(other *actor) bool { return other.program != nil && other.program.ClearsOthers }
	gate.Incomplete = gate.Incomplete || slices.ContainsFunc(r.active, clearsOthers)
	return gate
}

// Weapons yields the player's weapons, which are in no level's list but can show pictures.
func (r *Runner) Weapons() iter.Seq[*world.NPC] {
	return func(yield func(*world.NPC) bool) {
		for _, a := range r.active[:r.weapons] {
			if !yield(a.npc) {
				return
			}
		}
	}
}

// Faults yields, for each script nearby, why it was stopped, or else its first statement that cannot be read.
func (r *Runner) Faults() iter.Seq[Fault] {
	return func(yield func(Fault) bool) {
		for _, a := range r.active {
			if err := a.firstFault(); err != nil && !yield(Fault{a.name(), err}) {
				return
			}
		}
	}
}

func (a *actor) firstFault() *gs1.Error {
	if a.fault != nil || a.program == nil {
		return a.fault
	}
	for _, problem := range a.program.Problems {
		if problem.Kind == gs1.Unreadable {
			return &gs1.Error{Line: problem.Line, Cause: problem.Cause}
		}
	}
	return nil
}
