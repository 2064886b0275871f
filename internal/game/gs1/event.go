package gs1

import (
	"lintel/internal/geom"
	"lintel/internal/links"
	"lintel/internal/script"
)

// The events, in the order in which they run if several are due.
const (
	created script.Events = 1 << iota
	playerEnters
	playerTouchsMe
	wasHit
	playerChats
	playerEndsReading
	timeout
	// wakes is the end of a sleep, which scripts have no word for.
	wakes
)

func eventWords() []word {
	event := func(usage, doc string, on script.Events) word {
		return word{Word: script.Word{Class: script.Event, Usage: usage, Doc: doc, On: on}}
	}
	return []word{
		event("created", "the script first runs on this connection", created),
		event("playerenters", "the player enters the NPC's level or segment", playerEnters),
		event("playertouchsme|playertouchesme", "a feeler first enters the NPC, which is not hidden", playerTouchsMe),
		event("washit", "the player's sword hits the NPC", wasHit),
		event("playerchats", "the player says something", playerChats),
		event("playerendsreading", "the player closes a sign, or walks away from it", playerEndsReading),
		variable("timeout", "seconds until the event of that name; as a condition, that event",
			func(h *host) float64 { return float64(h.timer) / float64(geom.Second) }, (*host).setTimer).on(timeout),
		command("timereverywhere", "runs the NPC's timer for every player, not only the level's leader", func(h *host, _ script.Args) { h.everywhere = true }),
		truth("isleader", "whether this player is the level's leader", func(h *host) bool { return h.scene.Leader }),
	}
}

// Feel raises playertouchsme for the NPCs that the held keys' feelers have just entered.
func (r *Runner) Feel(pos geom.MapPoint, held geom.DirSet) {
	feelers := make([]geom.MapPoint, 0, 4)
	for dir := range held.Net().Dirs() {
		tip, root := links.Feeler(dir)
		feelers = append(feelers, pos.Add(tip), pos.Add(root))
	}
	for _, a := range r.active {
		if a.program == nil || a.program.Listens&playerTouchsMe == 0 {
			continue
		}
		box := a.npc.Box()
		touched := false
		for _, feeler := range feelers {
			touched = touched || !a.npc.Hidden && box.Contains(feeler)
		}
		if touched && !a.touched {
			a.raise(playerTouchsMe)
		}
		a.touched = touched
	}
}

// Arrive is called after any warp. As with links, an NPC that the player is put on does not fire.
func (r *Runner) Arrive() {
	for _, a := range r.active {
		a.touched = true
	}
}

// Hit raises washit for the NPCs in a box.
func (r *Runner) Hit(box geom.Box) {
	for _, a := range r.active {
		if !a.npc.Hidden && a.npc.Box().Overlaps(box) {
			a.raise(wasHit)
		}
	}
}

// Chatted raises playerchats.
func (r *Runner) Chatted() { r.raiseAll(playerChats) }

// EndedReading raises playerendsreading.
func (r *Runner) EndedReading() { r.raiseAll(playerEndsReading) }

func (r *Runner) raiseAll(event script.Events) {
	for _, a := range r.active {
		a.raise(event)
	}
}
