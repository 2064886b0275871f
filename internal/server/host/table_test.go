package host_test

import (
	"context"
	"io/fs"
	"log/slog"
	"net"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
	"lintel/internal/server/host"
)

// table is a server whose players are joined by pipes, so that a test in a synctest bubble need not wait for its clock.
type table struct {
	t     *testing.T
	pipes *fixture.Pipes
}

func newTable(t *testing.T, files fs.FS) table { return newTableWith(t, files, host.Options{}) }

func newTableWith(t *testing.T, files fs.FS, options host.Options) table {
	t.Helper()
	options.Log = slog.New(slog.DiscardHandler)
	h, err := host.Open(&level.Folder{FS: files}, options)
	fixture.Must(t, err)
	tb := table{t: t, pipes: fixture.NewPipes()}
	ctx, stop := context.WithCancel(t.Context())
	t.Cleanup(h.Close)
	t.Cleanup(stop)
	go host.Serve(ctx, h, tb.pipes)
	return tb
}

// seat is one player at a table.
type seat struct {
	t    *testing.T
	conn net.Conn
	out  *wire.FrameWriter

	mu    sync.Mutex
	inbox []packet.FromServer
}

// joinDeaf logs in a player who reads nothing.
func (tb table) joinDeaf(account string) *seat {
	near := tb.pipes.Dial()
	s := &seat{t: tb.t, conn: near, out: wire.NewFrameWriter(near, 9)}
	login := packet.Login{Key: 9, VersionCode: "GNW03014", Account: account}
	fixture.Must(tb.t, s.out.WriteBare(packet.AppendClient(nil, login)))
	return s
}

func (tb table) join(account string) *seat {
	s := tb.joinDeaf(account)
	go s.listen()
	synctest.Wait()
	return s
}

func (s *seat) listen() {
	var splitter packet.Splitter
	var decoder packet.Decoder
	for in := wire.NewFrameReader(s.conn, 9); ; {
		content, err := in.Next()
		if err != nil {
			return
		}
		for raw := range splitter.Split(content) {
			p, err := decoder.Decode(raw)
			if err != nil {
				s.t.Errorf("the server sent %q: %v", raw.Body, err)
			}
			s.mu.Lock()
			s.inbox = append(s.inbox, p)
			s.mu.Unlock()
		}
	}
}

func (s *seat) send(requests ...packet.FromClient) {
	var content []byte
	for _, p := range requests {
		content = packet.AppendClient(content, p)
	}
	fixture.Must(s.t, s.out.Write(content))
	synctest.Wait()
}

// heard returns the packets that have come since it was last called.
func (s *seat) heard() []packet.FromServer {
	synctest.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	inbox := s.inbox
	s.inbox = nil
	return inbox
}

// pass lets some seconds go by on the bubble's clock.
func pass(seconds int) {
	time.Sleep(time.Duration(seconds) * time.Second)
	synctest.Wait()
}

func only[P packet.FromServer](packets []packet.FromServer) (found []P) {
	for _, p := range packets {
		if p, ok := p.(P); ok {
			found = append(found, p)
		}
	}
	return found
}
