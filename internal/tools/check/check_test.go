package check_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/assets"
	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/tools/check"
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

// patched is a level whose board is floor but for some patches.
func patched(patches []fixture.Patch, links ...string) string {
	return fixture.NW(fixture.Board(patches...), links...)
}

func walls(x, y, width, height int) []fixture.Patch {
	return []fixture.Patch{patch(fixture.Wall, x, y, width, height)}
}

// location is the file and line of a finding. The line is 0 in a binary level.
type location struct {
	Path string
	Line int
}

type located struct {
	At   location
	Code check.Code
}

func at(path string, line int, code check.Code) located {
	return located{location{path, line}, code}
}

// codeCase is a world with one fault, and a world that is nearly the same but lacks it.
type codeCase struct {
	want           located
	faulty, nearly world
	// also is any further findings that the same fault causes.
	also []located
}

// relevant lists the findings with the wanted code, and the errors and warnings at the wanted place.
func (c codeCase) relevant(t *testing.T, files world) []located {
	t.Helper()
	var found []located
	for _, f := range run(t, files).Findings {
		got := at(f.File.Path, f.Line, f.Code)
		if got.Code == c.want.Code || got.At == c.want.At && f.Code.Severity() != check.Note {
			found = append(found, got)
		}
	}
	return found
}

func runCodeCases(t *testing.T, cases map[string]codeCase) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			want := append([]located{c.want}, c.also...)
			if diff := cmp.Diff(want, c.relevant(t, c.faulty)); diff != "" {
				t.Errorf("with the fault: %s", diff)
			}
			if got := c.relevant(t, c.nearly); got != nil {
				t.Errorf("nearly with it: %v", got)
			}
		})
	}
}

const (
	// firstLink is the line of the first link in a fixture's level, after the header and the board.
	firstLink = 66

	door     = "b.nw 30 40 2 2 30 30"
	doorBack = "a.nw 10 10 2 2 5 5"
)

// pair is a.nw as given, and a b.nw that leads back to it.
func pair(a string) world { return world{"a.nw": a, "b.nw": field(doorBack)} }

// linkInto is an a.nw with one link, and a b.nw with patches that leads back to it.
func linkInto(link string, patches ...fixture.Patch) world {
	return world{"a.nw": field(link), "b.nw": patched(patches, doorBack)}
}

// isle is a gmap of two segments, and an a.nw that leads to the first.
func isle() world {
	return with(fixture.Gmap("m", 2, 1), world{"a.nw": field("m_0_0.nw 9 9 2 2 5 5")})
}

// printed is the lines that the command prints for findings or repairs.
func printed[T fmt.Stringer](items []T) []string {
	var lines []string
	for _, item := range items {
		lines = append(lines, item.String())
	}
	return lines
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
	report := run(t, proving(t))
	got := printed(report.In("TOWN.nw"))
	want := []string{
		"town.nw:69: error: leads to gone.nw, which does not exist [missing-level]",
		"town.nw:70: error: leads to HOUSE.nw, but the file is house.nw [case-mismatch]",
	}
	if diff := cmp.Diff(want, got); diff != "" || len(report.Findings) != 2 {
		t.Error(diff, report.Findings)
	}
	line, err := json.Marshal(report.Findings[0])
	fixture.Must(t, err)
	const wantJSON = `{"file":"town.nw","line":69,"severity":"error","code":"missing-level",` +
		`"message":"leads to gone.nw, which does not exist","link":"gone.nw 38 15 2 1 30 30"}`
	if diff := cmp.Diff(wantJSON, string(line)); diff != "" {
		t.Error(diff)
	}
}

func TestEveryOrdinaryWayOfSavingGivesTheSameFindings(t *testing.T) {
	// Line numbers are left out, since some ways of saving add lines.
	type finding struct {
		Path          string
		Code          check.Code
		Message, Text string
	}
	findings := func(t *testing.T, files world) (found []finding) {
		for _, f := range run(t, files).Findings {
			found = append(found, finding{f.File.Path, f.Code, f.Message, f.Text})
		}
		return found
	}
	start := patched(walls(0, 20, 64, 2), "town.nw 9 9 2 2 30 30", "town.nw 9 9 1 1 5 5", "cave.nw 9 30 2 2 5 5")
	clean := with(proving(t), world{"a.nw": start})
	want := findings(t, clean)
	if len(want) < 4 {
		t.Fatalf("the clean world has too few findings to compare: %v", want)
	}
	for name, save := range fixture.SavedWays() {
		t.Run(name, func(t *testing.T) {
			saved := maps.Clone(clean)
			for path, data := range clean {
				if !strings.HasSuffix(path, ".graal") {
					saved[path] = save(data)
				}
			}
			isDrop := func(f finding) bool { return f.Code == check.ServerDrops }
			if diff := cmp.Diff(want, slices.DeleteFunc(findings(t, saved), isDrop)); diff != "" {
				t.Errorf("apart from what GServer drops:\n%s", diff)
			}
			dir := saved.Dir(t)
			report, editor := openForRepair(t, dir)
			fix(t, report, editor, check.Filter{})
			if left := findings(t, fixture.Snapshot(t, dir)); slices.ContainsFunc(left, isDrop) {
				t.Errorf("the repair leaves %v", left)
			}
		})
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
		files[fmt.Sprintf("g%d.nw", i)] = "GLEVNW01\nTILESET a"
		files[fmt.Sprintf("x%d.nw", i)] = "GLEVNW01\nTILESET a"
	}
	for name, want := range map[string]string{
		"harbor.nw":            "harbour.nw",
		"barbour.nw":           "harbour.nw",
		"tavern.nw":            "Tavern.graal",
		`C:\levels\harbour.nw`: "harbour.nw",
		"volcano.nw":           "",
	} {
		t.Run(name, func(t *testing.T) {
			message := run(t, with(files, world{"a.nw": field(name + " 1 1 1 1 1 1")})).In("a.nw")[0].Message
			if _, got, _ := strings.Cut(strings.TrimSuffix(message, "?"), "did you mean "); got != want {
				t.Errorf("got %q, want it to suggest %q", message, want)
			}
		})
	}
}

func TestFixCaseChangesNoOtherByte(t *testing.T) {
	crypt := fixture.Read(t, "testdata/proving/crypt.graal")
	// untidy has a BOM, CRLF, odd spacing, an ambiguous name, and a sign that looks like a link.
	untidy := func(name string) string {
		const bom = "\xef\xbb\xbf"
		const sign = "SIGN 1 1\nLINK MY SHOP.nw \xe9\nSIGNEND"
		content := field("\t"+name+"  1 1 1 1 1 1", "TWIN.nw 2 2 1 1 1 1") + sign
		return bom + strings.ReplaceAll(content, "\n", "\r\n")
	}
	gmap := "GRMAP001\nWIDTH 2\nHEIGHT 1\nLEVELNAMES\n\"my shop.nw\",\"town.nw\"\nLEVELNAMESEND\n"
	before := world{
		"a.nw":        untidy("MY \tSHOP.NW"),
		"sub/c.graal": crypt,
		"m.gmap":      gmap,
		"my shop.nw":  field(),
		"Town.nw":     field(),
		"x/twin.nw":   field(),
		"y/Twin.nw":   field(),
	}
	want := with(before, world{
		"a.nw":        untidy("my \tshop.nw"),
		"sub/c.graal": strings.Replace(crypt, "town.nw", "Town.nw", 1),
		"m.gmap":      strings.Replace(gmap, "town.nw", "Town.nw", 1),
	})
	dir := before.Dir(t)
	fixture.Must(t, os.Chmod(filepath.Join(dir, "a.nw"), 0o640))
	folder, err := level.OpenFolder(dir)
	fixture.Must(t, err)
	defer folder.Close()

	report, editor := openForRepair(t, dir)
	repairs := fix(t, report, editor, check.Filter{}.Narrowed(check.CaseMismatch)).Notes()
	wantRepairs := []string{
		"a.nw:66: changed MY SHOP.NW to my shop.nw",
		"m.gmap:5: changed town.nw to Town.nw",
		"sub/c.graal: changed town.nw to Town.nw",
	}
	if diff := cmp.Diff(wantRepairs, printed(repairs)); diff != "" {
		t.Error(diff)
	}
	for path, content := range want {
		if got, err := folder.Root.ReadFile(path); err != nil || string(got) != content {
			t.Errorf("%s is not as it should be: %v", path, err)
		}
	}
	info, err := folder.Root.Stat("a.nw")
	fixture.Must(t, err)
	hasUnixModes := filepath.Separator == '/'
	if hasUnixModes && info.Mode().Perm()&0o007 != 0 {
		t.Errorf("the mode is now %v", info.Mode())
	}
}

func TestNamesInTheOptionsAreChecked(t *testing.T) {
	files := world{
		"config/serveroptions.txt": "startlevel = twon.nw\ngmaps = isel,,",
		"world/town.nw":            field(),
	}
	opened, err := level.OpenWorld(files.FS())
	fixture.Must(t, err)
	options := level.File{Path: "config/serveroptions.txt"}
	want := []check.Finding{
		{
			Code:    check.MissingLevel,
			File:    options,
			Line:    1,
			Message: "starts players in twon.nw, which does not exist; did you mean town.nw?",
			Wrong:   "twon.nw",
			Likely:  "town.nw",
		},
		{
			Code:    check.BadMap,
			File:    options,
			Line:    2,
			Message: "names the map isel.gmap, which does not exist",
			Wrong:   "isel.gmap",
		},
	}
	got := check.Run(opened, check.Options{}).Findings
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	for _, f := range got {
		if f.Code.Severity() != check.Error {
			t.Errorf("%v is not an error", f)
		}
	}
}
