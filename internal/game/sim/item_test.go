package sim_test

import (
	"fmt"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/gametest"
	"lintel/internal/game/sim"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

func TestChestsBlockAndOpenAndItemsArePickedUp(t *testing.T) {
	village := gametest.Village(t, gametest.Chest(10, 20, level.RedRupee))
	r := gametest.New(t, gametest.Preview, village, gametest.Place("town.nw", 9.5, 30), 0)
	r.Inject(packet.ItemAdd{Pos: geom.At(10.5, 26), Item: level.Heart})
	r.Settle()
	r.Walk(20, geom.Up)
	gametest.Equal(t, "the position", geom.At(9.5, 21), r.Game.Place().Pos)
	gametest.Equal(t, "opened", []packet.OpenChest{{At: geom.Tile{X: 10, Y: 20}}}, gametest.Sent[packet.OpenChest](r))
	gametest.Equal(t, "taken", []packet.ItemTake{{Pos: geom.At(10.5, 26)}}, gametest.Sent[packet.ItemTake](r))
	gametest.Equal(t, "the items left", 0, len(gametest.Entities[*sim.Item](r.Game, r.Game.Level())))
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

func TestAChestShowsWhatItGave(t *testing.T) {
	r := gametest.NewYard(t, gametest.Chest(30, 28, level.Bow))
	r.Walk(2, geom.Up)
	gametest.Equal(t, "the prize", level.Bow, gametest.InLevel[*sim.Prize](r)[0].Kind)
	r.Run(0, 2*geom.Second)
	gametest.Equal(t, "prizes later", 0, len(gametest.InLevel[*sim.Prize](r)))
}

func TestDroppingAnItem(t *testing.T) {
	for name, c := range map[string]struct {
		item level.Item
		want []packet.FromClient
	}{
		"a blue rupee": {level.BlueRupee, []packet.FromClient{
			packet.ItemAdd{Pos: geom.At(30.5, 33), Item: level.BlueRupee}, packet.Set(gametest.Number(packet.Rupees, 2)),
		}},
		"a heart": {level.Heart, []packet.FromClient{
			packet.ItemAdd{Pos: geom.At(30.5, 33), Item: level.Heart}, packet.Set(gametest.Number(packet.HalfHearts, 4)),
		}},
		"more than they have": {level.RedRupee, nil},
		"their sword":         {level.Sword, nil},
	} {
		t.Run(name, func(t *testing.T) {
			r := gametest.NewYard(t)
			r.Finish(game.Drop{Item: c.item})
			gametest.Equal(t, "packets", c.want, r.Sent)
			gametest.Equal(t, "wounds", nil, gametest.Events[event.Hurt](r))
		})
	}
}

func TestADroppedItemIsOutOfReachFromAnyPixel(t *testing.T) {
	for _, dir := range geom.Dirs() {
		for px := range geom.HalfTile {
			r := gametest.NewYard(t)
			r.Given(packet.Exactly(geom.At(30, 30).Add(geom.Offset{X: px, Y: px}), gametest.Number(packet.Facing, int(dir))))
			r.Finish(game.Drop{Item: level.GreenRupee})
			if items := gametest.InLevel[*sim.Item](r); len(items) != 1 {
				t.Errorf("facing %v and %d px off, there are %d", dir, px, len(items))
			}
		}
	}
}

func TestItemsThatAreDroppedOneAfterAnotherAreAllThere(t *testing.T) {
	r := gametest.NewYard(t)
	for range 3 {
		r.Do(game.Drop{Item: level.GreenRupee})
	}
	gametest.Equal(t, "items", 3, len(gametest.InLevel[*sim.Item](r)))
}

func TestTwoItemsOnOneSpotAreBothKept(t *testing.T) {
	r := gametest.NewYard(t)
	spot := geom.At(30.5, 34)
	r.Given(packet.ItemAdd{Pos: spot, Item: level.Heart}, packet.ItemAdd{Pos: spot}, packet.ItemAdd{Pos: spot})
	r.Given(packet.ItemDel{Pos: spot})
	r.Walk(3, geom.Down)
	gametest.Equal(t, "taken", []packet.ItemTake{{Pos: spot}, {Pos: spot}}, gametest.Sent[packet.ItemTake](r))
}
