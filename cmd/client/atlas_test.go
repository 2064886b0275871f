package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lintel/internal/fixture"
)

func TestMapWritesOnePage(t *testing.T) {
	world := fixture.ProvingDir()
	t.Chdir(t.TempDir())
	wantResult(t, lintel(t, "", "map", world), result{stdout: "wrote atlas.html: 15 levels, 2 errors and 0 warnings\n"})
	page, err := os.ReadFile("atlas.html")
	fixture.Must(t, err)
	if !strings.HasPrefix(string(page), "<!DOCTYPE html>") {
		t.Errorf("the page starts with %.40q", page)
	}
	if got := lintel(t, "", "map", "-o", "-", world); got != (result{stdout: string(page)}) {
		t.Errorf("standard output is not the same page: status %d, %q", got.status, got.stderr)
	}
	if files, _ := os.ReadDir("."); len(files) != 1 {
		t.Errorf("the folder has %v", files)
	}
}

func TestMapSaysWhyItCannotWrite(t *testing.T) {
	dir := t.TempDir()
	for _, output := range []string{dir, filepath.Join(dir, "gone", "atlas.html")} {
		got := lintel(t, "", "map", "-o", output, fixture.ProvingDir())
		if got.status != 1 || got.stdout != "" || !strings.HasPrefix(got.stderr, "lintel: cannot write "+output+": ") {
			t.Errorf("got %+v", got)
		}
	}
}

func TestMapSaysWhyItPassesOverATileset(t *testing.T) {
	dir := fixture.Files{"a.nw": fixture.Field(), "pics1.png": "no image"}.Dir(t)
	if got := lintel(t, "", "map", "-o", "-", dir); got.status != 0 || !strings.Contains(got.stderr, "pics1.png") {
		t.Errorf("got status %d and %q", got.status, got.stderr)
	}
}

func TestMapExploresAWorldAndShowsWhatItReached(t *testing.T) {
	dir := fixture.Files{
		"a.nw":     fixture.Field("pit.nw 30 10 2 1 20 40"),
		"pit.nw":   fixture.Field(),
		"attic.nw": fixture.Field(),
	}.Dir(t)
	got := lintel(t, "", "map", "-explore", "-start", "a.nw 30 30", "-o", "-", dir)
	if got.status != 0 || !strings.Contains(got.stderr, "2 of 3 levels") {
		t.Fatalf("got status %d and %q", got.status, got.stderr)
	}
	type level struct{ Name, WhyNotReached string }
	var world struct {
		Levels      []level
		Findings    []struct{ Code string }
		Exploration struct {
			Reached []struct{ Level int }
			Steps   struct{ Lines []string }
		}
	}
	_, data, _ := strings.Cut(got.stdout, `type="application/json">`)
	fixture.Must(t, json.NewDecoder(strings.NewReader(data)).Decode(&world))
	var reached []string
	for _, each := range world.Exploration.Reached {
		reached = append(reached, world.Levels[each.Level].Name)
	}
	if !slices.Equal(reached, []string{"a.nw", "pit.nw"}) || len(world.Exploration.Steps.Lines) == 0 {
		t.Errorf("the page has reached %q, by the steps %q", reached, world.Exploration.Steps.Lines)
	}
	if attic := world.Levels[1]; attic.Name != "attic.nw" || attic.WhyNotReached == "" {
		t.Errorf("the page has %+v", attic)
	}
	if world.Findings[0].Code != "trap" {
		t.Errorf("the page has the findings %v", world.Findings)
	}

	page := filepath.Join(t.TempDir(), "atlas.html")
	got = lintel(t, "", "map", "-explore", "-start", "a.nw 30 30", "-o", page, dir)
	if !strings.HasSuffix(got.stdout, ": 3 levels, 0 errors and 1 warning\n") {
		t.Errorf("got %+v", got)
	}
}

func TestMapStillWritesThePageIfTimeRunsOut(t *testing.T) {
	got := lintel(t, "", "map", "-explore", "-time", "1ns", "-o", "-", fixture.Path("assets/demo"))
	if got.status != 0 || !strings.Contains(got.stderr, "did not finish") {
		t.Errorf("got status %d and %q", got.status, got.stderr)
	}
	if !strings.Contains(got.stdout, `<p id="unfinished"`) {
		t.Error("the page does not say that time ran out")
	}
}

func TestMapRefusesATimeThatItCannotUse(t *testing.T) {
	for _, flags := range [][]string{{"-time", "5s"}, {"-explore", "-time", "0s"}, {"-explore", "-time", "soon"}} {
		got := lintel(t, "", slices.Concat([]string{"map", "-o", "-"}, flags, []string{fixture.ProvingDir()})...)
		if got.status != exitUsage || !strings.Contains(got.stderr, "-time") {
			t.Errorf("%q gives status %d and %q", flags, got.status, got.stderr)
		}
	}
}
