package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/fixture"
)

func TestLinkAddsListsAndRemoves(t *testing.T) {
	t.Parallel()
	files := fixture.Files{"a.graal": fixture.Binary("GR-V1.03", "hide;", "b.nw 1 1 1 1 5 5"), "b.nw": fixture.Field()}
	dir := files.Dir(t)
	const door = "b.nw 30 28 3 1 10.5 12"
	wantResult(t, lintel(t, "", "link", "add", dir, "a.graal", door), result{stdout: "a.graal: added " + door + "\n"})
	wantResult(t, lintel(t, "", "link", "list", dir, "A.GRAAL"), result{stdout: "b.nw 1 1 1 1 5 5\n" + door + "\n"})
	walk := func(steps string) result {
		return lintel(t, "", "walk", "-world", dir, "-start", "a.graal 30 28", steps)
	}
	if got := walk("up 0.2; expect b.nw 10.5 12"); got.status != exitOK {
		t.Errorf("walking through it: %+v", got)
	}
	got := walk("up 0.2; expect b.nw 10.5 13")
	if got.status != exitFailure || !strings.Contains(got.stderr, "at 10.5, 13") {
		t.Errorf("expecting another place: %+v", got)
	}
	wantResult(t, lintel(t, "", "link", "remove", dir, "a.graal", door), result{stdout: "a.graal: removed " + door + "\n"})
	if diff := cmp.Diff(files, fixture.Snapshot(t, dir)); diff != "" {
		t.Error(diff)
	}
	wantResult(t, lintel(t, "", "link", "remove", dir, "a.graal", door),
		result{status: exitFailure, stderr: "lintel: a.graal: it has no such link\n"})
	for _, args := range [][]string{{"link"}, {"link", "add", dir, "b.nw"}, {"link", "add", dir, "b.nw", "b.nw 1 1"}} {
		if got := lintel(t, "", args...); got.status != exitUsage {
			t.Errorf("%v: %+v", args, got)
		}
	}
}

func TestExpectStillTakesANameThatEndsInNumbers(t *testing.T) {
	t.Parallel()
	dir := fixture.Files{"room 1 2": fixture.Field(), "a.nw": fixture.Field()}.Dir(t)
	if got := lintel(t, "", "walk", "-world", dir, "-start", "room 1 2 30 30", "expect room 1 2"); got.status != exitOK {
		t.Errorf("%+v", got)
	}
}

func TestRenameListsFirstAndRefusesATakenName(t *testing.T) {
	t.Parallel()
	files := fixture.Files{"a.nw": fixture.Field("b.nw 1 1 1 1 5 5"), "b.nw": fixture.Field()}
	dir := files.Dir(t)
	const use, summary = "a.nw:66: changed b.nw to c.nw\n", "renamed b.nw to c.nw, and changed 1 use\n"
	wantResult(t, lintel(t, "", "rename", "-n", dir, "b.nw", "c.nw"),
		result{stdout: use + "without -n, this would have " + summary})
	wantResult(t, lintel(t, "", "rename", dir, "b.nw", "A.nw"),
		result{status: exitFailure, stderr: "lintel: cannot rename b.nw: a.nw has that name already\n"})
	if diff := cmp.Diff(files, fixture.Snapshot(t, dir)); diff != "" {
		t.Error(diff)
	}
	wantResult(t, lintel(t, "", "rename", dir, "b.nw", "c.nw"), result{stdout: use + summary})
}

func TestRenameReachesTheAccountsHoweverTheServerIsNamed(t *testing.T) {
	t.Parallel()
	using := func(name string) fixture.Files {
		return fixture.Files{
			"main/config/serveroptions.txt": "",
			"main/accounts/bob.txt":         "LEVEL " + name,
			"main/world/levels/" + name:     fixture.Field(),
		}
	}
	for _, named := range []string{".", "main", "main/world", "main/world/levels"} {
		dir := using("a.nw").Dir(t)
		got := lintel(t, "", "rename", filepath.Join(dir, named), "a.nw", "b.nw")
		if got.status != exitOK || !strings.Contains(got.stderr, "the server must be stopped first") {
			t.Errorf("%s: %+v", named, got)
		}
		if diff := cmp.Diff(using("b.nw"), fixture.Snapshot(t, dir)); diff != "" {
			t.Errorf("%s: %s", named, diff)
		}
	}
}

func TestFixExitsByWhatIsLeft(t *testing.T) {
	t.Parallel()
	dir := fixture.Files{"a.nw": fixture.Field() + "link\tB.nw 1 1 1 1 5 5\n", "b.nw": fixture.Field()}.Dir(t)
	const want = `a.nw:66: changed "link\tB.nw 1 1 1 1 5 5" to "LINK B.nw 1 1 1 1 5 5"
a.nw:66: changed B.nw to b.nw
0 errors, 0 warnings and 0 notes in 2 levels
`
	wantResult(t, lintel(t, "", "check", "-fix", "-strict", dir), result{stdout: want})
}

func TestFixHeedsTheFiltersAndCanOnlyList(t *testing.T) {
	t.Parallel()
	door := func(name string) string { return name + " 10 10 2 1 5 5" }
	files := fixture.Files{
		"a.nw":    fixture.Field(door("b.graal"), "A.nw 20 20 1 1 5 5"),
		"b.nw":    fixture.Field(door("a.graal")),
		"lost.nw": fixture.Field(door("a.graal")),
	}
	const (
		first      = "a.nw:66: changed b.graal to b.nw\n"
		letterCase = "a.nw:67: changed A.nw to a.nw\n"
		behind     = "b.nw:66: changed a.graal to a.nw\n"
		lost       = "lost.nw:66: changed a.graal to a.nw\n"
	)
	for flags, want := range map[string]string{
		"-fix":                                first + letterCase + behind + lost,
		"-fix -only case-mismatch":            letterCase,
		"-fix -only missing-level":            first + behind + lost,
		"-fix -reachable":                     first + letterCase + behind,
		"-fix -reachable -only missing-level": first + behind,
		"-fix-case -only missing-level":       "",
	} {
		dir := files.Dir(t)
		repairs := func(more ...string) string {
			args := slices.Concat([]string{"check", "-start", "a.nw 5 5"}, strings.Fields(flags), more)
			var listed strings.Builder
			for line := range strings.Lines(lintel(t, "", args...).stdout) {
				if strings.Contains(line, ": changed ") {
					listed.WriteString(line)
				}
			}
			return listed.String()
		}
		if got := repairs("-n", dir); got != want || !cmp.Equal(files, fixture.Snapshot(t, dir)) {
			t.Errorf("%s -n changed a file, or listed %q", flags, got)
		}
		if got := repairs(dir); got != want {
			t.Errorf("%s listed %q", flags, got)
		}
		for name, data := range fixture.Snapshot(t, dir) {
			if changed := data != files[name]; changed != strings.Contains(want, name+":") {
				t.Errorf("%s: whether %s has changed is %v", flags, name, changed)
			}
		}
	}
	if got := lintel(t, "", "check", "-n", "."); got.status != exitUsage {
		t.Errorf("-n alone: %+v", got)
	}
}

func TestABaselineKnowsAFindingWhenLinesMoveAndSuggestionsChange(t *testing.T) {
	t.Parallel()
	const broken = "libary.nw 1 1 1 1 5 5"
	const npc = "NPC - 1 1\nsetlevel libary.nw;\nNPCEND\n"
	dir := fixture.Files{"a.nw": fixture.Field(broken) + npc}.Dir(t)
	known := filepath.Join(t.TempDir(), "known.txt")
	wantResult(t, lintel(t, "", "check", "-write-baseline", known, dir),
		result{stdout: "recorded 2 findings in " + known + "\n"})

	later := fixture.Files{"a.nw": fixture.Field("a.nw 9 9 1 1 5 5", broken) + npc, "library.nw": fixture.Field()}
	wantResult(t, lintel(t, "", "check", "-strict", "-baseline", known, later.Dir(t)),
		result{stdout: "0 errors, 0 warnings and 0 notes in 2 levels, besides 2 that the baseline knows\n"})

	later["a.nw"] += "LINK gone.nw 3 3 1 1 5 5\n"
	wantResult(t, lintel(t, "", "check", "-baseline", known, later.Dir(t)), result{
		status: exitFailure,
		stdout: "a.nw:71: error: leads to gone.nw, which does not exist [missing-level]\n" +
			"1 error, 0 warnings and 0 notes in 2 levels, besides 2 that the baseline knows\n",
	})
	level := filepath.Join(dir, "a.nw")
	for _, flag := range []string{"-baseline", "-write-baseline"} {
		if got := lintel(t, "", "check", flag, level, dir); !strings.Contains(got.stderr, "is not a baseline") {
			t.Errorf("%s with a level: %+v", flag, got)
		}
	}
}

func TestABaselineSaysWhichEntriesNoLongerApply(t *testing.T) {
	t.Parallel()
	const locked = `{"file":"a.nw","code":"locked","what":"b.nw 1 1 1 1 5 5"}` + "\n"
	const entries = `{"lintel-baseline":1}
{"file":"a.nw","code":"missing-level","what":"gone.nw 1 1 1 1 5 5"}
{"file":"a.nw","code":"unknown-word","what":"the NPC at 1, 1: GS1 has no juggle"}
{"file":"far.nw","code":"off-board","what":"a.nw 70 70 1 1 5 5"}
`
	dir := fixture.Files{"a.nw": fixture.Field(), "far.nw": fixture.Field()}.Dir(t)
	known := filepath.Join(fixture.Files{"known.txt": entries + locked}.Dir(t), "known.txt")
	for flags, want := range map[string][]string{
		"-strict":                  {"missing-level", "off-board"},
		"-scripts":                 {"missing-level", "unknown-word", "off-board"},
		"-reachable":               {"missing-level"},
		"-only=off-board,shadowed": {"off-board"},
		"-format=github":           {"missing-level", "off-board"},
	} {
		ran := lintel(t, "", "check", "-start", "a.nw 5 5", flags, "-baseline", known, dir)
		var got []string
		for line := range strings.Lines(ran.stdout) {
			if strings.Contains(line, "known.txt: no longer applies: ") {
				got = append(got, strings.Trim(line[strings.LastIndex(line, "["):], "[]\n"))
			}
		}
		if !slices.Equal(got, want) || ran.status != exitOK {
			t.Errorf("%s: %+v", flags, ran)
		}
	}
	const line = "no longer applies: a.nw: gone.nw 1 1 1 1 5 5 [missing-level]"
	ran := lintel(t, "", "check", "-json", "-baseline", known, dir)
	if ran.stdout != "" || !strings.Contains(ran.stderr, line) {
		t.Errorf("-json: %+v", ran)
	}

	lintel(t, "", "check", "-write-baseline", known, dir)
	written, err := os.ReadFile(known)
	fixture.Must(t, err)
	if string(written) != `{"lintel-baseline":1}`+"\n"+locked {
		t.Errorf("the new baseline is %q", written)
	}
}

func TestABaselineSurvivesARenameAndStillShowsWhatIsNew(t *testing.T) {
	t.Parallel()
	const broken = "gone.nw 1 1 1 1 5 5"
	const stuck = "my house.nw 9 9 2 1 30 30"
	walled := fixture.Board(fixture.Patch{Tile: fixture.Wall, X: 20, Y: 20, W: 20, H: 20})
	dir := fixture.Files{
		"a.nw":        fixture.Field(stuck, broken) + "NPC - 1 1\nsetlevel2 my house.nw,30,30;\nNPCEND\n",
		"my house.nw": fixture.NW(walled, broken, stuck),
		"b.graal":     fixture.Binary("GR-V1.03", "", stuck, broken),
	}.Dir(t)
	known := filepath.Join(t.TempDir(), "known.txt")
	check := func(flag string) result {
		return lintel(t, "", "check", "-strict", "-start", "a.nw 5 5", flag, known, dir)
	}
	check("-write-baseline")
	want := check("-baseline")
	for _, names := range [][2]string{{"my house.nw", "café.nw"}, {"b.graal", "B.graal"}, {"café.nw", "inn.nw"}} {
		if got := lintel(t, "", "rename", dir, names[0], names[1]); got.status != exitOK {
			t.Fatalf("%+v", got)
		}
		wantResult(t, check("-baseline"), result{stdout: want.stdout})
	}
	fixture.Must(t, os.WriteFile(filepath.Join(dir, "new.nw"), []byte(fixture.Field(broken)), 0o600))
	if got := check("-baseline"); got.status != exitFailure || !strings.HasPrefix(got.stdout, "new.nw:66: error") {
		t.Errorf("with the same fault in a new level: %+v", got)
	}
}

func TestFindingsAreFilteredAndAnnotated(t *testing.T) {
	t.Chdir(fixture.Files{
		"my,world/a.nw":    fixture.Field("100%.nw 1 1 1 1 5 5", "A.nw 3 3 1 1 5 5"),
		"my,world/lost.nw": fixture.Field("gone.nw 1 1 1 1 5 5"),
	}.Dir(t))
	args := []string{"check", "-start", "a.nw 5 5", "-reachable", "-only", "missing-level", "-format", "github"}
	wantResult(t, lintel(t, "", append(args, "./my,world/")...), result{
		status: exitFailure,
		stdout: "::error file=my%2Cworld/a.nw,line=66,title=missing-level::leads to 100%25.nw, which does not exist\n" +
			"1 error, 0 warnings and 0 notes in 1 level that can be reached, out of 2\n",
	})
	if got := lintel(t, "", "check", "-only", "missing", "my,world"); got.status != exitUsage {
		t.Errorf("an unknown code: %+v", got)
	}
}
