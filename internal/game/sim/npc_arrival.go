package sim

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/outbox"
	"lintel/internal/game/world"
	"lintel/internal/net/dialect"
	"lintel/internal/net/packet"
)

// A player who comes back to a level is there before the server knows it, and the level's scripts run at once. The
// server then describes the NPCs as they were before those scripts ran. That must not shut a gate which has just
// opened.

// arrival has the props that this client has given to NPCs since the player came to their level.
type arrival struct {
	level *world.Level
	at    geom.Ticks
	props map[*world.NPC]packet.Props[packet.NPCKey]
}

// watchArrival starts a new record when the player comes to a level, and drops it once the descriptions must have come.
func (ns *NPCs) watchArrival() {
	s := ns.sim
	if ns.arrival.level != s.Player.Level {
		ns.arrival = arrival{s.Player.Level, s.Now(), map[*world.NPC]packet.Props[packet.NPCKey]{}}
	}
	if s.Now()-ns.arrival.at > dialect.Patience {
		ns.arrival.props = nil
	}
}

// noteOwn remembers some props that this client alone has given to an NPC.
func (ns *NPCs) noteOwn(cause outbox.Cause, npc *world.NPC, props []packet.NPCProp) {
	ns.watchArrival()
	own := ns.arrival.props
	if own == nil || cause != outbox.Script && cause != outbox.Player || npc.Level != ns.sim.Player.Level {
		return
	}
	for _, prop := range props {
		own[npc] = own[npc].With(prop)
	}
}

// Describe takes the server's description of an NPC in a level. Where this client has set a prop since the player
// arrived, that stands, and the server is told of it.
func (ns *NPCs) Describe(l *world.Level, p packet.NPCProps) {
	s := ns.sim
	npc := s.World.NPC(p.NPC)
	ns.watchArrival()
	own := ns.arrival.props[npc]
	delete(ns.arrival.props, npc)
	var newer []packet.NPCProp
	p.Props = slices.DeleteFunc(slices.Clone(p.Props), func(told packet.NPCProp) bool {
		prop, isOwn := own.Find(told.ID)
		if isOwn && prop != told {
			newer = append(newer, prop)
		}
		return isOwn
	})
	s.World.AddNPC(l, p)
	if newer != nil {
		s.Out.TellNPCProps(outbox.Script, npc, newer...)
	}
}
