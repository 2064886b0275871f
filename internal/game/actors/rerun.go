package actors

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"lintel/internal/game/sim"
	"lintel/internal/script/gs1"
)

const (
	// MaxReruns is how often one script may run again in one chain of flags that set each other.
	MaxReruns = 16
	// maxAnswers is how many numbers that change in answer to the player count on one tick.
	maxAnswers = 64
)

// chain numbers a change to a flag that no other change brought about, together with all that follow from it.
type chain int

// flagChange is what has become of a flag on this tick.
type flagChange struct {
	before, after gs1.Flag
	trigger       Trigger
	chain         chain
	// seenBy has the script that changed the flag, and those that have read it since.
	seenBy map[*Actor]bool
}

// reruns runs a script again, with no event, when something that it reads has changed. That is a flag, or a number
// of the level that has changed in answer to the player. A seller who takes a dropped payment may only set a number,
// which the goods test outside any event.
type reruns struct {
	env *Env
	// flags has the flags that have changed on this tick.
	flags map[string]*flagChange
	// answers has the numbers that have changed on this tick, each with the player's event that it answers.
	answers   map[string]gs1.EventName
	lastChain chain
}

func (re *reruns) newChain() chain {
	re.lastChain++
	return re.lastChain
}

func (re *reruns) noteChange(name string, change flagChange) {
	if earlier := re.flags[name]; earlier != nil {
		change.before = earlier.before
	}
	if change.before == change.after {
		delete(re.flags, name)
		return
	}
	if strings.HasPrefix(name, "server.") { // Every client hears of it, so only the leader may add things to the level.
		change.trigger = EveryClient
	}
	if re.flags == nil {
		re.flags = map[string]*flagChange{}
	}
	re.flags[name] = &change
}

// NoteFlagChange notes that the running script has changed a flag, so that the scripts which read it run again.
func (t *Turn) NoteFlagChange(name string, before, after gs1.Flag) {
	by := t.actor
	by.env.reruns.noteChange(name, flagChange{
		before:  before,
		after:   after,
		trigger: by.running.trigger,
		chain:   by.running.chain,
		seenBy:  map[*Actor]bool{by: true},
	})
}

// NoteFlagRead notes that the running script has read a flag, so that it does not run again for this tick's change.
func (t *Turn) NoteFlagRead(name string) {
	if change := t.actor.env.reruns.flags[name]; change != nil {
		change.seenBy[t.actor] = true
	}
}

// NoteNumberChange notes that the running script has changed one of the level's numbers. Scripts do that all the
// time, so it counts only during an event that the player raises in the whole level. Authors expect every script to
// run for those.
func (t *Turn) NoteNumberChange(name string) {
	re := &t.actor.env.reruns
	event := t.actor.running.events[0].Name
	isAnswer := event == sim.PlayerChats || event == sim.PlayerLaysItem || event == sim.PlayerEndsReading
	if !isAnswer || len(re.answers) >= maxAnswers {
		return
	}
	if re.answers == nil {
		re.answers = map[string]gs1.EventName{}
	}
	re.answers[strings.Clone(name)] = event
}

// queueRuns ends a tick. It queues a run for each script that has missed one of the tick's changes.
func (re *reruns) queueRuns() {
	if len(re.flags) > 0 {
		re.queueForFlags()
	}
	if len(re.answers) > 0 {
		re.queueForAnswers()
	}
	re.flags = nil
	re.answers = nil
}

func (re *reruns) queueForFlags() {
	changed := slices.Sorted(maps.Keys(re.flags))
	byProgram := map[*compiled][]string{nil: nil}
	for _, a := range re.env.Roster.active {
		names, known := byProgram[a.program]
		if !known {
			names = a.program.Reads(changed)
			byProgram[a.program] = names
		}
		if i := slices.IndexFunc(names, func(name string) bool { return !re.flags[name].seenBy[a] }); i >= 0 {
			change := re.flags[names[i]]
			a.rerun(change.trigger, change.chain)
		}
	}
}

// queueForAnswers queues a run for each NPC that reads a changed number, and did not run for the player's event.
func (re *reruns) queueForAnswers() {
	changed := slices.Sorted(maps.Keys(re.answers))
	for _, a := range re.env.Roster.npcs {
		missed := func(name string) bool { return !a.program.Mentions(re.answers[name]) }
		if a.program != nil && slices.ContainsFunc(a.program.Reads(changed), missed) {
			a.rerun(PlayerAction, re.newChain())
		}
	}
}

// rerun queues a run with no event, unless one is to come anyway or the chain has gone on for too long.
func (a *Actor) rerun(why Trigger, from chain) {
	seesAll := func(e due) bool { return e.Name == Created || e.Name == PlayerEnters || e.Name == Rerun }
	if !a.canRun() || slices.ContainsFunc(a.due, seesAll) {
		return
	}
	if a.chain != from {
		a.chain = from
		a.timesRerun = 0
	}
	a.timesRerun++
	if a.timesRerun <= MaxReruns {
		a.due.add(due{Event: gs1.Event{Name: Rerun}, trigger: why, chain: from})
	} else if a.timesRerun == MaxReruns+1 {
		message := fmt.Sprintf("The %s does not run again: its flags keep setting each other.", a.name())
		a.env.Limits.Warn(EveryClient, message)
	}
}
