package server

import (
	"maps"
	"slices"
	"strings"

	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
)

// The most flags that the server or an account may have, and the most accounts whose flags are kept.
const (
	maxFlags    = 10_000
	maxAccounts = 1000
)

type flags map[string]string

// sendState gives a player who joins the flags and the weapons.
func (s *Server) sendState(p *player, account string) {
	if p.flags = s.accounts[account]; p.flags == nil {
		if p.flags = (flags{}); len(s.accounts) < maxAccounts {
			s.accounts[account] = p.flags
		}
	}
	for _, set := range [...]flags{s.flags, p.flags} {
		for _, name := range slices.Sorted(maps.Keys(set)) {
			p.send(packet.FlagSet{Name: name, Value: set[name]})
		}
	}
	for _, file := range s.world.folder.Weapons() {
		if weapon, err := s.world.folder.ReadWeapon(file); err != nil {
			s.complain(level.InFile(file, err), p)
		} else {
			p.send(packet.WeaponAdd{Name: weapon.Name, Props: []packet.NPCProp{scriptProp(weapon.Script)}})
		}
	}
}

// setFlag keeps a flag for the account or, if its name starts with "server.", for everyone.
func (s *Server) setFlag(p *player, name, value string, set bool) {
	kept, shared := p.flags, strings.HasPrefix(name, "server.")
	if shared {
		kept = s.flags
	}
	if _, known := kept[name]; !known && len(kept) >= maxFlags || len(name)+len(value) > wire.MaxG1 {
		return
	}
	var news packet.FromServer = packet.FlagSet{Name: name, Value: value}
	if kept[name] = value; !set {
		delete(kept, name)
		news = packet.FlagDel{Name: name}
	}
	for _, other := range s.others(p) {
		if shared {
			other.send(news)
		}
	}
}

// scriptProp is a script as GServer sends it, but with its comments and blank lines, so that errors have the file's line numbers.
func scriptProp(script string) packet.NPCProp {
	return packet.NPCProp{ID: packet.NPCScript, Text: "//#CLIENTSIDE\xa7" + strings.ReplaceAll(script, "\n", "\xa7") + "\xa7"}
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
	change.Props = slices.DeleteFunc(change.Props, func(prop packet.NPCProp) bool { return prop.ID == packet.NPCScript || prop.ID == packet.NPCClasses })
	for _, prop := range change.Props {
		p.room.npcs[i].Props = p.room.npcs[i].Props.With(prop)
	}
	for _, other := range s.others(p) {
		if other.room.area() == p.room.area() && other.holds[p.room.file.Name.Key()] {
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
