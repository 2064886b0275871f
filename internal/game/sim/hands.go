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

// Hands lifts, carries, throws, pushes and pulls for the player.
type Hands struct {
	sim *Sim
	// fuseEnds is when a carried bomb goes off.
	fuseEnds geom.Ticks
	// effort is how long the player has been pushing or pulling.
	effort geom.Ticks
}

// reach returns the pixel that the player's hands are on.
func (h *Hands) reach() geom.Box {
	p := h.sim.Player
	return geom.Box{Corner: p.Ahead(p.Body.Facing).Centre(), Size: geom.Offset{X: 1, Y: 1}}
}

// Grab does the first thing that the player's hands can do: throw, get off a horse, grab an entity, or lift what is
// ahead.
func (h *Hands) Grab() {
	s := h.sim
	p := s.Player
	switch {
	case !s.Walking.isFree(), p.Steered:
	case p.Carrying != packet.CarryNothing:
		h.Throw()
	case p.Horse != "":
		s.Dismount()
	case h.grabEntity(), p.Disarmed, p.State == player.Swim, h.liftNPC():
	default:
		h.liftThing()
	}
}

// grabber is an entity that does something when the player's hands are on it.
type grabber interface{ Grab(s *Sim) }

func (h *Hands) grabEntity() bool {
	s := h.sim
	p := s.Player
	near := p.Box().Moved(p.Body.Facing.Step().Times(geom.TileSize + geom.HalfTile))
	for e := range s.Entities.In(p.Level) {
		if g, ok := e.(grabber); ok && e.Box().Overlaps(near) {
			g.Grab(s)
			return true
		}
	}
	return false
}

// npcInReach returns an NPC just ahead of the player that allows a way of handling, or nil.
func (h *Hands) npcInReach(way world.Handling) *world.NPC {
	p := h.sim.Player
	ahead := p.Box().Grown(-geom.HalfTile).Moved(p.Body.Facing.Step().Times(geom.TileSize + geom.HalfTile))
	for _, npc := range p.Level.NPCs {
		if npc.Handling&way != 0 && !npc.Hidden && !npc.Carried && npc.Box().Overlaps(ahead) {
			return npc
		}
	}
	return nil
}

func (h *Hands) liftNPC() bool {
	npc := h.npcInReach(world.CanBeCarried)
	if npc != nil {
		h.carryNPC(npc)
	}
	return npc != nil
}

// carryNPC puts an NPC in the player's empty hands. The others see it move by its position props, because the prop that
// names a carried NPC can crash a server.
func (h *Hands) carryNPC(npc *world.NPC) {
	npc.Carried = true
	h.sim.Player.CarriedNPC = npc
	h.lift(packet.CarryNPC)
}

func (h *Hands) liftThing() {
	thing, ok := h.thingInReach()
	if gloves, liftable := thing.Gloves(); !ok || !liftable || h.sim.Player.GlovePower < gloves {
		return
	}
	h.sim.removeThing(thing)
	h.lift(map[level.Thing]packet.Carry{
		level.Bush:       packet.CarryBush,
		level.Signpost:   packet.CarrySign,
		level.Vase:       packet.CarryVase,
		level.Stone:      packet.CarryStone,
		level.BlackStone: packet.CarryBlackStone,
	}[thing.Thing])
}

// lift puts a thing over the player's head.
func (h *Hands) lift(thing packet.Carry) { h.liftWithFuse(thing, h.sim.Now()+fuseTime(fullFuse)) }

// liftWithFuse lifts a thing that, if it is a bomb, goes off on a tick.
func (h *Hands) liftWithFuse(thing packet.Carry, fuseEnds geom.Ticks) {
	s := h.sim
	h.fuseEnds = fuseEnds
	s.Account.SetProps(outbox.Player, thing.Prop())
	s.Walking.begin(player.Lift, liftTime)
	s.Sounds.Play("lift.wav")
}

// Throw throws what the player carries, if anything.
func (h *Hands) Throw() {
	s := h.sim
	p := s.Player
	if p.Carrying == packet.CarryNothing {
		return
	}
	s.Out.Send(packet.ThrowCarried{})
	thrown := &Thrown{Thing: p.Carrying, Dir: p.Body.Facing, npc: p.CarriedNPC, fuseEnds: h.fuseEnds}
	if s.addThrown(p.Level, p.Box().Corner.In(p.Cell), thrown) {
		p.CarriedNPC = nil
	}
	h.Empty()
}

// Empty makes what the player carries vanish. A carried NPC is put down where the player stands.
func (h *Hands) Empty() {
	s := h.sim
	p := s.Player
	if npc := p.CarriedNPC; npc != nil {
		npc.Carried = false
		p.CarriedNPC = nil
		s.NPCs.Place(outbox.Script, npc, npc.Pos.Add(geom.Offset{Y: CarryHeight}).Clamp())
	}
	if p.Carrying != packet.CarryNothing {
		s.Account.SetProps(outbox.Player, packet.CarryNothing.Prop())
	}
}

// carry keeps what the player holds with them for one tick.
func (h *Hands) carry() {
	s := h.sim
	p := s.Player
	power := bombPower(p.Carrying)
	switch npc := p.CarriedNPC; {
	case npc != nil && (npc.Level != p.Level || npc.Hidden): // An NPC cannot leave its level.
		h.Empty()
	case p.State == player.Swim:
		h.Throw()
	case npc != nil:
		h.holdNPC(npc, p.Box(), CarryHeight)
	case power > 0 && s.Now() >= h.fuseEnds:
		h.Empty()
		s.AddBomb(outbox.Player, p.Level, packet.BombAdd{Pos: p.Box().Corner.In(p.Cell), Power: power}, Attacker{})
	}
}

// holdNPC keeps an NPC at a height over the middle of a square of ground. The others are told ten times a second.
func (h *Hands) holdNPC(npc *world.NPC, over geom.Box, height geom.Px) {
	const reportEvery = geom.Second / 10
	box := npc.Box()
	gap := geom.Offset{X: over.Centre().X - box.Centre().X, Y: over.Last().Y - height - box.Last().Y}
	npc.Pos = npc.Pos.Add(gap)
	if h.sim.Now()%reportEvery == 0 {
		h.sim.NPCs.Place(outbox.Script, npc, npc.Pos)
	}
}

// CarryName returns what scripts call a thing that can be carried.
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

// CarryLook returns how a thing looks over someone's head or in flight. A carried NPC is drawn as itself instead.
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
