package play_test

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"io"
	"net"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"lintel/internal/app/platform"
	"lintel/internal/app/platform/desktop"
	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
	"lintel/internal/play"
	"lintel/internal/server/host"
)

// The tests here are of the wire, so they play over TCP on loopback, in real time.

// serve starts a host, and returns its address. Players start under a door to b.nw. The file big.png is 256 KiB that do
// not compress.
func serve(t *testing.T) string {
	t.Helper()
	noise := image.NewNRGBA(image.Rect(0, 0, 256, 256))
	_, _ = rand.Read(noise.Pix)
	var big bytes.Buffer
	fixture.Must(t, png.Encode(&big, noise))
	dir := fixture.Files{
		"a.nw":    fixture.Field("b.nw 30 28 4 1 5 5"),
		"b.nw":    fixture.Field(),
		"big.png": big.String(),
	}.Dir(t)
	start := level.Place{Level: "a.nw", Pos: geom.At(30, 30)}
	running, err := host.Start(dir, "127.0.0.1:0", host.Options{Start: start, Log: quiet()})
	fixture.Must(t, err)
	t.Cleanup(running.Close)
	return running.Address.String()
}

// relay carries one direction of a connection.
type relay func(to io.Writer, from io.Reader)

func faithful(to io.Writer, from io.Reader) { _, _ = io.Copy(to, from) }

// proxy listens in front of a server, and returns its own address. When the relay down to a client returns, it closes
// both of that client's connections.
func proxy(t *testing.T, backend string, up, down relay) string {
	return fixture.Listen(t, func(client net.Conn) {
		server, err := net.Dial("tcp", backend)
		if err != nil {
			return
		}
		go func() {
			up(server, client)
			_ = server.Close()
		}()
		down(client, server)
		_ = server.Close()
	})
}

// cutAfter returns a relay that stops in the middle of the frame that passes a count of bytes.
func cutAfter(count int) relay {
	return func(to io.Writer, from io.Reader) {
		length := make([]byte, 2)
		for sent := 0; sent <= count; {
			if _, err := io.ReadFull(io.TeeReader(from, to), length); err != nil {
				return
			}
			size := int(binary.BigEndian.Uint16(length))
			sent += size
			if sent > count {
				size /= 2
			}
			_, _ = io.CopyN(to, from, int64(size))
		}
	}
}

func (p *player) passTheDoor() {
	p.t.Helper()
	p.until("the door", func() bool { return p.Game.Settled() && p.Game.Place().Level == "b.nw" }, geom.Up)
}

// unanswered is a system on which every connection is a pipe, whose far end reads all and says nothing.
type unanswered struct{ desktop.Platform }

func (unanswered) Dial(context.Context, string) (net.Conn, error) {
	near, far := net.Pipe()
	go faithful(io.Discard, far)
	return near, nil
}

// action returns the commands for a game's next tick.
type action func(*play.Play) []game.Command

// wantEnding ticks a game until it ends, which must be with an error that contains want.
func wantEnding(t *testing.T, config play.Config, want string, pace play.Pace, do action) {
	t.Helper()
	wantEndingOn(t, desktop.Platform{}, config, want, pace, do)
}

func wantEndingOn(t *testing.T, system platform.Platform, config play.Config, want string, pace play.Pace, do action) {
	t.Helper()
	p, err := play.Start(config, system, quiet())
	fixture.Must(t, err)
	defer p.Close()
	for deadline := time.Now().Add(time.Minute); err == nil; {
		if time.Now().After(deadline) {
			t.Fatalf("it has not ended with %q", want)
		}
		fixture.Must(t, pace())
		_, err = p.Tick(play.Keys{}, do(p)...)
	}
	if !strings.Contains(err.Error(), want) {
		t.Errorf("it ended with %q, want %q", err, want)
	}
}

func idle(*play.Play) []game.Command { return nil }

func TestFaultsEndInPlayOrInOneClearMessage(t *testing.T) {
	t.Parallel()
	together(t, map[string]func(*testing.T){
		"split at every byte": func(t *testing.T) {
			split := func(to io.Writer, from io.Reader) {
				plain := struct{ io.Writer }{to} // Hides ReadFrom, so that io.Copy writes each byte by itself.
				faithful(plain, iotest.OneByteReader(from))
			}
			join(t, remote(proxy(t, serve(t), split, split))).passTheDoor()
		},
		"a stall that outlasts a warp": func(t *testing.T) {
			var stalled sync.Mutex
			stalling := func(to io.Writer, from io.Reader) {
				chunk := make([]byte, 100)
				for {
					n, err := from.Read(chunk)
					stalled.Lock()
					_, _ = to.Write(chunk[:n])
					stalled.Unlock()
					if err != nil {
						return
					}
				}
			}
			p := join(t, remote(proxy(t, serve(t), faithful, stalling)))
			p.until("b.nw", func() bool { return p.Game.World().Find("b.nw").Arrived() })
			stalled.Lock()
			realTime := p.pace
			p.pace = nil // The game counts its wait in ticks, and nothing can arrive during the stall.
			p.until("the prediction", func() bool { return p.Game.Place().Level == "b.nw" }, geom.Up)
			p.until("giving up", func() bool { return p.Game.Place().Level == "a.nw" })
			p.pace = realTime
			stalled.Unlock()
			p.until("the late answer", func() bool { return p.Game.Settled() && p.Game.Place().Level == "b.nw" })
		},
		"a cut in a frame": func(t *testing.T) {
			config := remote(proxy(t, serve(t), faithful, cutAfter(10)))
			wantEnding(t, config, "lost in the middle of a frame", play.RealTime(t.Context()), idle)
		},
		"a cut in a download": func(t *testing.T) {
			backend := serve(t)
			connections := make(chan relay, 2)
			connections <- cutAfter(100 << 10)
			connections <- faithful
			cutOnce := func(to io.Writer, from io.Reader) {
				next := <-connections
				next(to, from)
			}
			config := remote(proxy(t, backend, faithful, cutOnce))
			cacheDir := t.TempDir()
			config.Content.OpenCache = desktop.Platform{CacheDir: cacheDir}.OpenCache
			download := func(p *play.Play) []game.Command {
				p.Library.Image("big.png")
				return nil
			}
			wantEnding(t, config, "lost in the middle of a frame", play.RealTime(t.Context()), download)
			if cached, _ := filepath.Glob(filepath.Join(cacheDir, "*", "*")); len(cached) != 0 {
				t.Errorf("the cache has %v", cached)
			}
			p := join(t, config)
			p.until("the whole file", func() bool { return p.Library.Image("big.png") != nil })
		},
		"a server that never reads": func(t *testing.T) {
			deaf := func(to io.Writer, from io.Reader) {
				login := make([]byte, 512)
				n, _ := from.Read(login)
				_, _ = to.Write(login[:n])
				<-t.Context().Done()
			}
			chatter := func(p *play.Play) []game.Command {
				if !p.Game.Settled() {
					return nil
				}
				return []game.Command{game.SayToAll{Text: rand.Text()}}
			}
			config := remote(proxy(t, serve(t), deaf, faithful))
			wantEnding(t, config, "the server has stopped reading", play.Fast(t.Context()), chatter)
		},
		"a flood": func(t *testing.T) {
			gate := fixture.NewGate(t, serve(t))
			p := join(t, remote(gate.Address))
			// The noise is read as 5,000 packets, with an id that no packet has.
			noise := packet.Raw{ID: 200, Body: bytes.Repeat([]byte("x\n\xe8"), 5000)}

			// At first each tick brings over twice what the game can take in one. The server's answers still get through.
			p.until("the door", func() bool {
				for range 4 {
					gate.Send(noise)
				}
				return p.Game.Settled() && p.Game.Place().Level == "b.nw"
			}, geom.Up)

			// Then the flood has no limit. No answer could be relied on to get through it, but the player can still walk.
			var flooding sync.WaitGroup
			done := make(chan struct{})
			flooding.Go(func() {
				for {
					select {
					case <-done:
						return
					default:
						gate.Send(noise)
					}
				}
			})
			defer flooding.Wait()
			defer gate.Cut()
			defer close(done)
			p.goTo(12, 12)
		},
		"no answer to the login": func(t *testing.T) {
			// This only waits out a timeout, so it runs on a pipe, by a clock that jumps ahead.
			synctest.Test(t, func(t *testing.T) {
				wantEndingOn(t, unanswered{}, remote("127.0.0.1:0"), "did not answer the login within 15 seconds",
					play.RealTime(t.Context()), idle)
			})
		},
	}, func(t *testing.T, test func(*testing.T)) { test(t) })
}

func TestTwoHundredWalkersAreNotHeldUpByBadClients(t *testing.T) {
	const walkers = 200
	address := serve(t)
	login := packet.AppendClient(nil, packet.Login{VersionCode: packet.DefaultVersion.Code(), Account: "bad"})
	for _, misbehave := range []func(net.Conn, *wire.FrameWriter){
		func(net.Conn, *wire.FrameWriter) {}, // It never logs in.
		func(conn net.Conn, _ *wire.FrameWriter) { // It speaks another protocol.
			_, _ = io.WriteString(conn, "GET / HTTP/1.1\r\n\r\n")
		},
		func(conn net.Conn, frames *wire.FrameWriter) { // It stops in a frame.
			_ = frames.WriteBare(login)
			_, _ = conn.Write([]byte{0xFF, 0xFF, 2})
		},
		func(_ net.Conn, frames *wire.FrameWriter) { // It asks for much, and reads nothing.
			_ = frames.WriteBare(login)
			_ = frames.Write(bytes.Repeat(packet.AppendClient(nil, packet.WantFile{Name: "big.png"}), 100))
			_ = frames.Write([]byte("\"\xff\xff\n \n#\n!~~~~\n")) // Malformed packets.
		},
	} {
		conn, err := net.Dial("tcp", address)
		fixture.Must(t, err)
		t.Cleanup(func() { _ = conn.Close() })
		misbehave(conn, wire.NewFrameWriter(conn, 0))
	}

	// The walkers tick in step. They start walking once all have logged in.
	var all []*player
	for i := range walkers {
		config := remote(address)
		config.Server.Account = fmt.Sprint("walker", i)
		p, err := play.Start(config, desktop.Platform{}, quiet())
		fixture.Must(t, err)
		t.Cleanup(p.Close)
		all = append(all, &player{Play: p, t: t})
	}
	untilAll := func(held geom.DirSet, done func(*game.Game) bool) {
		pace := play.RealTime(t.Context())
		for waiting := true; waiting; {
			fixture.Must(t, pace())
			waiting = false
			for _, p := range all {
				if done(p.Game) {
					p.tick(0)
				} else {
					waiting = true
					p.tick(held)
				}
			}
		}
	}
	untilAll(0, func(g *game.Game) bool { return g.Settled() && len(g.Others()) >= walkers-1 })
	untilAll(geom.SetOf(geom.Up), func(g *game.Game) bool { return g.Place().Level == "b.nw" })
	untilAll(0, func(g *game.Game) bool {
		near := 0
		for _, person := range g.Others() {
			if person.InView {
				near++
			}
		}
		return g.Settled() && g.Place().Level == "b.nw" && near == walkers-1
	})
}
