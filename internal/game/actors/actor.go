package actors

import (
	"fmt"
	"image"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/event"
	"lintel/internal/game/outbox"
	"lintel/internal/game/survey"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
)

// actor is an NPC or a weapon, and the state of its script.
type actor struct {
	*Runner
	npc *world.NPC
	// weapon is its name, if the NPC is one.
	weapon string
	// host is the actor as its own script's host.
	host host
	// active is set while it is near the player, and entered once it has been told of this visit.
	active, entered bool
	// forgotten is set once the runner has let go of it.
	forgotten bool
	// serial orders the actors by when they were made.
	serial int
	// index is its place among the NPCs, and squares where the crowd last listed it.
	index   int
	squares image.Rectangle
	// untold is the cause of a move that the server has yet to be told of, or else outbox.Server.
	untold outbox.Cause
	// carriedTo is where a weapon would be if its script had not moved it.
	carriedTo geom.Point
	// glides is the smooth moves that it has yet to finish.
	glides []glide
	scriptState
}

// scriptState is what starts again when an NPC gets another script.
type scriptState struct {
	source string
	// program is nil until the actor's first turn.
	program *compiled
	this    gs1.Scope
	warps   []survey.Warp
	fault   *gs1.Error
	// destroyed is set from its destroy until it is gone.
	destroyed bool
	// flagBytes is how much it has added to the flags.
	flagBytes int

	// due is the events that wait for their turn.
	due              queue
	running, sleeper run
	// chain is the last chain of flag changes that ran it again, and timesRerun is how often that did so.
	chain      chain
	timesRerun int
	// timer counts down to waking the sleeper or, without one, to a timeout.
	timer geom.Ticks
	// timerTrigger is that of the run that set the timer.
	timerTrigger trigger
	everywhere   bool

	// heard is when the player said the last line that it has heard.
	heard geom.Ticks
	touch touch
	// showsTimer is set by timershow, and follows by followplayer.
	showsTimer, follows bool
	// lately is the events that it last ran for.
	lately history
	// needsBaddies is set if its script uses baddies, and movesPlayer if it sets the player's position.
	needsBaddies, movesPlayer bool
	// exact is its position in tiles, which is finer than a pixel.
	exact [2]exact
	// counts is its hearts, rupees and so on as the script set them, and sprite its pose.
	counts map[packet.NPCKey]float64
	sprite int
}

// Fault is why a script was stopped, or one of its statements skipped.
type Fault struct {
	// Owner names the NPC or weapon.
	Owner string
	Err   *gs1.Error
}

func (f Fault) Error() string { return fmt.Sprintf("%s, %v", f.Owner, f.Err) }

func (r *Runner) newActor(npc *world.NPC) *actor {
	r.actorsMade++
	a := &actor{Runner: r, npc: npc, serial: r.actorsMade}
	a.host.actor = a
	return a
}

// release gives back what the script holds of the limits that all share.
func (a *actor) release() {
	a.machine.Release(&a.this)
	a.pictures.clear(&a.npc.Pictures)
	a.npc.Countdown = 0
	a.scene.release(a)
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
		a.scriptState = scriptState{source: a.npc.Script, due: queue{{Event: gs1.Event{Name: created}}}}
		a.entered = false
	}
	a.npc.Stopped = a.cannotRun()
	here := a.npc.Level == a.level
	if here && (moved || !a.entered) {
		a.raise(gs1.Event{Name: playerEnters})
	}
	a.entered = here
}

// leave keeps the timer, so that a door which was to close does so when the player is back.
func (a *actor) leave() {
	a.due.drop(func(name gs1.EventName) bool { return name != created && !isTimer(name) })
	a.entered = false
	a.touch = touch{}
	a.finishGlides()
	a.scene.release(a)
	a.running.playerLeft = true
	a.sleeper.playerLeft = true
}

// share changes the NPC for everyone.
func (a *actor) share(props ...packet.NPCProp) { a.sim.NPCs.SetProps(a.cause(), a.npc, props...) }

func (a *actor) stop(err *gs1.Error) {
	a.release()
	a.scriptState = scriptState{source: a.source, program: a.program, fault: err}
	a.npc.Stopped = true
	a.npc.LeadsTo = nil
	a.sim.Out.Emit(event.ScriptStopped{Fault: Fault{a.name(), err}})
}
