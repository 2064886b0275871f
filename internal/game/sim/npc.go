package sim

import (
	"iter"

	"lintel/internal/level"

	"lintel/internal/base/geom"
	"lintel/internal/game/outbox"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
)

// NPCs has the verbs that change an NPC.
type NPCs struct {
	sim     *Sim
	arrival arrival
}

// SetProps changes an NPC for everyone. A change that the server already has is not sent.
func (ns *NPCs) SetProps(cause outbox.Cause, npc *world.NPC, props ...packet.NPCProp) {
	changed := false
	for _, prop := range props {
		old, _ := npc.Shared.Find(prop.ID)
		changed = changed || old != prop
		ns.sim.World.Apply(npc, prop)
	}
	ns.noteOwn(cause, npc, props)
	if changed && !npc.IsWeapon {
		ns.sim.Out.TellNPCProps(cause, npc, props...)
	}
}

// Place moves an NPC within its level, for everyone. The position goes in half tiles too, for older clients.
func (ns *NPCs) Place(cause outbox.Cause, npc *world.NPC, pos geom.Point) {
	npc.Pos = pos
	ns.SetProps(cause, npc,
		packet.NPCProp{ID: packet.NPCHalfX, Number: int(pos.X)},
		packet.NPCProp{ID: packet.NPCHalfY, Number: int(pos.Y)},
		packet.NPCProp{ID: packet.NPCExactX, Number: int(pos.X)},
		packet.NPCProp{ID: packet.NPCExactY, Number: int(pos.Y)})
}

// Remove takes an NPC out of its level, for everyone.
func (ns *NPCs) Remove(cause outbox.Cause, npc *world.NPC) {
	ns.sim.World.RemoveNPC(npc.ID)
	ns.sim.Out.Tell(cause, outbox.Topic{Level: npc.Level, NPC: npc}, packet.NPCDel{NPC: npc.ID})
}

// at yields the NPCs that are shown at a point, solid or not.
func (ns *NPCs) at(at geom.MapPoint) iter.Seq[*world.NPC] {
	return func(yield func(*world.NPC) bool) {
		for npc := range ns.sim.Player.Area.NPCsAround(ns.sim.Player.Cell) {
			if !npc.Hidden && npc.Box().Contains(at) && !yield(npc) {
				return
			}
		}
	}
}

// Throw has an NPC throw what it carries. No packet tells of that. If it is a bomb, this client lays it for everyone
// where it lands, unless that is left to another client.
func (ns *NPCs) Throw(npc *world.NPC, leftToAnother bool) {
	if npc.Carrying == packet.CarryNothing {
		return
	}
	_, cell := npc.Level.Area()
	by := Attacker{Side: ByNPC, NPC: npc, Remote: leftToAnother}
	thrown := &Thrown{Thing: npc.Carrying, Dir: npc.Facing, By: by, fuseEnds: ns.sim.Now() + fuseTime(fullFuse)}
	ns.sim.addThrown(npc.Level, npc.Box().Corner.In(cell), thrown)
	npc.Carrying = packet.CarryNothing
}

// Request asks the server for a new NPC, whose script is in one of the server's files.
func (ns *NPCs) Request(cause outbox.Cause, l *world.Level, p packet.PutNPC) {
	ns.sim.Out.TellOnce(cause, l, p)
}

// SetPassable decides whether players can walk through an NPC, for everyone. An NPC that is made solid is also drawn
// among the players again.
func (ns *NPCs) SetPassable(cause outbox.Cause, npc *world.NPC, passable bool) {
	npc.Passable = passable
	if passable {
		ns.SetProps(cause, npc, packet.NPCProp{ID: packet.NPCBlocking, Number: 1})
		return
	}
	ns.SetProps(cause, npc, packet.NPCProp{ID: packet.NPCBlocking})
	if npc.Depth != world.Among {
		ns.SetDepth(cause, npc, world.Among)
	}
}

// SetPassableLocally decides whether this player can walk through an NPC.
func (*NPCs) SetPassableLocally(npc *world.NPC, passable bool) { npc.Passable = passable }

// SetShape sets the size that an NPC blocks and can be touched in, for this player. Unless tiles is nil, it has the
// types of the tiles that fill the shape, row by row.
func (*NPCs) SetShape(npc *world.NPC, size geom.Offset, tiles []level.TileType) {
	npc.Shape = size
	npc.ShapeTiles = tiles
}

// SetHandling allows or forbids a way of moving an NPC. The server is not told: every client's script does this for
// itself, and older clients would take the prop's bits for dontblock.
func (*NPCs) SetHandling(npc *world.NPC, way world.Handling, allowed bool) {
	npc.Handling &^= way
	if allowed {
		npc.Handling |= way
	}
}

// SetCarrying gives an NPC something to throw.
func (*NPCs) SetCarrying(npc *world.NPC, thing packet.Carry) { npc.Carrying = thing }

// SetHurtPush replaces the way that the last hit pushed an NPC.
func (*NPCs) SetHurtPush(npc *world.NPC, push geom.Offset) { npc.HurtPush = push }
