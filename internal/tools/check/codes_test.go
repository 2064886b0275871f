package check_test

import (
	"strings"
	"testing"

	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/tools/check"
)

func TestFaultsOfFiles(t *testing.T) {
	editedMap := func(from, to string) world {
		return with(isle(), world{"m.gmap": strings.Replace(isle()["m.gmap"], from, to, 1)})
	}
	runCodeCases(t, map[string]codeCase{
		"no level": {
			want:   at("c.graal", 0, check.Unreadable),
			faulty: world{"c.graal": "GIF89a"},
			nearly: world{"c.graal": field(), "c.gif": "GIF89a"},
		},
		"cut short": {
			want:   at("c.nw", 8, check.Damaged),
			faulty: world{"c.nw": field()[:900]},
			nearly: world{"c.nw": strings.TrimSpace(field())},
		},
		"no header": {
			want:   at("c.nw", 1, check.Damaged),
			faulty: world{"c.nw": strings.TrimPrefix(field(), "GLEVNW01\n")},
			nearly: world{"c.nw": "GLEVNW01\n"},
		},
		"an empty file": {
			want:   at("c.nw", 1, check.Unreadable),
			faulty: world{"c.nw": ""},
			nearly: world{"c.nw": strings.Split(field(), "BOARD 0 40")[0]},
		},
		"a level that is known by its header": {
			want:   at("a.nw", firstLink, check.MissingLevel),
			faulty: world{"a.nw": field("b.txt 9 9 2 2 5 5"), "b.txt": "notes"},
			nearly: world{"a.nw": field("b.txt 9 9 2 2 5 5"), "b.txt": field(), "a.nw.bak": field("gone.nw 1 1 1 1 1 1")},
		},
		"a weapon that is never closed": {
			want:   at("weapons/weapon1.txt", 3, check.Damaged),
			faulty: world{"config/serveroptions.txt": "", "weapons/weapon1.txt": "GRAWP001\nREALNAME w\nSCRIPT\nhide;"},
			nearly: world{"config/serveroptions.txt": "", "weapons/weapon1.txt": weapon("hide;")},
		},
		"a map's size": {
			want:   at("m.gmap", 5, check.BadMap),
			faulty: editedMap("WIDTH 2", "WIDTH 3"),
			nearly: isle(),
		},
		"a map's segment": {
			want:   at("m.gmap", 5, check.BadMap),
			faulty: editedMap("m_1_0.nw", "x.nw"),
			nearly: editedMap("m_1_0.nw", ""),
		},
		"one name twice": {
			want:   at("y/C.NW", 1, check.DuplicateName),
			faulty: world{"x/c.nw": field(), "y/C.NW": field()},
			nearly: world{"x/c.nw": field(), "y/c.graal": field()},
		},
	})
}

func TestFaultsOfALinksText(t *testing.T) {
	crypt := fixture.Read(t, "testdata/proving/crypt.graal")
	runCodeCases(t, map[string]codeCase{
		"too few fields": {
			want:   at("a.nw", firstLink, check.BadLink),
			faulty: pair(field("b.nw 1 2 3 4 5")),
			nearly: pair(field("b.nw 1 2 3 4 5 6")),
		},
		"bad arithmetic": {
			want:   at("a.nw", firstLink, check.BadLink),
			faulty: pair(field("gone.nw 1 2 3 4 5 playery+")),
			nearly: pair(field("b.nw 1 2 3 4 5 playery+1")),
		},
		"missing": {
			want:   at("a.nw", firstLink, check.MissingLevel),
			faulty: pair(field("c.nw 70 2 3 4 5 6")),
			nearly: with(pair(field("c.nw 1 2 3 4 5 6")), world{"deep/c.nw": field(doorBack)}),
		},
		"from binary": {
			want:   at("c.graal", 0, check.MissingLevel),
			faulty: world{"c.graal": crypt},
			nearly: world{"c.graal": crypt, "town.nw": field()},
		},
		"letter case": {
			want:   at("a.nw", firstLink, check.CaseMismatch),
			faulty: pair(field("B.nw 70 2 3 4 5 6")),
			nearly: pair(field("b.nw 1 2 3 4 5 6")),
		},
		"off the board": {
			want:   at("a.nw", firstLink, check.OffBoard),
			faulty: pair(field("b.nw 64 2 3 4 5 6")),
			nearly: pair(field("b.nw 62 2 3 4 5 6")),
		},
		"to a map": {
			want:   at("a.nw", firstLink, check.LinkToMap),
			faulty: with(isle(), world{"a.nw": field("m.gmap 9 9 2 2 5 5")}),
			nearly: isle(),
		},
		"no width": {
			want:   at("a.nw", firstLink, check.OffBoard),
			faulty: pair(field("b.nw 9 2 0 4 5 6")),
			nearly: pair(field("b.nw 9 2 1 4 5 6")),
		},
		"shadowed": {
			want:   at("a.nw", firstLink+2, check.Shadowed),
			faulty: pair(field("b.nw 30 40 1 2 5 5", "b.nw 31 40 1 2 5 5", door)),
			nearly: pair(field("b.nw 30 40 1 2 5 5", "b.nw 31 40 1 1 5 5", door)),
		},
	})
}

func TestUnreachableLinks(t *testing.T) {
	// fenced has a wall across the level, with the door beyond it.
	fenced := func(gaps ...fixture.Patch) string {
		return patched(append(walls(0, 20, 64, 2), gaps...), door)
	}
	walledSegment := func(gap fixture.Patch) world {
		segment := patched(append(walls(10, 0, 2, 64), gap), "a.nw 30 30 2 2 5 5", "m_0_0.nw 63 0 1 64 0 5")
		return with(isle(), world{"m_1_0.nw": segment})
	}
	walledInClassic := linkInto("b.nw 9 9 2 2 30 30", patch(0, 0, 0, 64, 64), patch(fixture.Wall, 0, 20, 64, 2))
	runCodeCases(t, map[string]codeCase{
		"a narrow gap": {
			want:   at("a.nw", firstLink, check.UnreachableLink),
			faulty: pair(fenced(patch(fixture.Floor, 9, 20, 1, 2))),
			nearly: pair(fenced(patch(fixture.Floor, 9, 20, 2, 2))),
		},
		"bushes": {
			want:   at("a.nw", firstLink, check.UnreachableLink),
			faulty: pair(fenced(patch(fixture.Bush, 9, 20, 2, 2))), // Four of one tile are no bush.
			nearly: pair(fenced(fixture.Thing(level.Bush, 9, 20)...)),
		},
		"a ledge": {
			want:   at("a.nw", firstLink, check.UnreachableLink),
			faulty: pair(fenced(patch(fixture.Ledge, 9, 21, 2, 1))),
			nearly: pair(fenced(patch(fixture.Ledge, 9, 20, 2, 1))),
		},
		"deep in a wall": {
			want:   at("a.nw", firstLink, check.UnreachableLink),
			faulty: pair(patched(walls(20, 39, 20, 4), door)),
			nearly: pair(patched(walls(20, 38, 20, 4), door)),
		},
		"a script's way in": {
			want:   at("a.nw", firstLink, check.UnreachableLink),
			faulty: pair(fenced() + script("// setlevel2 a.nw,30,50;")),
			nearly: pair(fenced() + script("if (playerchats) { SetLevel2 a.nw, 30, 50; }")),
		},
		"no known arrival": {
			want:   at("c.nw", firstLink, check.UnreachableLink),
			faulty: with(pair(field("c.nw 1 1 2 2 5 5")), world{"c.nw": fenced()}),
			nearly: with(pair(field()), world{"c.nw": fenced()}),
		},
		"across a seam": {
			want:   at("m_1_0.nw", firstLink, check.UnreachableLink),
			also:   []located{at("m_1_0.nw", firstLink+1, check.UnreachableLink)},
			faulty: walledSegment(patch(fixture.Floor, 10, 5, 2, 1)),
			nearly: walledSegment(patch(fixture.Floor, 10, 5, 2, 2)),
		},
		"another tileset": {
			want:   at("b.nw", firstLink, check.UnreachableLink),
			faulty: walledInClassic,
			nearly: with(walledInClassic, world{"c.nw": field() + script("addtiledef x.png,b,1;")}),
		},
	})
}

func TestFaultsOfArrivals(t *testing.T) {
	solid := walls(0, 0, 64, 64)
	runCodeCases(t, map[string]codeCase{
		"stuck": {
			want:   at("a.nw", firstLink, check.ArrivalStuck),
			faulty: linkInto(door, patch(fixture.Wall, 29, 30, 5, 4)),
			nearly: linkInto(door, patch(fixture.Wall, 29, 30, 5, 2)),
		},
		"a stuck range": {
			want:   at("a.nw", firstLink, check.ArrivalStuck),
			faulty: linkInto("b.nw 63 20 1 20 0 playery", patch(fixture.Wall, 0, 15, 5, 30)),
			nearly: linkInto("b.nw 63 20 1 20 0 playery", patch(fixture.Wall, 0, 15, 5, 20)),
		},
		"in a wall with a link": {
			want:   at("a.nw", firstLink, check.ArrivalStuck),
			faulty: world{"a.nw": field("b.nw 9 9 2 2 30 30"), "b.nw": patched(solid)},
			nearly: world{"a.nw": field("b.nw 9 9 2 2 30 30"), "b.nw": patched(solid, "a.nw 31 33 1 1 5 5")},
		},
		"bounce": {
			want:   at("a.nw", firstLink, check.Bounce),
			faulty: linkInto("b.nw 30 40 2 2 9.5 9"),
			nearly: linkInto("b.nw 30 40 2 2 9.5 12"),
		},
	})
}

func TestFaultsOfScriptsAndRoutes(t *testing.T) {
	runCodeCases(t, map[string]codeCase{
		"a script's level": {
			want:   at("a.nw", 68, check.MissingScriptLevel),
			faulty: pair(field() + script("if (x)\n setlevel2 c.nw,1,1;")),
			nearly: pair(field() + script("say2 setlevel c.nw;\n setlevel b.nw; setlevel #s(c);")),
		},
		"a script's case": {
			want:   at("a.nw", 67, check.MissingScriptLevel),
			faulty: pair(field() + script("setlevel B.nw;")),
			nearly: with(isle(), world{"a.nw": field() + script("setlevel2 m.gmap,70,5;")}),
		},
		"no way back": {
			want:   at("b.nw", 1, check.NoWayBack),
			faulty: world{"a.nw": field(door), "b.nw": field()},
			nearly: world{"a.nw": field(door), "b.nw": field() + script("setlevel a.nw;")},
		},
		"orphan": {
			want:   at("b.nw", 1, check.Orphan),
			faulty: pair(field() + script("setlevel #s(b.nw);")),
			nearly: pair(field() + script("setlevel b.nw;")),
		},
	})
}
