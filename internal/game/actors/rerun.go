package actors

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"lintel/internal/script/gs1"
)

// This file runs a script again, with no event, when a flag that it reads has changed.

// MaxReruns is how often one script may run again in one chain of flags that set each other.
const MaxReruns = 16

// reruns is the reason for such a run. Scripts have no word for it.
const reruns gs1.EventName = "(a flag changed)"

// chain numbers a change to a flag that no other change brought about, and all that follow from it.
type chain int

// flagChange is what has become of a flag on this tick.
type flagChange struct {
	before, after gs1.Flag
	trigger       trigger
	chain         chain
	// seenBy has the scripts that have read the flag since, and the one that changed it.
	seenBy map[*actor]bool
}

// flagChanges is those of this tick.
type flagChanges struct {
	byName    map[string]*flagChange
	lastChain chain
}

func (c *flagChanges) newChain() chain {
	c.lastChain++
	return c.lastChain
}

func (c *flagChanges) note(name string, change flagChange) {
	if earlier := c.byName[name]; earlier != nil {
		change.before = earlier.before
	}
	if change.before == change.after {
		delete(c.byName, name)
		return
	}
	if strings.HasPrefix(name, "server.") { // Every client hears of it, so only the leader may add things to the level.
		change.trigger = everyClient
	}
	if c.byName == nil {
		c.byName = map[string]*flagChange{}
	}
	c.byName[name] = &change
}

// FlagChanged implements gs1.Host.
func (h *host) FlagChanged(name string, before, after gs1.Flag) {
	by := h.acting
	h.changes.note(name, flagChange{
		before:  before,
		after:   after,
		trigger: by.running.trigger,
		chain:   by.running.chain,
		seenBy:  map[*actor]bool{by: true},
	})
}

// FlagRead implements gs1.Host.
func (h *host) FlagRead(name string) {
	if change := h.changes.byName[name]; change != nil {
		change.seenBy[h.acting] = true
	}
}

// rerunReaders queues a run for each script nearby that has missed one of this tick's changes.
func (r *Runner) rerunReaders() {
	changes := r.changes.byName
	r.changes.byName = nil
	if len(changes) == 0 {
		return
	}
	changed := slices.Sorted(maps.Keys(changes))
	byProgram := map[*compiled][]string{nil: nil}
	for _, a := range r.active {
		names, known := byProgram[a.program]
		if !known {
			names = a.program.Reads(changed)
			byProgram[a.program] = names
		}
		if i := slices.IndexFunc(names, func(name string) bool { return !changes[name].seenBy[a] }); i >= 0 {
			a.rerun(changes[names[i]].trigger, changes[names[i]].chain)
		}
	}
}

// rerun queues a run with no event, unless one is to come anyway or the chain has gone on for too long.
func (a *actor) rerun(why trigger, from chain) {
	seesAll := func(e due) bool { return e.Name == created || e.Name == playerEnters || e.Name == reruns }
	if !a.canRun() || slices.ContainsFunc(a.due, seesAll) {
		return
	}
	if a.chain != from {
		a.chain = from
		a.timesRerun = 0
	}
	a.timesRerun++
	if a.timesRerun <= MaxReruns {
		a.due.add(due{Event: gs1.Event{Name: reruns}, trigger: why, chain: from})
	} else if a.timesRerun == MaxReruns+1 {
		a.warn(everyClient, fmt.Sprintf("The %s does not run again: its flags keep setting each other.", a.name()))
	}
}
