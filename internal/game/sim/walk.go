package sim

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/player"
)

// SetKeys takes the direction keys that are down on this tick.
func (s *Sim) SetKeys(held geom.DirSet) {
	p := s.Player
	p.Keys = held
	p.Held = held
	if p.Frozen(s.Now()) {
		p.Held = 0
	}
}

// MovePlayer walks for one tick, and acts on what the player then touches.
func (s *Sim) MovePlayer() {
	p := s.Player
	s.checkLife()
	s.chargeSpin()
	s.findSolids()
	s.slide()
	before := p.Body.Pos
	holdingOn := s.isHoldingOn()
	s.walk(holdingOn)
	s.setState(s.nextState(p.Body.Pos != before, holdingOn))
	s.shove()
	s.Travel.CrossSeams()
	s.carry()
	// Being frozen is not letting go of a key, so it wakes no muted link or NPC.
	if p.Hopping() || p.Frozen(s.Now()) {
		return
	}
	s.Scripts.PlayerWalked()
	if holdingOn || !s.Travel.FollowLink(s.unbarredKeys()) {
		s.interact()
	}
}

func (s *Sim) walk(holdingOn bool) {
	p := s.Player
	p.Body.Haste = 0
	if p.Horse != "" {
		p.Body.Haste = horseHaste
	}
	held := p.Held
	if holdingOn || p.Steered || p.Frozen(s.Now()) {
		held = 0
	}
	p.Body.Step(s.terrain(), s.solids, held)
}

// isFree reports whether the player can start to do something.
func (s *Sim) isFree() bool {
	return s.Travel.CanMove() && !s.Player.Frozen(s.Now()) && !s.Player.Hopping()
}

func (s *Sim) mayAttack() bool { return s.isFree() && !s.Player.Disarmed && !s.Player.Steered }

// begin puts the player in a state that takes a time, during which they stand.
func (s *Sim) begin(state player.State, ticks geom.Ticks) {
	s.Player.BusyUntil = s.Now() + ticks
	s.setState(state)
}

// findSolids lists the NPCs that block, and those that have tiles of their own, within a tick's walk.
func (s *Sim) findSolids() {
	p := s.Player
	reach := p.Box().Grown(geom.TileSize)
	s.solids = s.solids[:0]
	s.floors = s.floors[:0]
	if p.Buttons.Has(player.Ghost) {
		return
	}
	for npc := range p.Area.NPCsAround(p.Cell) {
		if npc.ShapeTiles != nil && npc.Box().Overlaps(reach) {
			s.floors = append(s.floors, npc)
		}
		isPlainDeck := npc == p.Deck && npc.ShapeTiles == nil
		if npc.Blocks() && !isPlainDeck && npc.Box().Overlaps(reach) {
			s.solids = append(s.solids, npc)
		}
	}
}

// unbarredKeys is the held keys whose feelers are not against an NPC.
func (s *Sim) unbarredKeys() geom.DirSet {
	p := s.Player
	held := p.Held.Net()
	for dir := range held.Dirs() {
		if slices.ContainsFunc(s.solids, stance{p.Body.Pos, dir}.isAgainst) {
			held &^= geom.SetOf(dir)
		}
	}
	return held
}
