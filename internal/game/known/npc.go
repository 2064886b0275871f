package known

import (
	"image"
	"slices"

	"lintel/internal/game/figure"
	"lintel/internal/geom"
	"lintel/internal/net/packet"
	"lintel/internal/text"
)

// Depth is where an NPC is drawn among the players.
type Depth uint8

// The depths.
const (
	Among Depth = iota
	Over
	Under
)

// NPC is an object or a person in a level.
type NPC struct {
	// Figure is used if the NPC is a character, and for its chat and for being hidden in any case.
	figure.Figure
	ID    packet.NPCID
	Level *Level
	Pos   geom.Point
	// Image is "" for none. If Part is not empty, only that much of it is drawn.
	Image text.Name
	Part  image.Rectangle
	Depth Depth

	cell    geom.Cell
	hasCell bool
}

// npcBytes is about the most that an NPC's props can hold.
const npcBytes = 8 << 10

// IsCharacter reports whether the NPC is drawn as a player is.
func (npc *NPC) IsCharacter() bool { return npc.Image == "#c#" }

// storeNPC leaves an NPC in the level where it first appeared, whatever level a later packet comes with.
func (w *World) storeNPC(l *Level, p packet.NPCProps, now geom.Ticks) {
	npc := w.npcs[p.NPC]
	if npc == nil {
		npc = &NPC{Figure: figure.New(), ID: p.NPC, Level: l}
		w.npcs[p.NPC], l.NPCs = npc, append(l.NPCs, npc)
		w.bytes += npcBytes
	}
	npc.Pos = p.Pos(npc.Pos)
	if cell, ok := p.Cell(npc.cell); ok {
		npc.cell, npc.hasCell = cell, true
	}
	for _, prop := range p.Props {
		npc.apply(prop, now)
	}
	w.house(npc)
}

func (npc *NPC) apply(prop packet.NPCProp, now geom.Ticks) {
	const visible, over, under = 1, 2, 4
	switch prop.ID {
	case packet.NPCImage:
		if npc.Image = text.Name(prop.Text); npc.Image == "-" {
			npc.Image = ""
		}
	case packet.NPCImagePart:
		npc.Part = packet.ImagePart(prop)
	case packet.NPCVisible:
		npc.Hidden, npc.Depth = prop.Number&visible == 0, Among
		if prop.Number&over != 0 {
			npc.Depth = Over
		} else if prop.Number&under != 0 {
			npc.Depth = Under
		}
	default:
		npc.ApplyNPC(prop, now)
	}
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
	if npc := w.npcs[id]; npc != nil {
		npc.leave()
		delete(w.npcs, id)
		w.bytes -= npcBytes
	}
}
