package actors

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/links"
	"lintel/internal/script/gs1"
)

// touch is whether the player touches an NPC. The zero touch is muted, since the player may have been put on the NPC:
// as with a link, it does not fire until they have been clear of it.
type touch struct {
	state touchState
	// at is where the player was when the touch last fired.
	at geom.MapPoint
}

type touchState uint8

const (
	muted touchState = iota
	untouched
	touching
)

// PlayerWalked raises the events of touching for the NPCs that the held keys' feelers are in.
func (r *Runner) PlayerWalked() {
	pos := r.Env.Sim.Player.Body.Pos
	feelers := make([]geom.MapPoint, 0, 4)
	for dir := range r.Env.Sim.Player.Held.Net().Dirs() {
		tip, root := links.Feeler(dir)
		feelers = append(feelers, pos.Add(tip), pos.Add(root))
	}
	for _, a := range r.Env.Roster.npcs {
		npc := a.NPC
		switch {
		case len(feelers) == 0 || npc.Hidden || npc.Carried || !slices.ContainsFunc(feelers, npc.Box().Contains):
			a.touch.state = untouched
		case a.touch.state == untouched, a.touch.state == touching && pos.Sub(a.touch.at).Length() >= geom.HalfTile:
			a.touch = touch{touching, pos}
			r.raiseTouch(a)
		}
	}
}

func (r *Runner) raiseTouch(touched *Actor) {
	for _, a := range r.Env.Roster.active {
		if a == touched {
			a.raise(gs1.Event{Name: PlayerTouchsMe})
		} else {
			a.offer(gs1.Event{Name: PlayerTouchsOther})
		}
	}
}

// PlayerArrived implements sim.Scripts.
func (r *Runner) PlayerArrived() {
	r.Env.Sim.Walking.SetDeck(nil)
	for _, a := range r.Env.Roster.active {
		a.touch = touch{}
	}
}
