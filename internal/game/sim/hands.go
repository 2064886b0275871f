package sim

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/outbox"
	"lintel/internal/game/player"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

const (
	liftTime = geom.Second / 5
	// CarryHeight is how far off the ground a carried thing is.
	CarryHeight = 2*geom.TileSize + 6
)

// hands is what is remembered of the player's lifting and pushing.
type hands struct {
	// fuseEnds is when a carried bomb goes off.
	fuseEnds geom.Ticks
	// effort is how long they have been pushing or pulling.
	effort geom.Ticks
}

// reach is the pixel that the player's hands are on.
func (s *Sim) reach() geom.Box {
	p := s.Player
	return geom.Box{Corner: p.Ahead(p.Body.Facing).Centre(), Size: geom.Offset{X: 1, Y: 1}}
}

// Grab does what the player's hands can: they throw, get off a horse or on one, or lift what is ahead.
func (s *Sim) Grab() {
	p := s.Player
	switch {
	case !s.isFree(), p.Steered:
	case p.Carrying != packet.CarryNothing:
		s.Throw()
	case p.Horse != "":
		s.Dismount()
	case s.grabEntity(), p.Disarmed, p.State == player.Swim, s.liftNPC():
	default:
		s.liftThing()
	}
}

// grabber is an entity that does something when the player's hands are on it.
type grabber interface{ Grab(s *Sim) }

func (s *Sim) grabEntity() bool {
	p := s.Player
	near := p.Box().Moved(p.Body.Facing.Step().Times(geom.TileSize + geom.HalfTile))
	for e := range s.Entities(p.Level) {
		if g, ok := e.(grabber); ok && e.Box().Overlaps(near) {
			g.Grab(s)
			return true
		}
	}
	return false
}

// npcInReach is an NPC just ahead of the player that can be handled in a way, or nil.
func (s *Sim) npcInReach(way world.Handling) *world.NPC {
	p := s.Player
	ahead := p.Box().Grown(-geom.HalfTile).Moved(p.Body.Facing.Step().Times(geom.TileSize + geom.HalfTile))
	for _, npc := range p.Level.NPCs {
		if npc.Handling&way != 0 && !npc.Hidden && !npc.Carried && npc.Box().Overlaps(ahead) {
			return npc
		}
	}
	return nil
}

func (s *Sim) liftNPC() bool {
	npc := s.npcInReach(world.CanBeCarried)
	if npc != nil {
		s.CarryNPC(npc)
	}
	return npc != nil
}

// CarryNPC puts an NPC in the player's empty hands. The others see it move by its props: the prop that names a
// carried NPC can crash a server.
func (s *Sim) CarryNPC(npc *world.NPC) {
	npc.Carried = true
	s.Player.CarriedNPC = npc
	s.Lift(packet.CarryNPC)
}

func (s *Sim) liftThing() {
	thing, ok := s.thingInReach()
	if gloves, liftable := thing.Gloves(); !ok || !liftable || s.Player.GlovePower < gloves {
		return
	}
	s.removeThing(thing)
	s.Lift(map[level.Thing]packet.Carry{
		level.Bush:       packet.CarryBush,
		level.Signpost:   packet.CarrySign,
		level.Vase:       packet.CarryVase,
		level.Stone:      packet.CarryStone,
		level.BlackStone: packet.CarryBlackStone,
	}[thing.Thing])
}

// Lift puts a thing over the player's head.
func (s *Sim) Lift(thing packet.Carry) {
	s.hands.fuseEnds = s.Now() + fuseTime(fullFuse)
	s.SetProps(outbox.Player, thing.Prop())
	s.begin(player.Lift, liftTime)
	s.PlaySound("lift.wav")
}

// Throw throws what the player carries, if anything.
func (s *Sim) Throw() {
	p := s.Player
	if p.Carrying == packet.CarryNothing {
		return
	}
	s.Out.Send(packet.ThrowCarried{})
	thrown := &Thrown{Thing: p.Carrying, Dir: p.Body.Facing, npc: p.CarriedNPC, fuseEnds: s.hands.fuseEnds}
	if s.launch(p.Level, p.Box().Corner.In(p.Cell), thrown) {
		p.CarriedNPC = nil
	}
	s.EmptyHands()
}

// EmptyHands makes what the player carries vanish. An NPC is put down where they stand.
func (s *Sim) EmptyHands() {
	p := s.Player
	if npc := p.CarriedNPC; npc != nil {
		npc.Carried = false
		p.CarriedNPC = nil
		s.PlaceNPC(outbox.Script, npc, npc.Pos.Add(geom.Offset{Y: CarryHeight}).Clamp())
	}
	if p.Carrying != packet.CarryNothing {
		s.SetProps(outbox.Player, packet.CarryNothing.Prop())
	}
}

// carry keeps what the player holds with them for one tick.
func (s *Sim) carry() {
	p := s.Player
	power := bombPower(p.Carrying)
	switch npc := p.CarriedNPC; {
	case npc != nil && (npc.Level != p.Level || npc.Hidden): // An NPC cannot leave its level.
		s.EmptyHands()
	case p.State == player.Swim:
		s.Throw()
	case npc != nil:
		s.holdNPC(npc, p.Box(), CarryHeight)
	case power > 0 && s.Now() >= s.hands.fuseEnds:
		s.EmptyHands()
		s.AddBomb(outbox.Player, p.Level, packet.BombAdd{Pos: p.Box().Corner.In(p.Cell), Power: power}, Attacker{})
	}
}

// holdNPC keeps an NPC at a height over the middle of a square of ground. The others are told now and then.
func (s *Sim) holdNPC(npc *world.NPC, over geom.Box, height geom.Px) {
	const reportEvery = geom.Second / 10
	box := npc.Box()
	gap := geom.Offset{X: over.Centre().X - box.Centre().X, Y: over.Last().Y - height - box.Last().Y}
	npc.Pos = npc.Pos.Add(gap)
	if s.Now()%reportEvery == 0 {
		s.PlaceNPC(outbox.Script, npc, npc.Pos)
	}
}

// CarryName is what scripts call a thing.
func CarryName(thing packet.Carry) string {
	if bombPower(thing) > 0 {
		return "bomb"
	}
	return map[packet.Carry]string{
		packet.CarryBush:       "bush",
		packet.CarrySign:       "sign",
		packet.CarryVase:       "vase",
		packet.CarryStone:      "stone",
		packet.CarryBlackStone: "blackstone",
		packet.CarryNPC:        "npc",
	}[thing]
}

// CarryLook is how a thing looks over someone's head or in flight. An NPC has its own look.
func CarryLook(thing packet.Carry) Look {
	inSheet := []packet.Carry{
		packet.CarryBush, packet.CarrySign, packet.CarryVase, packet.CarryStone, packet.CarryBlackStone,
		packet.CarryBomb, packet.CarrySuperbomb, packet.CarryJoltbomb,
	}
	if i := slices.Index(inSheet, thing); i >= 0 {
		return Look{Sheet: "carried.png", Part: frame(i)}
	}
	return Look{}
}
