package main

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"lintel/internal/fixture"
)

// dungeon returns a world whose vault has a gate that waits for a flag. The room next door sets haskey.
func dungeon(flag string) fixture.Files {
	gate := fixture.PassageGate("if (playertouchsme && " + flag + ") hide;")
	key := fixture.NPC(20, 24, "if (playertouchsme) set haskey;")
	return fixture.Files{
		"config/serveroptions.txt": fixture.RoomStart,
		"world/hall.nw":            fixture.Room(fixture.North("vault.nw"), fixture.West("west.nw"), gate),
		"world/west.nw":            fixture.Room(fixture.East("hall.nw"), key),
		"world/vault.nw":           fixture.Room(fixture.South("hall.nw")),
	}
}

const misspeltLock = "the NPC gate.png at 30, 18 bars the way until the player touches it and the flag has_key " +
	"is set, so the link to vault.nw was never taken; nothing sets has_key; did you mean haskey?"

func TestExploreGivesStepsThatAWalkFollowsOverTCP(t *testing.T) {
	t.Parallel()
	dir := dungeon("haskey").Dir(t)
	wantResult(t, lintel(t, "", "explore", "-strict", "-must-reach", "all", dir),
		result{stdout: "reached 3 of 3 levels, and found 0 locks, 0 traps and 0 dead doors\n"})

	steps := lintel(t, "", "explore", "-to", "VAULT.nw", dir)
	if !strings.Contains(steps.stdout, "\nexpect flag haskey\n") {
		t.Errorf("the steps do not wait for the key: %+v", steps)
	}
	address, stop := startServing(t, dir, "-latency", "100ms")
	defer stop()
	wantEnd(t, lintel(t, steps.stdout, "walk", "-server", address, "-account", "new", "-"), `"level":"vault.nw"`)
}

func TestExploresStatusSaysWhetherWhatWasAskedForHolds(t *testing.T) {
	t.Parallel()
	dir := dungeon("has_key").Dir(t)
	for flags, want := range map[string]struct {
		status int
		says   string
	}{
		"-all":                         {exitOK, ""},
		"-must-reach west.nw,HALL.nw":  {exitOK, ""},
		"-strict":                      {exitFailure, ""},
		"-must-reach west.nw,vault.nw": {exitFailure, "vault.nw must be reached, but was not: in hall.nw, the NPC"},
		"-must-reach all":              {exitFailure, "all levels must be reached, but it missed 1"},
		"-must-reach valut.nw":         {exitFailure, "there is no such level; did you mean vault.nw?"},
		"-to vault.nw":                 {exitFailure, "vault.nw was not reached: in hall.nw, the NPC"},
		"-to valut.nw":                 {exitFailure, "there is no such level; did you mean vault.nw?"},
		"-to vault.nw -json":           {exitUsage, "-to prints only steps"},
		"-must-reach a.nw,":            {exitUsage, "want the names of levels"},
		"-time 0":                      {exitUsage, "want a time"},
	} {
		got := lintel(t, "", append(append([]string{"explore"}, strings.Fields(flags)...), dir)...)
		if got.status != want.status || !strings.Contains(got.stderr, want.says) || want.says == "" && got.stderr != "" {
			t.Errorf("%s: got %+v", flags, got)
		}
	}
}

func TestExplorePrintsTheSameForFilesSavedOnWindows(t *testing.T) {
	t.Parallel()
	want := lintel(t, "", "explore", dungeon("has_key").Dir(t))
	if !strings.HasPrefix(want.stdout, "world/hall.nw:68: warning: "+misspeltLock+" [locked]\nvault.nw: not reached: ") ||
		!strings.HasSuffix(want.stdout, "\nreached 2 of 3 levels, and found 1 lock, 0 traps and 0 dead doors\n") {
		t.Errorf("got %+v", want)
	}
	files := dungeon("has_key")
	for name, data := range files {
		files[name] = strings.ReplaceAll(data, "\n", "\r\n")
	}
	wantResult(t, lintel(t, "", "explore", files.Dir(t)), want)
}

func TestExploreNamesAFileThatItCannotReadWhole(t *testing.T) {
	t.Parallel()
	files := dungeon("haskey")
	files["world/hall.nw"] = strings.ReplaceAll(files["world/hall.nw"], "\n", "\r")
	got := lintel(t, "", "explore", files.Dir(t))
	if !strings.Contains(got.stderr, "world/hall.nw:1: it lacks the header GLEVNW01: its lines end in a bare CR") {
		t.Errorf("got %+v", got)
	}
}

func TestExplorePrintsOnlyJSONWhenAsked(t *testing.T) {
	t.Parallel()
	got := lintel(t, "", "explore", "-json", dungeon("has_key").Dir(t))
	var said []string
	for line := range strings.Lines(got.stdout) {
		var e struct{ Event, Level, Code, Steps string }
		fixture.Must(t, json.Unmarshal([]byte(line), &e))
		said = append(said, strings.Join(strings.Fields(e.Code+" "+e.Event+" "+e.Level+" "+e.Steps), " "))
	}
	want := []string{
		"locked",
		"reached hall.nw wait 0",
		"reached west.nw enter 15 31; expect west.nw",
		"not-reached vault.nw",
		"end",
	}
	if strings.Join(said, "\n") != strings.Join(want, "\n") {
		t.Errorf("got %q", said)
	}
	if end := `{"event":"end","reached":2,"not_reached":1,"finished":true}` + "\n"; !strings.HasSuffix(got.stdout, end) {
		t.Errorf("got %s", got.stdout)
	}
}

func TestExploreAnnotatesForGitHub(t *testing.T) {
	t.Parallel()
	got := lintel(t, "", "explore", "-format", "github", "-must-reach", "vault.nw", dungeon("has_key").Dir(t))
	if !strings.HasPrefix(got.stdout, "::warning file=") ||
		!strings.Contains(got.stdout, "\n::error title=must-reach::vault.nw must be reached, but was not: ") ||
		!strings.Contains(got.stdout, "world/hall.nw,line=68,title=locked::"+misspeltLock+"\n") {
		t.Errorf("got %+v", got)
	}
}

func TestABaselineKnowsALockUntilItIsFixed(t *testing.T) {
	t.Parallel()
	broken := dungeon("has_key").Dir(t)
	baseline := filepath.Join(t.TempDir(), "known.txt")
	wantResult(t, lintel(t, "", "explore", "-write-baseline", baseline, broken),
		result{stdout: "recorded 1 finding in " + baseline + "\n"})
	for dir, want := range map[string]string{
		broken:                   "of which the baseline knows 1",
		dungeon("haskey").Dir(t): "no longer applies: ",
	} {
		got := lintel(t, "", "explore", "-strict", "-baseline", baseline, dir)
		if got.status != exitOK || !strings.Contains(got.stdout, want) || strings.Contains(got.stdout, "warning") {
			t.Errorf("want %q, got %+v", want, got)
		}
	}
}

func TestExploreSaysThatTimeRanOutAndWritesNoBaseline(t *testing.T) {
	t.Parallel()
	dir := dungeon("haskey").Dir(t)
	got := lintel(t, "", "explore", "-time", "1ns", "-must-reach", "vault.nw", dir)
	if got.status != exitFailure || !strings.Contains(got.stdout, "time ran out, so there may be more") {
		t.Errorf("got %+v", got)
	}
	got = lintel(t, "", "explore", "-time", "1ns", "-write-baseline", filepath.Join(t.TempDir(), "known.txt"), dir)
	if got.status != exitFailure || !strings.Contains(got.stderr, "no baseline was written") {
		t.Errorf("got %+v", got)
	}
}
