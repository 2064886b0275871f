package travel_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/base/geom"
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
