package game_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/gametest"
	"lintel/internal/level"
	"lintel/internal/net/dialect"
	"lintel/internal/net/packet"
)

func wantNoFailure(t *testing.T, r *gametest.Rig) {
	t.Helper()
	if failed := gametest.Events[event.WarpFailed](r); len(failed) > 0 {
		t.Errorf("warps failed: %v", failed)
	}
}

func TestAPlayerBeyondAnyEdgeOrCornerWalksBackOn(t *testing.T) {
	for name, c := range map[string]struct {
		from geom.Point
		keys []geom.Dir
	}{
		"bottom right, up first":   {geom.At(64, 64), []geom.Dir{geom.Up, geom.Left}},
		"bottom right, left first": {geom.At(64, 64), []geom.Dir{geom.Left, geom.Up}},
		"half off both":            {geom.At(62.5, 62), []geom.Dir{geom.Up, geom.Left}},
		"right":                    {geom.At(64, 30), []geom.Dir{geom.Left}},
		"bottom":                   {geom.At(30, 64), []geom.Dir{geom.Up}},
	} {
		t.Run(name, func(t *testing.T) {
			world := gametest.NewWorld(t, fixture.Files{"a.nw": fixture.Field()})
			r := gametest.New(t, gametest.Preview, world, level.Place{Level: "a.nw", Pos: c.from}, 0)
			r.Settle()
			start := r.Game.Place()
			r.Walk(5, geom.Right, geom.Down)
			if pos := r.Game.Place().Pos; c.from.X > 61*geom.TileSize && pos.X > start.Pos.X+geom.HalfTile {
				t.Errorf("they walked on into nothing, to %v", pos)
			}
			for _, dir := range c.keys {
				r.Walk(5, dir)
			}
			if pos := r.Game.Place().Pos; pos.X > geom.FromTiles(61.5) || pos.Y > geom.FromTiles(61) {
				t.Errorf("they came only to %v", pos)
			}
		})
	}
}

// mapWithHole has an empty name in its first row. GServer 3 skips that, and so counts the row as a, c, x.
const mapWithHole = `GRMAP001
WIDTH 4
HEIGHT 2
LEVELNAMES
"a.nw","","c.nw","x.nw"
"d.nw","e.nw","f.nw","y.nw"
LEVELNAMESEND
`

func withHole(t *testing.T) *gametest.World {
	files := fixture.Files{"m.gmap": mapWithHole}
	for _, name := range []string{"a", "c", "x", "d", "e", "f", "y"} {
		files[name+".nw"] = fixture.Field()
	}
	return gametest.NewWorld(t, files)
}

// packHoles has the server count columns as GServer 3 does.
func packHoles(t *testing.T, r *gametest.Rig) {
	packed, err := level.ParseMap(strings.Replace(mapWithHole, `"",`, "", 1))
	fixture.Must(t, err)
	r.Imitation.Maps["m.gmap"] = packed
}

func TestSegmentsBeyondAHoleAreWalkedWhereTheFileHasThem(t *testing.T) {
	for _, kind := range gametest.Imitations() {
		t.Run(string(kind), func(t *testing.T) {
			r := gametest.New(t, kind, withHole(t), gametest.Place("f.nw", 60, 2), 2)
			if kind != gametest.GServer4 {
				packHoles(t, r)
			}
			for _, step := range []struct {
				dir  geom.Dir
				want level.Place
			}{
				{geom.Up, gametest.Place("c.nw", 60, 60)},
				{geom.Right, gametest.Place("x.nw", 2, 60)},
				{geom.Down, gametest.Place("y.nw", 2, 2)},
			} {
				r.Settle()
				r.Walk(6, step.dir)
				r.Settle()
				gametest.Equal(t, "the place", step.want, r.Game.Place())
			}
			wantNoFailure(t, r)
		})
	}
}

func TestNPCsAndPlayersBeyondAHoleAreShownInTheirOwnSegment(t *testing.T) {
	r := gametest.New(t, gametest.GServer3, withHole(t), gametest.Place("y.nw", 2, 2), 0)
	packHoles(t, r)
	r.Settle()
	r.Walk(6, geom.Up)
	guard := gametest.DescribedNPC(1, "guard.png", 5, 5, "")
	guard.Props = append(guard.Props, packet.NPCProp{ID: packet.NPCMapColumn, Number: 2})
	r.Settle()
	r.Given(guard, gametest.Other(5, "m.gmap", geom.At(9, 9), packet.PlayerProp{ID: packet.MapColumn, Number: 2}))
	if npcs := r.Game.World().Find("x.nw").NPCs; len(npcs) != 1 {
		t.Errorf("x.nw has %d NPCs", len(npcs))
	}
	if got := r.Game.Others()[0].Shown; got != geom.At(9, 9).On(geom.Cell{Col: 3}) {
		t.Errorf("the other player is at %v", got)
	}
}

// warpToMapFile returns pygserver's answer to a script's setlevel2 with a gmap's name.
func warpToMapFile(pos geom.Point) []packet.FromServer {
	return []packet.FromServer{
		packet.LevelName{Name: "m.gmap"},
		packet.Board{Tiles: &level.Board{}},
		packet.PlayerWarp{Level: "m.gmap", Pos: pos},
	}
}

func TestAServersWarpToAMapsFileEndsInTheSegmentThatWasMeant(t *testing.T) {
	r := gametest.Enter(t, gametest.Pygserver, gametest.StageWorld(t), 2)
	before := *r.Game.Level().Board
	r.Inject(warpToMapFile(geom.At(94, 30))...)
	r.Settle()
	r.WantAt("m_1_0.nw", 30, 30)
	wantNoFailure(t, r)
	if *r.Game.World().Find("a.nw").Board != before {
		t.Error("the map's blank board replaced that of the level before")
	}
}

func TestAServersWarpToNoSegmentOfAMapFailsOnce(t *testing.T) {
	r := gametest.Enter(t, gametest.Pygserver, gametest.StageWorld(t), 2)
	r.Inject(warpToMapFile(geom.At(30, 94))...)
	r.Settle()
	r.WantAt("a.nw", 30, 30)
	if diff := cmp.Diff([]event.WarpFailed{{Level: "m.gmap"}}, gametest.Events[event.WarpFailed](r)); diff != "" {
		t.Error(diff)
	}
}

func TestPatienceLastsWhileDataFlows(t *testing.T) {
	for name, flow := range map[string]game.Input{
		"parts of a file":  {Packets: []packet.FromServer{packet.File{Name: "big.png"}}},
		"parts of a frame": {Facts: []game.Fact{game.DataFlowing{}}},
	} {
		t.Run(name, func(t *testing.T) {
			r := gametest.NewStage(t)
			r.Walk(9.5, geom.Right)
			r.Delay = func() geom.Ticks { return 2 * dialect.Patience }
			r.Walk(10, geom.Up)
			for range 4 * dialect.Patience / geom.Second {
				r.Packets = flow.Packets
				r.Facts = flow.Facts
				r.Run(0, geom.Second)
			}
			r.Delay = func() geom.Ticks { return 0 }
			r.Settle()
			wantNoFailure(t, r)
			if got := r.Game.Place().Level; got != "b.nw" {
				t.Errorf("the player is in %s", got)
			}
		})
	}
}

func TestAChangeToAnNPCInTheNextLevelOfABigmapStaysOutOfThisOne(t *testing.T) {
	r := gametest.NewStage(t)
	r.Given(packet.NPCProps{NPC: 7, Props: []packet.NPCProp{
		{ID: packet.NPCExactX, Number: 80},
		{ID: packet.NPCImage, Text: "x.png"},
	}})
	r.Walk(9.5, geom.Right)
	r.Walk(10, geom.Up)
	r.Settle()
	r.Given(gametest.DescribedNPC(7, "x.png", 5, 1, ""))
	got := map[text.Name]int{}
	for _, name := range []text.Name{"a.nw", "b.nw"} {
		got[name] = len(r.Game.World().Find(name).NPCs)
	}
	if diff := cmp.Diff(map[text.Name]int{"a.nw": 0, "b.nw": 1}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAChestWithASignJustBelowItOpensOnTheFirstPush(t *testing.T) {
	for _, signRow := range []int{21, 22} {
		t.Run(fmt.Sprint("row ", signRow), func(t *testing.T) {
			r := gametest.NewStage(t, gametest.Chest(30, 20, level.GreenRupee), gametest.Sign(30, signRow, "Mine"))
			r.Walk(20, geom.Up)
			opened := gametest.Sent[packet.OpenChest](r)
			if read := gametest.Events[event.ReadSign](r); len(opened) != 1 || len(read) != 1 {
				t.Errorf("opened %v, and read %v", opened, read)
			}
		})
	}
}
