package actors_test

import (
	"fmt"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/gametest"
	"lintel/internal/net/packet"
)

func TestAScriptedDoorIsFetchedAheadAndPredicted(t *testing.T) {
	for _, kind := range gametest.Dialects() {
		t.Run(string(kind), func(t *testing.T) {
			r := gametest.Enter(t, kind, gametest.StageWorld(t), 12)
			r.Given(gametest.DescribedNPC(1, "door.png", 30.5, 27, "if (playertouchsme) setlevel2 m_1_0.nw,5,9;"))
			r.Walk(3, geom.Up)
			r.Want(gametest.Place("m_1_0.nw", 5, 8), gametest.Entered("m_1_0.nw", 5, 9))
			r.Settle()
			want := []packet.LevelWarp{{Level: "m_1_0.nw", Pos: geom.At(5, 9)}}
			gametest.Equal(t, "the warps", want, gametest.Sent[packet.LevelWarp](r))
		})
	}
}

func TestARefusedScriptedWarpPutsThePlayerBackAndWaitsForANewTouch(t *testing.T) {
	door := gametest.NPC("door.png", 30.5, 27, "if (playertouchsme) setlevel gone.nw;")
	r := gametest.Enter(t, gametest.Preview, gametest.StageWorld(t, door), 3)
	r.Walk(30, geom.Up)
	r.Want(gametest.Place("a.nw", 30, 28), gametest.Failed("gone.nw"))
}

func TestEachEventComesOnce(t *testing.T) {
	r := gametest.NewStage(t, gametest.NPC("x.png", 30.5, 27, `
		if (created) addstring l,created;
		if (playerenters) addstring l,enters;
		else if (playertouchsme) { addstring l,touch; freezeplayer .2; say 9; }
		else if (washit) { addstring l,hit; say2 Ouch; }
		else if (playerendsreading) addstring l,read;
		else if (playerchats) { addstring l,#c; setlevel2 b.nw,5,5; }`))
	r.Walk(20, geom.Up)
	r.Do(game.Swing{})
	r.Do(game.Dismiss{})
	r.Do(game.Say{Text: "bye"})
	r.Run(0, geom.Second)
	r.Walk(3, geom.Down)
	flags := gametest.Sent[packet.FlagSet](r)
	want := packet.FlagSet{Name: "l", Value: "created,enters,touch,hit,read,bye,enters"}
	gametest.Equal(t, "the last flag", want, flags[len(flags)-1])
}

func TestArrivingOnAnNPCDoesNotTouchIt(t *testing.T) {
	r := gametest.NewStage(t)
	pad := func(to int) string {
		return fmt.Sprintf("setshape 1,32,32; dontblock; if (playertouchsme) { setlevel2 a.nw,%d,30; freezeplayer .1; }", to)
	}
	r.AddToLevel(gametest.NPC("-", 35, 31, pad(48)), gametest.NPC("-", 50, 31, pad(33)))
	r.Given()
	r.Walk(10, geom.Right)
	if len(r.Story()) != 1 {
		t.Errorf("got %+v", r.Story())
	}
}

func TestWeaponsGoEverywhereAndNeighboursAreNotEntered(t *testing.T) {
	r := gametest.New(t, gametest.Preview, gametest.Isles(t), gametest.Place(gametest.Segment(1, 1), 60, 30), 0)
	r.Settle()
	source := "if (playerenters) setstring seen,#v(playerx<x); if (created) set made;"
	neighbour := gametest.DescribedNPC(1, "-", 3, 3, source)
	neighbour.Props = append(neighbour.Props,
		packet.NPCProp{ID: packet.NPCMapColumn, Number: 2},
		packet.NPCProp{ID: packet.NPCMapRow, Number: 1},
	)
	logger := gametest.Script("if (playerenters) setstring in,#L;")
	weapon := packet.WeaponAdd{Name: "-log", Props: []packet.NPCProp{logger}}
	r.Inject(neighbour, weapon)
	r.Walk(6, geom.Right)
	want := []packet.FlagSet{
		{Name: "in", Value: string(gametest.Segment(1, 1))},
		{Name: "made"},
		{Name: "in", Value: string(gametest.Segment(2, 1))},
		{Name: "seen", Value: "1"},
	}
	gametest.Equal(t, "the flags", want, gametest.Sent[packet.FlagSet](r))
}

func TestAMapThatOnlyAScriptKnowsIsCrossedByWarp(t *testing.T) {
	world := gametest.NewWorld(t, fixture.Gmap("m", 2, 1))
	r := gametest.New(t, gametest.GServer3, world, gametest.Place("m_0_0.nw", 60, 30), 2)
	clear(r.Imitation.Maps)
	r.Settle()
	r.Given(gametest.DescribedNPC(1, "-", 1, 1, "loadmap m;"))
	r.Walk(6, geom.Right)
	r.Settle()
	r.Want(gametest.Place("m_1_0.nw", 2, 30), gametest.Crossed("m_1_0.nw"))
}
