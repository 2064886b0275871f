package actors

import (
	"lintel/internal/game/sim"
	"lintel/internal/game/world"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// The events that this package raises. Package sim has those of the rules.
const (
	created           gs1.EventName = "created"
	playerEnters      gs1.EventName = "playerenters"
	playerTouchsMe    gs1.EventName = "playertouchsme"
	playerTouchsOther gs1.EventName = "playertouchsother"
	timeout           gs1.EventName = "timeout"
	// wakes is the end of a sleep, which scripts have no word for.
	wakes gs1.EventName = "(wakes)"
)

func eventWords() []word {
	return []word{
		condition("created", "the script first runs on this connection", created).does(effect.OnArrival),
		condition("playerenters", "the player enters the NPC's level or segment", playerEnters).does(effect.OnArrival).
			phrased("the player enters"),
		condition("playertouchsme|playertouchesme", "a feeler enters the NPC, or goes half a tile within it", playerTouchsMe).
			phrased("the player touches it"),
		condition("playertouchsother|playertouchesother", "the same for any other NPC", playerTouchsOther),
		condition("washit", "the player's sword, or a script, hits the NPC", sim.WasHit).phrased("a sword hits it (washit)"),
		condition("playerchats", "the player says something", sim.PlayerChats),
		condition("playerendsreading", "the player closes a sign, or walks away from it", sim.PlayerEndsReading),
		variable("timeout", "seconds until the event of that name; as a condition, that event",
			func(h *host) float64 { return h.timer.Seconds() },
			(*host).setTimeout).on(timeout).phrased("its timer runs out"),
		command("timereverywhere", "runs the NPC's timer for every player, not only the level's leader",
			func(h *host, _ gs1.Args) { h.everywhere = true }),
		code("#p(index)", "an argument of the event",
			func(_ *host, args gs1.Args) string {
				all := args.EventArgs()
				if i := args.Int(0); 0 <= i && i < len(all) {
					return all[i]
				}
				return ""
			}),
		array("paramscount", "how many arguments the event has",
			func(_ *host, args gs1.Args) gs1.Value { return gs1.Int(len(args.EventArgs())) }, nil),
		truth("isleader", "whether this player is the level's leader",
			func(h *host) bool { return h.self.IsLeader() }),
	}
}

// Raise implements sim.Scripts.
func (r *Runner) Raise(npc *world.NPC, e gs1.Event) {
	if a := r.actors[npc]; a != nil && a.active {
		a.raise(e)
	}
}

// RaiseHit implements sim.Scripts.
func (r *Runner) RaiseHit(npc *world.NPC, e gs1.Event, by sim.Attacker) {
	why := playerAction
	if by.IsOtherPlayer() {
		why = othersAction
	} else if by.Side != sim.ByPlayer {
		why = everyClient
	}
	if a := r.actors[npc]; a != nil && a.active {
		a.raiseFor(why, e)
	}
}

// RaiseAll implements sim.Scripts.
func (r *Runner) RaiseAll(e gs1.Event) {
	for _, a := range r.active {
		a.offer(e)
	}
}

// Call implements sim.Scripts.
func (r *Runner) Call(npc *world.NPC, e gs1.Event, by sim.Attacker) {
	why := playerAction
	switch {
	case by.Remote && by.Player != 0:
		why = othersAction
	case by.NPC != nil:
		why = everyClient
	}
	if a := r.actors[npc]; a != nil {
		a.call(due{Event: e, trigger: why, by: by})
	}
}
