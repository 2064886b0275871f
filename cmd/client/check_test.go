package main

import (
	"crypto/rand"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/base/atomicfile"
	"lintel/internal/fixture"
)

func TestCheckPrintsItsContract(t *testing.T) {
	want := `town.nw:69: error: leads to gone.nw, which does not exist [missing-level]
town.nw:70: error: leads to HOUSE.nw, but the file is house.nw [case-mismatch]
2 errors, 0 warnings and 0 notes in 15 levels
`
	wantResult(t, lintel(t, "", "check", fixture.ProvingDir()), result{status: 1, stdout: want})
}

func TestCheckFlags(t *testing.T) {
	// This world has one warning, and one note for the level that nothing leads to.
	dir := fixture.Files{
		"onlinestartlocal.nw": fixture.Field("onlinestartlocal.nw 1 1 4 4 9 9", "onlinestartlocal.nw 2 2 1 1 9 9"),
		"b.nw":                fixture.Field(),
	}.Dir(t)
	type summary struct{ Status, Lines, JSONObjects int }
	for flag, want := range map[string]summary{
		"-strict=false": {Status: 0, Lines: 2},
		"-strict":       {Status: 1, Lines: 2},
		"-notes":        {Status: 0, Lines: 3},
		"-json":         {Status: 0, Lines: 2, JSONObjects: 2},
	} {
		t.Run(flag, func(t *testing.T) {
			ran := lintel(t, "", "check", flag, dir)
			got := summary{
				Status:      ran.status,
				Lines:       strings.Count(ran.stdout, "\n"),
				JSONObjects: strings.Count(ran.stdout, `{"file":`),
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("%s\nin %+v", diff, ran)
			}
		})
	}
}

func TestFixCaseListsWhatItChangedAndThenChecks(t *testing.T) {
	dir := fixture.Files{"a.nw": fixture.Field("B.NW 1 1 2 2 9 9"), "b.nw": fixture.Field()}.Dir(t)
	want := "a.nw:66: changed B.NW to b.nw\n0 errors, 0 warnings and 0 notes in 2 levels\n"
	wantResult(t, lintel(t, "", "check", "-fix-case", dir), result{stdout: want})
}

func TestFixCaseGivesEachFailureALine(t *testing.T) {
	wrong := fixture.Field("C.NW 1 1 2 2 9 9")
	dir := fixture.Files{"a.nw": wrong, "b.nw": wrong, "c.nw": fixture.Field()}.Dir(t)
	for _, name := range []string{"a.nw", "b.nw"} {
		fixture.Must(t, os.Chmod(filepath.Join(dir, name), 0o400))
	}
	got := lintel(t, "", "check", "-fix-case", dir)
	want := "lintel: cannot repair a.nw: it is read-only\nlintel: cannot repair b.nw: it is read-only\n"
	if got.status != 1 || got.stderr != want {
		t.Errorf("got %+v", got)
	}
}

func TestFixCaseDeletesWhatAKilledRepairLeft(t *testing.T) {
	left := "sub/" + atomicfile.TempPrefix + rand.Text()
	dir := fixture.Files{"sub/a.nw": fixture.Field(), left: "GLEV", "sub/.lintel-notes": "mine"}.Dir(t)
	lintel(t, "", "check", "-fix-case", dir)
	got, err := fs.Glob(os.DirFS(dir), "sub/*")
	fixture.Must(t, err)
	if diff := cmp.Diff([]string{"sub/.lintel-notes", "sub/a.nw"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAWordThatLintelLacksIsListedButDoesNotFailStrict(t *testing.T) {
	for source, status := range map[string]int{"setcursor 2;": 0, "setcursor 2; setcurser 2;": 1} {
		dir := fixture.Files{"a.nw": fixture.Field() + "NPC - 1 1\n" + source + "\nNPCEND\n"}.Dir(t)
		ran := lintel(t, "", "check", "-scripts", "-strict", dir)
		if ran.status != status || !strings.Contains(ran.stdout, "[unsupported-word]") {
			t.Errorf("%s: want status %d and the finding, got %+v", source, status, ran)
		}
	}
}
