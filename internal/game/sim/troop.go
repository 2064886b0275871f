package sim

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/game/outbox"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
)

// CompusDied is raised when the last baddy of the level is dead, on every client that is there. Scripts pay
// rewards for it, so a player who comes later does not get it.
const CompusDied gs1.EventName = "compusdied"

const (
	// musterTime is how long after a warp's answer a level's baddies are waited for, if nothing marks their end.
	musterTime = geom.Second / 2
	// removalDamage is the hit by which a client asks the leader to take a baddy away. To any other leader it is deadly.
	removalDamage = 99
)

// troop is what holds for all the baddies of the player's level, on this visit.
type troop struct {
	level *world.Level
	// settled is how long the server has had the player there, and mustered is set once all its baddies have come.
	settled  geom.Ticks
	mustered bool
	// prey is the positions of the players that can be hunted on this tick, and solids the NPCs that block.
	prey   []geom.MapPoint
	solids []move.Solid
}

// Baddies lists the living ones in the player's level, by id.
func (s *Sim) Baddies() []*Baddy {
	return slices.DeleteFunc(slices.Clone(s.baddies[s.Player.Level]), isDead)
}

func isDead(b *Baddy) bool { return b.Mode == level.ModeDead }

// BaddiesKnown reports whether those of the player's level have come. The player may be there well before them.
func (s *Sim) BaddiesKnown() bool { return s.troop.mustered && s.troop.level == s.Player.Level }

// tickTroop comes before the baddies' own ticks.
func (s *Sim) tickTroop() {
	t := &s.troop
	here := s.Player.Level
	if s.Dialect.HasNoLeader() {
		s.Player.Leads = here
	}
	if t.level != here {
		*t = troop{level: here}
	}
	if !t.mustered && s.Travel.Settled() {
		t.settled++
		t.mustered = s.Dialect.LevelSent() || t.settled >= musterTime
		s.keepBaddiesOf(here) // No server answers the crossing of a seam.
	}
	if len(s.baddies[here]) > 0 {
		s.findPrey()
		t.solids = t.solids[:0]
		for npc := range s.Player.Area.NPCsAround(s.Player.Cell) {
			if npc.Blocks() {
				t.solids = append(t.solids, npc)
			}
		}
	}
}

func (s *Sim) findPrey() {
	const unseen = packet.StatusDead | packet.StatusPaused | packet.StatusHidden
	t := &s.troop
	t.prey = t.prey[:0]
	if p := s.Player; !p.Is(unseen) && !p.Hidden {
		t.prey = append(t.prey, p.Body.Pos)
	}
	for _, other := range s.Others.All() {
		if other.InView && !other.Is(unseen) && move.Centre(other.Shown).Cell() == s.Player.Cell {
			t.prey = append(t.prey, other.Shown)
		}
	}
}

func (s *Sim) baddyDied(l *world.Level) {
	if l == s.Player.Level && s.BaddiesKnown() && len(s.Baddies()) == 0 {
		s.Scripts.RaiseAll(gs1.Event{Name: CompusDied})
	}
}

// AddBaddy asks the server for a baddy in the player's level. It is there once the server has answered.
func (s *Sim) AddBaddy(cause outbox.Cause, l *world.Level, p packet.BaddyAdd) {
	p.Pos = p.Pos.Coarse()
	s.Out.TellOnce(cause, l, p)
}

// StrikeBaddy gives a script's hit to one baddy, wherever it is.
func (s *Sim) StrikeBaddy(cause outbox.Cause, b *Baddy, hit Hit) {
	if b.fighting() && hit.Power > 0 {
		hurt := packet.BaddyHurt{Baddy: b.ID, Push: hit.Push(b.Box()), Damage: min(hit.Power, removalDamage-1)}
		s.Out.TellOnce(cause, b.Level, hurt)
	}
}

// RemoveBaddies takes away those in the player's level, which does not count as beating them.
func (s *Sim) RemoveBaddies(cause outbox.Cause) {
	for _, b := range s.Baddies() {
		switch {
		case b.beaten():
		case b.runsHere(s):
			b.setMode(s, level.ModeDead)
			b.report(s)
		default:
			s.Out.TellOnce(cause, b.Level, packet.BaddyHurt{Baddy: b.ID, Damage: removalDamage})
		}
	}
}
