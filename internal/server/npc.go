package server

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

const (
	// maxPutNPCs is how many more NPCs a level may have than its file does.
	maxPutNPCs = 200
	// maxPutScript fits in a prop.
	maxPutScript = 28_000
	// lastPutID leaves ids that fit in a packet for the levels that are read later.
	lastPutID = 2_000_000
)

func npcProps(id packet.NPCID, npc level.NPC, r *room) packet.NPCProps {
	script, err := scriptProp(npc.Script)
	if err != nil && r.longScript == nil {
		r.longScript = fmt.Errorf("%s: the NPC at %v: %w", r.file.At(npc.Line), npc.Pos, err)
	}
	return packet.NPCProps{NPC: id, Props: []packet.NPCProp{
		{ID: packet.NPCImage, Text: string(npc.Image)},
		script,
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

// changeNPC keeps what a script did to an NPC of the player's level, until the level's file changes. An NPC
// server drops it.
func (s *Server) changeNPC(p *player, change packet.NPCProps) {
	i := p.room.findNPC(change.NPC)
	if i < 0 || s.options.ServerSide {
		return
	}
	change.Props = slices.DeleteFunc(change.Props, func(prop packet.NPCProp) bool {
		return prop.ID == packet.NPCScript || prop.ID == packet.NPCClasses
	})
	for _, prop := range change.Props {
		p.room.npcs[i].Props = p.room.npcs[i].Props.With(prop)
	}
	s.tellOfNPC(p, change)
}

// tellOfNPC sends the props of an NPC in the player's level to the others who can see it.
func (s *Server) tellOfNPC(p *player, change packet.NPCProps) {
	for _, other := range s.others(p) {
		if other.room.area() == p.room.area() && other.subscribed[p.room.file.Name.Key()] {
			other.send(change)
		}
	}
}

func (s *Server) removeNPC(p *player, id packet.NPCID) {
	if i := p.room.findNPC(id); i >= 0 {
		p.room.npcs = slices.Delete(p.room.npcs, i, i+1)
		for _, other := range append(s.others(p), p) {
			other.send(packet.NPCDelIn{Level: p.room.file.Name, NPC: id})
		}
	}
}

// putNPC adds an NPC whose script is a file of the world. It stays until the level's file changes.
func (s *Server) putNPC(p *player, request packet.PutNPC) {
	r := p.room
	if len(r.npcs) >= len(r.NPCs)+maxPutNPCs || s.world.lastNPC >= lastPutID {
		p.notify("putnpc: there is no room for another NPC")
		return
	}
	script, err := s.world.readScript(request.Script)
	if err != nil {
		s.complain(fmt.Errorf("putnpc: %s: %w; the NPC has no script", request.Script, err), p)
	}
	s.world.lastNPC++
	npc := npcProps(s.world.lastNPC, level.NPC{Image: request.Image, Pos: request.Pos, Script: script}, r)
	r.npcs = append(r.npcs, npc)
	p.send(npc)
	s.tellOfNPC(p, npc)
}

func (w *world) readScript(name text.Name) (string, error) {
	file, ok := w.folder.Find(name)
	if !ok {
		return "", errors.New("there is no such file")
	}
	opened, err := w.folder.Open(file)
	if err != nil {
		return "", err
	}
	defer func() { _ = opened.Close() }()
	if opened.Size > maxPutScript {
		return "", fmt.Errorf("it is longer than %d bytes", maxPutScript)
	}
	data, err := io.ReadAll(opened)
	var script []string
	for lines := text.NewLines(level.ScriptFile(string(data)).Script); lines.Next(); {
		script = append(script, lines.Text)
	}
	return strings.Join(script, "\n"), err
}
