package server

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
)

// maxWeapons is the most that a player may take from NPCs.
const maxWeapons = 1000

// sendWeapons gives a player who joins the weapons of the default account. If there is no such account, that is the
// bomb, the bow, and all those of the world's folder.
func (s *Server) sendWeapons(p *Player) {
	p.send(packet.ClearWeapons{}, packet.WeaponDel{Name: "Bomb"}, packet.WeaponDel{Name: "Bow"})
	p.hasAllWeapons = s.options.AllWeapons
	s.sendFolderWeapons(p)
}

// sendFolderWeapons sends those that the player lacks or has an older version of, and takes back those that are gone.
func (s *Server) sendFolderWeapons(p *Player) {
	options := s.world.files.Options
	gives := func(name string) bool { return p.hasAllWeapons || options.Gives(name) }
	for _, item := range [...]level.Item{level.Bomb, level.Bow} {
		if gives(item.Name()) {
			p.giveDefaultWeapon(item)
		}
	}
	for _, name := range options.Weapons {
		p.giveDefaultWeapon(level.ItemNamed(name))
	}
	had := p.folderWeapons
	p.folderWeapons = map[string]string{}
	for _, weapon := range s.world.files.LoadedWeapons() {
		if weapon.Fault != nil {
			s.complain(weapon.Fault, p)
		}
		if weapon.Err != nil || !gives(weapon.Name) {
			continue
		}
		version := string(weapon.Image) + "\n" + weapon.Script
		if had[weapon.Name] != version {
			p.giveWeapon(weapon.Name, string(weapon.Image), weapon.Sent)
		}
		p.folderWeapons[weapon.Name] = version
	}
	for _, name := range slices.Sorted(maps.Keys(had)) {
		if p.folderWeapons[name] == "" {
			delete(p.weapons, name)
			p.send(packet.WeaponDel{Name: name})
		}
	}
}

// giveAllWeapons is for a builder who wants to try those that no new player has.
func (s *Server) giveAllWeapons(p *Player) {
	had := len(p.weapons)
	p.hasAllWeapons = true
	s.sendFolderWeapons(p)
	p.notify("You have " + text.Count(len(p.weapons)-had, "more weapon") + ", which a new player does not have.")
}

func (p *Player) giveWeapon(name, image string, script packet.NPCProp) {
	p.weapons[name] = true
	p.send(packet.WeaponAdd{Name: name, Props: []packet.NPCProp{{ID: packet.NPCImage, Text: image}, script}})
}

func (p *Player) giveDefaultWeapon(item level.Item) {
	if item.IsWeapon() && !p.weapons[item.Name()] {
		p.weapons[item.Name()] = true
		p.send(packet.DefaultWeapon{Item: item})
	}
}

func (s *Server) takeWeapon(p *Player, request packet.TakeWeapon) {
	if request.NPC == 0 {
		p.giveDefaultWeapon(request.Item)
		return
	}
	npc := s.npcNear(p, request.NPC)
	image, _ := npc.Find(packet.NPCImage)
	script, _ := npc.Find(packet.NPCScript)
	switch name := weaponName(script.Text); {
	case name == "" || p.weapons[name]:
	case len(p.weapons) >= maxWeapons:
		p.notify(fmt.Sprintf("toweapons: a player can hold %d weapons", maxWeapons))
	default:
		p.giveWeapon(name, image.Text, script)
	}
}

// npcNear is the props of an NPC in the player's level or the segments round it, or nil.
func (s *Server) npcNear(p *Player, id packet.NPCID) packet.Props[packet.NPCKey] {
	rooms := []*room{p.room}
	if gmap := p.room.gmap; gmap != nil {
		for cell := range p.room.cell.Around() {
			if segment, err := s.world.room(gmap.Layout.At(cell)); err == nil {
				rooms = append(rooms, segment)
			}
		}
	}
	for _, r := range rooms {
		if i := r.findNPC(id); i >= 0 {
			return r.npcs[i].Props
		}
	}
	return nil
}

// weaponName is what follows the first toweapons in a script's text, which is all that GServer goes by.
func weaponName(script string) string {
	_, rest, _ := strings.Cut(script, "toweapons ")
	end := strings.IndexAny(rest, ";}")
	if end < 0 {
		return ""
	}
	return strings.TrimSpace(rest[:min(end, wire.MaxG1)])
}
