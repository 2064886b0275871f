package host_test

import (
	"log/slog"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"go.uber.org/goleak"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
	"lintel/internal/server/host"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func start(t *testing.T, dir string, options host.Options) *host.Running {
	t.Helper()
	options.Log = slog.New(slog.DiscardHandler)
	running, err := host.Start(dir, "127.0.0.1:0", options)
	fixture.Must(t, err)
	t.Cleanup(running.Close)
	return running
}

func inTown() host.Options {
	return host.Options{Start: level.Place{Level: "town.nw", Pos: geom.At(29.5, 30)}}
}

// client sends and receives packets, with no game behind it.
type client struct {
	t        *testing.T
	conn     net.Conn
	in       *wire.FrameReader
	out      *wire.FrameWriter
	splitter packet.Splitter
	decoder  packet.Decoder
}

func connect(t *testing.T, running *host.Running, account string) *client {
	t.Helper()
	conn, err := net.Dial("tcp", running.Address.String())
	fixture.Must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	fixture.Must(t, conn.SetDeadline(time.Now().Add(time.Minute)))
	c := &client{t: t, conn: conn, in: wire.NewFrameReader(conn, 9), out: wire.NewFrameWriter(conn, 9)}
	login := packet.Login{Key: 9, VersionCode: "GNW03014", Account: account}
	fixture.Must(t, c.out.WriteBare(packet.AppendClient(nil, login)))
	return c
}

// ask sends requests, and returns the server's answers. To find their end, it also asks for a file that does not exist.
func (c *client) ask(requests ...packet.FromClient) []packet.FromServer {
	c.t.Helper()
	var content []byte
	for _, p := range append(requests, packet.WantFile{Name: "the end"}) {
		content = packet.AppendClient(content, p)
	}
	fixture.Must(c.t, c.out.Write(content))
	var answers []packet.FromServer
	for {
		content, err := c.in.Next()
		fixture.Must(c.t, err)
		for raw := range c.splitter.Split(content) {
			p, err := c.decoder.Decode(raw)
			fixture.Must(c.t, err)
			answers = append(answers, p)
		}
		if i := index(answers, packet.FileFailed{Name: "the end"}); i >= 0 {
			return slices.Delete(answers, i, i+1)
		}
	}
}

// levelPackets returns the packets that move the player or carry a level or a file. It puts layers last, since GServer
// may send them at any later time.
func levelPackets(packets []packet.FromServer) []packet.FromServer {
	var kept, layers []packet.FromServer
	for _, p := range packets {
		switch p := p.(type) {
		case packet.PlayerWarp, packet.PlayerWarp2, packet.WarpFailed, packet.SetActiveLevel, packet.LevelName,
			packet.Board, packet.LevelSign, packet.LevelChest, packet.LevelBoard,
			packet.FileFailed, packet.LargeFileSize:
			kept = append(kept, p)
		case packet.BoardLayer:
			layers = append(layers, p)
		case packet.File:
			p.Changed = time.Time{} // The time depends on when the repository was checked out.
			kept = append(kept, p)
		case packet.LevelLink:
			droppedByGServer := strings.HasPrefix(p.Text, "gone.nw") || strings.HasPrefix(p.Text, "HOUSE.nw")
			if !droppedByGServer {
				kept = append(kept, p)
			}
		case packet.PlayerProps:
			if _, moves := p.Pos(geom.Point{}); moves {
				kept = append(kept, p)
			}
		}
	}
	return append(kept, layers...)
}

func TestItAnswersAsGServer3DoesInTheCaptures(t *testing.T) {
	// The turns after these are about letter case, LEVELWARPMOD, and a fault of GServer's at corners.
	for scene, turns := range map[string]int{"doors": 8, "prefetch": 6, "gmap": 8} {
		t.Run(scene, func(t *testing.T) {
			c := connect(t, start(t, fixture.ProvingDir(), inTown()), "walker")
			for i, turn := range fixture.Turns(t, scene)[:turns] {
				if i == 0 {
					turn.Client = nil // connect has sent the login.
				}
				if diff := cmp.Diff(levelPackets(turn.Server), levelPackets(c.ask(turn.Client...))); diff != "" {
					t.Errorf("turn %d: %.2000s", i, diff)
				}
			}
		})
	}
}

func index(packets []packet.FromServer, want packet.FromServer) int {
	return slices.IndexFunc(packets, func(p packet.FromServer) bool { return cmp.Equal(p, want) })
}

func has(packets []packet.FromServer, want packet.FromServer) bool { return index(packets, want) >= 0 }

func count[P packet.FromServer](packets []packet.FromServer) int {
	n := 0
	for _, p := range packets {
		if _, ok := p.(P); ok {
			n++
		}
	}
	return n
}

func TestItForgivesLetterCaseAndSendsBrokenLinks(t *testing.T) {
	c := connect(t, start(t, fixture.ProvingDir(), inTown()), "walker")
	if !has(c.ask(), packet.LevelLink{Text: "gone.nw 38 15 2 1 30 30"}) {
		t.Error("the link to a missing level was not sent")
	}
	if got := c.ask(packet.LevelWarp{Level: "FIELD.nw"}); !has(got, packet.PlayerWarp{Level: "field.nw"}) {
		t.Errorf("got %+v", levelPackets(got))
	}
}

func TestServerSideAnswersAsGServer4(t *testing.T) {
	options := inTown()
	options.ServerSide = true
	c := connect(t, start(t, fixture.ProvingDir(), options), "walker")
	got := c.ask()
	if count[packet.LevelLink](got)+count[packet.LevelSign](got) != 0 {
		t.Error("it sent links or signs")
	}

	got = c.ask(packet.LevelWarp{Level: "gone.nw"})
	stayPut := []packet.FromServer{packet.Exactly(geom.At(29.5, 30))}
	if diff := cmp.Diff(stayPut, levelPackets(got)); diff != "" {
		t.Errorf("its refusal: %s", diff)
	}

	got = c.ask(packet.Exactly(geom.At(29.5, 16)))
	if count[packet.PlayerWarp](got) != 0 {
		t.Error("it warped a player who is short of the door")
	}

	got = c.ask(packet.Exactly(geom.At(29.5, 15.5)))
	if !has(got, packet.PlayerWarp{Pos: geom.At(29.5, 36), Level: "house.nw"}) {
		t.Errorf("at the door it sent %+v", levelPackets(got))
	}

	got = c.ask(packet.LevelWarp{Level: "field.nw"})
	if count[packet.PlayerWarp](got) != 0 || !has(got, packet.SetActiveLevel{Name: "field.nw"}) {
		t.Errorf("it confirmed with %+v", levelPackets(got))
	}
}

func TestFiles(t *testing.T) {
	large := strings.Repeat("0123456789", 7000)
	dir := fixture.Files{
		"config/serveroptions.txt": "startlevel = a.nw",
		"accounts/staff.txt":       "secret",
		"world/a.nw":               fixture.Field(),
		"world/art/Large.txt":      large,
	}.Dir(t)
	c := connect(t, start(t, dir, host.Options{}), "reader")
	c.ask()
	var data []byte
	var changed time.Time
	got := c.ask(packet.WantFile{Name: "large.txt"})
	for _, p := range got {
		if part, ok := p.(packet.File); ok {
			data = append(data, part.Data...)
			changed = part.Changed
		}
	}
	if string(data) != large || count[packet.File](got) != 3 || !has(got, packet.LargeFileSize{Size: len(large)}) {
		t.Errorf("got %d bytes in %d parts", len(data), count[packet.File](got))
	}
	if !has(c.ask(packet.UpdateFile{Changed: changed, Name: "large.txt"}), packet.FileUpToDate{Name: "large.txt"}) {
		t.Error("a current copy was sent again")
	}
	for _, name := range []text.Name{"staff.txt", "../accounts/staff.txt", "serveroptions.txt"} {
		if !has(c.ask(packet.WantFile{Name: name}), packet.FileFailed{Name: name}) {
			t.Errorf("%s was served", name)
		}
	}
}

func TestPlayersAreToldOfEachOther(t *testing.T) {
	running := start(t, fixture.ProvingDir(), inTown())
	alice := connect(t, running, "alice")
	alice.ask()
	bob := connect(t, running, "bob")
	move := packet.Exactly(geom.At(20, 22))
	if got := bob.ask(move); count[packet.OtherPlayerProps](got) == 0 {
		t.Error("Bob was not told of Alice")
	}
	if got := alice.ask(); !has(got, packet.OtherPlayerProps{Player: 3, Props: move.Props}) {
		t.Errorf("Alice heard %v", got)
	}
}
