package world

import (
	"testing"

	"lintel/internal/base/text"
)

func TestTheLongestPrefixChoosesTheTileset(t *testing.T) {
	defs := []TileDef{
		{Image: "first.png", Prefix: "cave"},
		{Image: "deep.png", Prefix: "cave_deep"},
		{Image: "later.png", Prefix: "cave"},
		{Image: "patch.png", Prefix: "cave_deep_1", Patch: true},
	}
	for name, want := range map[text.Name]text.Name{
		"Cave_Deep_1.nw": "deep.png",
		"cave_top.nw":    "later.png",
		"town.nw":        "",
		"cav":            "",
	} {
		if got, found := TilesetFor(name, defs); got.Image != want || found != (want != "") {
			t.Errorf("%s gets %q (found: %v), want %q", name, got.Image, found, want)
		}
	}
}
