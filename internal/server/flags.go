package server

import (
	"maps"
	"slices"
	"strings"

	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
)

// The most flags that the server or an account may have, and the most accounts whose flags are kept.
const (
	maxFlags    = 10_000
	maxAccounts = 1000
)

type flags map[string]string

// sendFlags gives a player who joins the flags of the server and of their account.
func (s *Server) sendFlags(p *Player, account string) {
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
}

// unsetFlag follows GServer 4, with ServerSide, in removing an account's flag only if the packet shows rightly whether
// that has a text.
func (s *Server) unsetFlag(p *Player, name string, hasText bool) {
	if value, isOwn := p.flags[name]; !s.options.ServerSide || !isOwn || hasText == (value != "") {
		s.setFlag(p, name, "", false)
	}
}

// setFlag keeps a flag for the account or, if its name starts with "server.", for everyone.
func (s *Server) setFlag(p *Player, name, value string, set bool) {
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
