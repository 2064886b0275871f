package gs1

import (
	"slices"

	"lintel/internal/game/sim"
	"lintel/internal/game/world"
	"lintel/internal/geom"
	"lintel/internal/links"
	"lintel/internal/script"
)

// The events that this package raises. Package sim has those of the rules.
const (
	created           script.EventName = "created"
	playerEnters      script.EventName = "playerenters"
	playerTouchsMe    script.EventName = "playertouchsme"
	playerTouchsOther script.EventName = "playertouchsother"
	timeout           script.EventName = "timeout"
	// wakes is the end of a sleep, which scripts have no word for.
	wakes script.EventName = "(wakes)"
)

func eventWords() []word {
	return []word{
		condition("created", "the script first runs on this connection", created),
		condition("playerenters", "the player enters the NPC's level or segment", playerEnters),
		condition("playertouchsme|playertouchesme", "a feeler first enters the NPC, which is not hidden", playerTouchsMe),
		condition("playertouchsother|playertouchesother", "the same for any other NPC", playerTouchsOther),
		condition("washit", "the player's sword, or a script, hits the NPC", sim.WasHit),
		condition("playerchats", "the player says something", sim.PlayerChats),
		condition("playerendsreading", "the player closes a sign, or walks away from it", sim.PlayerEndsReading),
		variable("timeout", "seconds until the event of that name; as a condition, that event",
			func(h *host) float64 { return h.timer.Seconds() },
			(*host).setTimer).on(timeout),
		command("timereverywhere", "runs the NPC's timer for every player, not only the level's leader",
			func(h *host, _ script.Args) { h.everywhere = true }),
		code("#p(index)", "an argument of the event",
			func(_ *host, args script.Args) string {
				all := args.EventArgs()
				if i := args.Int(0); 0 <= i && i < len(all) {
					return all[i]
				}
				return ""
			}),
		array("paramscount", "how many arguments the event has",
			func(_ *host, args script.Args) script.Value { return script.Int(len(args.EventArgs())) }, nil),
		truth("isleader", "whether this player is the level's leader",
			func(h *host) bool { return h.self.IsLeader() }),
	}
}

// queue is the events that wait for a script's turn. Scripts test for events with else, so they run one at a time.
type queue []script.Event

// rank orders the events that are due together. Those of one rank run as they came.
func rank(name script.EventName) int {
	switch name {
	case created:
		return 0
	case playerEnters:
		return 1
	case playerTouchsMe:
		return 2
	case sim.WasHit:
		return 3
	case timeout:
		return 5
	case wakes:
		return 6
	}
	return 4
}

// add leaves out an event that is already waiting.
func (q *queue) add(e script.Event) {
	at := 0
	for i, waiting := range *q {
		if waiting.Name == e.Name && slices.Equal(waiting.Args, e.Args) {
			return
		}
		if rank(waiting.Name) <= rank(e.Name) {
			at = i + 1
		}
	}
	*q = slices.Insert(*q, at, e)
}

// take removes the events of the next run. A script that is new to the player gets created and playerenters in one.
func (q *queue) take() []script.Event {
	events := *q
	n := 1
	if len(events) > 1 && events[0].Name == created && events[1].Name == playerEnters {
		n = 2
	}
	*q = events[n:]
	return events[:n:n]
}

func (q *queue) drop(unwanted func(script.EventName) bool) {
	*q = slices.DeleteFunc(*q, func(e script.Event) bool { return unwanted(e.Name) })
}

func isTimer(name script.EventName) bool { return name == timeout || name == wakes }

// Raise implements sim.Scripts.
func (r *Runner) Raise(npc *world.NPC, e script.Event) {
	if a := r.actors[npc]; a != nil && a.active {
		a.raise(e)
	}
}

// RaiseAll implements sim.Scripts.
func (r *Runner) RaiseAll(e script.Event) {
	for _, a := range r.active {
		a.raise(e)
	}
}

// PlayerWalked raises the events of touching for the NPCs that the held keys' feelers have just entered.
func (r *Runner) PlayerWalked() {
	pos := r.self.Body.Pos
	feelers := make([]geom.MapPoint, 0, 4)
	for dir := range r.self.Held.Net().Dirs() {
		tip, root := links.Feeler(dir)
		feelers = append(feelers, pos.Add(tip), pos.Add(root))
	}
	for _, a := range r.npcs() {
		touched := len(feelers) > 0 && !a.npc.Hidden && !a.npc.Carried && slices.ContainsFunc(feelers, a.npc.Box().Contains)
		if touched && !a.touched {
			r.raiseTouch(a)
		}
		a.touched = touched
	}
}

func (r *Runner) raiseTouch(touched *actor) {
	for _, a := range r.active {
		if a == touched {
			a.raise(script.Event{Name: playerTouchsMe})
		} else {
			a.raise(script.Event{Name: playerTouchsOther})
		}
	}
}

// PlayerArrived implements sim.Scripts. As with links, an NPC that the player is put on does not fire.
func (r *Runner) PlayerArrived() {
	for _, a := range r.active {
		a.touched = true
	}
}
