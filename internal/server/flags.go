package server

import (
	"maps"
	"slices"
	"strings"

	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
	"lintel/internal/server/save"
)

// maxFlags is the most flags that the server, or one account, may have.
const maxFlags = 10_000

// flags has the value of each flag that is set, by its name.
type flags map[string]string

// hasRoomFor reports whether a flag can be kept, and sent.
func (f flags) hasRoomFor(name, value string) bool {
	_, known := f[name]
	return (known || len(f) < maxFlags) && len(name)+len(value) <= wire.MaxG1
}

// saved lists the flags in the order of their names.
func (f flags) saved() (list []save.Flag) {
	for _, name := range slices.Sorted(maps.Keys(f)) {
		list = append(list, save.Flag{Name: save.Text(name), Value: save.Text(f[name])})
	}
	return list
}

func flagsOf(saved []save.Flag) flags {
	f := flags{}
	for _, flag := range saved {
		if f.hasRoomFor(string(flag.Name), string(flag.Value)) {
			f[string(flag.Name)] = string(flag.Value)
		}
	}
	return f
}

// sendFlags gives a player who joins the flags of the server and of their account.
func (s *Server) sendFlags(p *Player) {
	for _, flag := range slices.Concat(s.flags.saved(), p.flags.saved()) {
		p.send(packet.FlagSet{Name: string(flag.Name), Value: string(flag.Value)})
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
	if !kept.hasRoomFor(name, value) {
		return
	}
	s.revision.Gains++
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
