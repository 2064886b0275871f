package actors

import (
	"cmp"
	"fmt"
	"math"

	"lintel/internal/base/geom"
	"lintel/internal/game/outbox"
	"lintel/internal/game/sim"
	"lintel/internal/script/gs1"
)

// This file is how an actor takes its turn: its events, its timer, and what each run is for.

// run is a thread, and what it is running for.
type run struct {
	gs1.Thread
	trigger trigger
	// event is what it began for.
	event gs1.EventName
	// by is who raised its event, if that is an action.
	by sim.Attacker
	// heardBefore is when the player said the last line that the script had heard before this run.
	heardBefore geom.Ticks
	// chain is the one that its changes to flags belong to.
	chain chain
	// playerLeft is set once the player has gone away since it began. It may then finish, but not move them.
	playerLeft bool
}

// trigger is why a script runs. It decides whose client keeps the time and tells the server.
type trigger uint8

const (
	// everyClient runs it alike: on creation, and on the timers that come of arriving.
	everyClient trigger = iota
	// playerArrival is this player entering the level.
	playerArrival
	// playerAction is anything else that this player did, which no other client knows of.
	playerAction
	// othersAction is another player's hit. Their client makes whatever the script adds to the level.
	othersAction
)

// raise gives the script an event that is aimed at it, which it runs for whether or not it names it.
func (a *actor) raise(e gs1.Event) { a.raiseFor(a.triggerOf(e), e) }

func (a *actor) raiseFor(why trigger, e gs1.Event) {
	if a.canRun() && !a.due.has(e) {
		a.due.add(due{Event: e, trigger: why})
	}
}

// offer gives the script an event that all get, which it runs for only if it names it.
func (a *actor) offer(e gs1.Event) {
	if a.canRun() && !a.due.has(e) && (a.program == nil || a.program.Mentions(e.Name)) {
		a.due.add(due{Event: e, trigger: a.triggerOf(e), offered: true})
	}
}

func (a *actor) canRun() bool { return a.source != "" && a.fault == nil && !a.destroyed }

// call raises an event that a script has named. Each counts, also if the same one is waiting.
func (a *actor) call(e due) {
	if !a.active || !a.canRun() {
		return
	}
	bytes := 0
	for _, arg := range e.Args {
		bytes += 1 + len(arg)
	}
	if bytes > MaxEventBytes || len(a.due) >= MaxDue {
		a.warn(e.trigger, fmt.Sprintf("The %s missed an event: too many wait, or it is too long.", a.name()))
		return
	}
	a.due.add(e)
}

// setTimeout leaves a running timer with the client that runs it, if the script does not name this run's event.
// Otherwise everyone who brushed against a wandering NPC would start to move it.
func (a *actor) setTimeout(seconds float64) {
	staysWith := a.timerTrigger
	stays := a.timer > 0 && a.sleeper.Ended() && !a.acting.program.Mentions(a.acting.running.event)
	a.setTimer(seconds)
	if stays {
		a.timerTrigger = staysWith
	}
}

func (a *actor) setTimer(seconds float64) {
	const shortest, longest = geom.Second / 20, 1e6
	a.timer = 0
	a.sleeper = run{}
	a.due.drop(isTimer)
	a.timerTrigger = everyClient
	if why := a.acting.running.trigger; why == playerAction || why == othersAction {
		a.timerTrigger = why
	}
	if seconds > 0 {
		a.timer = max(shortest, geom.Ticks(math.Round(min(seconds, longest)*float64(geom.Second))))
	}
}

// countDown runs the timer, unless it is one that the level's leader runs for everyone.
func (a *actor) countDown() {
	if a.showsTimer {
		a.npc.Countdown = a.timer
	}
	if a.timer == 0 {
		return
	}
	sleeping := !a.sleeper.Ended()
	runsHere := a.everywhere || sleeping || a.timerTrigger == playerAction || a.npc.IsWeapon
	if !runsHere && !a.self.IsLeader() && a.sim.Dialect.SharesTimers() {
		return
	}
	a.timer--
	if a.timer == 0 && sleeping {
		a.raise(gs1.Event{Name: wakes})
	} else if a.timer == 0 {
		a.raise(gs1.Event{Name: timeout})
	}
}

// takeTurn runs what is due, and returns the steps that that took.
func (a *actor) takeTurn(budget int) (steps int) {
	if len(a.due) == 0 && a.running.Ended() {
		return 0
	}
	a.acting = a
	if a.program == nil {
		steps = a.compile()
	}
	for steps < budget && !a.waitsForBaddies() && (!a.running.Ended() || a.startNext()) {
		outcome := a.running.Run(budget - steps)
		steps += outcome.Steps
		switch {
		case outcome.Err != nil:
			a.stop(outcome.Err)
		case outcome.Sleep > 0:
			a.setTimer(outcome.Sleep)
			a.sleeper = a.running
			a.running = run{}
		case a.running.Ended() && a.running.IsOutdated():
			a.rerun(a.running.trigger, a.running.chain)
		}
		if a.machine.Room() < 0 {
			a.makeRoom()
			return budget // Making room has taken as long as a turn may.
		}
	}
	return steps
}

// startNext starts the run for the next event that counts for the script, and reports whether there is one.
func (a *actor) startNext() bool {
	for len(a.due) > 0 {
		switch events, first := a.due.take(); {
		case first.Name == wakes:
			a.running = a.sleeper
			a.running.trigger = a.timerTrigger
			a.running.chain = a.changes.newChain()
			a.sleeper = run{}
			return true
		case !first.offered || a.program.Mentions(first.Name):
			if first.Name == sim.WeaponFired || first.Name == sim.FiredOnHorse {
				a.takeInHand()
			}
			a.lately.note(events, a.world.Now)
			a.running = run{
				Thread:      a.machine.Start(a.program.Program, &a.host, events),
				trigger:     first.trigger,
				event:       first.Name,
				by:          first.by,
				heardBefore: a.heard,
				chain:       cmp.Or(first.chain, a.changes.newChain()),
			}
			a.heard = a.self.Said
			return true
		}
	}
	return false
}

func (a *actor) triggerOf(e gs1.Event) trigger {
	switch e.Name {
	case created, sim.CompusDied:
		return everyClient
	case playerEnters:
		return playerArrival
	case timeout:
		return a.timerTrigger
	}
	return playerAction
}

// cause is that of the changes which the running script makes.
func (r *Runner) cause() outbox.Cause {
	why := r.acting.running.trigger
	if (why == everyClient || why == othersAction) && !r.acting.npc.IsWeapon {
		return outbox.EveryClient
	}
	return outbox.Script
}
