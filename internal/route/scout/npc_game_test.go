package scout_test

import (
	"fmt"
	"image"
	"image/draw"
	"log/slog"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"lintel/assets"
	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/gametest"
	"lintel/internal/game/survey"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/play"
	"lintel/internal/route"
	"lintel/internal/route/scout"
	"lintel/internal/server"
	"lintel/internal/server/source"
)

func npcsHere(r *gametest.Rig) []route.NPC {
	return scout.NewReader().NPCsInGame(r.Game, r.Game.Level())
}

func TestAGameShowsWhatAnNPCBlocks(t *testing.T) {
	for script, want := range setUps() {
		r := gametest.NewStage(t)
		r.Facts = []game.Fact{game.ImageSize{Name: "wide.png", Size: wideOrStandIn("wide.png")}}
		r.AddToLevel(gametest.NPC("a.png", 10, 20, script))
		r.Run(0, 2*geom.Second)
		gametest.Equal(t, script, want, blocksOf(npcsHere(r)))
	}
}

func TestAnArchBlocksOnlyWhereItIsOpaque(t *testing.T) {
	arch := image.NewNRGBA(image.Rect(0, 0, 96, 48))
	for _, part := range []image.Rectangle{image.Rect(0, 0, 96, 1), image.Rect(0, 0, 17, 48), image.Rect(80, 0, 96, 48)} {
		draw.Draw(arch, part, image.Black, image.Point{}, draw.Src)
	}
	r := gametest.NewStage(t, gametest.NPC("arch.png", -1, 20, ""))
	r.Facts = []game.Fact{game.ImageSize{Name: "arch.png", Size: geom.Offset{X: 96, Y: 48}, Mask: geom.MaskOf(arch)}}
	r.Given()
	want := []geom.Rect{{X: -1, Y: 20, W: 6, H: 1}, {X: -1, Y: 21, W: 2, H: 2}, {X: 4, Y: 21, W: 1, H: 2}}
	gametest.Equal(t, "blocks", want, blocksOf(npcsHere(r)))
}

func TestAGateThatLooksAtItsFlagOnlyOnArrivalOpensWhenThePlayerIsBack(t *testing.T) {
	r := gametest.NewStage(t, gametest.NPC("a.png", 10, 20, "if (playerenters && won) hide;"))
	reader := scout.NewReader()
	first := r.Game.Level()
	opens := func() bool { return reader.NPCsInGame(r.Game, first)[0].Openings[0].Works(r.Game.Scripts().HasFlag) }
	r.Given(packet.FlagSet{Name: "won"})
	gametest.Equal(t, "it opens while the player stays", false, opens())
	r.Warp(gametest.Place("b.nw", 30, 30))
	r.Given()
	gametest.Equal(t, "it opens once they have left", true, opens())
}

func TestAnNPCWhoseScriptHasNotRunIsTakenAsItWillBeSetUp(t *testing.T) {
	const door = "if (created) { setimg new.png; x = 12; }\nif (playertouchsme) setlevel a.nw;"
	r := gametest.NewStage(t)
	r.Given(packet.FlagSet{Name: "won"})
	ahead := r.Game.World().Level("b.nw")
	r.Game.World().AddNPC(ahead, gametest.DescribedNPC(1, "a.png", 1, 1, "if (won) hide;"))
	r.Game.World().AddNPC(ahead, gametest.DescribedNPC(2, "-", 10, 20, door))
	r.Given()
	npcs := scout.NewReader().NPCsInGame(r.Game, ahead)
	gametest.Equal(t, "NPCs", []string{"blocks, warps"}, gistOf(npcs))
	gametest.Equal(t, "blocks", []geom.Rect{{X: 12, Y: 20, W: 2, H: 2}}, blocksOf(npcs))
	gametest.Equal(t, "where the game has it", geom.At(10, 20), ahead.NPCs[1].Pos)
	gametest.Equal(t, "images to measure", nil, r.Tick(0).Measure)
}

func TestAnNPCOnAGmapIsPlacedInItsOwnSegment(t *testing.T) {
	files := fixture.Gmap("m", 2, 1)
	files[string(gametest.Segment(1, 0))] += gametest.NPC("a.png", 10, 20, "if (created) x = 64 + 5;")
	r := gametest.NewAtSeam(t, gametest.NewWorld(t, files))
	r.Given()
	npcs := scout.NewReader().NPCsInGame(r.Game, r.Game.World().Level(gametest.Segment(1, 0)))
	gametest.Equal(t, "blocks", []geom.Rect{{X: 5, Y: 20, W: 2, H: 2}}, blocksOf(npcs))
	gametest.Equal(t, "corner", geom.At(5, 20), npcs[0].Corner)
}

func TestTheTwoReadingsAgreeOnTheDemoWorld(t *testing.T) {
	files, err := level.OpenWorld(assets.Demo())
	fixture.Must(t, err)
	served := source.New(files)
	games := game.NewLibrary().NewSeries()
	reader := scout.NewReader()
	size := scout.ImageSizes(files)
	count := 0
	for _, file := range files.Levels() {
		written, err := files.ReadLevel(file)
		fixture.Must(t, err)
		rules, err := server.New(served, server.Options{Start: level.Place{Level: file.Name, Pos: level.Middle()}})
		fixture.Must(t, err)
		p := play.Local(games, rules, play.Config{}, slog.New(slog.DiscardHandler))
		for range geom.Second {
			_, err := p.Tick(play.Keys{})
			fixture.Must(t, err)
		}
		inGame := reader.NPCsInGame(p.Game, p.Game.World().Level(file.Name))
		if diff := cmp.Diff(inGame, reader.NPCsInFile(written.NPCs, size)); diff != "" {
			t.Errorf("%s (-in the game +in the file):\n%s", file.Name, diff)
		}
		count += len(inGame)
		p.Close()
	}
	if count == 0 {
		t.Error("no NPC was listed")
	}
}

// scripts makes scripts of ifs, in which every condition can be judged.
func scripts() *rapid.Generator[string] {
	atom := rapid.SampledFrom([]string{"playertouchsme", "playertouchsme", "playerchats", "a", "!a", "b", "!b", "!washit"})
	test := rapid.Custom(func(t *rapid.T) string {
		operator := rapid.SampledFrom([]string{"&&", "||"}).Draw(t, "operator")
		return strings.Join(rapid.SliceOfN(atom, 1, 3).Draw(t, "atoms"), operator)
	})
	statement := rapid.SampledFrom([]string{
		"hide;", "show;", "dontblock;", "blockagain;", "return;", "setshape 1,32,48;",
		"if (playertouchsme) setlevel2 b.nw,1,2;", "if (playertouchsme) setlevel2 b.nw,3,4;",
	})
	block := func(of *rapid.Generator[string]) *rapid.Generator[string] {
		return rapid.Map(rapid.SliceOfN(of, 0, 3), func(list []string) string { return strings.Join(list, " ") })
	}
	for range 2 {
		body := block(statement)
		statement = rapid.OneOf(statement, rapid.Custom(func(t *rapid.T) string {
			return fmt.Sprintf("if (%s) { %s } else { %s }", test.Draw(t, "test"), body.Draw(t, "then"), body.Draw(t, "else"))
		}))
	}
	return block(statement)
}

func TestWhatIsSureToWorkHappensInTheGame(t *testing.T) {
	reader := scout.NewReader()
	rapid.Check(t, func(t *rapid.T) {
		script := scripts().Draw(t, "script")
		r := gametest.NewStage(t)
		flags := rapid.SampledFrom([]string{"", "a", "b", "a b"}).Draw(t, "flags")
		for flag := range strings.FieldsSeq(flags) {
			r.Given(packet.FlagSet{Name: flag})
		}
		r.AddToLevel(gametest.NPC("a.png", 30.5, 26, script))
		r.Given()
		npcs := reader.NPCsInGame(r.Game, r.Game.Level())
		inFile := reader.NPCsInFile([]level.NPC{{Image: "a.png", Pos: geom.At(30.5, 26), Script: script}}, wideOrStandIn)
		if diff := cmp.Diff(npcs, inFile); flags == "" && diff != "" {
			t.Fatal(diff)
		}
		if len(npcs) == 0 {
			npcs = []route.NPC{{}}
		}
		works := func(cue survey.Cue) bool { return cue.On == survey.OnTouch && cue.Works(r.Game.Scripts().HasFlag) }
		body := r.Game.Level().NPCs[0]
		hasOpened := false
		for range geom.Second / 2 {
			hasOpened = hasOpened || !body.Blocks()
			if r.Game.Level() == body.Level {
				r.Tick(geom.SetOf(geom.Up))
			}
		}
		r.Given()
		for _, warp := range npcs[0].Warps {
			if works(warp.Cue) && r.Game.Place() != warp.To {
				t.Fatalf("the player is at %v, and not %v", r.Game.Place(), warp.To)
			}
		}
		leadsHere := func(warp survey.CuedWarp) bool { return warp.To == r.Game.Place() }
		if r.Game.Level() != body.Level && !slices.ContainsFunc(npcs[0].Warps, leadsHere) {
			t.Fatalf("no warp to %v is listed", r.Game.Place())
		}
		if slices.ContainsFunc(npcs[0].Openings, works) && !hasOpened {
			t.Fatal("the NPC did not open")
		}
	})
}

func BenchmarkNPCsInGame(b *testing.B) {
	var lines []string
	for i := range 100 {
		script := fmt.Sprintf("if (playertouchsme && key%d) hide; if (won) hide;", i)
		lines = append(lines, gametest.NPC("a.png", float64(i%25*2), float64(i/25*4), script))
	}
	r := gametest.NewStage(b, lines...)
	reader := scout.NewReader()
	for b.Loop() {
		reader.NPCsInGame(r.Game, r.Game.Level())
	}
}
