package game_test

import (
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/player"
	"lintel/internal/game/sim"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

func TestWhatGlovesLift(t *testing.T) {
	for name, c := range map[string]struct {
		thing  level.Thing
		gloves int
		want   packet.Carry
	}{
		"a bush, barehanded":     {level.Bush, 0, packet.CarryBush},
		"a sign, barehanded":     {level.Signpost, 0, packet.CarrySign},
		"not a vase, barehanded": {level.Vase, 0, packet.CarryNothing},
		"a vase":                 {level.Vase, 1, packet.CarryVase},
		"not a stone":            {level.Stone, 1, packet.CarryNothing},
		"a stone":                {level.Stone, 2, packet.CarryStone},
		"not a black stone":      {level.BlackStone, 2, packet.CarryNothing},
		"a black stone":          {level.BlackStone, 3, packet.CarryBlackStone},
		"not grass":              {level.Grass, 3, packet.CarryNothing},
	} {
		t.Run(name, func(t *testing.T) {
			r := newYard(t)
			r.add(thingAt(c.thing, 30, 33), packet.Set(number(packet.GlovePower, c.gloves)))
			r.finish(game.Grab{})
			wantEqual(t, "carried", c.want, r.game.Player().Carrying)
			var want []packet.BoardModify
			if c.want != packet.CarryNothing {
				want = append(want, packet.BoardModify{Rect: geom.Rect{X: 30, Y: 33, W: 2, H: 2}, Tiles: c.thing.Leaves()})
			}
			wantEqual(t, "changes", want, only[packet.BoardModify](r.sent))
		})
	}
}

func TestAThrowIsAnnouncedBeforeTheHandsEmptyAndFliesOverLowThings(t *testing.T) {
	for name, c := range map[string]struct {
		inTheWay packet.BoardModify
		landsAt  float64
	}{
		"a bush": {thingAt(level.Bush, 30, 36), 39.5},
		"a wall": {
			packet.BoardModify{Rect: geom.Rect{X: 31, Y: 37, W: 1, H: 1}, Tiles: []level.TileID{fixture.Wall}}, 34.9375,
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newYard(t)
			r.add(thingAt(level.Vase, 30, 33), c.inTheWay)
			r.finish(game.Grab{})
			r.sent = nil
			r.do(game.Grab{})
			for len(inLevel[*sim.Thrown](r)) > 0 {
				r.tick(0)
			}
			want := []packet.FromClient{packet.ThrowCarried{}, packet.Set(packet.CarryNothing.Prop())}
			wantEqual(t, "packets", want, overTheWire(t, r.sent[:2]))
			wantEqual(t, "where it breaks", geom.At(30.5, c.landsAt), inLevel[*sim.Debris](r)[0].Pos)
		})
	}
}

func crate(handling world.Handling) packet.NPCProps {
	p := npc(1, "crate.png", 30.5, 33, "")
	p.Props = append(p.Props, packet.NPCProp{ID: packet.NPCBlocking, Number: int(handling)})
	return p
}

func TestAnNPCIsCarriedAndThrownByItsOwnProps(t *testing.T) {
	r := newYard(t)
	r.add(crate(world.CanBeCarried))
	r.finish(game.Grab{})
	r.walk(10, geom.Right)
	wantPlace(t, r, place("a.nw", 40, 30))
	r.finish(game.Grab{})
	landed := geom.At(49, 31)
	moves := only[packet.NPCProps](overTheWire(t, r.sent))
	wantEqual(t, "where the others have it", landed, moves[len(moves)-1].Pos(geom.Point{}))
	wantEqual(t, "where it is", landed, r.game.Level().NPCs[0].Pos)
	wantEqual(t, "whether it blocks", true, r.game.Level().NPCs[0].Blocks())
	wantEqual(t, "the prop that crashes GServer", nil, r.sentNumbers(packet.CarriedNPC))
}

func TestPushingAndPulling(t *testing.T) {
	wall := fixture.Patch{Tile: fixture.Wall, X: 30, Y: 36, W: 4, H: 1}
	for name, c := range map[string]struct {
		handling world.Handling
		buttons  player.Buttons
		key      geom.Dir
		// wantNPC and wantPlayer are rows.
		wantNPC, wantPlayer float64
	}{
		"pushed up to a wall":     {world.CanBePushed, 0, geom.Down, 34, 31},
		"not pushed":              {world.CanBePulled, 0, geom.Down, 33, 30},
		"pulled a tile at a time": {world.CanBePulled, player.GrabButton, geom.Up, 29, 26},
		"not pulled":              {world.CanBePushed, player.GrabButton, geom.Up, 33, 30},
	} {
		t.Run(name, func(t *testing.T) {
			r := newYard(t, wall)
			r.add(crate(c.handling))
			r.buttons = c.buttons
			r.run(geom.SetOf(c.key), 4*sim.ShoveTime)
			wantEqual(t, "the NPC", geom.At(30.5, c.wantNPC), r.game.Level().NPCs[0].Pos)
			wantPlace(t, r, place("a.nw", 30, c.wantPlayer))
		})
	}
}

func TestABlockOfTilesIsPushedByOneChangeFourTilesSquare(t *testing.T) {
	r := newYard(t)
	r.add(thingAt(level.Block, 30, 33))
	r.run(geom.SetOf(geom.Down), sim.ShoveTime)
	want := fixture.Board()
	thingAt(level.Block, 30, 34).Apply(want)
	changes := only[packet.BoardModify](r.sent)
	if *r.game.Level().Board != *want || len(changes) != 1 || changes[0].Rect != (geom.Rect{X: 29, Y: 32, W: 4, H: 4}) {
		t.Errorf("the changes are %v", changes)
	}
}

func TestAHorseIsMountedRiddenAndLeft(t *testing.T) {
	r := newYard(t)
	r.add(packet.HorseAdd{Pos: geom.At(30, 32), Bushes: 2, Image: "pony.png"})
	r.do(game.Grab{})
	r.run(geom.SetOf(geom.Right), geom.Second)
	r.do(game.Grab{})
	wantEqual(t, "mounted", []packet.HorseDel{{Pos: geom.At(30, 32)}}, only[packet.HorseDel](r.sent))
	left := packet.HorseAdd{Pos: geom.At(45, 32), Dir: geom.Right, Bushes: 2, Image: "pony.png"}
	wantEqual(t, "left", []packet.HorseAdd{left}, only[packet.HorseAdd](overTheWire(t, r.sent)))
	r.run(0, 31*geom.Second)
	wantEqual(t, "horses after half a minute", 0, len(inLevel[*sim.Horse](r)))
}

func TestABoatStaysInTheWaterAndAHorseOutOfIt(t *testing.T) {
	for name, c := range map[string]struct {
		lake  fixture.Patch
		wantX float64
	}{
		"a boat":  {fixture.Patch{Tile: fixture.Water, X: 20, Y: 20, W: 20, H: 20}, 37.5},
		"a horse": {fixture.Patch{Tile: fixture.Water, X: 36, Y: 20, W: 20, H: 20}, 33.5},
	} {
		t.Run(name, func(t *testing.T) {
			r := newYard(t, c.lake)
			r.add(packet.HorseAdd{Pos: geom.At(30, 32), Image: "ride.png"})
			r.do(game.Grab{})
			r.run(geom.SetOf(geom.Right), geom.Second)
			wantPlace(t, r, place("a.nw", c.wantX, 32))
		})
	}
}

func TestAHorseThatComesWithALevelOfGServer3StandsWhereItWasLeft(t *testing.T) {
	r := newStage(t, gserver3, 0)
	r.server.at.Level = "b.nw"
	r.server.announce(r.server.at)
	r.server.content("b.nw", true)
	r.add(packet.HorseAdd{Pos: geom.At(24, 25)}, packet.SetActiveLevel{Name: "b.nw"}, packet.HorseAdd{Pos: geom.At(9, 9)})
	horses := inLevel[*sim.Horse](r)
	wantEqual(t, "horses", []geom.Point{geom.At(40, 25), geom.At(9, 9)}, []geom.Point{horses[0].Pos, horses[1].Pos})
}

func TestDroppingAnItem(t *testing.T) {
	for name, c := range map[string]struct {
		item level.Item
		want []packet.FromClient
	}{
		"a blue rupee": {level.BlueRupee, []packet.FromClient{
			packet.ItemAdd{Pos: geom.At(30.5, 33), Item: level.BlueRupee}, packet.Set(number(packet.Rupees, 2)),
		}},
		"a heart": {level.Heart, []packet.FromClient{
			packet.ItemAdd{Pos: geom.At(30.5, 33), Item: level.Heart}, packet.Set(number(packet.HalfHearts, 4)),
		}},
		"more than they have": {level.RedRupee, nil},
		"their sword":         {level.Sword, nil},
	} {
		t.Run(name, func(t *testing.T) {
			r := newYard(t)
			r.finish(game.Drop{Item: c.item})
			wantEqual(t, "packets", c.want, r.sent)
			wantEqual(t, "wounds", nil, only[event.Hurt](r.events))
		})
	}
}

func TestADroppedItemIsOutOfReachFromAnyPixel(t *testing.T) {
	for _, dir := range geom.Dirs() {
		for px := range geom.HalfTile {
			r := newYard(t)
			r.add(packet.Exactly(geom.At(30, 30).Add(geom.Offset{X: px, Y: px}), number(packet.Facing, int(dir))))
			r.finish(game.Drop{Item: level.GreenRupee})
			if items := inLevel[*sim.Item](r); len(items) != 1 {
				t.Errorf("facing %v and %d px off, there are %d", dir, px, len(items))
			}
		}
	}
}

func TestAChestShowsWhatItGave(t *testing.T) {
	r := newYard(t)
	r.add(packet.LevelChest{Chest: level.Chest{At: geom.Tile{X: 30, Y: 28}, Item: level.Bow, Sign: -1}})
	r.walk(2, geom.Up)
	wantEqual(t, "the prize", level.Bow, inLevel[*sim.Prize](r)[0].Kind)
	r.run(0, 2*geom.Second)
	wantEqual(t, "prizes later", 0, len(inLevel[*sim.Prize](r)))
}

func TestAGhostPassesThroughWallsAndNPCs(t *testing.T) {
	r := newYard(t, fixture.Patch{Tile: fixture.Wall, Y: 40, W: 64, H: 2})
	r.add(crate(0))
	r.buttons = player.Ghost
	r.walk(50, geom.Down)
	wantPlace(t, r, place("a.nw", 30, 61))
}

func TestItemsThatAreDroppedOneAfterAnotherAreAllThere(t *testing.T) {
	r := newYard(t)
	for range 3 {
		r.do(game.Drop{Item: level.GreenRupee})
	}
	wantEqual(t, "items", 3, len(inLevel[*sim.Item](r)))
}
