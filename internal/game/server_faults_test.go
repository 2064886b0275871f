package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/level"
	"lintel/internal/net/dialect"
	"lintel/internal/net/packet"
)

func wantPlace(t *testing.T, r *rig, want level.Place) {
	t.Helper()
	if got := r.game.Place(); got != want {
		t.Errorf("the player is at %v, want %v", got, want)
	}
}

func wantNoFailure(t *testing.T, r *rig) {
	t.Helper()
	if failed := only[event.WarpFailed](r.events); len(failed) > 0 {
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
			world := newAtlas(t, fixture.Files{"a.nw": fixture.Field()})
			r := newRig(t, gserver3, world, level.Place{Level: "a.nw", Pos: c.from}, 0)
			r.settle()
			start := r.game.Place()
			r.walk(5, geom.Right, geom.Down)
			if pos := r.game.Place().Pos; c.from.X > 61*geom.TileSize && pos.X > start.Pos.X+geom.HalfTile {
				t.Errorf("they walked on into nothing, to %v", pos)
			}
			for _, dir := range c.keys {
				r.walk(5, dir)
			}
			if pos := r.game.Place().Pos; pos.X > geom.FromTiles(61.5) || pos.Y > geom.FromTiles(61) {
				t.Errorf("they came only to %v", pos)
			}
		})
	}
}

// withHole is a map whose first row GServer 3 counts as a, c, x.
func withHole(t *testing.T) *atlas {
	files := fixture.Files{
		"m.gmap": "GRMAP001\nWIDTH 4\nHEIGHT 2\nLEVELNAMES\n" +
			`"a.nw","","c.nw","x.nw"` + "\n" + `"d.nw","e.nw","f.nw","y.nw"` + "\nLEVELNAMESEND\n",
	}
	for _, name := range []string{"a", "c", "x", "d", "e", "f", "y"} {
		files[name+".nw"] = fixture.Field()
	}
	return newAtlas(t, files)
}

// packHoles has the server count columns as GServer 3 does.
func packHoles(t *testing.T, r *rig) {
	packed, err := level.ParseMap(strings.Replace(r.server.files["m.gmap"], `"",`, "", 1))
	fixture.Must(t, err)
	r.server.maps["m.gmap"] = packed
}

func TestSegmentsBeyondAHoleAreWalkedWhereTheFileHasThem(t *testing.T) {
	for _, kind := range kinds() {
		t.Run(string(kind), func(t *testing.T) {
			r := newRig(t, kind, withHole(t), place("f.nw", 60, 2), 2)
			if kind != gserver4 {
				packHoles(t, r)
			}
			for _, step := range []struct {
				dir  geom.Dir
				want level.Place
			}{
				{geom.Up, place("c.nw", 60, 60)},
				{geom.Right, place("x.nw", 2, 60)},
				{geom.Down, place("y.nw", 2, 2)},
			} {
				r.settle()
				r.walk(6, step.dir)
				r.settle()
				wantPlace(t, r, step.want)
			}
			wantNoFailure(t, r)
		})
	}
}

func TestNPCsAndPlayersBeyondAHoleAreShownInTheirOwnSegment(t *testing.T) {
	r := newRig(t, gserver3, withHole(t), place("y.nw", 2, 2), 0)
	packHoles(t, r)
	r.settle()
	r.walk(6, geom.Up)
	guard := npc(1, "guard.png", 5, 5, "")
	guard.Props = append(guard.Props, packet.NPCProp{ID: packet.NPCMapColumn, Number: 2})
	r.settle()
	r.add(guard, other(5, "m.gmap", geom.At(9, 9), packet.PlayerProp{ID: packet.MapColumn, Number: 2}))
	if npcs := r.game.World().Find("x.nw").NPCs; len(npcs) != 1 {
		t.Errorf("x.nw has %d NPCs", len(npcs))
	}
	if got := r.game.Others()[0].Shown; got != geom.At(9, 9).On(geom.Cell{Col: 3}) {
		t.Errorf("the other player is at %v", got)
	}
}

// warpToMapFile is pygserver's answer to a script's setlevel2 with a gmap's name.
func warpToMapFile(pos geom.Point) []packet.FromServer {
	return []packet.FromServer{
		packet.LevelName{Name: "m.gmap"},
		packet.Board{Tiles: &level.Board{}},
		packet.PlayerWarp{Level: "m.gmap", Pos: pos},
	}
}

func TestAServersWarpToAMapsFileEndsInTheSegmentThatWasMeant(t *testing.T) {
	r := newStage(t, pygserver, 2)
	before := *r.game.Level().Board
	r.server.send(warpToMapFile(geom.At(94, 30))...)
	r.settle()
	wantPlace(t, r, place("m_1_0.nw", 30, 30))
	wantNoFailure(t, r)
	if *r.game.World().Find("a.nw").Board != before {
		t.Error("the map's blank board replaced that of the level before")
	}
}

func TestAServersWarpToNoSegmentOfAMapFailsOnce(t *testing.T) {
	r := newStage(t, pygserver, 2)
	r.server.send(warpToMapFile(geom.At(30, 94))...)
	r.settle()
	wantPlace(t, r, place("a.nw", 30, 30))
	if diff := cmp.Diff([]event.WarpFailed{{Level: "m.gmap"}}, only[event.WarpFailed](r.events)); diff != "" {
		t.Error(diff)
	}
}

func TestPatienceLastsWhileDataFlows(t *testing.T) {
	for name, flow := range map[string]game.Input{
		"parts of a file":  {Packets: []packet.FromServer{packet.File{Name: "big.png"}}},
		"parts of a frame": {Facts: []game.Fact{game.DataFlowing{}}},
	} {
		t.Run(name, func(t *testing.T) {
			r := newStage(t, gserver3, 0)
			r.walk(9.5, geom.Right)
			r.delay = func() geom.Ticks { return 2 * dialect.Patience }
			r.walk(10, geom.Up)
			for range 4 * dialect.Patience / geom.Second {
				r.down.due = slices.Insert(r.down.due, 0, make([]geom.Ticks, len(flow.Packets))...)
				r.down.items = slices.Insert(r.down.items, 0, flow.Packets...)
				for _, fact := range flow.Facts {
					r.facts.put(0, fact)
				}
				r.run(0, geom.Second)
			}
			r.delay = func() geom.Ticks { return 0 }
			r.settle()
			wantNoFailure(t, r)
			if got := r.game.Place().Level; got != "b.nw" {
				t.Errorf("the player is in %s", got)
			}
		})
	}
}

func TestAChangeToAnNPCInTheNextLevelOfABigmapStaysOutOfThisOne(t *testing.T) {
	r := newStage(t, gserver3, 0)
	r.add(packet.NPCProps{NPC: 7, Props: []packet.NPCProp{
		{ID: packet.NPCExactX, Number: 80},
		{ID: packet.NPCImage, Text: "x.png"},
	}})
	r.walk(9.5, geom.Right)
	r.walk(10, geom.Up)
	r.settle()
	r.add(npc(7, "x.png", 5, 1, ""))
	got := map[text.Name]int{}
	for _, name := range []text.Name{"a.nw", "b.nw"} {
		got[name] = len(r.game.World().Find(name).NPCs)
	}
	if diff := cmp.Diff(map[text.Name]int{"a.nw": 0, "b.nw": 1}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAChestWithASignJustBelowItOpensOnTheFirstPush(t *testing.T) {
	for _, signRow := range []int{21, 22} {
		t.Run(fmt.Sprint("row ", signRow), func(t *testing.T) {
			r := newStage(t, gserver3, 0)
			r.add(
				packet.LevelChest{Chest: level.Chest{At: geom.Tile{X: 30, Y: 20}, Sign: -1}},
				packet.LevelSign{At: geom.Tile{X: 30, Y: signRow}, Glyphs: level.EncodeSign("Mine")},
			)
			r.walk(20, geom.Up)
			opened := only[packet.OpenChest](r.sent)
			if read := only[event.ReadSign](r.events); len(opened) != 1 || len(read) != 1 {
				t.Errorf("opened %v, and read %v", opened, read)
			}
		})
	}
}
