package edit_test

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"lintel/internal/base/atomicfile"
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/fixture/worldtest"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/tools/edit"
)

// anyLevel draws a level in any format, as people really save them.
func anyLevel(t *rapid.T) edit.Change {
	existing := []string{"b.nw 1 1 2 1 5 5", "my c.nw 0 0 64 1 playerx 61", "broken"}
	existing = existing[:rapid.IntRange(0, 3).Draw(t, "links")]
	if rapid.Bool().Draw(t, "binary") {
		data := fixture.Binary(rapid.SampledFrom(fixture.BinaryVersions()).Draw(t, "version"), "say 0;", existing...)
		return edit.Change{File: level.File{Name: "a.graal"}, Before: data, After: data}
	}
	parts := []string{"NPC - 1 1\nsay 0;\nNPCEND\n", "SIGN 1 1\nHi\nSIGNEND\n", "WHAT ever\n"}
	for _, link := range existing {
		parts = append(parts, "LINK "+link+"\n")
	}
	parts = rapid.Permutation(parts).Draw(t, "order")
	data := fixture.Field() + strings.Join(parts[:rapid.IntRange(0, len(parts)).Draw(t, "parts")], "")
	ways := fixture.SavedWays()
	for _, way := range rapid.SliceOfN(rapid.SampledFrom(slices.Sorted(maps.Keys(ways))), 0, 3).Draw(t, "ways") {
		data = ways[way](data)
	}
	return edit.Change{File: level.File{Name: "a.nw"}, Before: data, After: data}
}

func parse(t *rapid.T, c edit.Change, data string) *level.Level {
	parsed, err := level.ParseFile(c.File.Name, data)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

// contents returns what a level holds, without the places in its file.
func contents(l *level.Level) (lines []string) {
	for _, line := range l.Links {
		lines = append(lines, strings.Join(text.Fields(line.Text), " "))
	}
	for _, npc := range l.NPCs {
		lines = append(lines, npc.Script)
	}
	return append(lines, fmt.Sprint(l.Signs, l.Board, len(l.Flaws), len(l.Drops)))
}

func TestAddingALinkChangesNothingElseAndRemovingItGivesTheFileBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyLevel(t)
		typed := rapid.SampledFrom([]string{"new.nw 3 4 2 1 30.5 36", "LINK\tb.nw 1 1 2 1 5 5", "a b.nw 0 0 1 1 0 playery"}).
			Draw(t, "link")
		link, err := edit.ParseLink(typed)
		if err := errors.Join(err, c.AddLink(link)); err != nil {
			t.Fatal(err)
		}
		want := contents(parse(t, c, c.Before))
		got := contents(parse(t, c, c.After))
		added := slices.Index(got, link.Raw)
		if added < 0 {
			t.Fatalf("it is not among %q", got)
		}
		sorted := func(lines []string) []string { return slices.Sorted(slices.Values(lines)) }
		if diff := cmp.Diff(sorted(want), sorted(slices.Delete(got, added, added+1))); diff != "" {
			t.Fatal(diff)
		}
		if err := c.RemoveLink(typed); err != nil || c.After != c.Before {
			t.Fatalf("%v\n%s", err, cmp.Diff(c.Before, c.After))
		}
	})
}

func TestRemovingTakesTheTwinThatWasAddedToADamagedLevel(t *testing.T) {
	const twin = "b.nw 1 1 2 1 5 5"
	before := fixture.Field() + "npc - 1 1\nNPCEND\nlink " + twin + "\n"
	c := edit.Change{File: level.File{Name: "a.nw"}, After: before}
	link, err := edit.ParseLink(twin)
	fixture.Must(t, errors.Join(err, c.AddLink(link), c.RemoveLink(twin)))
	if diff := cmp.Diff(before, c.After); diff != "" {
		t.Error(diff)
	}
}

func TestReplacingALinkKeepsItsPlaceAndItsLine(t *testing.T) {
	c := edit.Change{File: level.File{Name: "a.nw"}}
	c.After = "GLEVNW01\r\n  LINK  a.nw  1 1 1 1 5 5 \r\nLINK b.nw 1 1 1 1 5 5"
	link, err := edit.ParseLink("c.nw 2 2 2 2 6 6")
	fixture.Must(t, errors.Join(err, c.ReplaceLink("a.nw 1 1 1 1 5 5", link)))
	if want := "GLEVNW01\r\n  LINK  c.nw 2 2 2 2 6 6 \r\nLINK b.nw 1 1 1 1 5 5"; c.After != want {
		t.Errorf("got %q", c.After)
	}
}

func TestALinkThatCouldNeverFireOrWouldAddALineIsRefused(t *testing.T) {
	for _, typed := range []string{
		"", "b.nw 1 1", "b.nw 70 1 1 1 5 5", "b.nw 1 1 1 1 5 five", "x\nNPC - 1 1\nb.nw 1 1 1 1 5 5",
	} {
		if link, err := edit.ParseLink(typed); err == nil {
			t.Errorf("%q gives %v", typed, link.Raw)
		}
	}
}

func TestNoFileIsWrittenIfOneHasChangedMeanwhile(t *testing.T) {
	files := fixture.Files{"a.nw": "first", "b.nw": "second"}
	dir := files.Dir(t)
	editor := worldtest.Edit(t, dir)
	world := editor.World
	var changes []edit.Change
	for _, file := range world.Files() {
		c, err := edit.Open(world, file)
		fixture.Must(t, err)
		c.After = "ours"
		changes = append(changes, c)
	}
	files["b.nw"] = "theirs"
	fixture.Must(t, os.WriteFile(filepath.Join(dir, "b.nw"), []byte("theirs"), 0o644))
	if _, err := editor.Apply(changes...); !errors.Is(err, atomicfile.ErrChanged) {
		t.Errorf("it says %v", err)
	}
	if diff := cmp.Diff(files, fixture.Snapshot(t, dir)); diff != "" {
		t.Error(diff)
	}
}

func TestADoorAndItsWayBackAreTouchedByWalkingStraight(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := geom.Dir(rapid.IntRange(0, 3).Draw(t, "side"))
		tile := func(name string) int { return rapid.IntRange(4, 50).Draw(t, name) }
		rect := geom.Rect{X: tile("x"), Y: tile("y"), W: 1 + tile("w")%5, H: 1 + tile("h")%5}
		tip, _ := links.Feeler(side.Opposite())
		if at := edit.Beside(rect, side); !rect.Contains(at.Add(tip).Tile()) {
			t.Fatalf("from %v, the door is not touched", at)
		}
		arrival := edit.Pointed(geom.Point{X: geom.Px(17 * tile("px")), Y: geom.Px(17 * tile("py"))})
		tip, _ = links.Feeler(side)
		if back := edit.WayBack(arrival, side); !back.Contains(arrival.Add(tip).Tile()) {
			t.Fatalf("from %v, the way back at %v is not touched", arrival, back)
		}
	})
}
