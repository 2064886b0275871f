package sim

import (
	"lintel/internal/game/outbox"
	"lintel/internal/game/player"
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/move"
	"lintel/internal/net/packet"
)

// pushDelay is how long the player walks against something before they are shown pushing it.
const pushDelay = geom.Second / 5

// SetKeys takes the keys that are down on this tick.
func (s *Sim) SetKeys(held geom.DirSet, buttons player.Buttons) {
	p := s.Player
	p.Keys = held
	p.Held = held
	p.Buttons = buttons
	if p.Frozen(s.Now()) {
		p.Held = 0
	}
}

// MovePlayer walks for one tick, and acts on what the player then touches.
func (s *Sim) MovePlayer() {
	p := s.Player
	before := p.Body.Pos
	s.findSolids()
	p.Body.Step(&p.Area, s.solids, p.Held)
	s.Travel.CrossSeams()
	s.setState(s.nextState(p.Body.Pos != before))
	// Being frozen is not letting go of a key, so it wakes no muted link or NPC.
	if p.Hopping() || p.Frozen(s.Now()) {
		return
	}
	s.Scripts.PlayerWalked()
	if !s.Travel.FollowLink(s.unbarredKeys()) {
		s.interact()
	}
}

// findSolids lists the NPCs that block, within a tick's walk.
func (s *Sim) findSolids() {
	p := s.Player
	reach := p.Box().Grown(geom.TileSize)
	s.solids = s.solids[:0]
	for npc := range p.Area.NPCsAround(p.Cell) {
		if npc.Blocks() && npc.Box().Overlaps(reach) {
			s.solids = append(s.solids, npc.Box())
		}
	}
}

// unbarredKeys is the held keys whose feelers are not against an NPC. That is how a gate shuts the link
// that it stands on.
func (s *Sim) unbarredKeys() geom.DirSet {
	p := s.Player
	held := p.Held.Net()
	for dir := range held.Dirs() {
		tip, _ := links.Feeler(dir)
		for _, solid := range s.solids {
			if solid.Contains(p.Body.Pos.Add(tip)) && !solid.Overlaps(p.Box()) {
				held &^= geom.SetOf(dir)
			}
		}
	}
	return held
}

func (s *Sim) nextState(moved bool) player.State {
	p := s.Player
	switch ground := p.Area.TypeAt(move.Centre(p.Body.Pos)); {
	case s.Now() < p.BusyUntil:
		return p.State
	case p.Hopping():
		return player.Hop
	case ground == level.Water || ground == level.Lava:
		return player.Swim
	case moved:
		return player.Walk
	case ground == level.Chair:
		return player.Sit
	case ground == level.BedHead || ground == level.BedFoot:
		return player.Sleep
	case p.Body.Pushed() > pushDelay:
		return player.Push
	case p.Body.Pushed() > 0:
		return player.Walk
	}
	return player.Idle
}

// setState shows, and tells the others, what the player is doing.
func (s *Sim) setState(state player.State) {
	p := s.Player
	p.State = state
	if state == player.Sleep && p.Held == 0 {
		p.Body.Facing = geom.Down // Face up, on the pillow.
	}
	p.Facing = p.Body.Facing
	if gani := state.Gani(); gani != s.gani {
		s.gani = gani
		s.SetProps(outbox.Player, packet.PlayerProp{ID: packet.Gani, Text: string(gani)})
	}
}
