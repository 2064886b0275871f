package game_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/gametest"
	"lintel/internal/game/sim"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

func TestTileChangesComeInEitherFormAndOutlastAskingForLayers(t *testing.T) {
	r := gametest.New(t, gametest.Preview, gametest.Village(t), gametest.Place("jail.nw", 9, 9), 0)
	r.Request(packet.AdjacentLevel{Level: "town.nw"}, packet.AdjacentLevel{Level: "jail.nw"})
	const ploBoardModify = 7
	r.Inject(
		packet.BoardLayer{Layer: 1, Tiles: fixture.Board()},
		gametest.FromBytes(t, ploBoardModify, "!!!!%E"),        // The tile at 1, 1, as a Graal number.
		gametest.FromBytes(t, ploBoardModify, "\"!!!\xa5\x02"), // The tile at 2, 1, as two plain bytes.
	)
	r.Run(0, 3*geom.Second)
	asked := slices.Contains(gametest.Sent[packet.AdjacentLevel](r), packet.AdjacentLevel{Level: "jail.nw"})
	gametest.Equal(t, "asked again", true, asked)
	gametest.Equal(t, "the tiles", []level.TileID{0x2A5, 0x2A5}, r.Game.Level().Board[65:67])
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

func TestAWholeMapsNPCsFindTheirSegments(t *testing.T) {
	r := gametest.New(t, gametest.GServer4, gametest.Isles(t), gametest.Place(gametest.Segment(1, 1), 30, 30), 0)
	r.Inject(packet.NPCProps{NPC: 7, Props: []packet.NPCProp{
		{ID: packet.NPCMapColumn, Number: 2},
		{ID: packet.NPCMapRow, Number: 2},
	}})
	r.Settle()
	here := r.Game.Level().NPCs
	there := r.Game.World().Find(gametest.Segment(2, 2)).NPCs
	if len(here) != 0 || len(there) != 1 {
		t.Errorf("%d NPCs here, and %d there", len(here), len(there))
	}
}

func TestTheServerCanFreezeThePlayer(t *testing.T) {
	r := gametest.New(t, gametest.GServer4, gametest.Village(t), gametest.Place("jail.nw", 9, 9), 0)
	r.Inject(packet.Freeze{})
	r.Walk(5, geom.Down)
	r.Inject(packet.Unfreeze{})
	r.Walk(2, geom.Down)
	if r.Game.Place().Pos != geom.At(9, 11) {
		t.Errorf("at %v", r.Game.Place())
	}
}

func TestWhatOnlyPygserverIsSpared(t *testing.T) {
	board := fixture.Board()
	bush := packet.BoardModify{
		Rect:  geom.Rect{X: 30, Y: 20, W: 2, H: 2},
		Tiles: []level.TileID{0x002, 0x003, 0x012, 0x013},
	}
	bush.Apply(board)
	world := gametest.NewWorld(t, fixture.Files{"a.nw": fixture.NW(board)})
	start := gametest.Place("a.nw", 29.5, 21)
	gametest.OnEach(t, gametest.Dialects(), world, start, 0, func(t *testing.T, r *gametest.Rig) {
		r.Given(packet.Set(packet.ColoursProp(nil, packet.EightColours, ""), packet.PlayerProp{ID: packet.Facing}))
		r.Do(game.Swing{})
		r.Given(packet.Freeze{}, packet.ItemAdd{Pos: geom.At(5, 5)})
		r.Run(0, 11*geom.Second)
		r.Inject(packet.Unfreeze{})
		here := r.Game.Level()
		frozen := r.Game.Frozen()
		r.Settle()
		r.Run(0, 1)
		spared := r.Kind == gametest.Pygserver
		gametest.Equal(t, "the cut bush", 0x2A5, here.Board.At(geom.Tile{X: 30, Y: 20}))
		gametest.Equal(t, "still frozen", !spared, frozen)
		gametest.Equal(t, "the item is still there", spared, len(gametest.Entities[*sim.Item](r.Game, here)) == 1)
		r.Given(bush)
		r.Do(game.Swing{})
		gametest.Equal(t, "the cut is sent", !spared, len(gametest.Sent[packet.BoardModify](r)) > 0)
	})
}
