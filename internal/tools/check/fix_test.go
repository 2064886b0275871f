package check_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/fixture"
	"lintel/internal/tools/check"
)

func TestNoRepairMakesATrapOrAnotherDeadDoor(t *testing.T) {
	const options = "config/serveroptions.txt"
	const inWall = " 10 10 2 1 30 30"
	for name, c := range map[string]struct{ path, content, why string }{
		"an old extension": {"world/a.nw", field("b.zelda" + inWall), "stuck in a wall"},
		"a path":           {"world/a.nw", field(`C:\b.nw` + inWall), "stuck in a wall"},
		"letter case":      {"world/a.nw", field("B.nw" + inWall), "stuck in a wall"},
		"layer numbers":    {"world/a.nw", field("b.nw" + inWall + " 0 0"), "stuck in a wall"},
		"a script":         {"world/a.nw", field() + script("setlevel2 b.graal,30,30;"), "stuck in a wall"},
		"the start":        {options, "startlevel = b.graal", "stuck in a wall"},
		"unstick me":       {options, "unstickmelevel = B.nw", "stuck in a wall"},
		"a draft":          {"world/a.nw", field("draft.graal" + inWall), "does not cover"},
		"an empty level":   {"world/a.nw", field("empty.graal" + inWall), "cannot be read"},
		"a map":            {"world/a.nw", field("maps/isle.gmap" + inWall), "is a map"},
	} {
		t.Run(name, func(t *testing.T) {
			files := served("", world{
				"world/b.nw":            patched(walls(20, 20, 20, 20)),
				"world/drafts/draft.nw": field(),
				"world/empty.nw":        "",
				"world/isle.gmap":       gmap("a.nw"),
			})
			files[c.path] = c.content
			dir := files.Dir(t)
			report, editor := openForRepair(t, dir)
			for _, f := range report.Findings {
				if remedy, ok := report.RemedyFor(f); ok {
					t.Errorf("the window offers %v", remedy.Note)
				}
			}
			plan := fix(t, report, editor, check.Filter{})
			if len(plan.Declined) != 1 || !strings.Contains(plan.Declined[0], c.why) {
				t.Errorf("it declined %q", plan.Declined)
			}
			if diff := cmp.Diff(files, fixture.Snapshot(t, dir)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestARepairIsMadeBesideAFaultThatItDoesNotCause(t *testing.T) {
	using := func(name string) world {
		warps := script("setlevel2 " + name + ",5,5;\nsetlevel2 b.graal,30,30; say2 b.graal;")
		return world{"a.nw": field(toB, name+" 10 10 1 1 5 5") + warps, "b.nw": patched(walls(20, 20, 20, 20))}
	}
	dir := using("b.graal").Dir(t)
	report, editor := openForRepair(t, dir)
	fix(t, report, editor, check.Filter{})
	if diff := cmp.Diff(using("b.nw"), fixture.Snapshot(t, dir)); diff != "" {
		t.Error(diff)
	}
}
