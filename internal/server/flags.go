package server

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/net/packet"
	"lintel/internal/server/save"
)

const (
	// maxFlags and maxFlagBytes bound the flags of the server, and those of each account.
	maxFlags     = 10_000
	maxFlagBytes = 2 << 20
	// longestFlag is more than a script's longest text, and fits in a frame.
	longestFlag = 40 << 10
)

// flags is a set of flags with their values. The zero value is empty and ready to use.
type flags struct {
	values map[string]string
	// bytes is the sum of flagBytes for all of them.
	bytes int
}

// set stores a flag. It reports false, and changes nothing, if there is no room for the flag.
func (f *flags) set(name, value string) bool {
	size := flagBytes(name, value)
	others := len(f.values)
	othersBytes := f.bytes
	if old, known := f.values[name]; known {
		others--
		othersBytes -= flagBytes(name, old)
	}
	if size > longestFlag || others >= maxFlags || othersBytes+size > maxFlagBytes {
		return false
	}
	if f.values == nil {
		f.values = map[string]string{}
	}
	f.values[name] = value
	f.bytes = othersBytes + size
	return true
}

func (f *flags) unset(name string) {
	if old, known := f.values[name]; known {
		f.bytes -= flagBytes(name, old)
		delete(f.values, name)
	}
}

// saved lists the flags in the order of their names.
func (f *flags) saved() (list []save.Flag) {
	for _, name := range slices.Sorted(maps.Keys(f.values)) {
		list = append(list, save.Flag{Name: save.Text(name), Value: save.Text(f.values[name])})
	}
	return list
}

// flagsOf loads saved flags. It leaves out any that are past the limits, which only an edited save can have.
func flagsOf(saved []save.Flag) (f flags) {
	for _, flag := range saved {
		f.set(string(flag.Name), string(flag.Value))
	}
	return f
}

// sendFlags gives a player who joins the flags of the server and of their account.
func (s *Server) sendFlags(p *Player) {
	for _, flag := range slices.Concat(s.flags.saved(), p.flags.saved()) {
		p.send(packet.FlagSet{Name: string(flag.Name), Value: string(flag.Value)})
	}
}

// flagBytes returns what a flag counts towards the limits. That includes something for its lines in a save.
func flagBytes(name, value string) int {
	const overhead = 16
	return overhead + len(name) + len(value)
}

// flagsWith returns the set in which a flag is kept: the server's if its name starts with "server.", and otherwise the
// player's.
func (s *Server) flagsWith(p *Player, name string) *flags {
	if strings.HasPrefix(name, "server.") {
		return &s.flags
	}
	return &p.flags
}

func (s *Server) setFlag(p *Player, request packet.FlagSet) {
	flags := s.flagsWith(p, request.Name)
	old, known := flags.values[request.Name]
	grows := !known || len(request.Value) > len(old)
	hasRoom := !grows || s.accounts.hasRoomFor(flagBytes(request.Name, request.Value))
	if hasRoom && flags.set(request.Name, request.Value) {
		s.flagChanged(p, request.Name, request)
	} else if !p.toldOfFlags {
		p.toldOfFlags = true
		s.complain(fmt.Errorf("the flag %.40s is not kept, because there are too many", text.Show(request.Name)), p)
	}
}

// unsetFlag removes a flag. With ServerSide it follows GServer 4, which removes a player's flag only if hasText matches
// whether the flag really has a text.
func (s *Server) unsetFlag(p *Player, name string, hasText bool) {
	if value, isOwn := p.flags.values[name]; !s.options.ServerSide || !isOwn || hasText == (value != "") {
		s.flagsWith(p, name).unset(name)
		s.flagChanged(p, name, packet.FlagDel{Name: name})
	}
}

// flagChanged counts a change to a flag as worth saving. If the flag is the server's, it also tells the other players.
func (s *Server) flagChanged(p *Player, name string, news packet.FromServer) {
	s.revision.Gains++
	if s.flagsWith(p, name) != &s.flags {
		return
	}
	for _, other := range s.others(p) {
		other.send(news)
	}
}
