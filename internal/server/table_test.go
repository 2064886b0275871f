package server_test

import (
	"io/fs"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/server"
	"lintel/internal/server/source"
)

// table is a server whose players speak packets, with no game behind them.
type table struct {
	*server.Server
	t *testing.T
}

func newTable(t *testing.T, files fs.FS, options server.Options) table {
	t.Helper()
	world, err := level.OpenWorld(files)
	fixture.Must(t, err)
	s, err := server.New(source.New(world), options)
	fixture.Must(t, err)
	return table{Server: s, t: t}
}

// pass lets some seconds of the server's time go by.
func (tb table) pass(seconds int) {
	for range geom.Ticks(seconds) * geom.Second {
		tb.Tick()
	}
}

// seat is one player at a table. Every packet that they send or receive is encoded and decoded.
type seat struct {
	table
	player   *server.Player
	splitter packet.Splitter
	decoder  packet.Decoder
}

func (tb table) join(account string) *seat { return tb.logIn(server.Login{Account: account}) }

func (tb table) logIn(login server.Login) *seat { return &seat{table: tb, player: tb.Join(login)} }

func (s *seat) leave() { s.Leave(s.player) }

// send hands packets to the server. It leaves out any that cannot be decoded, as a host does.
func (s *seat) send(requests ...packet.FromClient) {
	var content []byte
	for _, p := range requests {
		content = packet.AppendClient(content, p)
	}
	for raw := range packet.SplitClient(content) {
		if request, err := packet.DecodeClient(raw); err == nil {
			s.Handle(s.player, request)
		}
	}
}

// heard returns the packets that have come since it was last called.
func (s *seat) heard() (packets []packet.FromServer) {
	for _, next := range s.player.Take() {
		for content, fault := range next.Frames() {
			if fault != nil {
				s.t.Log(fault) // The player is told too.
			}
			for raw := range s.splitter.Split(content) {
				p, err := s.decoder.Decode(raw)
				if err != nil {
					s.t.Errorf("the server sent %q: %v", raw.Body, err)
				}
				packets = append(packets, p)
			}
		}
	}
	return packets
}

func only[P packet.FromServer](packets []packet.FromServer) (found []P) {
	for _, p := range packets {
		if p, ok := p.(P); ok {
			found = append(found, p)
		}
	}
	return found
}

func count[P packet.FromServer](packets []packet.FromServer) int { return len(only[P](packets)) }
