package route_test

import (
	"fmt"
	"strings"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game/gametest"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/route"
)

func TestACrowdedLevelTakesLittleMemoryToSearch(t *testing.T) {
	var everyTile []string
	var bushes []fixture.Patch
	for i := range links.MaxPerLevel {
		everyTile = append(everyTile, fmt.Sprintf("a.nw %d %d 2 2 playery+%d playerx", i%64, i/64%64, i%7))
	}
	for tile := range (geom.Rect{W: 32, H: 32}).Tiles() {
		bushes = append(bushes, fixture.Thing(level.Bush, 2*tile.X, 2*tile.Y)...)
	}
	var warps strings.Builder
	for i := range 16 {
		fmt.Fprintf(&warps, "if (playertouchsme && key%d) setlevel2 a.nw,%d,5;\n", i, i)
	}
	carpet := gametest.NPC("-", 0, 0, "setshape 1,1024,1024;\ndontblock;\n"+warps.String())
	for name, file := range map[string]string{
		"links":                 fixture.Field(everyTile...),
		"bushes":                fixture.NW(fixture.Board(bushes...)),
		"NPCs up to the limit":  fixture.Field() + strings.Repeat(carpet, route.MostNPCsNear),
		"NPCs beyond the limit": fixture.Field() + strings.Repeat(carpet, 5000),
	} {
		start := gametest.Place("a.nw", 30.5, 50)
		known := checked(t, fixture.Files{"a.nw": file, "b.nw": fixture.Field("a.nw 1 1 1 1 5 5")}, start).Routes()
		allocated := fixture.Allocated(func() {
			if _, err := known.Find(route.Query{From: start, Goal: anywhereIn("b.nw"), Player: route.NewPlayer()}); err == nil {
				t.Errorf("%s: found a way", name)
			}
		})
		if allocated > 128<<20 {
			t.Errorf("%s: allocated %d MiB", name, allocated>>20)
		}
	}
}
