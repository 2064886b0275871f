package sim

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/game/outbox"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
)

const (
	throwTime   = geom.Second / 2
	throwLength = 8*geom.TileSize + geom.HalfTile
	throwPower  = 2
)

// Thrown is something in flight from a player's hands. Its position is that of its shadow.
type Thrown struct {
	Base
	Thing packet.Carry
	Dir   geom.Dir
	By    Attacker

	start  geom.Point
	passed map[*world.NPC]bool
	// npc is set if an NPC was thrown, and fuseEnds if a bomb was.
	npc      *world.NPC
	fuseEnds geom.Ticks
}

// ThrowFrom shows another player's throw.
func (s *Sim) ThrowFrom(l *world.Level, id packet.PlayerID) {
	other := s.Others.Find(id)
	if other == nil || !other.InView || other.Carrying == packet.CarryNothing {
		return
	}
	pos := geom.Point{}.Add(move.Body(other.Shown).Corner.Sub(l.OnArea(geom.Point{})))
	s.addThrown(l, pos, &Thrown{Thing: other.Carrying, Dir: other.Facing, By: Remote(id, true)})
}

func (s *Sim) addThrown(l *world.Level, pos geom.Point, t *Thrown) bool {
	t.start = pos
	t.passed = map[*world.NPC]bool{}
	s.Sounds.PlayAt("put.wav", l.OnArea(pos))
	return s.Entities.Spawn(l, pos, t)
}

// Tick implements Entity. A thrown thing flies over all but walls, until it hits something or comes down.
func (t *Thrown) Tick(s *Sim) {
	age := t.Age(s.Now())
	before := t.Pos
	t.Pos = t.start.Add(t.Dir.Step().Times(throwLength).Part(min(age, throwTime), throwTime))
	box := t.Box()
	hit := Hit{
		Kind:   ThrownHit,
		Box:    box.Grown(-geom.HalfTile / 2),
		Power:  throwPower,
		From:   box.Centre().Add(t.Dir.Opposite().Step().Times(thingSize)),
		By:     t.By,
		Thing:  t.Thing,
		Passed: t.passed,
	}
	stopped := bombPower(t.Thing) == 0 && age <= throwTime && s.Hits.Strike(hit)
	if s.Player.Area.TypeAt(box.Centre().Add(t.Dir.Step().Times(geom.TileSize-1))) >= level.Wall {
		t.Pos = before
		stopped = true
	}
	if stopped || age >= throwTime {
		t.land(s)
	} else if t.npc != nil {
		s.Hands.holdNPC(t.npc, box, t.height(s.Now()))
	}
}

func (t *Thrown) height(now geom.Ticks) geom.Px {
	age := geom.Px(min(t.Age(now), throwTime))
	return CarryHeight - CarryHeight*age*age/geom.Px(throwTime*throwTime)
}

func (t *Thrown) land(s *Sim) {
	s.Entities.Remove(t)
	switch power := bombPower(t.Thing); {
	case t.npc != nil:
		t.npc.Carried = false
		s.Hands.holdNPC(t.npc, t.Box(), 0)
		s.NPCs.Place(outbox.Script, t.npc, t.npc.Pos.Clamp())
		s.Scripts.Raise(t.npc, gs1.Event{Name: WasThrown})
	case power > 0 && t.By.Remote: // The thrower's client lays the bomb where it lands.
	case power > 0:
		bomb := packet.BombAdd{Pos: t.Pos, Power: power, Fuse: fuseFor(t.fuseEnds - s.Now())}
		s.AddBomb(outbox.Player, t.Level, bomb, t.By)
	case s.Player.Area.TypeAt(t.Box().Centre()) == level.Water:
		s.Scatter(t.Level, t.Pos, Splash)
	case t.Thing == packet.CarryBush:
		s.Scatter(t.Level, t.Pos, Leaves)
	case t.Thing == packet.CarrySign:
		s.Scatter(t.Level, t.Pos, Splinters)
	default:
		s.Scatter(t.Level, t.Pos, Shards)
	}
}

// Look implements Entity.
func (t *Thrown) Look(now geom.Ticks) Look {
	look := CarryLook(t.Thing)
	look.Height = t.height(now)
	return look
}
