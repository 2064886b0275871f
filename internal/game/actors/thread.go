package actors

import (
	"cmp"

	"lintel/internal/game/sim"
	"lintel/internal/script/gs1"
)

// takeTurn runs the script for the events that are due, and returns the steps that it took.
func (a *Actor) takeTurn(budget int) (steps int) {
	if len(a.due) == 0 && a.running.thread.Ended() {
		return 0
	}
	a.env.Turn = Turn{a}
	if a.program == nil {
		steps = a.load()
	}
	for steps < budget && !a.waitsForBaddies() && (!a.running.thread.Ended() || a.startNext()) {
		outcome := a.running.thread.Run(budget - steps)
		steps += outcome.Steps
		switch {
		case outcome.Err != nil:
			a.stop(outcome.Err)
		case outcome.Sleep > 0:
			a.setTimer(outcome.Sleep)
			a.sleeper = a.running
			a.running = run{}
		case a.running.thread.Ended() && a.running.thread.IsOutdated():
			a.rerun(a.running.trigger, a.running.chain)
		}
		if a.env.variables.isOverfull() {
			a.env.variables.makeRoom()
			return budget // Making room has taken as long as a turn may.
		}
	}
	return steps
}

// waitsForBaddies reports whether a script that uses baddies must wait for those of its level. Otherwise a gate would
// open because the player has arrived before them, or is in the next segment, from where they are not known.
func (a *Actor) waitsForBaddies() bool {
	needsThem := a.fault == nil && a.program.needsBaddies && !a.NPC.IsWeapon
	return needsThem && (!a.isInPlayersLevel() || !a.env.Sim.Baddies.Known())
}

func (a *Actor) isAsleep() bool { return !a.sleeper.thread.Ended() }

// startNext starts the run for the next event that counts for the script, and reports whether there is one.
func (a *Actor) startNext() bool {
	for len(a.due) > 0 {
		// The run that has ended no longer needs its list of events, so the next one reuses it.
		events, first := a.due.take(a.running.events[:0])
		switch {
		case first.Name == wakes:
			a.running = a.sleeper
			a.running.trigger = a.timer.trigger
			a.running.chain = a.env.reruns.newChain()
			a.sleeper = run{}
			return true
		case !first.offered || a.program.Mentions(first.Name):
			a.start(events, first)
			return true
		}
	}
	return false
}

func (a *Actor) start(events []gs1.Event, first due) {
	env := a.env
	if first.Name == sim.WeaponFired || first.Name == sim.FiredOnHorse {
		a.takeInHand()
	}
	a.lately.note(events, env.Sim.Now())
	a.running = run{
		thread:      env.variables.machine.Start(a.program.Program, a.host, events),
		trigger:     first.trigger,
		events:      events,
		by:          first.by,
		heardBefore: a.heard,
		chain:       cmp.Or(first.chain, env.reruns.newChain()),
	}
	a.heard = env.Sim.Player.Said
}
