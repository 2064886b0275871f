package level_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/links"
)

const mapWithHole = "GRMAP001\nWIDTH 2\nHEIGHT 2\nLEVELNAMES\n\"a.nw\",\"b.nw\"\n\"c.nw\",\"\"\nLEVELNAMESEND\n"

func TestEveryOrdinaryWayOfSavingGivesTheSameMap(t *testing.T) {
	for name, save := range fixture.SavedWays() {
		t.Run(name, func(t *testing.T) {
			m, err := level.ParseMap(save(mapWithHole))
			fixture.Must(t, err)
			want := map[geom.Cell]text.Name{{}: "a.nw", {Col: 1}: "b.nw", {Row: 1}: "c.nw"}
			if diff := cmp.Diff(want, maps.Collect(m.Segments())); diff != "" {
				t.Error(diff)
			}
			if m.Width != 2 {
				t.Errorf("the width is %d", m.Width)
			}
			if cell, _ := m.Find("C.NW"); cell != (geom.Cell{Row: 1}) {
				t.Errorf("C.NW is found at %v", cell)
			}
		})
	}
}

func TestBadMapsSayWhy(t *testing.T) {
	for data, want := range map[string]string{
		strings.Replace(mapWithHole, "WIDTH 2", "WIDTH 224", 1): "over 223 segments",
		strings.Replace(mapWithHole, "WIDTH 2", "WIDTH two", 1): `its WIDTH is "two"`,
		strings.Replace(mapWithHole, "WIDTH 2", "", 1):          "lacks its WIDTH",
		"GRMAP001\nLEVELNAMES\n" + strings.Repeat("a\n", 224):   "over 223 segments",
		"GRMAP001\nWIDTH 0\nHEIGHT 0\n":                         "it is empty",
		"":                                                      "it is empty",
		"<html>":                                                "it is no map",
	} {
		if _, err := level.ParseMap(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestOnlyWalkableSeamsAreIgnored(t *testing.T) {
	m, err := level.ParseMap(mapWithHole)
	if err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]bool{
		"A.nw 0 0 1 64 61 playery":    true,
		"cave.nw 0 0 1 64 61 playery": false, // Out of the map.
		"a.nw 0 10 2 2 30 30":         false, // A door at the border.
		"a.nw 63 0 1 64 0 playery":    false, // At the rim.
		"c.nw 0 63 64 1 playerx 0":    false, // Beside a hole.
	} {
		link, _ := links.Parse(line)
		if got := m.Seams(geom.Cell{Col: 1})(link); got != want {
			t.Errorf("%s: ignored is %v", line, got)
		}
	}
}

func open(t *testing.T, files fixture.Files) *level.World {
	t.Helper()
	world, err := level.OpenWorld(files.FS())
	if err != nil {
		t.Fatal(err)
	}
	return world
}

func TestAServerFolder(t *testing.T) {
	world := open(t, fixture.Files{
		"Config/ServerOptions.txt": "\xef\xbb\xbfGmaps = isle, Other.GMAP # two\r\n" +
			"# startlevel = no.nw\r\n" +
			"serverside\t=\ttrue\r\n" +
			"maps=big.txt",
		"accounts/defaultaccount.txt": "GRACC001\r\nLEVEL my town.nw\r\nX 12.5\r\n",
		"world/levels/my town.nw":     "",
		"world/isle.gmap":             "",
		"world/unused.gmap":           "",
		"world/big.txt":               "",
	})
	options := level.File{Path: "Config/ServerOptions.txt"}
	account := level.File{Path: "accounts/defaultaccount.txt"}
	want := level.Options{
		ServerFolder:    true,
		ServerSide:      true,
		Start:           level.Place{Level: "my town.nw", Pos: geom.At(12.5, 30.5)},
		Unstick:         level.Place{Pos: geom.At(30, 30.5)},
		MeantServerSide: true,
		HasAccount:      true,
		Maps:            []text.Name{"isle.gmap", "Other.GMAP"},
		Bigmaps:         []text.Name{"big.txt"},
		Rules: level.Rules{
			HeartLimit: 20, SwordLimit: 3, ShieldLimit: 3, TileRespawn: 15, BaddyRespawn: 60, HorseLife: 30,
		},
		Mentions: []level.Mention{
			{Name: "isle.gmap", Role: level.AsMap, In: options, Line: 1, Written: text.Span{At: 11, Length: 4}},
			{Name: "Other.GMAP", Role: level.AsMap, In: options, Line: 1, Written: text.Span{At: 17, Length: 10}},
			{Name: "big.txt", Role: level.AsMap, In: options, Line: 4, Written: text.Span{At: 81, Length: 7}},
			{Name: "my town.nw", Role: level.AsStart, In: account, Line: 2, Written: text.Span{At: 16, Length: 10}},
		},
		Files: []level.File{options, account},
		Faults: []level.OptionFault{
			{In: options, Line: 1, Cause: "GServer 3 does not read this line, because a BOM comes before it"},
		},
	}
	if diff := cmp.Diff(want, world.Options, cmpopts.IgnoreUnexported(level.Options{})); diff != "" {
		t.Error(diff)
	}
	if _, leaks := world.Find("defaultaccount.txt"); leaks || len(world.Maps()) != 1 || len(world.Bigmaps()) != 1 {
		t.Errorf("got files %v, maps %v", world.Files(), world.Maps())
	}
}

func TestABadStartNamesItsLineAndIsReadAsGServerReadsIt(t *testing.T) {
	options := open(t, fixture.Files{level.OptionsPath: "startlevel=a.nw\nstartx = 12,5\nstarty = far"}).Options
	const first = `config/serveroptions.txt:2: startx is "12,5", and not a position`
	if len(options.Faults) != 2 || !strings.HasPrefix(options.Faults[0].Error(), first) {
		t.Errorf("the faults are %v", options.Faults)
	}
	if want := geom.At(12, 30.5); options.Start.Pos != want {
		t.Errorf("it starts at %v, want %v", options.Start.Pos, want)
	}
}

func TestEachPartOfTheStartFallsBackToTheDefaultAccount(t *testing.T) {
	got := open(t, fixture.Files{level.OptionsPath: "starty = 9", level.AccountPath: "LEVEL a.nw\nX 7\nY 8"}).Options.Start
	if want := (level.Place{Level: "a.nw", Pos: geom.At(7, 9)}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASwitchIsOnOnlyAsGServerReadsIt(t *testing.T) {
	for value, want := range map[string]bool{
		"true": true, "1": true, "1 # yes": true,
		"True": false, "yes": false, "2": false, "": false, "true\nserverside = true": false,
	} {
		if got := open(t, fixture.Files{level.OptionsPath: "serverside = " + value}).Options.ServerSide; got != want {
			t.Errorf("%q is %v", value, got)
		}
	}
}

func TestAPlainFolder(t *testing.T) {
	world := open(t, fixture.Files{
		"x/House.NW": "",
		"y/house.nw": "",
		"café.nw":    "",
		"m.GMAP":     "",
		".git/a.nw":  "",
		"._a.nw":     "",
	})
	for name, want := range map[text.Name]string{
		"house.nw":   "y/house.nw",
		"HOUSE.nw":   "x/House.NW",
		"caf\xe9.nw": "café.nw",
		"café.nw":    "café.nw",
		"a.nw":       "",
		"y/house.nw": "",
	} {
		if file, _ := world.Find(name); file.Path != want {
			t.Errorf("%s is %q, want %q", name, file.Path, want)
		}
	}
	if start, ok := world.Start(); ok || start.Level != "caf\xe9.nw" || len(world.Maps()) != 1 {
		t.Errorf("starts at %v (%v), with maps %v", start, ok, world.Maps())
	}
}
