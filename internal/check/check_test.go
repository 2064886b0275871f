package check_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/assets"
	"lintel/internal/check"
	"lintel/internal/fixture"
	"lintel/internal/geom"
	"lintel/internal/level"
)

type world = fixture.Files

func field(links ...string) string { return fixture.Field(links...) }

func patch(tile level.TileID, x, y, width, height int) fixture.Patch {
	return fixture.Patch{Tile: tile, X: x, Y: y, W: width, H: height}
}

// run checks a world that starts in a.nw at 5, 5.
func run(t testing.TB, files world) *check.Report {
	t.Helper()
	opened, err := level.OpenWorld(files.FS())
	fixture.Must(t, err)
	return check.Run(opened, check.Options{Start: level.Place{Level: "a.nw", Pos: geom.At(5, 5)}})
}

func with(files world, more world) world {
	files = maps.Clone(files)
	maps.Copy(files, more)
	return files
}

func script(source string) string { return "NPC - 1 1\n" + source + "\nNPCEND\n" }

func TestEachCodeWithItsFaultAndNearlyWithIt(t *testing.T) {
	const door = "b.nw 30 40 2 2 30 30"
	back := field("a.nw 10 10 2 2 5 5")
	pair := func(a string) world { return world{"a.nw": a, "b.nw": back} }
	into := func(link string, patches ...fixture.Patch) world {
		return world{"a.nw": field(link), "b.nw": fixture.NW(fixture.Board(patches...), "a.nw 10 10 2 2 5 5")}
	}
	// A wall across the level, with the door beyond it.
	fenced := func(patches ...fixture.Patch) string {
		return fixture.NW(fixture.Board(append([]fixture.Patch{patch(fixture.Wall, 0, 20, 64, 2)}, patches...)...), door)
	}
	isle := with(fixture.Gmap("m", 2, 1), world{"a.nw": field("m_0_0.nw 9 9 2 2 5 5")})
	walledSegment := func(patches ...fixture.Patch) world {
		return with(isle, world{"m_1_0.nw": fixture.NW(fixture.Board(append([]fixture.Patch{patch(fixture.Wall, 10, 0, 2, 64)}, patches...)...), "a.nw 30 30 2 2 5 5", "m_0_0.nw 63 0 1 64 0 5")})
	}
	crypt := fixture.Read(t, "testdata/proving/crypt.graal")

	for name, c := range map[string]struct {
		want           string
		faulty, nearly world
	}{
		"no level":        {"c.graal: unreadable", world{"c.graal": "GIF89a"}, world{"c.graal": field(), "c.gif": "GIF89a"}},
		"cut short":       {"c.nw:8: unreadable", world{"c.nw": field()[:900]}, world{"c.nw": strings.TrimSpace(field())}},
		"a map's size":    {"m.gmap:5: bad-map", with(isle, world{"m.gmap": strings.Replace(isle["m.gmap"], "WIDTH 2", "WIDTH 3", 1)}), isle},
		"a map's segment": {"m.gmap:5: bad-map", with(isle, world{"m.gmap": strings.Replace(isle["m.gmap"], "m_1_0.nw", "x.nw", 1)}), with(isle, world{"m.gmap": strings.Replace(isle["m.gmap"], "m_1_0.nw", "", 1)})},
		"one name twice":  {"y/C.NW:1: duplicate-name", world{"x/c.nw": field(), "y/C.NW": field()}, world{"x/c.nw": field(), "y/c.graal": field()}},
		"too few fields":  {"a.nw:66: bad-link", pair(field("b.nw 1 2 3 4 5")), pair(field("b.nw 1 2 3 4 5 6"))},
		"bad arithmetic":  {"a.nw:66: bad-link", pair(field("gone.nw 1 2 3 4 5 playery+")), pair(field("b.nw 1 2 3 4 5 playery+1"))},
		"missing":         {"a.nw:66: missing-level", pair(field("c.nw 70 2 3 4 5 6")), with(pair(field("c.nw 1 2 3 4 5 6")), world{"deep/c.nw": back})},
		"from binary":     {"c.graal: missing-level", world{"c.graal": crypt}, world{"c.graal": crypt, "town.nw": field()}},
		"letter case":     {"a.nw:66: case-mismatch", pair(field("B.nw 70 2 3 4 5 6")), pair(field("b.nw 1 2 3 4 5 6"))},
		"off the board":   {"a.nw:66: off-board", pair(field("b.nw 64 2 3 4 5 6")), pair(field("b.nw 62 2 3 4 5 6"))},
		"to a map":        {"a.nw:66: link-to-map", with(isle, world{"a.nw": field("m.gmap 9 9 2 2 5 5")}), isle},
		"no width":        {"a.nw:66: off-board", pair(field("b.nw 9 2 0 4 5 6")), pair(field("b.nw 9 2 1 4 5 6"))},
		"shadowed":        {"a.nw:68: shadowed", pair(field("b.nw 30 40 1 2 5 5", "b.nw 31 40 1 2 5 5", door)), pair(field("b.nw 30 40 1 2 5 5", "b.nw 31 40 1 1 5 5", door))},
		"a narrow gap":    {"a.nw:66: unreachable-link", pair(fenced(patch(fixture.Floor, 9, 20, 1, 2))), pair(fenced(patch(fixture.Floor, 9, 20, 2, 2)))},
		"bushes":          {"a.nw:66: unreachable-link", pair(fenced()), pair(fenced(patch(fixture.Bush, 9, 20, 2, 2)))},
		"a ledge":         {"a.nw:66: unreachable-link", pair(fenced(patch(fixture.Ledge, 9, 21, 2, 1))), pair(fenced(patch(fixture.Ledge, 9, 20, 2, 1)))},
		"deep in a wall":  {"a.nw:66: unreachable-link", pair(fixture.NW(fixture.Board(patch(fixture.Wall, 20, 39, 20, 4)), door)), pair(fixture.NW(fixture.Board(patch(fixture.Wall, 20, 38, 20, 4)), door))},
		"a script's way in": {
			"a.nw:66: unreachable-link", pair(fenced() + script("// setlevel2 a.nw,30,50;")), pair(fenced() + script("if (playerchats) { SetLevel2 a.nw, 30, 50; }")),
		},
		"no known arrival": {"c.nw:66: unreachable-link", with(pair(field("c.nw 1 1 2 2 5 5")), world{"c.nw": fenced()}), with(pair(field()), world{"c.nw": fenced()})},
		"across a seam":    {"m_1_0.nw:66: unreachable-link", walledSegment(patch(fixture.Floor, 10, 5, 2, 1)), walledSegment(patch(fixture.Floor, 10, 5, 2, 2))},
		"another tileset": {
			"b.nw:66: unreachable-link", into("b.nw 9 9 2 2 30 30", patch(0, 0, 0, 64, 64), patch(fixture.Wall, 0, 20, 64, 2)),
			with(into("b.nw 9 9 2 2 30 30", patch(0, 0, 0, 64, 64), patch(fixture.Wall, 0, 20, 64, 2)), world{"c.nw": field() + script("addtiledef x.png,b,1;")}),
		},
		"stuck":         {"a.nw:66: arrival-stuck", into(door, patch(fixture.Wall, 29, 30, 5, 4)), into(door, patch(fixture.Wall, 29, 30, 5, 2))},
		"a stuck range": {"a.nw:66: arrival-stuck", into("b.nw 63 20 1 20 0 playery", patch(fixture.Wall, 0, 15, 5, 30)), into("b.nw 63 20 1 20 0 playery", patch(fixture.Wall, 0, 15, 5, 20))},
		"in a wall with a link": {
			"a.nw:66: arrival-stuck", world{"a.nw": field("b.nw 9 9 2 2 30 30"), "b.nw": fixture.NW(fixture.Board(patch(fixture.Wall, 0, 0, 64, 64)))},
			world{"a.nw": field("b.nw 9 9 2 2 30 30"), "b.nw": fixture.NW(fixture.Board(patch(fixture.Wall, 0, 0, 64, 64)), "a.nw 31 33 1 1 5 5")},
		},
		"a script's level": {"a.nw:68: missing-script-level", pair(field() + script("if (x)\n setlevel2 c.nw,1,1;")), pair(field() + script("say2 setlevel c.nw;\n setlevel b.nw; setlevel #s(c);"))},
		"a script's case":  {"a.nw:67: missing-script-level", pair(field() + script("setlevel B.nw;")), with(isle, world{"a.nw": field() + script("setlevel2 m.gmap,70,5;")})},
		"bounce":           {"a.nw:66: bounce", into("b.nw 30 40 2 2 9.5 9"), into("b.nw 30 40 2 2 9.5 12")},
		"no way back":      {"b.nw:1: no-way-back", world{"a.nw": field(door), "b.nw": field()}, world{"a.nw": field(door), "b.nw": field() + script("setlevel a.nw;")}},
		"orphan":           {"b.nw:1: orphan", pair(field() + script("setlevel #s(b.nw);")), pair(field() + script("setlevel b.nw;"))},
	} {
		t.Run(name, func(t *testing.T) {
			_, code, _ := strings.Cut(c.want, " ")
			// Of the notes, only the one that the case is about counts.
			found := func(files world) (lines []string) {
				for _, f := range run(t, files).Findings {
					if string(f.Code) == code || f.Code.Severity() != check.Note && strings.HasPrefix(c.want, f.Where()+": ") {
						lines = append(lines, f.Where()+": "+string(f.Code))
					}
				}
				return lines
			}
			if got := found(c.faulty); len(got) == 0 || got[0] != c.want || len(got) > 1 && strings.HasPrefix(got[1], strings.Fields(c.want)[0]) {
				t.Errorf("with the fault: %q", got)
			}
			if got := found(c.nearly); got != nil {
				t.Errorf("nearly with it: %q", got)
			}
		})
	}
}

func proving(t *testing.T) world {
	files := world{}
	entries, err := os.ReadDir(fixture.ProvingDir())
	fixture.Must(t, err)
	for _, entry := range entries {
		files[entry.Name()] = fixture.Read(t, "testdata/proving", entry.Name())
	}
	return files
}

func TestTheProvingWorld(t *testing.T) {
	var got []string
	report := run(t, proving(t))
	for _, f := range report.In("TOWN.nw") {
		got = append(got, f.String())
	}
	want := []string{
		"town.nw:69: error: leads to gone.nw, which does not exist [missing-level]",
		"town.nw:70: error: leads to HOUSE.nw, but the file is house.nw [case-mismatch]",
	}
	if diff := cmp.Diff(want, got); diff != "" || len(report.Findings) != 2 {
		t.Error(diff, report.Findings)
	}
	line, err := json.Marshal(report.Findings[0])
	if want := `{"file":"town.nw","line":69,"severity":"error","code":"missing-level","message":"leads to gone.nw, which does not exist",` +
		`"link":"gone.nw 38 15 2 1 30 30"}`; string(line) != want || err != nil {
		t.Errorf("got %s, %v", line, err)
	}
}

func TestEveryOrdinaryWayOfSavingGivesTheSameFindings(t *testing.T) {
	gist := func(files world) (lines []string) {
		for _, f := range run(t, files).Findings {
			lines = append(lines, fmt.Sprint(f.File.Path, f.Code, f.Message, f.Text))
		}
		return lines
	}
	clean := with(proving(t), world{"a.nw": fixture.NW(fixture.Board(patch(fixture.Wall, 0, 20, 64, 2)), "town.nw 9 9 2 2 30 30", "town.nw 9 9 1 1 5 5", "cave.nw 9 30 2 2 5 5")})
	for name, save := range fixture.SavedWays() {
		saved := world{}
		for path, data := range clean {
			saved[path] = data
			if !strings.HasSuffix(path, ".graal") {
				saved[path] = save(data)
			}
		}
		if diff := cmp.Diff(gist(clean), gist(saved)); diff != "" || len(gist(clean)) < 4 {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestTheDemoWorldHasNoFindings(t *testing.T) {
	opened, err := level.OpenWorld(assets.Demo())
	fixture.Must(t, err)
	report := check.Run(opened, check.Options{})
	if n := report.Count(check.Error) + report.Count(check.Warning); n > 0 || report.Start == nil {
		t.Error(report.Findings)
	}
}

func TestTheNearestNameIsSuggested(t *testing.T) {
	files := world{"harbour.nw": field(), "Tavern.graal": field()}
	for i := range 100 {
		files[fmt.Sprintf("g%d.nw", i)], files[fmt.Sprintf("x%d.nw", i)] = "GLEVNW01\nTILESET a", "GLEVNW01\nTILESET a"
	}
	for name, want := range map[string]string{
		"harbor.nw": "harbour.nw", "barbour.nw": "harbour.nw", "tavern.nw": "Tavern.graal", `C:\levels\harbour.nw`: "harbour.nw", "volcano.nw": "",
	} {
		message := run(t, with(files, world{"a.nw": field(name + " 1 1 1 1 1 1")})).In("a.nw")[0].Message
		if _, got, _ := strings.Cut(strings.TrimSuffix(message, "?"), "did you mean "); got != want {
			t.Errorf("%s: %s", name, message)
		}
	}
}

func TestFixCaseChangesNoOtherByte(t *testing.T) {
	crypt := fixture.Read(t, "testdata/proving/crypt.graal")
	text := func(name string) string {
		return "\xef\xbb\xbf" + strings.ReplaceAll(field("\t"+name+"  1 1 1 1 1 1", "TWIN.nw 2 2 1 1 1 1")+"SIGN 1 1\nLINK MY SHOP.nw \xe9\nSIGNEND", "\n", "\r\n")
	}
	gmap := "GRMAP001\nWIDTH 2\nHEIGHT 1\nLEVELNAMES\n\"my shop.nw\",\"town.nw\"\nLEVELNAMESEND\n"
	before := world{"a.nw": text("MY \tSHOP.NW"), "sub/c.graal": crypt, "m.gmap": gmap, "my shop.nw": field(), "Town.nw": field(), "x/twin.nw": field(), "y/Twin.nw": field()}
	want := with(before, world{
		"a.nw": text("my \tshop.nw"), "sub/c.graal": strings.Replace(crypt, "town.nw", "Town.nw", 1), "m.gmap": strings.Replace(gmap, "town.nw", "Town.nw", 1),
	})
	dir := before.Dir(t)
	fixture.Must(t, os.Chmod(filepath.Join(dir, "a.nw"), 0o640))
	folder, err := level.OpenFolder(dir)
	fixture.Must(t, err)
	defer folder.Close()
	opened, err := level.OpenWorld(folder.FS)
	fixture.Must(t, err)

	repairs, err := check.Run(opened, check.Options{}).FixCase(folder.Root)
	if got := fmt.Sprint(repairs); err != nil ||
		got != "[a.nw:66: changed MY SHOP.NW to my shop.nw m.gmap:5: changed town.nw to Town.nw sub/c.graal: changed town.nw to Town.nw]" {
		t.Errorf("got %s, %v", got, err)
	}
	for path, content := range want {
		if got, err := folder.Root.ReadFile(path); err != nil || string(got) != content {
			t.Errorf("%s is not as it should be: %v", path, err)
		}
	}
	if info, err := folder.Root.Stat("a.nw"); err != nil || info.Mode().Perm()&0o007 != 0 && filepath.Separator == '/' {
		t.Errorf("the mode is now %v, %v", info.Mode(), err)
	}
}

func TestNamesInTheOptionsAreChecked(t *testing.T) {
	opened, err := level.OpenWorld(world{"config/serveroptions.txt": "startlevel = twon.nw\ngmaps = isel,,", "world/town.nw": field()}.FS())
	fixture.Must(t, err)
	want := "[config/serveroptions.txt:1: error: starts players in twon.nw, which does not exist; did you mean town.nw? [missing-level] " +
		"config/serveroptions.txt:2: error: names the map isel.gmap, which does not exist [bad-map]]"
	if got := fmt.Sprint(check.Run(opened, check.Options{}).Findings); got != want {
		t.Errorf("got %s", got)
	}
}
