package atlas

import (
	"testing"

	"lintel/internal/chart/layout"
	"lintel/internal/fixture"

	"github.com/google/go-cmp/cmp"
)

func TestHowLinksAreShown(t *testing.T) {
	files := fixture.Gmap("m", 2, 1)
	files["a.nw"] = fixture.Field(
		"b.nw 63 0 1 64 0 playery",
		"b.nw 0 0 1 64 61 playery",
		"B.nw 5 5 1 1 playerx 9",
		"gone.nw 7 7 1 1 9 9",
		"m.gmap 9 9 1 1 9 9",
	)
	files["a.nw"] += "NPC - 3 3\nsetlevel2 b.nw,9,9;\nNPCEND\n"
	files["b.nw"] = fixture.Field()
	type shown struct {
		Kind                           linkKind
		Arrives, Seam, Ignored, Broken bool
	}
	var got []shown
	report := checked(t, files.FS())
	for _, link := range describe(report, layout.New(worldOf(report)), Options{}).Links {
		got = append(got, shown{link.Kind, link.Arrival != nil, link.Seam, link.Ignored, link.Broken})
	}
	want := []shown{
		{Kind: edgeLink, Arrives: true, Seam: true},
		{Kind: edgeLink, Arrives: true},
		{Kind: relativeLink, Arrives: true, Broken: true},
		{Kind: fixedLink, Broken: true},
		{Kind: fixedLink, Arrives: true},
		{Kind: scriptedWarp, Arrives: true},
		// The two links between the gmap's segments.
		{Kind: edgeLink, Arrives: true, Seam: true, Ignored: true},
		{Kind: edgeLink, Arrives: true, Seam: true, Ignored: true},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
