package actors

import (
	"errors"
	"fmt"

	"lintel/internal/base/geom"
	"lintel/internal/base/ratelimit"
	"lintel/internal/game/event"
	"lintel/internal/game/outbox"
	"lintel/internal/game/sim"
	"lintel/internal/script/gs1"
)

// makeSteps is the work of adding one thing to a level.
const makeSteps = 100

// allowances is how fast all scripts together may make things. Each has its own, so that a room full of traps
// cannot keep a shop from selling.
type allowances struct {
	blows, items, npcs, weapons, actions ratelimit.Limiter
	// offers is for asking the player to open a page or to change server, and lists for fetching those of maps.
	offers, lists ratelimit.Limiter
	// notices and skips are for saying that something was not done.
	notices, skips ratelimit.Limiter
}

func newAllowances() allowances {
	return allowances{
		blows:   ratelimit.Limiter{Burst: 200, Every: 1},
		items:   ratelimit.Limiter{Burst: 200, Every: geom.Second / 10},
		npcs:    ratelimit.Limiter{Burst: 50, Every: geom.Second / 4},
		weapons: ratelimit.Limiter{Burst: 50, Every: geom.Second},
		actions: ratelimit.Limiter{Burst: 200, Every: 1},
		offers:  ratelimit.Limiter{Burst: 3, Every: 20 * geom.Second},
		lists:   ratelimit.Limiter{Burst: 16, Every: 10 * geom.Second},
		notices: ratelimit.Limiter{Burst: 5, Every: geom.Second},
		skips:   ratelimit.Limiter{Burst: 5, Every: 10 * geom.Second},
	}
}

// mayMake reports whether it is for this client to add something to the level now. If it is another client's job,
// the thing comes from the server.
func (h *host) mayMake(args gs1.Args, allowance *ratelimit.Limiter) bool {
	if h.isLeftToAnother() {
		args.Spend(makeSteps)
		return false
	}
	return h.isAllowed(args, allowance)
}

// isAllowed takes from an allowance, or says that it has run out.
func (h *host) isAllowed(args gs1.Args, allowance *ratelimit.Limiter) bool {
	args.Spend(makeSteps)
	if !allowance.Take(h.world.Now) {
		h.warn(h.acting.running.trigger, fmt.Sprintf("A script's %s was not done: it came too often.", args.Word))
		return false
	}
	return true
}

func (h *host) isLeftToAnother() bool {
	return h.acting.running.trigger == othersAction || h.sim.Out.LeftToLeader(h.cause(), h.npc.Level)
}

// warn says what was not done: to the player's face if they set it off, since they may have paid for it.
func (r *Runner) warn(why trigger, message string) {
	if why == playerAction && r.allowed.notices.Take(r.world.Now) {
		r.sim.Out.Emit(event.Notice{Text: message})
	} else if why != playerAction && r.allowed.skips.Take(r.world.Now) {
		r.sim.Out.Emit(event.Skipped{Err: errors.New(message)})
	}
}

// attacker is who a script's blows and shots come from. A weapon's are the player's.
func (h *host) attacker() sim.Attacker {
	if h.npc.IsWeapon {
		return sim.Attacker{}
	}
	return sim.Attacker{Side: sim.ByNPC, NPC: h.npc}
}

// body is where the NPC is, on its area. A weapon is where the player is, and an NPC with no size has that of a thing.
func (h *host) body() geom.Box {
	if h.npc.IsWeapon {
		return h.self.Box()
	}
	box := h.npc.Box()
	if box.Empty() {
		box.Size = h.self.Box().Size
	}
	return box
}

// promptly is the cause for what must reach the server, and has been held to an allowance already.
func promptly(cause outbox.Cause) outbox.Cause {
	if cause == outbox.Script {
		return outbox.Player
	}
	return cause
}
