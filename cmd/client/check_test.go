package main

import (
	"strings"
	"testing"

	"lintel/internal/fixture"
)

func TestCheckPrintsItsContract(t *testing.T) {
	want := `town.nw:69: error: leads to gone.nw, which does not exist [missing-level]
town.nw:70: error: leads to HOUSE.nw, but the file is house.nw [case-mismatch]
2 errors, 0 warnings and 0 notes in 15 levels
`
	if got := lintel(t, "", "check", fixture.ProvingDir()); got != (result{status: 1, stdout: want}) {
		t.Errorf("got %+v", got)
	}
}

func TestCheckFlags(t *testing.T) {
	// One warning, and one note for the level that nothing leads to.
	dir := fixture.Files{"onlinestartlocal.nw": fixture.Field("onlinestartlocal.nw 1 1 4 4 9 9", "onlinestartlocal.nw 2 2 1 1 9 9"), "b.nw": fixture.Field()}.Dir(t)
	for flag, want := range map[string]struct{ status, lines, objects int }{
		"-strict=false": {0, 2, 0}, "-strict": {1, 2, 0}, "-notes": {0, 3, 0}, "-json": {0, 2, 2},
	} {
		got := lintel(t, "", "check", flag, dir)
		if got.status != want.status || strings.Count(got.stdout, "\n") != want.lines || strings.Count(got.stdout, `{"file":`) != want.objects {
			t.Errorf("%s gives %+v", flag, got)
		}
	}
}

func TestFixCaseListsWhatItChangedAndThenChecks(t *testing.T) {
	dir := fixture.Files{"a.nw": fixture.Field("B.NW 1 1 2 2 9 9"), "b.nw": fixture.Field()}.Dir(t)
	want := "a.nw:66: changed B.NW to b.nw\n0 errors, 0 warnings and 0 notes in 2 levels\n"
	if got := lintel(t, "", "check", "-fix-case", dir); got != (result{stdout: want}) {
		t.Errorf("got %+v", got)
	}
}
