package main

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"lintel/internal/app/platform/desktop"
	"lintel/internal/fixture"
	"lintel/internal/level"
)

const routeStart = "a.nw 30 33"

// estate returns a world whose way to the cellar has a door, a bush, a seam, a script's door, and a script that sends
// the player on. The vault is behind a gate.
func estate() fixture.Files {
	wall := []fixture.Patch{{Tile: fixture.Wall, Y: 26, W: 64, H: 2}}
	files := fixture.Gmap("m", 2, 1)
	files["a.nw"] = fixture.Field("old mill.nw 30 30 2 1 30 30")
	files["old mill.nw"] = fixture.NW(fixture.Board(append(wall, fixture.Thing(level.Bush, 30, 26)...)...),
		"m_0_0.nw 30 23 2 1 60 30")
	files["m_1_0.nw"] += "NPC door.png 5 30\nif (playertouchsme) setlevel2 stairs.nw,30,30;\nNPCEND\n"
	files["stairs.nw"] = fixture.Field() + npc("if (playerenters) setlevel2 cellar.nw,30,30;")
	gap := fixture.Patch{Tile: fixture.Floor, X: 30, Y: 26, W: 2, H: 2}
	files["cellar.nw"] = fixture.NW(fixture.Board(append(wall, gap)...), "vault.nw 30 20 2 1 30 30") +
		"NPC gate.png 30 26\nif (playertouchsme && haskey) hide;\nNPCEND\n"
	files["vault.nw"] = fixture.Field()
	files["attic.nw"] = fixture.Field("a.nw 5 5 2 1 30 30")
	return files
}

func TestRoutePrintsStepsThatAWalkFollowsOverTCP(t *testing.T) {
	t.Parallel()
	dir := estate().Dir(t)
	got := lintel(t, "", "route", "-start", routeStart, dir, "CELLAR.nw", "33", "31.5")
	wantResult(t, got, result{stdout: `goto old mill.nw 30 30
goto m_0_0.nw 60 30
goto m_1_0.nw 0.5 29
goto m_1_0.nw 1.5 29
right 1.5
goto cellar.nw 30 30
goto cellar.nw 33 31.5
`})

	address, stop := startServing(t, dir, "-start", routeStart)
	defer stop()
	walked := lintel(t, got.stdout, "walk", "-server", address, "-account", "new", "-")
	wantEnd(t, walked, `"level":"cellar.nw","x":33,"y":31.5`)
}

func TestRouteGivesTheSameStepsHoweverTheFilesAreSaved(t *testing.T) {
	t.Parallel()
	want := lintel(t, "", "route", "-start", routeStart, estate().Dir(t), "cellar.nw")
	for way, change := range fixture.SavedWays() {
		files := estate()
		for name, data := range files {
			files[name] = change(data)
		}
		if got := lintel(t, "", "route", "-start", routeStart, files.Dir(t), "cellar.nw"); got != want || got.status != 0 {
			t.Errorf("%s: got %+v", way, got)
		}
	}
}

func TestRouteWithNoWayPrintsNothingAndSaysWhy(t *testing.T) {
	t.Parallel()
	dir := estate().Dir(t)
	for goal, why := range map[string]string{
		"vault.nw": "the nearest that the player can get is 29.5, 27 in cellar.nw; the NPC gate.png at 30, 26 in cellar.nw " +
			"bars the way until the player touches it and the flag haskey is set",
		"attic.nw": "the nearest that the player can get is 29.5, 33 in a.nw; " +
			"the way between there and attic.nw leads only the other way",
		"celar.nw": "there is no such level; did you mean cellar.nw?",
	} {
		want := result{status: exitFailure, stderr: fmt.Sprintf("lintel: cannot go to %s: %s\n", goal, why)}
		wantResult(t, lintel(t, "", "route", "-start", routeStart, dir, goal), want)
	}
	for _, args := range [][]string{{dir}, {dir, "a.nw", "30"}, {dir, "a.nw", "30", "64"}} {
		if got := lintel(t, "", append([]string{"route"}, args...)...); got.status != exitUsage || got.stdout != "" {
			t.Errorf("%q: got %+v", args[1:], got)
		}
	}
}

func TestRouteLearnsByRehearsalWhatScriptsDo(t *testing.T) {
	t.Parallel()
	// Only running the trap's script shows that it throws the player out.
	const trap = "if (playerenters) timeout = 0.1;\nif (timeout && playery > 1) setlevel2 a.nw,30,33;"
	files := fixture.Files{
		"a.nw":    fixture.Field("trap.nw 30 30 2 1 30 30", "goal.nw 2 2 2 1 30 30"),
		"trap.nw": fixture.Field("goal.nw 30 24 2 1 30 30") + npc(trap),
		"goal.nw": fixture.Field(),
	}
	got := lintel(t, "", "route", "-start", routeStart, files.Dir(t), "goal.nw")
	wantResult(t, got, result{stdout: "goto goal.nw 30 30\n"})
}

func TestRouteCopesWithWhatRealWorldsDo(t *testing.T) {
	t.Parallel()
	const toB = "b.nw 30 30 2 1 30 30"
	door := func(script string) string { return fixture.Field() + "NPC door.png 30 28\n" + script + "\nNPCEND\n" }
	onMap := fixture.Gmap("m", 2, 1)
	onMap["a.nw"] = door("if (playertouchsme) setlevel2 m.gmap,94,30;")
	for name, test := range map[string]struct {
		files       fixture.Files
		goal, steps string
	}{
		"a script's door that names a gmap": {onMap, "m_1_0.nw", "goto a.nw 29.5 30\nup 1.5\ngoto m_1_0.nw 30 30\n"},
		"a door that takes its time": {
			fixture.Files{"a.nw": door("if (playertouchsme) { sleep 3; setlevel2 b.nw,30,30; }")}, "b.nw", "goto b.nw 30 30\n",
		},
		"a door whose condition cannot be judged": {
			fixture.Files{"a.nw": door("if (playertouchsme && playerhearts > 1) setlevel2 b.nw,30,30;")},
			"b.nw", "goto b.nw 30 30\n",
		},
		"a link in UTF-8": {
			fixture.Files{"a.nw": fixture.Field("café.nw 30 30 2 1 30 30"), "café.nw": fixture.Field()},
			"café.nw", "goto café.nw 30 30\n",
		},
		"a name that no step can hold, on the quickest way": {
			fixture.Files{
				"a.nw":   fixture.Field("x;y.nw 30 30 2 1 30 30", "b.nw 2 2 2 1 30 30"),
				"x;y.nw": fixture.Field(toB),
			},
			"b.nw", "goto b.nw 30 30\n",
		},
		"a start that sends the player to an introduction": {
			fixture.Files{"a.nw": door("if (playerenters) setlevel2 intro.nw,30,33;"), "intro.nw": fixture.Field(toB)},
			"b.nw", "wait 1\ngoto b.nw 30 30\n",
		},
		"a level that sends the player back only once": {
			fixture.Files{
				"a.nw":    fixture.Field("hall.nw 30 30 2 1 30 40"),
				"hall.nw": fixture.Field(toB) + npc("if (playerenters && !met) { set met; setlevel2 a.nw,30,33; }"),
			},
			"b.nw", "goto hall.nw 30 40\ngoto b.nw 30 30\n",
		},
	} {
		test.files["b.nw"] = fixture.Field()
		if got := lintel(t, "", "route", "-start", routeStart, test.files.Dir(t), test.goal); got.stdout != test.steps {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestALinkInTheWrongCaseIsShutForRouteButNotForAnOfflineGoto(t *testing.T) {
	t.Parallel()
	for _, way := range []string{
		fixture.Field("B.nw 30 30 2 1 30 30"),
		fixture.Field() + "NPC door.png 30 28\nif (playertouchsme) setlevel2 B.nw,30,30;\nNPCEND\n",
	} {
		dir := fixture.Files{"a.nw": way, "b.nw": fixture.Field()}.Dir(t)
		got := lintel(t, "", "route", "-start", routeStart, dir, "b.nw")
		if got.status != exitFailure || got.stdout != "" || !strings.Contains(got.stderr, "GServer refuses it") {
			t.Errorf("got %+v", got)
		}
		wantEnd(t, lintel(t, "", "walk", "-fast", "-world", dir, "-start", routeStart, "goto b.nw"), `"level":"b.nw"`)
	}
}

func TestGotoEndsOnTheVeryPixelOrFails(t *testing.T) {
	t.Parallel()
	dir := fixture.Files{
		"a.nw": fixture.Field("b.nw 30 30 2 1 30 30", "chute.nw 10 30 2 1 30 30"),
		"b.nw": fixture.Field(),
		// A server that follows links itself fires the one that the player arrives on.
		"chute.nw": fixture.Field("b.nw 28 28 8 8 5 5"),
	}.Dir(t)
	walk := func(args ...string) result {
		return lintel(t, "", append([]string{"walk", "-fast", "-world", dir, "-start", routeStart}, args...)...)
	}
	wantEnd(t, walk("goto 30.5 33.25"), `"x":30.5,"y":33.25`)
	wantEnd(t, walk("goto b.nw 30.5 30.5"), `"x":30.5,"y":30.5`)
	if got := walk("-serverside", "-latency", "200ms", "goto chute.nw"); got.status != exitFailure {
		t.Errorf("got %+v", got)
	}
}

func TestGotoKnowsAWholeFolderButOnlyWhatItHasSeenOfAServer(t *testing.T) {
	t.Parallel()
	dir := estate().Dir(t)
	offline := func(steps string) result {
		return lintel(t, "", "walk", "-fast", "-world", dir, "-start", routeStart, steps)
	}
	wantEnd(t, offline("goto cellar.nw; GOTO 10.25 40"), `"level":"cellar.nw","x":10.25,"y":40`)
	barred := offline("goto vault.nw; say never")
	if barred.status != exitFailure || !strings.Contains(barred.stderr, "flag haskey is set") {
		t.Errorf("got %+v", barred)
	}
	for _, steps := range []string{"goto", "goto 70 5", "goto a.nw 5 -1"} {
		if got := offline(steps); got.status != exitUsage {
			t.Errorf("%q: got %+v", steps, got)
		}
	}

	address, stop := startServing(t, dir, "-start", routeStart)
	defer stop()
	got := lintel(t, "", "walk", "-server", address, "-account", "new", "goto old mill.nw; goto cellar.nw")
	const why = "none of the levels that have been seen leads on to cellar.nw"
	if got.status != exitFailure || !strings.Contains(got.stdout, "old mill.nw") || !strings.Contains(got.stderr, why) {
		t.Errorf("got %+v", got)
	}
}

func TestGotoStartsFromAnArrivalAstrideASeam(t *testing.T) {
	t.Parallel()
	// The body is in the third segment, so the game never asks for the first.
	dir := fixture.Gmap("m", 3, 1).Dir(t)
	address, stop := startServing(t, dir, "-start", "m_1_0.nw 63.5 30")
	defer stop()
	got := lintel(t, "", "walk", "-server", address, "-account", "new", "goto m_2_0.nw 3 30")
	wantEnd(t, got, `"level":"m_2_0.nw","map":"m.gmap","x":3,`)
}

func TestRouteStopsInEachSegmentAlongTheRimOfAMap(t *testing.T) {
	t.Parallel()
	files := fixture.Gmap("m", 1, 4)
	for row := range 4 {
		files[fixture.Segment("m", 0, row)] = fixture.NW(fixture.Board(fixture.Patch{Tile: fixture.Wall, X: 2, W: 62, H: 64}))
	}
	wantResult(t, lintel(t, "", "route", "-start", "m_0_0.nw 0 30", files.Dir(t), "m_0_3.nw"),
		result{stdout: "goto m_0_1.nw 0 0\ngoto m_0_2.nw 0 0\ngoto m_0_3.nw 0 0\n"})
}

// BenchmarkRoute is all of lintel route, from opening the folder to the end of the rehearsal, across half the world.
func BenchmarkRoute(b *testing.B) {
	for _, levels := range []int{3000, 30_000} {
		b.Run(fmt.Sprint(levels, " levels"), func(b *testing.B) {
			args := []string{"route", "-start", "isle0_0_0.nw 29.5 31", fixture.JoinedWorld(levels).Dir(b)}
			args = append(args, fixture.Segment(fmt.Sprint("isle", levels/600), 9, 0))
			var steps strings.Builder
			for b.Loop() {
				steps.Reset()
				sys := system{stdout: &steps, stderr: io.Discard, platform: desktop.Platform{}}
				if status := run(b.Context(), args, sys); status != exitOK {
					b.Fatalf("status %d", status)
				}
			}
			b.ReportMetric(float64(strings.Count(steps.String(), "\n")), "steps")
		})
	}
}
