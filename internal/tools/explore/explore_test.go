package explore_test

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	. "lintel/internal/fixture" //nolint:revive,staticcheck // The worlds read better without the package's name.
	"lintel/internal/tools/explore"
)

func stepsOf(result *explore.Result) (lines []string) {
	for _, r := range result.Reached {
		lines = append(lines, fmt.Sprint(r.Level, r.Stage, r.Steps))
	}
	return lines
}

func TestEveryLevelOfTheDemoIsReachedTheSameWayOnAnyNumberOfProcessors(t *testing.T) {
	w := openWorld(t, Path("assets", "demo"))
	result := w.exploreAll()
	if left := describe(result); left != "" || len(result.Reached) != len(w.report.Levels) {
		t.Errorf("%d of %d levels were reached:\n%s", len(result.Reached), len(w.report.Levels), left)
	}
	if last := result.Reached[len(result.Reached)-1]; last.Level != "keep_vault.nw" || last.Stage != 4 {
		t.Errorf("the last level to open is %s, at stage %d", last.Level, last.Stage)
	}
	alone := w.explore(t.Context(), explore.Options{Spared: runtime.NumCPU()})
	if diff := cmp.Diff(stepsOf(result), stepsOf(alone)); diff != "" {
		t.Errorf("on one processor the result differs:\n%s", diff)
	}
}

func wantReached(t *testing.T, result *explore.Result, want int) {
	t.Helper()
	if len(result.Reached) != want {
		t.Errorf("%d levels were reached, want %d:\n%s", len(result.Reached), want, describe(result))
	}
}

func TestAPitCostsNoOtherLevel(t *testing.T) {
	t.Parallel()
	wantReached(t, newWorld(t, Files{
		"hall.nw":  Room(South("pit.nw"), West("west.nw"), North("vault.nw"), PassageGate(keyGate)),
		"pit.nw":   Room(NPC(20, 24, key)),
		"west.nw":  Room(East("hall.nw"), NPC(20, 24, key)),
		"vault.nw": Room(South("hall.nw")),
	}).exploreAll(), 4)
}

func TestAKeyIsFetchedBeforeAPitThatHasTheOther(t *testing.T) {
	t.Parallel()
	wantReached(t, newWorld(t, Files{
		"hall.nw":  Room(South("pit.nw"), West("west.nw")),
		"west.nw":  Room(East("hall.nw"), switchAt(20, "set red;")),
		"pit.nw":   Room(East("east.nw"), North("vault.nw"), PassageGate("if (playertouchsme && red && blue) hide;")),
		"east.nw":  Room(West("pit.nw"), switchAt(20, "set blue;")),
		"vault.nw": Room(North("hall.nw")),
	}).exploreAll(), 5)
}

func TestAKeyThatIsUsedUpOpensEitherOfTwoDoors(t *testing.T) {
	t.Parallel()
	const lock = "if (playertouchsme && haskey) { unset haskey; hide; }"
	wantReached(t, newWorld(t, Files{
		"hall.nw":  Room(West("west.nw"), North("vault.nw"), PassageGate(lock), NPC(20, 24, key)),
		"west.nw":  Room(East("hall.nw"), North("attic.nw"), PassageGate(lock)),
		"vault.nw": Room("LINK hall.nw 30 44 2 1 29.5 30"),
		"attic.nw": Room("LINK hall.nw 30 44 2 1 29.5 30"),
	}).exploreAll(), 4)
}

func TestAGateThatALeverHasOpenedIsStillOpenOnTheWayBack(t *testing.T) {
	t.Parallel()
	result := newWorld(t, Files{
		"hall.nw":  Room(North("vault.nw"), PassageGate("if (open) hide;"), switchAt(20, "callnpc 0,open;")),
		"vault.nw": Room("LINK hall.nw 30 44 2 1 29.5 11"),
	}).exploreAll()
	if said := describe(result); said != "" {
		t.Errorf("there should be no finding, but:\n%s", said)
	}
}

func TestAScriptThatSendsNewPlayersOnIsWaitedFor(t *testing.T) {
	t.Parallel()
	result := newWorld(t, Files{
		"hall.nw":  Room(NPC(0, 0, "if (playerenters) { sleep 0.5; setlevel2 west.nw,30,30; }")),
		"west.nw":  Room(North("vault.nw")),
		"vault.nw": Room(South("west.nw")),
	}).exploreAll()
	if steps, why := result.StepsTo("vault.nw"); len(steps) == 0 || steps[0] != "await west.nw" || result.Findings != nil {
		t.Errorf("the steps are %q (%s), and the findings %v", steps, why, result.Findings)
	}
}

func TestAWorldThatIsEnteredOnlyOnceStillHasItsTrapsFound(t *testing.T) {
	t.Parallel()
	said := describe(newWorld(t, Files{
		"hall.nw": Room(North("a.nw")),
		"a.nw":    Room(East("b.nw"), West("c.nw"), North("d.nw")),
		"b.nw":    Room(West("a.nw")),
		"c.nw":    Room(East("a.nw")),
		"d.nw":    Room(East("e.nw")),
		"e.nw":    Room(West("d.nw")),
	}).exploreAll())
	wanted := []string{"a.nw, from where no way back to the start", "d.nw, from where no way back to the rest"}
	for _, want := range wanted {
		if !strings.Contains(said, want) || strings.Count(said, "[trap]") != 2 {
			t.Errorf("want two traps, one with %q:\n%s", want, said)
		}
	}
}

func TestAServerThatFollowsLinksItselfIsExplored(t *testing.T) {
	t.Parallel()
	files := withWestRoom(keyGate, NPC(20, 24, key))
	files["config/serveroptions.txt"] = RoomStart + "serverside = true\n"
	wantReached(t, newWorld(t, files).exploreAll(), 3)
}

func TestNoLevelIsClaimedThatOnlyLuckLeadsTo(t *testing.T) {
	for name, files := range map[string]Files{
		"a gate": gated(nil, PassageGate("if (playerenters) { if (random(0,1) < 0.6) hide; else show; }")),
		"a gift": withWestRoom(keyGate,
			NPC(0, 0, "if (playerenters && !came) { set came; if (random(0,1) < 0.6) set haskey; }")),
		"a warp": warping(nil, switchAt(20, "if (random(0,1) < 0.6) setlevel2 vault.nw,30,30;")),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if steps, _ := newWorld(t, files).exploreAll().StepsTo("vault.nw"); steps != nil {
				t.Errorf("the vault is claimed, by %q", steps)
			}
		})
	}
}

func TestAnExploringThatIsStoppedSaysSoAndKeepsWhatItHas(t *testing.T) {
	w := openWorld(t, Path("assets", "demo"))
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	result := w.explore(ctx, explore.Options{Progress: func(p explore.Progress) {
		if p.Reached > 3 {
			stop()
		}
	}})
	_, why := result.StepsTo("keep_vault.nw")
	if !result.Unfinished || len(result.Reached) == 0 || why == "" || result.Findings != nil {
		t.Errorf("unfinished is %v, with %d levels and:\n%s", result.Unfinished, len(result.Reached), describe(result))
	}

	late, stopLate := context.WithDeadline(t.Context(), time.Time{})
	defer stopLate()
	if result := w.explore(late, explore.Options{}); !result.Unfinished || len(result.Reached) != 1 {
		t.Errorf("with no time, unfinished is %v, with %d levels", result.Unfinished, len(result.Reached))
	}
}

func TestHostileScriptsNeitherHangNorCrashIt(t *testing.T) {
	const way = " if (playertouchsme && a) setlevel vault.nw;"
	for name, script := range map[string]string{
		"an endless loop": "if (playertouchsme) { set a; while (1) {} setlevel vault.nw; }",
		"a freeze":        "if (playertouchsme) { freezeplayer 600; timeout = 0.1; } if (timeout && a) setlevel vault.nw;",
		"endless signs":   "if (playerenters || playerendsreading) say2 Again;" + way,
		"endless warps":   "if (playerenters) setlevel2 hall.nw,29.5,30;",
		"endless items":   "if (playertouchsme) timeout = 0.1; if (timeout) { lay2 greenrupee,30,30; timeout = 0.1; }",
		"endless baddies": "if (playerenters || compusdied) putcomp frog,30,25; if (compusdied && a) setlevel vault.nw;",
		"a count without end": "if (playertouchsme) setstring n,#v(strtofloat(#s(n))+1);" +
			" if (strtofloat(#s(n)) < 0) setlevel vault.nw;",
		"a vast shape":          "setshape 1,100000,100000; dontblock; if (washit && a) setlevel vault.nw;",
		"a phrase with a break": `if (playerchats && strequals(#c,"a;b")) setlevel vault.nw;`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			result := newWorld(t, warping(nil, NPC(20, 24, script))).explore(t.Context(), explore.Options{})
			if steps, _ := result.StepsTo("vault.nw"); steps != nil || result.Unfinished {
				t.Errorf("the vault's steps are %q, and unfinished is %v", steps, result.Unfinished)
			}
		})
	}
}

// TestExactlyTheRoomsThatKeysOpenAreReached builds a row of rooms. Each has an attic behind a gate, and each gate's key
// lies in some room or attic.
func TestExactlyTheRoomsThatKeysOpenAreReached(t *testing.T) {
	t.Parallel()
	const mostCases = 12
	cases := 0
	rapid.Check(t, func(rt *rapid.T) {
		rooms := rapid.IntRange(2, 4).Draw(rt, "rooms")
		// A key's place is a room, or after those an attic.
		places := rapid.SliceOfN(rapid.IntRange(0, 2*rooms-1), rooms, rooms).Draw(rt, "places")
		cases++
		if cases > mostCases && !t.Failed() {
			return
		}
		lines := make([][]string, 2*rooms)
		name := func(place int) string { return strings.Replace(fmt.Sprintf("r%d.nw", place), "r0", "hall", 1) }
		for i, place := range places {
			lines[place] = append(lines[place], NPC(float64(17+3*i), 41, fmt.Sprintf("if (playertouchsme) set key%d;", i)))
			lines[i] = append(lines[i], North(name(rooms+i)), PassageGate(fmt.Sprintf("if (playertouchsme && key%d) hide;", i)))
			lines[rooms+i] = append(lines[rooms+i], South(name(i)))
			if i > 0 {
				lines[i] = append(lines[i], West(name(i-1)))
				lines[i-1] = append(lines[i-1], East(name(i)))
			}
		}
		files := Files{}
		for place := range lines {
			files[name(place)] = Room(lines[place]...)
		}
		isOpen := map[int]bool{}
		for range rooms {
			for i, place := range places {
				if place < rooms || isOpen[place-rooms] {
					isOpen[i] = true
				}
			}
		}
		result := newWorld(t, files).explore(t.Context(), explore.Options{})
		if len(result.Reached) != rooms+len(isOpen) || len(result.Findings) != rooms-len(isOpen) {
			rt.Fatalf("%d levels were reached, want %d:\n%s", len(result.Reached), rooms+len(isOpen), describe(result))
		}
	})
}
