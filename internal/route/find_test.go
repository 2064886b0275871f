package route_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/game/gametest"
	"lintel/internal/level"
	"lintel/internal/route"
	"lintel/internal/tools/check"
)

func checked(t gametest.Failer, files fixture.Files, start level.Place) *check.Report {
	t.Helper()
	world, err := level.OpenWorld(files.FS())
	if err != nil {
		t.Fatalf("%v", err)
	}
	return check.Run(world, check.Options{Start: start})
}

func anywhereIn(name text.Name) route.Goal {
	return route.Goal{Place: level.Place{Level: name}, Anywhere: true}
}

func spotIn(name text.Name, x, y float64) route.Goal {
	return route.Goal{Place: gametest.Place(name, x, y)}
}

// find looks for a new player's way from the middle of the bottom half of a.nw.
func find(t *testing.T, files fixture.Files, goal route.Goal) (*route.Route, error) {
	t.Helper()
	start := gametest.Place("a.nw", 30.5, 50)
	query := route.Query{From: start, Goal: goal, Player: route.NewPlayer()}
	return checked(t, files, start).RoutesOnGServer().Find(query)
}

// doorsOf lists where each door of a route is, and where it leads.
func doorsOf(way *route.Route) (doors []string) {
	for _, step := range way.Steps {
		if d := step.Door; d != nil {
			doors = append(doors, fmt.Sprintf("%s %d %d > %s", d.Level, d.Rect.X, d.Rect.Y, step.Level))
		}
	}
	return doors
}

// halved returns a level with a wall across it, in rows 30 and 31.
func halved(patches []fixture.Patch, links ...string) string {
	wall := fixture.Patch{Tile: fixture.Wall, Y: 30, W: 64, H: 2}
	return fixture.NW(fixture.Board(append([]fixture.Patch{wall}, patches...)...), links...)
}

func gapAt(x int) fixture.Patch { return fixture.Patch{Tile: fixture.Floor, X: x, Y: 30, W: 2, H: 2} }

func TestARouteTakesTheRightDoors(t *testing.T) {
	t.Parallel()
	lockedGate := gametest.NPC("gate.png", 30, 30, "if (playertouchsme && haskey) hide;")
	for name, test := range map[string]struct {
		files fixture.Files
		goal  route.Goal
		want  []string
	}{
		"out and back into another room of the same level": {
			fixture.Files{"a.nw": halved(nil, "b.nw 10 60 2 1 30 30"), "b.nw": fixture.Field("a.nw 40 40 2 1 30 10")},
			spotIn("a.nw", 5, 5),
			[]string{"a.nw 10 60 > b.nw", "b.nw 40 40 > a.nw"},
		},
		"three near doors before one far one": {
			fixture.Files{
				"a.nw": fixture.Field("d.nw 0 2 2 1 30 30", "b.nw 31 48 2 1 30 30"),
				"b.nw": fixture.Field("c.nw 31 28 2 1 30 30"),
				"c.nw": fixture.Field("d.nw 31 28 2 1 30 30"),
				"d.nw": fixture.Field(),
			},
			anywhereIn("d.nw"),
			[]string{"a.nw 31 48 > b.nw", "b.nw 31 28 > c.nw", "c.nw 31 28 > d.nw"},
		},
		"a long way that needs nothing before a short one that is barred": {
			fixture.Files{
				"a.nw": halved([]fixture.Patch{gapAt(30)}, "b.nw 0 63 64 1 playerx 0") + lockedGate,
				"b.nw": fixture.Field("a.nw 0 63 64 1 playerx 0"),
			},
			spotIn("a.nw", 30, 20),
			[]string{"a.nw 0 63 > b.nw", "b.nw 0 63 > a.nw"},
		},
		"the far end of an edge link, whose arrival is in the right room": {
			fixture.Files{
				"a.nw": fixture.Field("b.nw 63 0 1 64 0 playery"),
				"b.nw": halved(nil, "c.nw 30 5 2 1 30 30"),
				"c.nw": fixture.Field(),
			},
			anywhereIn("c.nw"),
			[]string{"a.nw 63 0 > b.nw", "b.nw 30 5 > c.nw"},
		},
		"an arrival that is computed": {
			fixture.Files{"a.nw": fixture.Field("b.nw 0 56 64 1 30 playerx/2+10"), "b.nw": halved(nil)},
			spotIn("b.nw", 30, 5),
			[]string{"a.nw 0 56 > b.nw"},
		},
		"round a link that lies in the way": {
			fixture.Files{"a.nw": fixture.Field("b.nw 4 40 60 1 30 30"), "b.nw": fixture.Field()},
			spotIn("a.nw", 30, 20),
			nil,
		},
		"a script's door, and a script that sends the player on": {
			fixture.Files{
				"a.nw": fixture.Field() + gametest.NPC("door.png", 10, 10, "if (playertouchsme) setlevel2 b.nw,30,30;"),
				"b.nw": fixture.Field() + gametest.NPC("-", 5, 5, "if (playerenters) setlevel2 c.nw,30,30;"),
				"c.nw": fixture.Field(),
			},
			anywhereIn("c.nw"),
			[]string{"a.nw 10 10 > b.nw", "b.nw 5 5 > c.nw"},
		},
		"not a link in the wrong letter case, which GServer refuses": {
			fixture.Files{"a.nw": fixture.Field("B.nw 31 48 2 1 30 30", "b.nw 2 2 2 1 30 30"), "b.nw": fixture.Field()},
			anywhereIn("b.nw"),
			[]string{"a.nw 2 2 > b.nw"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			way, err := find(t, test.files, test.goal)
			fixture.Must(t, err)
			if got := doorsOf(way); !slices.Equal(got, test.want) || way.FirstBar() != nil {
				t.Errorf("took %q, barred by %v", got, way.FirstBar())
			}
		})
	}
}

func TestARouteCrossesSeamsAndGoesRoundAHole(t *testing.T) {
	t.Parallel()
	files := fixture.Gmap("m", 3, 2)
	files["m.gmap"] = strings.Replace(files["m.gmap"], `"m_1_0.nw"`, `""`, 1)
	delete(files, "m_1_0.nw")
	files["a.nw"] = fixture.Field("m_0_0.nw 31 48 2 1 30 30")
	way, err := find(t, files, spotIn("m_2_0.nw", 30, 30))
	fixture.Must(t, err)
	var levels []text.Name
	for _, step := range way.Steps {
		levels = append(levels, step.Level)
	}
	want := []text.Name{"a.nw", "m_0_0.nw", "m_0_1.nw", "m_1_1.nw", "m_2_1.nw", "m_2_0.nw"}
	if got := slices.Compact(levels); !slices.Equal(got, want) || way.Doors() != 1 {
		t.Errorf("went by %v and %d doors", got, way.Doors())
	}
}

func TestARouteGoesRoundWhatHurtsUnlessItMust(t *testing.T) {
	t.Parallel()
	lava := level.TileID(slices.Index(level.Classic()[:], level.Lava))
	pool := fixture.Patch{Tile: lava, X: 30, Y: 30, W: 2, H: 2}
	passes := func(patches ...fixture.Patch) geom.Px {
		way, err := find(t, fixture.Files{"a.nw": halved(patches)}, spotIn("a.nw", 30, 20))
		fixture.Must(t, err)
		i := slices.IndexFunc(way.Steps, func(step route.Step) bool { return step.Pos.Y == geom.FromTiles(29) })
		return way.Steps[i].Pos.X
	}
	round := passes(pool, gapAt(44))
	through := passes(pool)
	if round.Tiles() != 43.5 || through.Tiles() != 29.5 {
		t.Errorf("passed the wall at %v, and with no other gap at %v", round, through)
	}
}

func TestABarredRouteSaysWhatItWaitsFor(t *testing.T) {
	t.Parallel()
	gate := func(script string) fixture.Files {
		return fixture.Files{"a.nw": halved([]fixture.Patch{gapAt(30)}, "b.nw 5 5 2 1 30 30") +
			gametest.NPC("gate.png", 30, 30, script)}
	}
	for want, files := range map[string]fixture.Files{
		"the NPC gate.png at 30, 30 in a.nw bars the way until the player touches it and the flag haskey is set": gate(
			"if (playertouchsme && haskey) hide;"),
		"the NPC gate.png at 30, 30 in a.nw is in the way, and nothing in its script moves it": gate(""),
		"the black stone at 30, 30 in a.nw needs gloves of power 3, and the player's have power 1": {
			"a.nw": halved(fixture.Thing(level.BlackStone, 30, 30), "b.nw 5 5 2 1 30 30"),
		},
		`the NPC at 5, 5 in a.nw leads to b.nw only when the player says "friend"`: {
			"a.nw": fixture.Field() + gametest.NPC("-", 5, 5, "if (playersays(friend)) setlevel2 b.nw,30,30;"),
		},
		"the door at 5, 5 in a.nw to B.nw is shut: GServer refuses it, because the file is b.nw": {
			"a.nw": fixture.Field("B.nw 5 5 2 1 30 30"),
		},
	} {
		files["b.nw"] = fixture.Field()
		way, err := find(t, files, anywhereIn("b.nw"))
		fixture.Must(t, err)
		if bar := way.FirstBar(); bar == nil || bar.Why != want {
			t.Errorf("want %q, got %+v", want, bar)
		}
	}
}

func TestAStoneBesideALiftedVaseStillBarsTheWay(t *testing.T) {
	t.Parallel()
	// The goal can be got to only from where the vase stood, by a step onto the rest of it and onto the stone.
	patches := []fixture.Patch{{Tile: fixture.Wall, Y: 30, W: 64, H: 34}, {Tile: fixture.Floor, X: 31, Y: 30, W: 2, H: 3}}
	patches = slices.Concat(patches, fixture.Thing(level.Vase, 30, 30), fixture.Thing(level.Stone, 29, 32))
	start := gametest.Place("a.nw", 29.5, 20)
	known := checked(t, fixture.Files{"a.nw": fixture.NW(fixture.Board(patches...))}, start).Routes()
	way, err := known.Find(route.Query{From: start, Goal: spotIn("a.nw", 29.5, 30), Player: route.NewPlayer()})
	fixture.Must(t, err)
	if bar := way.FirstBar(); bar == nil || !strings.HasPrefix(bar.Why, "the stone at 29, 32") {
		t.Errorf("the way is barred by %+v", bar)
	}
}

func TestWithNoWayTheErrorSaysHowNearAndWhy(t *testing.T) {
	t.Parallel()
	cell := fixture.NW(fixture.Board(fixture.Patch{Tile: fixture.Wall, W: 64, H: 64}), "c.nw 5 5 2 1 30 30")
	for want, test := range map[string]struct {
		files fixture.Files
		goal  route.Goal
	}{
		"4.5, 31 in a.nw; no walk from there can touch the link to b.nw at 5, 5": {
			fixture.Files{"a.nw": halved(nil, "b.nw 5 5 2 1 30 30")}, anywhereIn("b.nw"),
		},
		"10.5, 31 in a.nw; walls, ledges or links cut off 10.5, 10": {
			fixture.Files{"a.nw": halved(nil)}, spotIn("a.nw", 10.5, 10),
		},
		"10.5, 31 in a.nw; a player at 10.5, 30 would be in a wall": {
			fixture.Files{"a.nw": halved(nil)}, spotIn("a.nw", 10.5, 30),
		},
		"30.5, 50 in a.nw; the way between there and b.nw leads only the other way": {
			fixture.Files{"a.nw": fixture.Field(), "b.nw": fixture.Field("a.nw 5 5 2 1 30 30")}, anywhereIn("b.nw"),
		},
		"29.5, 31 in a.nw; walls, ledges or links cut off 29.5, 10": { // A ledge under a chest cannot be hopped.
			fixture.Files{"a.nw": halved([]fixture.Patch{{Tile: fixture.Ledge, X: 30, Y: 30, W: 2, H: 2}}) +
				gametest.Chest(30, 30, level.GreenRupee)},
			spotIn("a.nw", 29.5, 10),
		},
		"30.5, 50 in a.nw; no link, seam or script leads to b.nw": {
			fixture.Files{"a.nw": fixture.Field()}, anywhereIn("b.nw"),
		},
		"29.5, 30 in b.nw; they arrive there stuck in a wall": {
			fixture.Files{"a.nw": fixture.Field("b.nw 5 5 2 1 30 30"), "b.nw": cell}, anywhereIn("c.nw"),
		},
	} {
		files := fixture.Files{"b.nw": fixture.Field(), "c.nw": fixture.Field()}
		maps.Copy(files, test.files)
		_, err := find(t, files, test.goal)
		if _, isNoWay := errors.AsType[*route.NoWay](err); !isNoWay || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("want …%q, got %v", want, err)
		}
	}
}

func TestScriptsThatSendThePlayerRoundForEverEndTheSearch(t *testing.T) {
	t.Parallel()
	sendsTo := func(name string) string {
		return fixture.Field("d.nw 5 5 2 1 30 30") + gametest.NPC("-", 5, 5, "if (playerenters) setlevel2 "+name+",30,30;")
	}
	files := fixture.Files{
		"a.nw": fixture.Field("b.nw 5 5 2 1 30 30"),
		"b.nw": sendsTo("c.nw"),
		"c.nw": sendsTo("b.nw"),
		"d.nw": fixture.Field(),
	}
	way, err := find(t, files, anywhereIn("d.nw"))
	fixture.Must(t, err)
	const want = "the NPC at 5, 5 in b.nw sends the player on to c.nw when the player enters"
	if bar := way.FirstBar(); bar == nil || bar.Why != want {
		t.Errorf("the way by %v is barred by %+v", doorsOf(way), bar)
	}
}
