package sim_test

import (
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/gametest"
	"lintel/internal/game/player"
	"lintel/internal/game/sim"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// thingAhead returns the tiles of a thing just below a player who has entered a yard.
func thingAhead(thing level.Thing) []fixture.Patch { return fixture.Thing(thing, 30, 33) }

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
			r := gametest.NewTiledYard(t, fixture.Board(thingAhead(c.thing)...))
			r.GivenProps(gametest.Number(packet.GlovePower, c.gloves))
			r.Finish(game.Grab{})
			gametest.Equal(t, "carried", c.want, r.Game.Player().Carrying)
			var want []packet.BoardModify
			if c.want != packet.CarryNothing {
				want = append(want, packet.BoardModify{Rect: geom.Rect{X: 30, Y: 33, W: 2, H: 2}, Tiles: c.thing.Leaves()})
			}
			gametest.Equal(t, "changes", want, gametest.Sent[packet.BoardModify](r))
		})
	}
}

func TestAThrowIsAnnouncedBeforeTheHandsEmptyAndFliesOverLowThings(t *testing.T) {
	for name, c := range map[string]struct {
		inTheWay []fixture.Patch
		landsAt  float64
	}{
		"a bush": {fixture.Thing(level.Bush, 30, 36), 39.5},
		"a wall": {[]fixture.Patch{{Tile: fixture.Wall, X: 31, Y: 37, W: 1, H: 1}}, 34.9375},
	} {
		t.Run(name, func(t *testing.T) {
			r := gametest.NewTiledYard(t, fixture.Board(append(thingAhead(level.Vase), c.inTheWay...)...))
			r.Finish(game.Grab{})
			r.Sent = nil
			r.Do(game.Grab{})
			for len(gametest.InLevel[*sim.Thrown](r)) > 0 {
				r.Tick(0)
			}
			want := []packet.FromClient{packet.ThrowCarried{}, packet.Set(packet.CarryNothing.Prop())}
			gametest.Equal(t, "packets", want, gametest.OverTheWire(t, r.Sent[:2]))
			gametest.Equal(t, "where it breaks", geom.At(30.5, c.landsAt), gametest.InLevel[*sim.Debris](r)[0].Pos)
		})
	}
}

// newCrateYard returns a yard with an NPC just below the player. It has no script: a prop says how it can be handled.
func newCrateYard(t *testing.T, handling world.Handling, patches ...fixture.Patch) *gametest.Rig {
	r := gametest.NewTiledYard(t, fixture.Board(patches...), gametest.NPC("crate.png", 30.5, 33, ""))
	r.Given(packet.NPCProps{NPC: 1, Props: []packet.NPCProp{{ID: packet.NPCBlocking, Number: int(handling)}}})
	return r
}

func TestAnNPCIsCarriedAndThrownByItsOwnProps(t *testing.T) {
	r := newCrateYard(t, world.CanBeCarried)
	r.Finish(game.Grab{})
	r.Walk(10, geom.Right)
	r.WantAt("a.nw", 40, 30)
	r.Finish(game.Grab{})
	landed := geom.At(49, 31)
	moves := gametest.Read[packet.NPCProps](r)
	gametest.Equal(t, "where the others have it", landed, moves[len(moves)-1].Pos(geom.Point{}))
	gametest.Equal(t, "where it is", landed, r.Game.Level().NPCs[0].Pos)
	gametest.Equal(t, "whether it blocks", true, r.Game.Level().NPCs[0].Blocks())
	gametest.Equal(t, "the prop that crashes GServer", nil, r.SentNumbers(packet.CarriedNPC))
}

func TestPushingAndPulling(t *testing.T) {
	wall := fixture.Patch{Tile: fixture.Wall, X: 30, Y: 36, W: 4, H: 1}
	for name, c := range map[string]struct {
		handling world.Handling
		buttons  player.Buttons
		key      geom.Dir
		// wantNPC and wantPlayer are the rows in which they end.
		wantNPC, wantPlayer float64
	}{
		"pushed up to a wall":     {world.CanBePushed, 0, geom.Down, 34, 31},
		"not pushed":              {world.CanBePulled, 0, geom.Down, 33, 30},
		"pulled a tile at a time": {world.CanBePulled, player.GrabButton, geom.Up, 29, 26},
		"not pulled":              {world.CanBePushed, player.GrabButton, geom.Up, 33, 30},
	} {
		t.Run(name, func(t *testing.T) {
			r := newCrateYard(t, c.handling, wall)
			r.Buttons = c.buttons
			r.Run(geom.SetOf(c.key), 4*sim.ShoveTime)
			gametest.Equal(t, "the NPC", geom.At(30.5, c.wantNPC), r.Game.Level().NPCs[0].Pos)
			r.WantAt("a.nw", 30, c.wantPlayer)
		})
	}
}

func TestABlockOfTilesIsPushedByOneChangeFourTilesSquare(t *testing.T) {
	r := gametest.NewTiledYard(t, fixture.Board(thingAhead(level.Block)...))
	r.Run(geom.SetOf(geom.Down), sim.ShoveTime)
	want := fixture.Board(fixture.Thing(level.Block, 30, 34)...)
	changes := gametest.Sent[packet.BoardModify](r)
	if *r.Game.Level().Board != *want || len(changes) != 1 || changes[0].Rect != (geom.Rect{X: 29, Y: 32, W: 4, H: 4}) {
		t.Errorf("the changes are %v", changes)
	}
}

func TestAHorseIsMountedRiddenAndLeft(t *testing.T) {
	r := gametest.NewYard(t)
	r.Given(packet.HorseAdd{Pos: geom.At(30, 32), Bushes: 2, Image: "pony.png"})
	r.Do(game.Grab{})
	r.Run(geom.SetOf(geom.Right), geom.Second)
	r.Do(game.Grab{})
	gametest.Equal(t, "mounted", []packet.HorseDel{{Pos: geom.At(30, 32)}}, gametest.Sent[packet.HorseDel](r))
	left := packet.HorseAdd{Pos: geom.At(45, 32), Dir: geom.Right, Bushes: 2, Image: "pony.png"}
	gametest.Equal(t, "left", []packet.HorseAdd{left}, gametest.Read[packet.HorseAdd](r))
	r.Loses = gametest.Is[packet.HorseDel] // The client must remove the horse by itself.
	r.Run(0, 31*geom.Second)
	gametest.Equal(t, "horses after half a minute", 0, len(gametest.InLevel[*sim.Horse](r)))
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
			r := gametest.NewTiledYard(t, fixture.Board(c.lake))
			r.Given(packet.HorseAdd{Pos: geom.At(30, 32), Image: "ride.png"})
			r.Do(game.Grab{})
			r.Run(geom.SetOf(geom.Right), geom.Second)
			r.WantAt("a.nw", c.wantX, 32)
		})
	}
}

func TestAHorseThatComesWithALevelOfGServer3StandsWhereItWasLeft(t *testing.T) {
	r := gametest.Enter(t, gametest.GServer3, gametest.StageWorld(t), 0)
	r.Imitation.Extras = []packet.FromServer{packet.HorseAdd{Pos: geom.At(24, 25)}}
	r.Warp(gametest.Place("b.nw", 30, 30))
	r.Given(packet.HorseAdd{Pos: geom.At(9, 9)})
	horses := gametest.InLevel[*sim.Horse](r)
	gametest.Equal(t, "horses", []geom.Point{geom.At(40, 25), geom.At(9, 9)}, []geom.Point{horses[0].Pos, horses[1].Pos})
}

func TestAGhostPassesThroughWallsAndNPCs(t *testing.T) {
	r := newCrateYard(t, 0, fixture.Patch{Tile: fixture.Wall, Y: 40, W: 64, H: 2})
	r.Buttons = player.Ghost
	r.Walk(50, geom.Down)
	r.WantAt("a.nw", 30, 61)
}
