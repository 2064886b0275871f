package known

import (
	"slices"

	"lintel/internal/geom"
	"lintel/internal/net/packet"
)

// NPC is an object or a person in a level.
type NPC struct {
	ID    packet.NPCID
	Level *Level
	Pos   geom.Point
	// Props has the latest value of each property that was sent.
	Props packet.Props[packet.NPCKey]

	cell    geom.Cell
	hasCell bool
}

const npcBytes = 4096

// storeNPC leaves an NPC in the level where it first appeared, whatever level a later packet comes with.
func (w *World) storeNPC(l *Level, p packet.NPCProps) {
	npc := w.npcs[p.NPC]
	if npc == nil {
		npc = &NPC{ID: p.NPC, Level: l}
		w.npcs[p.NPC], l.NPCs = npc, append(l.NPCs, npc)
		w.bytes += npcBytes
	}
	npc.Pos = p.Pos(npc.Pos)
	if cell, ok := p.Cell(npc.cell); ok {
		npc.cell, npc.hasCell = cell, true
	}
	for _, prop := range p.Props {
		old, _ := npc.Props.Find(prop.ID)
		w.bytes += len(prop.Text) - len(old.Text)
		npc.Props = npc.Props.With(prop)
	}
	w.house(npc)
}

// house moves an NPC to the segment that its props name: GServer 4 sends a whole map's NPCs under one
// segment. Those of a plain level stay, although GServer 3 gives them a cell too.
func (w *World) house(npc *NPC) {
	gmap := npc.Level.Map
	if !npc.hasCell || gmap == nil || gmap.Layout == nil {
		return
	}
	if name := gmap.Layout.At(npc.cell); name != "" && !name.Is(npc.Level.Name) {
		npc.leave()
		npc.Level = w.Level(name)
		npc.Level.NPCs = append(npc.Level.NPCs, npc)
	}
}

func (npc *NPC) leave() {
	npc.Level.NPCs = slices.DeleteFunc(npc.Level.NPCs, func(other *NPC) bool { return other == npc })
}

// RemoveNPC forgets an NPC.
func (w *World) RemoveNPC(id packet.NPCID) {
	npc := w.npcs[id]
	if npc == nil {
		return
	}
	npc.leave()
	delete(w.npcs, id)
	w.bytes -= npcBytes
	for _, prop := range npc.Props {
		w.bytes -= len(prop.Text)
	}
}
