package server

import (
	"slices"
	"strings"

	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// scriptProp is a script as GServer sends it. It keeps comments and blank lines, though, so that
// errors have the file's line numbers.
func scriptProp(script string) packet.NPCProp {
	const lineBreak = "\xa7"
	source := "//#CLIENTSIDE\n" + script + "\n"
	return packet.NPCProp{ID: packet.NPCScript, Text: strings.ReplaceAll(source, "\n", lineBreak)}
}

func npcProps(id packet.NPCID, npc level.NPC, r *room) packet.NPCProps {
	return packet.NPCProps{NPC: id, Props: []packet.NPCProp{
		{ID: packet.NPCImage, Text: string(npc.Image)},
		scriptProp(npc.Script),
		{ID: packet.NPCVisible, Number: 1},
		{ID: packet.NPCMapColumn, Number: r.cell.Col},
		{ID: packet.NPCMapRow, Number: r.cell.Row},
		{ID: packet.NPCExactX, Number: int(npc.Pos.X)},
		{ID: packet.NPCExactY, Number: int(npc.Pos.Y)},
	}}
}

func (r *room) findNPC(id packet.NPCID) int {
	return slices.IndexFunc(r.npcs, func(npc packet.NPCProps) bool { return npc.NPC == id })
}

// changeNPC keeps what a script did to an NPC of the player's level, until the level's file changes.
func (s *Server) changeNPC(p *player, change packet.NPCProps) {
	i := p.room.findNPC(change.NPC)
	if i < 0 {
		return
	}
	change.Props = slices.DeleteFunc(change.Props, func(prop packet.NPCProp) bool {
		return prop.ID == packet.NPCScript || prop.ID == packet.NPCClasses
	})
	for _, prop := range change.Props {
		p.room.npcs[i].Props = p.room.npcs[i].Props.With(prop)
	}
	for _, other := range s.others(p) {
		if other.room.area() == p.room.area() && other.subscribed[p.room.file.Name.Key()] {
			other.send(change)
		}
	}
}

func (s *Server) removeNPC(p *player, id packet.NPCID) {
	if i := p.room.findNPC(id); i >= 0 {
		p.room.npcs = slices.Delete(p.room.npcs, i, i+1)
		for _, other := range s.others(p) {
			other.send(packet.NPCDelIn{Level: p.room.file.Name, NPC: id})
		}
	}
}

// appointLeader tells whoever has been in a room longest that they now lead it.
func (s *Server) appointLeader(r *room) {
	var leader *player
	for _, p := range s.players {
		if p.room == r && (leader == nil || p.entry < leader.entry) {
			leader = p
		}
	}
	if leader != nil {
		leader.send(packet.IsLeader{})
	}
}
