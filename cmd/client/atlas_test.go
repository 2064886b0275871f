package main

import (
	"os"
	"path/filepath"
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
