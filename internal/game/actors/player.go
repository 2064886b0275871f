package actors

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/event"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/wire"
)

// PlayerRequests is what this tick's scripts want done to the player. It is carried out once all have run, since a
// script may set the position after a warp, and a warp closes any sign.
type PlayerRequests struct {
	env *Env
	pos geom.MapPoint
	// warp is nil if none is wanted. It waits over later ticks until it is allowed.
	warp *level.Place
	sign string
	// deckPos is where the NPC that the player is attached to was when they last moved with it.
	deckPos geom.MapPoint
}

// Pos returns where the player will be on their area, if no warp is wanted.
func (pr *PlayerRequests) Pos() geom.MapPoint { return pr.pos }

// Destination returns where the player is to be warped, if anywhere.
func (pr *PlayerRequests) Destination() (to level.Place, wanted bool) {
	if pr.warp == nil {
		return to, false
	}
	return *pr.warp, true
}

// Warp asks for a warp, in place of any earlier one. It ignores a name that no packet could hold.
func (pr *PlayerRequests) Warp(to level.Place) {
	if to.Level != "" && len(to.Level) <= wire.MaxG1 {
		pr.warp = &to
	}
}

// Move puts the player at a position in a cell. After Warp, it sets their position in the destination instead.
func (pr *PlayerRequests) Move(to geom.Point, cell geom.Cell) {
	if pr.warp != nil {
		pr.warp.Pos = to
	} else {
		pr.pos = to.On(cell)
	}
}

// ShowSign asks for a sign's text to be shown, in place of any other of this tick.
func (pr *PlayerRequests) ShowSign(spelt string) { pr.sign = spelt }

// Attach has the player ride on an NPC, if that is nearby.
func (pr *PlayerRequests) Attach(npc *world.NPC) {
	if s := pr.env.Sim; pr.env.Roster.Active(npc) != nil && npc != s.Player.Deck {
		s.Walking.SetDeck(npc)
		pr.deckPos = npc.MapPos()
	}
}

// DeckPos returns where the NPC that the player is attached to was when they last moved with it.
func (pr *PlayerRequests) DeckPos() geom.MapPoint { return pr.deckPos }

func (pr *PlayerRequests) startTick() { pr.pos = pr.env.Sim.Player.Body.Pos }

func (pr *PlayerRequests) dropWarp() { pr.warp = nil }

// rideDeck moves the player as far as the NPC that they are attached to has gone.
func (pr *PlayerRequests) rideDeck() {
	s := pr.env.Sim
	switch deck := s.Player.Deck; {
	case deck == nil:
	case pr.env.Roster.Active(deck) == nil:
		s.Walking.SetDeck(nil)
	default:
		pr.pos = pr.pos.Add(deck.MapPos().Sub(pr.deckPos))
		pr.deckPos = deck.MapPos()
	}
}

func (pr *PlayerRequests) carryOut() {
	s := pr.env.Sim
	if to, ok := pr.takeWarp(); ok {
		s.Travel.Warp(to, event.ByScript)
	} else if pr.pos != s.Player.Body.Pos {
		s.Travel.Shift(pr.pos)
	}
	if pr.sign != "" {
		s.Signs.Show(pr.sign)
		pr.sign = ""
	}
}

// takeWarp returns the warp that scripts have asked for, once it is allowed. For a gmap it finds the segment, since
// not every server takes a map's name.
func (pr *PlayerRequests) takeWarp() (to level.Place, ok bool) {
	s := pr.env.Sim
	if pr.warp == nil || !s.Travel.MayWarp() {
		return to, false
	}
	to = *pr.warp
	if to.Level.IsMap() {
		if pr.env.Maps.Load(to.Level) {
			return to, false
		}
		if place, ok := s.World.PlaceOnMap(to); ok {
			to = place
		}
	}
	to.Pos = to.Pos.Clamp()
	if !pr.env.Limits.Take(warps) {
		return to, false
	}
	pr.warp = nil
	return to, true
}
