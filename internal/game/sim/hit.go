package sim

import (
	"iter"
	"math/bits"

	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/game/player"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
)

// HitKind is what a hit is made with.
type HitKind uint8

// The kinds.
const (
	// BlowHit is a sword's, or a script's.
	BlowHit HitKind = iota
	ArrowHit
	FireHit
	ThrownHit
	ExplosionHit
)

// Side is what kind of creature makes a hit.
type Side uint8

// The sides.
const (
	ByPlayer Side = iota
	ByBaddy
	ByNPC
)

// Attacker is who makes a hit. The zero Attacker is the player.
type Attacker struct {
	Side Side
	// Remote is set if another client, or the server, set it going. Player is then that client's.
	Remote bool
	Player packet.PlayerID
	// NPC is the one that did it, if that is known. It does not hit itself.
	NPC *world.NPC
}

// Remote is the attacker in a packet that was relayed from a player, or 0 for the server.
func Remote(from packet.PlayerID, byPlayer bool) Attacker {
	if from == 0 || !byPlayer {
		return Attacker{Side: ByNPC, Remote: true, Player: from}
	}
	return Attacker{Remote: true, Player: from}
}

// IsSelf reports whether it is this client's own player.
func (a Attacker) IsSelf() bool { return a == Attacker{} }

func (a Attacker) isOtherPlayer() bool { return a.Side == ByPlayer && a.Remote }

func (a Attacker) name() string {
	if a.isOtherPlayer() {
		return "other"
	}
	return [...]string{ByPlayer: "player", ByBaddy: "baddy", ByNPC: "npc"}[a.Side]
}

// Hit is a blow to everything in a box.
type Hit struct {
	Kind HitKind
	Box  geom.Box
	// Power is in half hearts.
	Power int
	// From is the point that it pushes away from.
	From geom.MapPoint
	By   Attacker
	// Thing is what was thrown, for a ThrownHit.
	Thing packet.Carry
	// Passed has the NPCs that something in flight has gone through, and must not hit again. It may be nil.
	Passed map[*world.NPC]bool
}

// Push is the knock-back for a body.
func (h Hit) Push(body geom.Box) geom.Offset {
	away := body.Centre().Sub(h.From)
	if away == (geom.Offset{}) {
		away.Y = 1
	}
	return away.ScaledTo(packet.MaxPush)
}

// targets is everything nearby that can be hit, other than the player. While entities tick the list is kept,
// since hundreds of shots may each look through it.
type targets struct {
	boxes        []geom.Box
	victims      []victim
	sieves       []sieve
	keep, listed bool
}

// victim has one of its fields.
type victim struct {
	npc    *world.NPC
	entity target
	other  *player.Other
}

func (t *targets) add(box geom.Box, v victim) {
	if box.Empty() {
		return
	}
	bit := len(t.boxes) % sieveSize
	if bit == 0 {
		t.sieves = append(t.sieves, sieve{})
	}
	t.sieves[len(t.sieves)-1].add(bit, box)
	t.boxes = append(t.boxes, box)
	t.victims = append(t.victims, v)
}

func (s *Sim) listTargets() {
	t := &s.targets
	if t.listed {
		return
	}
	t.listed = t.keep
	t.boxes = t.boxes[:0]
	t.victims = t.victims[:0]
	t.sieves = t.sieves[:0]
	for npc := range s.Player.Area.NPCsAround(s.Player.Cell) {
		if !npc.Hidden && !npc.Carried {
			t.add(npc.Box(), victim{npc: npc})
		}
	}
	for e := range s.nearby() {
		if entity, ok := e.(target); ok {
			t.add(e.Box(), victim{entity: entity})
		}
	}
	for _, other := range s.Others.All() {
		if other.CanBeHit() {
			t.add(move.Body(other.Shown), victim{other: other})
		}
	}
}

// victimsIn yields what can be hit within a box, and the box of each.
func (s *Sim) victimsIn(box geom.Box) iter.Seq2[victim, geom.Box] {
	return func(yield func(victim, geom.Box) bool) {
		s.listTargets()
		t := &s.targets
		for n := range t.sieves {
			for near := t.sieves[n].near(box); near != 0; near &= near - 1 {
				i := n*sieveSize + bits.TrailingZeros64(near)
				if t.boxes[i].Overlaps(box) && !yield(t.victims[i], t.boxes[i]) {
					return
				}
			}
		}
	}
}

// Strike gives a hit to all that is in its box: NPCs, entities, players and bushes. It reports whether
// anything stopped it.
func (s *Sim) Strike(hit Hit) (stopped bool) {
	for v, box := range s.victimsIn(hit.Box) {
		if s.strikeVictim(v, box, hit) {
			stopped = true
		}
	}
	if !hit.By.Remote && (hit.Kind == BlowHit || hit.Kind == ExplosionHit) {
		s.cutBushes(hit.Box)
	}
	return s.StrikePlayer(hit) || stopped
}

func (s *Sim) strikeVictim(v victim, box geom.Box, hit Hit) bool {
	switch {
	case v.npc != nil:
		return s.StrikeNPC(v.npc, hit)
	case v.entity != nil:
		return v.entity.Hit(s, hit)
	case hit.By.isOtherPlayer() && hit.By.Player == v.other.ID:
		return false
	}
	// Players find for themselves whether anything but a sword has hit them.
	if hit.Kind == BlowHit && hit.By.IsSelf() && !s.Player.Level.NoKilling {
		s.Out.Send(packet.HurtPlayer{Player: v.other.ID, Push: hit.Push(box), Damage: hit.Power})
	}
	return true
}

// StrikeNPC gives a hit to one NPC, wherever it is. It takes no hearts, since scripts do that themselves.
func (s *Sim) StrikeNPC(npc *world.NPC, hit Hit) (stopped bool) {
	if npc == hit.By.NPC || hit.Passed[npc] {
		return false
	}
	if hit.Passed != nil {
		hit.Passed[npc] = true
	}
	e := gs1.Event{Name: hit.eventName(), Args: []string{hit.By.name()}}
	if hit.Kind == ThrownHit {
		e.Args = append(e.Args, CarryName(hit.Thing))
	}
	if hearts, _ := npc.Shared.Find(packet.NPCHalfHearts); npc.IsCharacter() && hearts.Number > 0 {
		npc.HurtPush = hit.Push(npc.Box())
	}
	s.Scripts.Raise(npc, e)
	return npc.Blocks()
}

func (h Hit) eventName() gs1.EventName {
	return [...]gs1.EventName{
		BlowHit:      WasHit,
		ArrowHit:     WasShot,
		FireHit:      WasShot,
		ThrownHit:    WasPelt,
		ExplosionHit: Exploded,
	}[h.Kind]
}
