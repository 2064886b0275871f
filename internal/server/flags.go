package server

import (
	"cmp"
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
	p.flags = s.accounts[account]
	if p.flags == nil {
		p.flags = flags{}
		if len(s.accounts) < maxAccounts {
			s.accounts[account] = p.flags
		}
	}
	for _, set := range [...]flags{s.flags, p.flags} {
		for _, name := range slices.Sorted(maps.Keys(set)) {
			p.send(packet.FlagSet{Name: name, Value: set[name]})
		}
	}
	for _, file := range s.world.folder.Weapons() {
		weapon, err := s.world.folder.ReadWeapon(file)
		if fault := cmp.Or(err, weapon.Flaw); fault != nil {
			s.complain(level.InFile(file, fault), p)
		}
		if err == nil {
			p.send(packet.WeaponAdd{Name: weapon.Name, Props: []packet.NPCProp{scriptProp(weapon.Script)}})
		}
	}
}

// setFlag keeps a flag for the account or, if its name starts with "server.", for everyone.
func (s *Server) setFlag(p *player, name, value string, set bool) {
	kept := p.flags
	shared := strings.HasPrefix(name, "server.")
	if shared {
		kept = s.flags
	}
	_, known := kept[name]
	tooMany := !known && len(kept) >= maxFlags
	tooLong := len(name)+len(value) > wire.MaxG1
	if tooMany || tooLong {
		return
	}
	var news packet.FromServer
	if set {
		kept[name] = value
		news = packet.FlagSet{Name: name, Value: value}
	} else {
		delete(kept, name)
		news = packet.FlagDel{Name: name}
	}
	if shared {
		for _, other := range s.others(p) {
			other.send(news)
		}
	}
}
