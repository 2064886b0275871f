package net

import (
	"bytes"
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"go.uber.org/goleak"

	"lintel/internal/fixture"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// peer is the server's end of a session, on synctest's clock.
type peer struct {
	*testing.T
	session *Session
	conn    net.Conn
	in      *wire.FrameReader
	out     *wire.FrameWriter
	login   packet.Login
	log     bytes.Buffer
}

func withPeer(t *testing.T, test func(*peer)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		ours, theirs := net.Pipe()
		p := &peer{T: t, conn: theirs, in: wire.NewFrameReader(theirs, 0)}
		p.session = Open(Config{
			Account:  "zoë",
			Password: "secret",
			Log:      slog.New(slog.NewTextHandler(&p.log, nil)),
			Dial:     func(context.Context, string) (net.Conn, error) { return ours, nil },
		})
		defer p.session.Close()
		content, err := p.in.Next()
		fixture.Must(t, err)
		p.login, err = packet.DecodeLogin(content)
		fixture.Must(t, err)
		p.in.SetKey(p.login.Key)
		p.out = wire.NewFrameWriter(theirs, p.login.Key)
		test(p)
	})
}

func (p *peer) send(packets ...packet.FromServer) {
	var content []byte
	for _, each := range packets {
		content = packet.AppendServer(content, each)
	}
	fixture.Must(p, p.out.Write(content))
}

// drain takes every packet that the session has so far. It returns their number, and the reason if the session has
// ended.
func (p *peer) drain() (int, error) {
	total := 0
	for {
		synctest.Wait()
		batch, err := p.session.Receive()
		if len(batch.Packets) == 0 {
			return total, err
		}
		total += len(batch.Packets)
	}
}

func TestEndingsGiveOneClearReason(t *testing.T) {
	admit := packet.PlayerProps{}
	for want, end := range map[string]func(*peer){
		"the server refused the login: No. Allowed: 2.22": func(p *peer) {
			p.send(packet.Disconnect{Reason: "No.\rAllowed: 2.22"})
		},
		"the server ended the connection: Bye [2J": func(p *peer) {
			p.send(admit, packet.Disconnect{Reason: "Bye\x1b[2J"})
		},
		"the connection was lost: the server closed it without": func(p *peer) {
			_ = p.conn.Close()
		},
		"the connection was lost: the server closed it": func(p *peer) {
			p.send(admit)
			_ = p.conn.Close()
		},
		"the connection was lost in the middle": func(p *peer) {
			_, _ = p.conn.Write([]byte{0, 9, 2}) // The first of nine bytes.
			_ = p.conn.Close()
		},
		"the server sent a broken frame: unknown mode 7": func(p *peer) {
			_, _ = p.conn.Write([]byte{0, 1, 7})
		},
		"the connection was lost: the server has been silent": func(p *peer) {
			p.send(admit)
			time.Sleep(29 * time.Second)
		},
		"the connection was lost: the server did not answer": func(*peer) {
			time.Sleep(loginTimeout)
		},
		"the connection was lost: the server has stopped": func(p *peer) {
			for range outboxSize + 2 {
				p.session.Send([]packet.FromClient{admit})
			}
		},
	} {
		t.Run(want, func(t *testing.T) {
			withPeer(t, func(p *peer) {
				end(p)
				if _, err := p.drain(); err == nil || !strings.HasPrefix(err.Error(), want) {
					p.Errorf("got %v", err)
				}
			})
		})
	}
}

func TestAMalformedPacketIsLoggedAndSkipped(t *testing.T) {
	withPeer(t, func(p *peer) {
		emptyWarp := packet.Raw{ID: packet.EncodeServer(packet.PlayerWarp{}).ID}
		unknown := packet.Raw{ID: 200}
		p.send(packet.IsLeader{}, emptyWarp, unknown)
		n, err := p.drain()
		log := p.log.String()
		if n != 2 || err != nil || !strings.Contains(log, "packet 14: it is cut short") {
			p.Errorf("got %d packets, %v, and the log %q", n, err, log)
		}
		if strings.Contains(log, "secret") {
			p.Error("the password is in the log")
		}
		if p.login.Account != "zo\xeb" || p.login.VersionCode != "GNW03014" {
			p.Errorf("logged in as %+v", p.login)
		}
	})
}

// wantSent requires that content is these packets, and not a byte more.
func (p *peer) wantSent(content []byte, want ...packet.FromClient) {
	p.Helper()
	var got []packet.FromClient
	var encoded []byte
	for raw := range packet.SplitClient(content) {
		decoded, err := packet.DecodeClient(raw)
		fixture.Must(p, err)
		got = append(got, decoded)
		encoded = packet.AppendClient(encoded, decoded)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		p.Error(diff)
	}
	if !bytes.Equal(content, encoded) {
		p.Errorf("the packets are written as %q, want %q", content, encoded)
	}
}

func TestAKeepAliveGoesOutWithoutTicks(t *testing.T) {
	withPeer(t, func(p *peer) {
		p.send(packet.PlayerProps{})
		go func() {
			for range 20 {
				time.Sleep(5 * time.Second)
				_ = p.out.Write(packet.AppendServer(nil, packet.WorldTime{}))
			}
		}()
		start := time.Now()
		content, err := p.in.Next()
		const accountIsLostAfter = 30 * time.Second
		if err != nil || time.Since(start) != keepAlive || keepAlive >= accountIsLostAfter {
			p.Errorf("got %v after %v", err, time.Since(start))
		}
		p.wantSent(content, packet.PlayerProps{})
		go func() { _, _ = io.Copy(io.Discard, p.conn) }()
		time.Sleep(2 * time.Minute)
	})
}

func TestASlowFrameFlowsAndIsNoSilence(t *testing.T) {
	withPeer(t, func(p *peer) {
		go func() { _, _ = io.Copy(io.Discard, p.conn) }()
		var stream bytes.Buffer
		frames := wire.NewFrameWriter(&stream, p.login.Key)
		frame := func(content packet.FromServer) []byte {
			stream.Reset()
			fixture.Must(p, frames.Write(packet.AppendServer(nil, content)))
			return bytes.Clone(stream.Bytes())
		}
		admit := frame(packet.PlayerProps{})
		slow := frame(packet.WorldTime{})
		last := frame(packet.WorldTime{})
		type received struct {
			Packets int
			Flowing bool
		}
		for _, step := range []struct {
			name  string
			bytes []byte
			want  received
		}{
			{"a whole frame", admit, received{Packets: 1}},
			{"half of a length", slow[:1], received{Flowing: true}},
			{"more", slow[1:4], received{Flowing: true}},
			{"the rest, and the start of the next", append(slow[4:], last[:3]...), received{Packets: 1, Flowing: true}},
			{"the rest of that", last[3:], received{Packets: 1}},
		} {
			_, err := p.conn.Write(step.bytes)
			fixture.Must(p, err)
			for _, want := range []received{step.want, {}} {
				time.Sleep(silenceTimeout/2 - time.Second)
				batch, err := p.session.Receive()
				fixture.Must(p, err)
				if diff := cmp.Diff(want, received{len(batch.Packets), batch.Flowing}); diff != "" {
					p.Errorf("after %s: %s", step.name, diff)
				}
			}
		}
	})
}

func TestAFloodWaitsForTheGame(t *testing.T) {
	withPeer(t, func(p *peer) {
		const flood = 100_000
		fixture.Must(p, p.out.Write(bytes.Repeat(packet.AppendServer(nil, packet.IsLeader{}), flood)))
		synctest.Wait()
		batch, _ := p.session.Receive()
		first := batch.Packets
		rest, err := p.drain()
		if len(first) != inboxBytes/packetOverhead || len(first)+rest != flood || err != nil {
			p.Errorf("got %d packets, then %d, %v", len(first), rest, err)
		}
	})
}

func TestCloseSendsWhatIsQueued(t *testing.T) {
	withPeer(t, func(p *peer) {
		p.session.Send([]packet.FromClient{packet.WantFile{Name: "a"}})
		p.session.Send([]packet.FromClient{packet.WantFile{Name: "b"}})
		go p.session.Close()
		content := bytes.Join(fixture.Frames(p, p.in), nil)
		p.wantSent(content, packet.WantFile{Name: "a"}, packet.WantFile{Name: "b"})
		if _, err := p.drain(); !errors.Is(err, ErrClosed) {
			p.Errorf("ended with %v", err)
		}
	})
}

func TestParseAddress(t *testing.T) {
	for in, want := range map[string]string{
		"example.test\n":  "example.test:14900",
		"127.0.0.1:14802": "127.0.0.1:14802",
		"::1":             "[::1]:14900",
		"[::1]:5":         "[::1]:5",

		// These are refused.
		"":          "",
		"a:b":       "",
		"a:70000":   "",
		":1":        "",
		"graal://a": "",
	} {
		if got, err := ParseAddress(in, DefaultPort); got != want || (err != nil) != (want == "") {
			t.Errorf("%q gives %q, %v", in, got, err)
		}
	}
}

func TestOnlySomeEndingsAreTemporary(t *testing.T) {
	refusal := func(reason string) error { return &DisconnectError{Reason: reason, AtLogin: true} }
	for name, c := range map[string]struct {
		err  error
		want bool
	}{
		"the server does not read": {errNotReading, true},
		"no connection":            {dialError("a", errors.New("refused")), true},
		"the account is in use":    {refusal("Account is already in use."), true},
		"a wrong password":         {refusal("Invalid account name or password."), false},
		"a ban":                    {refusal("You have been banned.  Reason: Account is already in use"), false},
		"a kick":                   {&DisconnectError{Reason: "You have been disconnected due to inactivity."}, false},
		"a broken frame":           {readError(wire.ErrBrokenFrame, true), false},
		"closed by this side":      {ErrClosed, false},
	} {
		t.Run(name, func(t *testing.T) {
			if got := IsTemporary(c.err); got != c.want {
				t.Errorf("IsTemporary(%v) is %v", c.err, got)
			}
		})
	}
}
