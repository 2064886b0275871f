package sim

import (
	"cmp"
	"fmt"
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
	// loadTime is how long to wait for a level's baddies after a warp is answered, if the server does not mark their
	// end.
	loadTime = geom.Second / 2
	// removalDamage is the damage by which a client asks the leader to take a baddy away. A leader that is not Lintel
	// takes it as a deadly hit.
	removalDamage = 99
)

// Baddies holds the baddies of each level, and what they share.
type Baddies struct {
	sim *Sim
	// byLevel has each level's baddies, sorted by id.
	byLevel map[*world.Level][]*Baddy
	// level is the player's level, which the fields below are about.
	level *world.Level
	// waited is how long the server has had the player in that level. loaded is set once all its baddies have come.
	waited geom.Ticks
	loaded bool
	// prey is the positions of the players that can be hunted on this tick.
	prey []geom.MapPoint
	// solids is the NPCs that block a baddy on this tick.
	solids []move.Solid
}

// Living lists the living baddies in the player's level, by id.
func (bs *Baddies) Living() []*Baddy {
	return slices.DeleteFunc(slices.Clone(bs.byLevel[bs.sim.Player.Level]), isDead)
}

func isDead(b *Baddy) bool { return b.Mode == level.ModeDead }

// Known reports whether the baddies of the player's level have come. The player may be there well before them.
func (bs *Baddies) Known() bool { return bs.loaded && bs.level == bs.sim.Player.Level }

// tick works out what all the baddies need on this tick. It runs before their own ticks.
func (bs *Baddies) tick() {
	s := bs.sim
	here := s.Player.Level
	if s.Dialect.HasNoLeader() {
		s.Player.Leads = here
	}
	if bs.level != here {
		bs.level = here
		bs.waited = 0
		bs.loaded = false
	}
	if !bs.loaded && s.Travel.Settled() {
		bs.waited++
		bs.loaded = s.Dialect.LevelSent() || bs.waited >= loadTime
		bs.keepOnly(here) // No server answers the crossing of a seam.
	}
	if len(bs.byLevel[here]) > 0 {
		bs.findPrey()
		bs.solids = bs.solids[:0]
		for npc := range s.Player.Area.NPCsAround(s.Player.Cell) {
			if npc.Blocks() {
				bs.solids = append(bs.solids, npc)
			}
		}
	}
}

func (bs *Baddies) findPrey() {
	s := bs.sim
	const unseen = packet.StatusDead | packet.StatusPaused | packet.StatusHidden
	bs.prey = bs.prey[:0]
	if p := s.Player; !p.Is(unseen) && !p.Hidden {
		bs.prey = append(bs.prey, p.Body.Pos)
	}
	for _, other := range s.Others.All() {
		if other.InView && !other.Is(unseen) && move.Centre(other.Shown).Cell() == s.Player.Cell {
			bs.prey = append(bs.prey, other.Shown)
		}
	}
}

func (bs *Baddies) died(l *world.Level) {
	if l == bs.sim.Player.Level && bs.Known() && len(bs.Living()) == 0 {
		bs.sim.Scripts.RaiseAll(gs1.Event{Name: CompusDied})
	}
}

// Request asks the server for a new baddy in the player's level. The baddy appears when the server answers.
func (bs *Baddies) Request(cause outbox.Cause, l *world.Level, p packet.BaddyAdd) {
	p.Pos = p.Pos.Coarse()
	bs.sim.Out.TellOnce(cause, l, p)
}

// Strike gives a script's hit to one baddy, wherever it is.
func (bs *Baddies) Strike(cause outbox.Cause, b *Baddy, hit Hit) {
	if b.fighting() && hit.Power > 0 {
		hurt := packet.BaddyHurt{Baddy: b.ID, Push: hit.Push(b.Box()), Damage: min(hit.Power, removalDamage-1)}
		bs.sim.Out.TellOnce(cause, b.Level, hurt)
	}
}

// RemoveAll takes away the baddies in the player's level. That does not count as beating them.
func (bs *Baddies) RemoveAll(cause outbox.Cause) {
	s := bs.sim
	for _, b := range bs.Living() {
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

func byID(b *Baddy, id packet.BaddyID) int { return cmp.Compare(b.ID, id) }

func (bs *Baddies) find(l *world.Level, id packet.BaddyID) *Baddy {
	if i, found := slices.BinarySearchFunc(bs.byLevel[l], id, byID); found {
		return bs.byLevel[l][i]
	}
	return nil
}

// spawn adds a baddy to a level. It returns nil if the level has no room.
func (bs *Baddies) spawn(l *world.Level, id packet.BaddyID) *Baddy {
	s := bs.sim
	b := &Baddy{ID: id}
	if len(bs.byLevel[l]) == MaxBaddies {
		s.Entities.reportFull(l, fmt.Errorf("%s has more than %d baddies", l.Name, MaxBaddies))
		return nil
	}
	s.Entities.Spawn(l, geom.Point{}, b)
	i, _ := slices.BinarySearchFunc(bs.byLevel[l], id, byID)
	bs.byLevel[l] = slices.Insert(bs.byLevel[l], i, b)
	return b
}

// keepOnly forgets the baddies of every other level. The server sends no more news of them, and sends them anew on the
// next visit.
func (bs *Baddies) keepOnly(kept *world.Level) {
	for l, baddies := range bs.byLevel {
		if l == kept {
			continue
		}
		for _, b := range baddies {
			bs.sim.Entities.Remove(b)
		}
		delete(bs.byLevel, l)
	}
}

// nearestPrey returns the position of the nearest player who is within a range, and whose offset passes a test.
func (bs *Baddies) nearestPrey(from geom.MapPoint, within geom.Px, fits func(geom.Offset) bool) (geom.MapPoint, bool) {
	var nearest geom.MapPoint
	found := false
	for _, pos := range bs.prey {
		if to := pos.Sub(from); to.Length() <= within && fits(to) {
			nearest = pos
			found = true
			within = to.Length() - 1
		}
	}
	return nearest, found
}
