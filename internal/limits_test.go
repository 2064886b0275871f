package internal_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"lintel/internal/content"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/gs1"
	"lintel/internal/game/player"
	"lintel/internal/game/world"
	"lintel/internal/gani"
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
	"lintel/internal/record"
	"lintel/internal/text"
)

// told is a game in a.nw that has been sent count batches of packets, and the first thing that it had to say against them.
func told(count int, batch func(i int) []packet.FromServer) (g *game.Game, complaint string) {
	g = game.New("")
	step := func(packets ...packet.FromServer) {
		out, err := g.Step(game.Input{Packets: packets})
		for _, e := range out.Events {
			if skipped, ok := e.(event.Skipped); ok {
				err = skipped.Err
			} else if stopped, ok := e.(event.ScriptStopped); ok {
				err = stopped.Fault
			}
		}
		if err != nil && complaint == "" {
			complaint = err.Error()
		}
	}
	step(packet.PlayerProps{}, packet.PlayerWarp{Level: "a.nw"}, packet.LevelName{Name: "a.nw"}, packet.Board{Tiles: fixture.Board()})
	var packets []packet.FromServer
	for i := range count {
		packets = append(packets, batch(i)...)
	}
	step(packets...)
	for i := 0; i < 1500 && complaint == ""; i++ {
		step()
	}
	return g, complaint
}

func one(p packet.FromServer) []packet.FromServer { return []packet.FromServer{p} }

func scripted(id int, source string) []packet.FromServer {
	return one(packet.NPCProps{NPC: packet.NPCID(id), Props: []packet.NPCProp{{ID: packet.NPCScript, Text: source}}})
}

func complaintOf(count int, batch func(int) []packet.FromServer) func() string {
	return func() string {
		_, complaint := told(count, batch)
		return complaint
	}
}

func running(source string) func() string {
	return complaintOf(1, func(int) []packet.FromServer { return scripted(1, source) })
}

func errorOf[T any](_ T, err error) string { return fmt.Sprint(err) }

// blanks is an endless line.
type blanks struct{}

func (blanks) Read(p []byte) (int, error) {
	return copy(p, bytes.Repeat([]byte{' '}, min(len(p), 1<<20))), nil
}

// TestGoingPastEachLimitIsRefusedWithinItsMemory caps all that a case allocates, which also bounds its work.
func TestGoingPastEachLimitIsRefusedWithinItsMemory(t *testing.T) {
	var bomb bytes.Buffer
	fixture.Must(t, wire.NewFrameWriter(&bomb, 0).Write(make([]byte, 50<<20)))
	huge := fixture.Files{"a.nw": ""}.Dir(t)
	fixture.Must(t, os.Truncate(filepath.Join(huge, "a.nw"), 4<<30))
	header := []byte("IHDR\x00\x01\x00\x00\x00\x01\x00\x00\x08\x06\x00\x00\x00")
	vast := slices.Concat([]byte("\x89PNG\r\n\x1a\n\x00\x00\x00\x0d"), binary.BigEndian.AppendUint32(header, crc32.ChecksumIEEE(header)))
	wide := "GRMAP001\nWIDTH 100000\nHEIGHT 100000\nLEVELNAMES\n\"a.nw\"\nLEVELNAMESEND"
	sprites := strings.Repeat("SPRITE 1 a 0 0 1 1\n", 1<<20)

	for name, c := range map[string]struct {
		mebibytes uint64
		want      string
		try       func() string
	}{
		"an inflated frame": {16, "inflates to more than 4 MiB", func() string { return errorOf(wire.NewFrameReader(&bomb, 0).Next()) }},
		"a file on disk": {1, "larger than 64 MiB", func() string {
			world, _ := level.OpenWorld(os.DirFS(huge))
			return errorOf(world.ReadLevel(world.Levels()[0]))
		}},
		"a download": {1, "larger than 64 MiB", func() string {
			var d content.Downloads
			d.Receive(packet.LargeFileStart{Name: "a"})
			file, _ := d.Receive(packet.LargeFileSize{Size: 1 << 31})
			return fmt.Sprint(file.Err)
		}},
		"an image":     {1, "65536×65536 px, and a side may be from 1 to 4096", func() string { return errorOf(content.DecodeImage(vast)) }},
		"a gani":       {1, "more than 1048576 bytes", func() string { return errorOf(gani.Parse(sprites)) }},
		"a map's side": {1, "over 223 segments", func() string { return errorOf(level.ParseMap(wide)) }},
		"a link's depth": {1, "32", func() string {
			link, _ := links.Parse("a.nw 1 1 1 1 1 " + strings.Repeat("(", 500) + "1" + strings.Repeat(")", 500))
			return fmt.Sprint(link.Fault())
		}},
		"a link's length": {4, "longer than 1024 bytes", complaintOf(1, func(int) []packet.FromServer {
			return one(packet.LevelLink{Text: sprites[:18] + strings.Repeat("1", 1<<16)})
		})},
		"links in a level": {48, "more than 20000 links", complaintOf(links.MaxPerLevel+1, func(int) []packet.FromServer {
			return one(packet.LevelLink{Text: "a.nw 0 9 64 64 1 1"})
		})},
		"signs in a level": {8, "1024", func() string {
			g, _ := told(5000, func(int) []packet.FromServer { return one(packet.LevelSign{}) })
			return fmt.Sprint(len(g.Level().Signs))
		}},
		"levels asked for ahead": {48, "false true", func() string {
			g, _ := told(world.MaxUnvisited+1, func(i int) []packet.FromServer {
				return []packet.FromServer{packet.LevelName{Name: text.Name(fmt.Sprint(i))}, packet.Board{Tiles: new(level.Board)}}
			})
			return fmt.Sprint(g.World().Find("0").Arrived(), g.World().Find("1").Arrived())
		}},
		"levels remembered": {160, "more than 512 MiB", complaintOf(60_000, func(i int) []packet.FromServer {
			return []packet.FromServer{packet.LevelName{Name: text.Name(fmt.Sprint(i))}, packet.LevelModTime{}}
		})},
		"NPCs remembered": {96, "more than 512 MiB", complaintOf(50_000, func(i int) []packet.FromServer { return scripted(i, "") })},
		"players": {32, fmt.Sprint(player.MaxOthers), func() string {
			g, _ := told(2*player.MaxOthers, func(i int) []packet.FromServer { return one(packet.OtherPlayerProps{Player: packet.PlayerID(i)}) })
			return fmt.Sprint(len(g.Others()))
		}},
		"a script's steps":   {4, "1000000 steps", running("while (1) i++;")},
		"a script's nesting": {4, "nested more than 200 deep", running("x=" + strings.Repeat("-", 20_000))},
		"a script's calls":   {4, "more than 100 deep", running("f(); function f() { f(); }")},
		"an array":           {4, "more than 100000 elements", running("setarray a,10^12;")},
		"a text":             {4, "longer than 32 KiB", running("while (1) setstring s,#s(s)#s(s).;")},
		"all variables":      {48, "more than 32 MiB", running("while (1) { i++; setarray a#v(i),99999; sleep 0; }")},
		"flags": {32, "1 0", func() string {
			g, _ := told(1, func(int) []packet.FromServer {
				return scripted(1, "for (i=0;i<14;i++) setstring s,#s(s)#s(s).; for (i=0;i<600;i++) { setstring f#v(i),#s(s); if (i%9==0) sleep 0; } say2 #v(f1==1) #v(f599==1);")
			})
			return g.Reading()
		}},
		"pictures": {16, fmt.Sprint(gs1.MaxPictures), func() string {
			g, _ := told(200, func(i int) []packet.FromServer {
				return scripted(i, "for (this.i=0;this.i<99;this.i++) showimg this.i,a,0,0;")
			})
			shown := 0
			for npc := range g.Area().NPCsAround(geom.Cell{}) {
				shown += len(npc.Pictures)
			}
			return fmt.Sprint(shown)
		}},
		"scripts nearby": {64, "longer than 4 MiB", complaintOf(200, func(i int) []packet.FromServer { return scripted(i, strings.Repeat(" ", 28_000+i)) })},
		"a recording's line": {400, "longer than 96 MiB", func() string {
			r, _ := record.NewReader(io.MultiReader(strings.NewReader("lintel-recording 1\n"), blanks{}))
			return errorOf(r.Next())
		}},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		got := c.try()
		runtime.ReadMemStats(&after)
		if used := (after.TotalAlloc - before.TotalAlloc) >> 20 / raceFactor(); !strings.Contains(got, c.want) || used >= c.mebibytes {
			t.Errorf("%s gives %.200q with %d MiB, want %q within %d", name, got, used, c.want, c.mebibytes)
		}
	}
}

// raceFactor is 2 under the race detector, where growing a slice with append and make allocates it twice.
func raceFactor() uint64 {
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		return 2
	}
	return 1
}
