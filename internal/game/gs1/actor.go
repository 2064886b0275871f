package gs1

import (
	"fmt"
	"math"

	"lintel/internal/game/world"
	"lintel/internal/geom"
	"lintel/internal/script"
	"lintel/internal/text"
)

// actor is an NPC or a weapon, and the state of its script.
type actor struct {
	*Runner
	npc *world.NPC
	// weapon is its name, if it is one.
	weapon string
	// host is the actor as its own script's host.
	host host
	// active is set while it is near the player, and entered once it has been told of this visit.
	active, entered bool
	scriptState
}

// scriptState is what starts again when an NPC gets another script.
type scriptState struct {
	source string
	// program is nil until the actor's first turn.
	program *script.Program
	this    script.Scope
	warps   []Warp
	fault   *script.Error

	// due is the events that wait for their turn.
	due              script.Events
	running, sleeper run
	// timer counts down to waking the sleeper or, without one, to a timeout. timerCause is that of the run that set it.
	timer      geom.Ticks
	timerCause cause
	everywhere bool

	// touched is set while a feeler is in it.
	touched bool
	// exact is its position in tiles, which is finer than a pixel.
	exact [2]float64
}

// run is a thread, and what it is running for.
type run struct {
	script.Thread
	cause cause
	// late is set once the player has gone away since it began. It may then finish, but not move them.
	late bool
}

// cause is why a script runs. It decides whose client keeps the time and tells the server.
type cause uint8

const (
	// routine is what every client in the level does alike: creation, and the timers that come of arriving.
	routine cause = iota
	arrival
	// deed is what this player did, which no other client knows of.
	deed
)

// Fault is a script that was stopped.
type Fault struct {
	// Owner names the NPC or weapon.
	Owner string
	Err   *script.Error
}

func (f Fault) Error() string { return fmt.Sprintf("%s, %v", f.Owner, f.Err) }

func (r *Runner) newActor(npc *world.NPC) *actor {
	a := &actor{Runner: r, npc: npc}
	a.host.actor = a
	return a
}

// release gives back what the script holds of the limits that all share.
func (a *actor) release() {
	a.machine.Release(&a.this)
	a.setPictures(nil)
}

func (a *actor) name() string {
	if a.weapon != "" {
		return "weapon " + text.Show(a.weapon)
	}
	return fmt.Sprintf("NPC at %v in %s", a.npc.Pos, a.npc.Level.Name)
}

// join makes the actor active. On a gmap, a neighbour's NPCs run too, but the player has not entered their level.
func (a *actor) join(moved bool) {
	a.active = true
	if a.source != a.npc.Script {
		a.release()
		a.scriptState = scriptState{source: a.npc.Script, due: created, touched: true}
		a.entered = false
	}
	a.npc.Stopped = a.fault != nil
	here := a.npc.Level == a.level
	if here && (moved || !a.entered) {
		a.raise(playerEnters)
	}
	a.entered = here
}

// leave keeps the timer, so that a door which was to close does so when the player is back.
func (a *actor) leave() {
	a.due &^= playerEnters | playerTouchsMe | wasHit | playerChats | playerEndsReading
	a.entered = false
	a.touched = true
	a.running.late = true
	a.sleeper.late = true
}

func (a *actor) raise(events script.Events) {
	if a.source != "" && a.fault == nil {
		a.due |= events
	}
}

func (a *actor) setTimer(seconds float64) {
	const shortest, longest = geom.Second / 20, 1e6
	a.timer = 0
	a.sleeper = run{}
	a.due = a.due &^ (timeout | wakes)
	a.timerCause = routine
	if a.acting.running.cause == deed {
		a.timerCause = deed
	}
	if seconds > 0 {
		a.timer = max(shortest, geom.Ticks(math.Round(min(seconds, longest)*float64(geom.Second))))
	}
}

func (a *actor) countDown(leader bool) {
	sleeping := !a.sleeper.Ended()
	if a.timer == 0 || !leader && !a.everywhere && !sleeping && a.timerCause != deed && a.weapon == "" {
		return
	}
	a.timer--
	if a.timer == 0 && sleeping {
		a.raise(wakes)
	} else if a.timer == 0 {
		a.raise(timeout)
	}
}

// takeTurn runs what is due, and returns the steps that that took.
func (a *actor) takeTurn(budget int) (steps int) {
	if a.due == 0 && a.running.Ended() {
		return 0
	}
	a.acting = a
	if a.program == nil {
		steps = a.compile()
	}
	for steps < budget && (!a.running.Ended() || a.startNext()) {
		outcome := a.running.Run(budget - steps)
		steps += outcome.Steps
		if outcome.Err != nil {
			a.stop(outcome.Err)
		} else if outcome.Sleep > 0 {
			a.setTimer(outcome.Sleep)
			a.sleeper = a.running
			a.running = run{}
		}
	}
	return steps
}

// startNext takes one event at a time, since scripts test for them with else. The two of arriving go together.
func (a *actor) startNext() bool {
	const arriving = created | playerEnters
	a.due &= a.program.Listens | arriving | wakes
	next := a.due & -a.due
	if next&arriving != 0 {
		next = a.due & arriving
	}
	a.due &^= next
	a.running = (run{Thread: a.machine.Start(a.program, &a.host, next), cause: deed})
	switch {
	case next == 0:
		a.running = run{}
	case next == wakes:
		a.running = a.sleeper
		a.sleeper = run{}
		a.running.cause = a.timerCause
	case next == timeout:
		a.running.cause = a.timerCause
	case next&created != 0:
		a.running.cause = routine
	case next == playerEnters:
		a.running.cause = arrival
	}
	return next != 0
}

func (a *actor) stop(err *script.Error) {
	a.release()
	a.scriptState = scriptState{source: a.source, program: a.program, fault: err}
	a.npc.Stopped = true
	a.npc.LeadsTo = nil
	a.effects.Faults = append(a.effects.Faults, Fault{a.name(), err})
}
