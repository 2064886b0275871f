package guide_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game/gametest"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/route"
	"lintel/internal/route/guide"
)

func isNear(tr *trip, goal route.Goal) bool {
	pos, isOnArea := guide.OnArea(tr.Game, goal.Place)
	return isOnArea && pos.Sub(tr.Game.Walker().Pos).Length() <= route.Tolerance
}

func spotAt(x, y float64) route.Goal { return route.Goal{Place: gametest.Place("a.nw", x, y)} }

func anywhereIn(name string) route.Goal {
	place, _ := level.ParsePlace(name + " 0 0")
	return route.Goal{Place: place, Anywhere: true}
}

// halved returns a level with a wall across it, from row 30 to row 31. The wall has a gap from column 30 to column 31,
// over which some patches are laid.
func halved(inGap []fixture.Patch) string {
	patches := []fixture.Patch{{Tile: fixture.Wall, Y: 30, W: 64, H: 2}, {Tile: fixture.Floor, X: 30, Y: 30, W: 2, H: 2}}
	return fixture.NW(fixture.Board(append(patches, inGap...)...))
}

func fromBelow(t *testing.T, files fixture.Files, known *route.World) *trip {
	t.Helper()
	return setOut(t, files, known, gametest.Place("a.nw", 20.25, 50.5), 3)
}

func TestThePilotGetsPastWhatThePlayerCanClearAway(t *testing.T) {
	t.Parallel()
	gate := func(script string) string { return halved(nil) + gametest.NPC("gate.png", 30, 30, script) }
	twoVases := append(fixture.Thing(level.Vase, 30, 29), fixture.Thing(level.Vase, 30, 31)...)
	for name, file := range map[string]string{
		"nothing":                     halved(nil),
		"water":                       halved([]fixture.Patch{{Tile: fixture.Water, X: 30, Y: 30, W: 2, H: 2}}),
		"a ledge":                     halved([]fixture.Patch{{Tile: fixture.Ledge, X: 30, Y: 30, W: 2, H: 2}}),
		"a bush":                      halved(fixture.Thing(level.Bush, 30, 30)),
		"a vase":                      halved(fixture.Thing(level.Vase, 30, 30)),
		"two vases":                   halved(twoVases),
		"a gate that a touch opens":   gate("if (playertouchsme) { sleep 0.5; hide; }"),
		"a gate that the sword opens": gate("if (washit) hide;"),
		"an NPC that does not block":  gate("dontblock;"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tr := fromBelow(t, fixture.Files{"a.nw": file}, route.NewWorld())
			goal := spotAt(40.125, 10.75)
			if err := tr.walkTo(goal); err != nil || tr.Game.Place() != goal.Place || tr.plans != 1 {
				t.Errorf("ended at %v after %d plans: %v", tr.Game.Place(), tr.plans, err)
			}
		})
	}
}

func TestThePilotStopsAtABarAndSaysWhatItWaitsFor(t *testing.T) {
	t.Parallel()
	gate := gametest.NPC("gate.png", 30, 30, "if (playertouchsme && haskey) hide;")
	tr := fromBelow(t, fixture.Files{"a.nw": halved(nil) + gate}, route.NewWorld())
	err := tr.walkTo(spotAt(40, 10))
	const want = "the NPC gate.png at 30, 30 in a.nw bars the way until the player touches it and the flag haskey is set"
	if _, isBarred := errors.AsType[guide.Barred](err); !isBarred || err.Error() != want {
		t.Fatalf("got %v", err)
	}
	if gap := tr.Game.Place().Pos.Sub(geom.At(29.5, 31)); gap.Length() > 1 {
		t.Errorf("the player is at %v, and not before the gate", tr.Game.Place())
	}

	tr.Given(packet.FlagSet{Name: "haskey"})
	fixture.Must(t, tr.walkTo(spotAt(40, 10)))
}

func TestThePilotWaitsLongerForAnNPCThatIsOnTheMove(t *testing.T) {
	t.Parallel()
	// The guard sways in the gap from when the player comes near, and leaves after some sways.
	const guard = `if (playerenters || timeout) timeout = 0.3;
		if (timeout && playery < 36) { this.sways++; x = 29 - this.sways %% 3; }
		if (this.sways > %d) { x = 5; timeout = 0; }`
	for sways, leavesInTime := range map[int]bool{25: true, 500: false} {
		file := halved(nil) + gametest.NPC("-", 29, 30, "setshape 1,96,32;\n"+fmt.Sprintf(guard, sways))
		tr := fromBelow(t, fixture.Files{"a.nw": file}, route.NewWorld())
		err := tr.walkTo(spotAt(40, 10))
		if _, isBarred := errors.AsType[guide.Barred](err); isBarred == leavesInTime || leavesInTime && err != nil {
			t.Errorf("with %d sways, got %v", sways, err)
		}
	}
}

func TestALongConditionIsCutWithAMark(t *testing.T) {
	t.Parallel()
	var script strings.Builder
	for i := range 6 {
		fmt.Fprintf(&script, "if (exploded && this.sturdiness%d > 5) hide;\n", i)
	}
	gate := gametest.NPC("gate.png", 30, 30, script.String())
	err := fromBelow(t, fixture.Files{"a.nw": halved(nil) + gate}, route.NewWorld()).walkTo(spotAt(40, 10))
	if err == nil || !strings.HasSuffix(err.Error(), "…") {
		t.Errorf("got %v", err)
	}
}

func TestBetterGlovesLiftAStone(t *testing.T) {
	t.Parallel()
	tr := fromBelow(t, fixture.Files{"a.nw": halved(fixture.Thing(level.Stone, 30, 30))}, route.NewWorld())
	if err := tr.walkTo(spotAt(40, 10)); err == nil || !strings.Contains(err.Error(), "needs gloves of power 2") {
		t.Fatalf("got %v", err)
	}
	tr.GivenProps(packet.PlayerProp{ID: packet.GlovePower, Number: 2})
	fixture.Must(t, tr.walkTo(spotAt(40, 10)))
}

func TestThePilotTakesAnotherWayWhenADoorFailsIt(t *testing.T) {
	t.Parallel()
	farDoor := "b.nw 60 2 2 1 30 30"
	near := func(script string) string { return fixture.Field(farDoor) + gametest.NPC("door.png", 20, 46, script) }
	promise := near("if (playertouchsme) setlevel2 b.nw,30,30;")
	for name, test := range map[string]struct{ believed, real fixture.Files }{
		"the server refuses it": {
			fixture.Files{"a.nw": fixture.Field("c.nw 20 46 2 1 30 30", farDoor), "c.nw": fixture.Field("b.nw 30 28 2 1 30 30")},
			fixture.Files{"a.nw": fixture.Field("c.nw 20 46 2 1 30 30", farDoor)},
		},
		"it has gone": {fixture.Files{"a.nw": promise}, fixture.Files{"a.nw": fixture.Field(farDoor)}},
		"a script sends the player back": {
			fixture.Files{"a.nw": fixture.Field("c.nw 20 46 2 1 30 30", farDoor), "c.nw": fixture.Field("b.nw 30 20 2 1 30 30")},
			fixture.Files{
				"a.nw": fixture.Field("c.nw 20 46 2 1 30 30", farDoor),
				"c.nw": fixture.Field("b.nw 30 20 2 1 30 30") +
					gametest.NPC("-", 0, 0, "if (playerenters) timeout=0.3;\nif (timeout && playery>0) setlevel2 a.nw,20,50;"),
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test.believed["b.nw"] = fixture.Field()
			test.real["b.nw"] = fixture.Field()
			tr := fromBelow(t, test.real, knowing(t, test.believed))
			if err := tr.walkTo(anywhereIn("b.nw")); err != nil || tr.Game.Place().Level != "b.nw" {
				t.Errorf("ended at %v by way of %v: %v", tr.Game.Place(), tr.entered(), err)
			}
		})
	}
}

func TestOnAServerOnlyWhatHasBeenSeenIsKnown(t *testing.T) {
	t.Parallel()
	files := fixture.Files{
		"a.nw": fixture.Field("b.nw 20 46 2 1 30 30"),
		"b.nw": fixture.Field("a.nw 30 34 2 1 20 48", "c.nw 10 10 2 1 30 30"),
		"c.nw": fixture.Field("b.nw 30 34 2 1 10 12"),
	}
	tr := fromBelow(t, files, route.NewWorld())
	if !tr.Game.World().Find("b.nw").Arrived() {
		t.Fatal("b.nw has not been fetched ahead")
	}
	if err := tr.walkTo(anywhereIn("c.nw")); err == nil || len(tr.entered()) > 0 {
		t.Fatalf("went by a level that had only been fetched ahead: %v, %v", tr.entered(), err)
	}
	fixture.Must(t, tr.walkTo(route.Goal{Place: gametest.Place("b.nw", 50, 50)}))
	fixture.Must(t, tr.walkTo(anywhereIn("c.nw")))
	fixture.Must(t, tr.walkTo(spotAt(5, 5)))
	if want := []string{"b.nw", "c.nw", "b.nw", "a.nw"}; !slices.Equal(tr.entered(), want) {
		t.Errorf("went by %v", tr.entered())
	}
}

func TestThePilotWalksOffALinkThatItArrivesOn(t *testing.T) {
	t.Parallel()
	// The way on is a passage whose floor is the link back. It can be passed only by keeping the key down.
	passage := fixture.Board(fixture.Patch{Tile: fixture.Wall, Y: 26, W: 64, H: 38},
		fixture.Patch{Tile: fixture.Floor, X: 30, Y: 26, W: 2, H: 8})
	files := fixture.Files{
		"a.nw": fixture.Field("b.nw 20 46 2 1 29.5 31"),
		"b.nw": fixture.NW(passage, "a.nw 30 28 2 6 20 50"),
	}
	for name, known := range map[string]*route.World{"known": knowing(t, files), "unseen": route.NewWorld()} {
		tr := fromBelow(t, files, known)
		goal := route.Goal{Place: gametest.Place("b.nw", 29.5, 10)}
		if err := tr.walkTo(goal); err != nil || !slices.Equal(tr.entered(), []string{"b.nw"}) {
			t.Errorf("%s: went by %v: %v", name, tr.entered(), err)
		}
	}
}

func TestThePilotTurnsOffJustBeforeADoor(t *testing.T) {
	t.Parallel()
	bend := fixture.Board(fixture.Patch{Tile: fixture.Wall, W: 64, H: 44},
		fixture.Patch{Tile: fixture.Floor, X: 30, Y: 30, W: 2, H: 14},
		fixture.Patch{Tile: fixture.Floor, X: 30, Y: 30, W: 14, H: 2})
	files := fixture.Files{"a.nw": fixture.NW(bend, "b.nw 30 29 2 1 30 30"), "b.nw": fixture.Field()}
	tr := fromBelow(t, files, route.NewWorld())
	if err := tr.walkTo(spotAt(40, 29)); err != nil || len(tr.entered()) > 0 {
		t.Errorf("went by %v: %v", tr.entered(), err)
	}
}

func TestARiderKeepsOutOfDeepWater(t *testing.T) {
	t.Parallel()
	ford := []fixture.Patch{
		{Tile: fixture.Water, X: 30, Y: 30, W: 2, H: 2},
		{Tile: fixture.Floor, X: 60, Y: 30, W: 2, H: 2},
	}
	tr := fromBelow(t, fixture.Files{"a.nw": halved(ford)}, route.NewWorld())
	tr.GivenProps(packet.PlayerProp{ID: packet.Horse, Text: "ride.png"})
	if err := tr.walkTo(spotAt(20, 10)); err != nil || tr.plans != 1 || tr.Game.Player().Horse == "" {
		t.Errorf("ended at %v after %d plans: %v", tr.Game.Place(), tr.plans, err)
	}
}

func TestThePilotGivesUpIfAScriptKeepsPuttingThePlayerBack(t *testing.T) {
	t.Parallel()
	treadmill := gametest.NPC("-", 0, 0, "if (playery < 45) playery = 50;\ntimeout = 0.05;")
	tr := fromBelow(t, fixture.Files{"a.nw": fixture.Field() + treadmill}, route.NewWorld())
	if err := tr.walkTo(spotAt(20, 10)); !errors.Is(err, guide.ErrNowhere) {
		t.Errorf("got %v", err)
	}
}
