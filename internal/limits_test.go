package internal_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/actors"
	"lintel/internal/game/event"
	"lintel/internal/game/player"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/media/content"
	"lintel/internal/media/gani"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
	"lintel/internal/play/record"
)

// batch makes the i-th group of packets that a test sends.
type batch func(i int) []packet.FromServer

// gameAfter returns a game in a.nw that has been sent count batches, and the first error that it reported.
func gameAfter(count int, next batch) (g *game.Game, firstErr error) {
	g = game.NewLibrary().NewGame("")
	step := func(packets ...packet.FromServer) {
		out, err := g.Step(game.Input{Packets: packets})
		for _, e := range out.Events {
			switch e := e.(type) {
			case event.Skipped:
				err = e.Err
			case event.ScriptStopped:
				err = e.Fault
			}
		}
		if firstErr == nil {
			firstErr = err
		}
	}
	step(
		packet.PlayerProps{},
		packet.PlayerWarp{Level: "a.nw"},
		packet.LevelName{Name: "a.nw"},
		packet.Board{Tiles: fixture.Board()},
	)
	var packets []packet.FromServer
	for i := range count {
		packets = append(packets, next(i)...)
	}
	step(packets...)
	for i := 0; i < 1500 && firstErr == nil; i++ {
		step()
	}
	return g, firstErr
}

func one(p packet.FromServer) []packet.FromServer { return []packet.FromServer{p} }

func npcWithScript(id int, source string) []packet.FromServer {
	return one(packet.NPCProps{NPC: packet.NPCID(id), Props: []packet.NPCProp{{ID: packet.NPCScript, Text: source}}})
}

func numberedLevel(i int) packet.LevelName {
	return packet.LevelName{Name: text.Name(fmt.Sprint(i))}
}

// sending returns an attempt that sends count batches to a game.
func sending(count int, next batch) func() error {
	return func() error {
		_, err := gameAfter(count, next)
		return err
	}
}

// running returns an attempt that has an NPC run a script.
func running(source string) func() error {
	return sending(1, func(int) []packet.FromServer { return npcWithScript(1, source) })
}

func errorOf[T any](_ T, err error) error { return err }

// endlessSpaces reads as one line that never ends.
type endlessSpaces struct{}

func (endlessSpaces) Read(p []byte) (int, error) {
	return copy(p, bytes.Repeat([]byte{' '}, min(len(p), 1<<20))), nil
}

// pngHeader returns the start of a square PNG, up to where its pixels would be.
func pngHeader(side uint32) []byte {
	const signature, headerLength = "\x89PNG\r\n\x1a\n", 13
	const bitDepth, rgba = 8, 6
	header := binary.BigEndian.AppendUint32([]byte("IHDR"), side)
	header = binary.BigEndian.AppendUint32(header, side)
	header = append(header, bitDepth, rgba, 0, 0, 0)

	file := binary.BigEndian.AppendUint32([]byte(signature), headerLength)
	file = append(file, header...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(header))
}

// wantAllocationUnder caps all that a function allocates, which also bounds its work.
func wantAllocationUnder(t *testing.T, mebibytes uint64, f func()) {
	t.Helper()
	used := fixture.Allocated(f) >> 20
	if used/raceFactor() >= mebibytes {
		t.Errorf("it allocated %d MiB, want under %d", used, mebibytes*raceFactor())
	}
}

// raceFactor returns 2 under the race detector, where growing a slice with append and make allocates it twice.
func raceFactor() uint64 {
	race := debug.BuildSetting{Key: "-race", Value: "true"}
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, race) {
		return 2
	}
	return 1
}

func TestGoingPastEachLimitIsRefusedWithinItsMemory(t *testing.T) {
	var bomb bytes.Buffer
	fixture.Must(t, wire.NewFrameWriter(&bomb, 0).Write(make([]byte, 50<<20)))
	hugeLevelDir := fixture.Files{"a.nw": ""}.Dir(t)
	fixture.Must(t, os.Truncate(filepath.Join(hugeLevelDir, "a.nw"), 4<<30))
	const hugeMap = "GRMAP001\nWIDTH 100000\nHEIGHT 100000\nLEVELNAMES\n\"a.nw\"\nLEVELNAMESEND"
	hugeGani := strings.Repeat("SPRITE 1 a 0 0 1 1\n", 1<<20)

	for name, c := range map[string]struct {
		mebibytes uint64
		want      string
		try       func() error
	}{
		"an inflated frame": {16, "inflates to more than 4 MiB", func() error {
			return errorOf(wire.NewFrameReader(&bomb, 0).Next())
		}},
		"a file on disk": {1, "larger than 64 MiB", func() error {
			world, _ := level.OpenWorld(os.DirFS(hugeLevelDir))
			return errorOf(world.ReadLevel(world.Levels()[0]))
		}},
		"a download": {1, "larger than 64 MiB", func() error {
			var d content.Downloads
			d.Receive(packet.LargeFileStart{Name: "a"})
			file, _ := d.Receive(packet.LargeFileSize{Size: 1 << 31})
			return file.Err
		}},
		"an image": {1, "65536×65536 px, and a side may be from 1 to 4096", func() error {
			return errorOf(content.DecodeImage(pngHeader(65536)))
		}},
		"a gani": {1, "more than 1048576 bytes", func() error {
			return errorOf(gani.Parse(hugeGani))
		}},
		"a map's side": {1, "over 223 segments", func() error {
			return errorOf(level.ParseMap(hugeMap))
		}},
		"a link's depth": {1, "32", func() error {
			link, _ := links.Parse("a.nw 1 1 1 1 1 " + strings.Repeat("(", 500) + "1" + strings.Repeat(")", 500))
			return link.Fault()
		}},
		"a link's length": {4, "longer than 1024 bytes", sending(1, func(int) []packet.FromServer {
			return one(packet.LevelLink{Text: "SPRITE 1 a 0 0 1 1" + strings.Repeat("1", 1<<16)})
		})},
		"links in a level": {48, "more than 20000 links", sending(links.MaxPerLevel+1, func(int) []packet.FromServer {
			return one(packet.LevelLink{Text: "a.nw 0 9 64 64 1 1"})
		})},
		"levels remembered": {160, "more than 512 MiB", sending(60_000, func(i int) []packet.FromServer {
			return []packet.FromServer{numberedLevel(i), packet.LevelModTime{}}
		})},
		"NPCs remembered": {96, "more than 512 MiB", sending(50_000, func(i int) []packet.FromServer {
			return npcWithScript(i, "")
		})},
		"a script's steps":   {4, "1000000 steps", running("while (1) i++;")},
		"a script's nesting": {4, "nested more than 200 deep", running("x=" + strings.Repeat("-", 20_000))},
		"a script's calls":   {4, "more than 100 deep", running("f(); function f() { f(); }")},
		"an array":           {4, "more than 100000 elements", running("setarray a,10^12;")},
		"a text":             {4, "longer than 32 KiB", running("while (1) setstring s,#s(s)#s(s).;")},
		"all variables":      {48, "more than 32 MiB", running("while (1) { i++; setarray a#v(i),99999; sleep 0; }")},
		"scripts nearby": {64, "longer than 4 MiB", sending(200, func(i int) []packet.FromServer {
			return npcWithScript(i, strings.Repeat(" ", 28_000+i))
		})},
		"a recording's line": {400, "longer than 96 MiB", func() error {
			r, _ := record.NewReader(io.MultiReader(strings.NewReader("lintel-recording 1\n"), endlessSpaces{}))
			return errorOf(r.Next())
		}},
	} {
		t.Run(name, func(t *testing.T) {
			wantAllocationUnder(t, c.mebibytes, func() {
				if err := c.try(); err == nil || !strings.Contains(err.Error(), c.want) {
					t.Errorf("got %.200v, want an error with %q", err, c.want)
				}
			})
		})
	}
}

// wantKept sends count batches to a game, and compares what it has kept of them.
func wantKept[T any](t *testing.T, mebibytes uint64, count int, next batch, want T, kept func(*game.Game) T) {
	t.Helper()
	var got T
	wantAllocationUnder(t, mebibytes, func() {
		g, _ := gameAfter(count, next)
		got = kept(g)
	})
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestWhatGoesPastACountIsDroppedWithinItsMemory(t *testing.T) {
	t.Run("signs in a level", func(t *testing.T) {
		sign := func(int) []packet.FromServer { return one(packet.LevelSign{}) }
		wantKept(t, 8, 5000, sign, 1024, func(g *game.Game) int {
			return len(g.Level().Signs)
		})
	})
	t.Run("levels asked for ahead", func(t *testing.T) {
		board := func(i int) []packet.FromServer {
			return []packet.FromServer{numberedLevel(i), packet.Board{Tiles: new(level.Board)}}
		}
		type arrived struct{ First, Second bool }
		wantKept(t, 48, world.MaxUnvisited+1, board, arrived{First: false, Second: true}, func(g *game.Game) arrived {
			return arrived{First: g.World().Find("0").Arrived(), Second: g.World().Find("1").Arrived()}
		})
	})
	t.Run("players", func(t *testing.T) {
		other := func(i int) []packet.FromServer {
			return one(packet.OtherPlayerProps{Player: packet.PlayerID(i)})
		}
		wantKept(t, 32, 2*player.MaxOthers, other, player.MaxOthers, func(g *game.Game) int {
			return len(g.Others())
		})
	})
	t.Run("flags", func(t *testing.T) {
		// The script sets 600 long flags, and then says whether an early one and the last one are set.
		const source = "for (i=0;i<14;i++) setstring s,#s(s)#s(s).; " +
			"for (i=0;i<600;i++) { setstring f#v(i),#s(s); if (i%9==0) sleep 0; } " +
			"say2 #v(f1==1) #v(f599==1);"
		npc := func(int) []packet.FromServer { return npcWithScript(1, source) }
		wantKept(t, 32, 1, npc, "1 0", (*game.Game).Reading)
	})
	t.Run("pictures", func(t *testing.T) {
		npc := func(i int) []packet.FromServer {
			return npcWithScript(i, "for (this.i=0;this.i<99;this.i++) showimg this.i,a,0,0;")
		}
		wantKept(t, 16, 200, npc, actors.MaxPictures, func(g *game.Game) int {
			shown := 0
			for npc := range g.Area().NPCsAround(geom.Cell{}) {
				shown += len(npc.Pictures)
			}
			return shown
		})
	})
}
