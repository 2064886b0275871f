package edit_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"lintel/internal/fixture"
	"lintel/internal/fixture/worldtest"
)

// usingWorld uses a level's name in every way, and has some names that only look like it.
func usingWorld(name string) fixture.Files {
	link := name + " 1 1 2 1 5 5"
	script := "if (strequals(#L," + name + ")) setlevel2 " + name + ",1,1;\nsetlevel" + name + "; // " + name + ".\n" +
		"setlevel my old.nw; setlevel bold.nw; setlevel old.nwx; setlevel old.nw.bak; putnpc a.png,guard.txt,1,1;"
	return fixture.Files{
		"config/serveroptions.txt": "startlevel = " + name + " # was old.nw\r\njaillevels = a.nw, " + name + "\r\n" +
			"unstickmelevel=" + name + "\r\nname = old.nw\r\ngmaps = isle\r\nmaps = big.txt",
		"accounts/defaultaccount.txt": "GRACC001\nLEVEL " + name + "\n",
		"weapons/weaponHome.txt":      "GRAWP001\nREALNAME Home\nSCRIPT\nsetlevel " + name + ";\nSCRIPTEND\n",
		"world/levels/" + name:        fixture.Field(link),
		"world/a.nw": "\xef\xbb\xbf" + fixture.Field(link, "my old.nw 3 3 1 1 5 5") +
			"SIGN 1 1\nTo old.nw\nSIGNEND\nNPC - 1 1\n" + script + "\nNPCEND",
		"world/my old.nw": fixture.Field(),
		"world/b.graal":   fixture.Binary("GR-V1.03", script, link, "bold.nw 1 1 1 1 1 1"),
		"world/c.zelda":   fixture.Binary("Z3-V1.04", "", link),
		"world/isle.gmap": "GRMAP001\nWIDTH 2\nHEIGHT 1\nLEVELNAMES\n\"my old.nw\",\"" + name + "\"\nLEVELNAMESEND\n",
		"world/big.txt":   "a.nw," + name + "\n",
		"world/guard.txt": "setlevel " + name + ";",
		"world/notes.txt": "old.nw needs a roof",
	}
}

func rename(t testing.TB, dir, from, to string) error {
	t.Helper()
	editor := worldtest.Edit(t, dir)
	defer editor.Close()
	plan, err := editor.PlanRename(from, to)
	if err != nil {
		return err
	}
	return plan.Apply()
}

func wantFiles(t *testing.T, dir string, want fixture.Files) {
	t.Helper()
	if diff := cmp.Diff(want, fixture.Snapshot(t, dir)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestARenameChangesEveryWholeUseAndNoOtherByte(t *testing.T) {
	for _, name := range []string{"new.nw", "Old.nw", "the new one.nw", "café.nw"} {
		t.Run(name, func(t *testing.T) {
			dir := usingWorld("old.nw").Dir(t)
			fixture.Must(t, os.Chmod(filepath.Join(dir, "world/levels/old.nw"), 0o640))
			fixture.Must(t, rename(t, dir, "old.nw", name))
			wantFiles(t, dir, usingWorld(name))
			if info, err := os.Stat(filepath.Join(dir, "world/levels", name)); err != nil || info.Mode() != 0o640 {
				t.Errorf("its mode is %v (%v)", info.Mode(), err)
			}
		})
	}
}

func TestAMapIsRenamedAlsoWhereItHasNoExtension(t *testing.T) {
	using := func(stem string) fixture.Files {
		return fixture.Files{
			"config/serveroptions.txt": "gmaps = other," + stem + "\ngroupmaps = " + stem + ".gmap\n",
			"world/" + stem + ".gmap":  "GRMAP001\nWIDTH 1\nHEIGHT 1\nLEVELNAMES\nisle.nw\nLEVELNAMESEND\n",
			"world/isle.nw": fixture.Field() +
				"NPC - 1 1\nloadmap " + stem + "; setlevel2 " + stem + ".gmap,1,1; say2 the isle;\nNPCEND\n",
		}
	}
	dir := using("isle").Dir(t)
	fixture.Must(t, rename(t, dir, "isle.gmap", "land.gmap"))
	wantFiles(t, dir, using("land"))
}

func TestARenameOnlyRetargetsIfTheFileHasMovedAlready(t *testing.T) {
	files := usingWorld("old.nw")
	files["world/levels/new.nw"] = files["world/levels/old.nw"]
	delete(files, "world/levels/old.nw")
	dir := files.Dir(t)
	fixture.Must(t, rename(t, dir, "old.nw", "new.nw"))
	wantFiles(t, dir, usingWorld("new.nw"))
}

func TestARenameThatWouldDoHarmChangesNothing(t *testing.T) {
	files := usingWorld("old.nw")
	files["world/levels/twin.nw"] = files["world/levels/old.nw"]
	files["world/auto.gmap"] = "GRMAP001\nWIDTH 1\nHEIGHT 1\nGENERATED auto_a1.nw\n"
	files["world/auto_a1.nw"] = fixture.Field()
	dir := files.Dir(t)
	for _, c := range [][3]string{
		{"old.nw", "A.NW", "world/a.nw has that name already"},
		{"old.nw", "twin.nw", "has that name already"},
		{"gone.nw", "lost.nw", "there is neither"},
		{"old.nw", "old.graal", "different kinds"},
		{"old.nw", "../out.nw", "cannot hold"},
		{"old.nw", "a,b.nw", "cannot hold"},
		{"notes.txt", "todo.txt", "not the name of a level"},
		{"auto_a1.nw", "b.nw", "LEVELNAMES"},
	} {
		if err := rename(t, dir, c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s to %s: %v", c[0], c[1], err)
		}
	}
	fixture.Must(t, os.Chmod(filepath.Join(dir, "world/c.zelda"), 0o444))
	err := rename(t, dir, "old.nw", "new.nw")
	if err == nil || !strings.Contains(err.Error(), "c.zelda: it is read-only") {
		t.Errorf("with a read-only file: %v", err)
	}
	wantFiles(t, dir, files)
}

// A rename that is killed has made the copy, and changed any of the other files.
func TestARenameThatWasKilledLeavesAWorldThatWorksAndCanBeFinished(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		name := rapid.SampledFrom([]string{"new.nw", "OLD.nw"}).Draw(t, "name")
		files := usingWorld("old.nw")
		after := usingWorld(name)
		for _, path := range slices.Sorted(maps.Keys(after)) {
			if files[path] == "" || rapid.Bool().Draw(t, path) {
				files[path] = after[path]
			}
		}
		files[".lintel-rename"] = "world/levels/old.nw\nworld/levels/" + name + "\n"
		files["world/.lintel-AAAAAAAAAAAAAAAAAAAAAAAAAA"] = "half written"
		dir := files.Dir(outer)
		if err := rename(outer, dir, "old.nw", name); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(after, fixture.Snapshot(outer, dir)); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestARenameThatFailsHalfWayLeavesBothNames(t *testing.T) {
	dir := usingWorld("old.nw").Dir(t)
	editor := worldtest.Edit(t, dir)
	plan, err := editor.PlanRename("old.nw", "new.nw")
	fixture.Must(t, err)
	if os.Geteuid() == 0 {
		t.Skip("root can write to any folder")
	}
	fixture.Must(t, os.Chmod(filepath.Join(dir, "weapons"), 0o555))
	if err := plan.Apply(); err == nil {
		t.Fatal("it did not fail")
	}
	editor.Close()
	files := fixture.Snapshot(t, dir)
	if files["world/levels/old.nw"] == "" || files["world/levels/new.nw"] == "" {
		t.Errorf("there are %v", slices.Collect(maps.Keys(files)))
	}
	fixture.Must(t, os.Chmod(filepath.Join(dir, "weapons"), 0o755))
	fixture.Must(t, rename(t, dir, "old.nw", "new.nw"))
	wantFiles(t, dir, usingWorld("new.nw"))
}

func BenchmarkRename(b *testing.B) {
	dir := fixture.BigWorld(3000).Dir(b)
	names := []string{"house0_0.nw", "inn.nw"}
	for b.Loop() {
		fixture.Must(b, rename(b, dir, names[0], names[1]))
		slices.Reverse(names)
	}
}
