package atlas

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/tools/check"
)

// The rest of an edge link, after its destination.
const (
	north = " 0 0 64 1 playerx 61"
	west  = " 0 0 1 64 61 playery"
	south = " 0 63 64 1 playerx 0"
	east  = " 63 0 1 64 0 playery"
)

// pictures writes each island as its rows of levels, such as "a b/c -".
func pictures(l *layout) []string {
	var all []string
	for _, i := range l.islands {
		box := i.box()
		grid := make([][]string, box.Dy()/geom.LevelTiles)
		for row := range grid {
			grid[row] = slices.Repeat([]string{"-"}, box.Dx()/geom.LevelTiles)
		}
		for _, level := range i.levels {
			at := l.box(level).Min.Sub(box.Min).Div(geom.LevelTiles)
			grid[at.Y][at.X] = strings.TrimSuffix(level.File.Name.String(), ".nw")
		}
		var rows []string
		for _, row := range grid {
			rows = append(rows, strings.Join(row, " "))
		}
		all = append(all, strings.Join(rows, "/"))
	}
	return all
}

func TestStitching(t *testing.T) {
	field := fixture.Field
	gmap := "GRMAP001\nWIDTH 2\nHEIGHT 1\nLEVELNAMES\n\"b.nw\",\"a.nw\",\nLEVELNAMESEND\n"
	for name, test := range map[string]struct {
		files fixture.Files
		want  []string
	}{
		"edge links": {
			files: fixture.Files{"a.nw": field("b.nw" + west), "b.nw": field("c.nw" + north), "c.nw": field()},
			want:  []string{"c -/b a"},
		},
		"a link into the first level": {
			files: fixture.Files{"a.nw": field(), "b.nw": field("a.nw" + south)},
			want:  []string{"b/a"},
		},
		"a door in the last row": {
			files: fixture.Files{"a.nw": field("b.nw 30 63 2 1 30 20"), "b.nw": field()},
			want:  []string{"a", "b"},
		},
		"a world that wraps round": {
			files: fixture.Files{"a.nw": field("b.nw" + east), "b.nw": field("a.nw" + east)},
			want:  []string{"a b"},
		},
		"a way back wins a cell": {
			files: fixture.Files{"a.nw": field("c.nw" + west), "b.nw": field("a.nw" + east), "c.nw": field("a.nw" + east)},
			want:  []string{"c a", "b"},
		},
		"a gmap overrules links": {
			files: fixture.Files{"m.gmap": gmap, "a.nw": field("b.nw" + east), "b.nw": field()},
			want:  []string{"b a"},
		},
		"a level beyond a gmap's rim": {
			files: fixture.Files{"m.gmap": gmap, "a.nw": field("c.nw" + south), "b.nw": field(), "c.nw": field()},
			want:  []string{"b a/- c"},
		},
		"a bigmap": {
			files: fixture.Files{
				"config/serveroptions.txt": "maps = big.txt",
				"world/big.txt":            "a.nw,b.nw\nc.nw\n",
				"world/a.nw":               field(),
				"world/b.nw":               field(),
				"world/c.nw":               field(),
			},
			want: []string{"a b/c -"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			got := pictures(layOut(checked(t, test.files.FS())))
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestHowLinksAreShown(t *testing.T) {
	files := fixture.Gmap("m", 2, 1)
	files["a.nw"] = fixture.Field(
		"b.nw"+east,
		"b.nw"+west,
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
	for _, link := range describe(layOut(checked(t, files.FS())), artwork{}, Options{}).Links {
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

func TestAnInteriorSitsOutsideTheRimNearestItsDoor(t *testing.T) {
	for side, cell := range map[geom.Dir]geom.Cell{
		geom.Up:    {Col: 20},
		geom.Left:  {Row: 20},
		geom.Down:  {Col: 7, Row: 29},
		geom.Right: {Col: 29, Row: 7},
	} {
		t.Run(side.String(), func(t *testing.T) {
			files := fixture.Gmap("m", 30, 30)
			segment := fixture.Segment("m", cell.Col, cell.Row)
			files[segment] += "LINK house.nw 31 31 2 2 30 30\n"
			files["house.nw"] = fixture.Field("cellar.nw 31 31 2 2 30 30")
			files["cellar.nw"] = fixture.Field()
			l := layOut(checked(t, files.FS()))
			corner := func(name string) image.Point { return l.box(l.report.Find(text.Name(name))).Min }
			for interior, outside := range map[string]string{"house.nw": segment, "cellar.nw": "house.nw"} {
				way := corner(interior).Sub(corner(outside))
				if max(way.X, -way.X, way.Y, -way.Y) > lotSize*3/2 {
					t.Errorf("%s is %v tiles from its door", interior, way)
				}
			}
		})
	}
}

// hub is a level with doors to all the others.
func hub(interiors int) fixture.Files {
	files := fixture.Files{}
	room := fixture.Field()
	var doors []string
	for i := range interiors {
		name := fmt.Sprintf("room%d.nw", i)
		files[name] = room
		doors = append(doors, fmt.Sprintf("%s %d %d 1 1 9 9", name, 1+i%62, 1+i/62%62))
	}
	files["hub.nw"] = fixture.Field(doors...)
	return files
}

func TestAHubsInteriorsStayCompact(t *testing.T) {
	l := layOut(checked(t, hub(399).FS()))
	var all image.Rectangle
	for _, i := range l.islands {
		all = all.Union(i.box())
	}
	if max(all.Dx(), all.Dy()) > 22*lotSize {
		t.Errorf("400 levels take up %v", all)
	}
	if a, b := firstClash(l); a != nil {
		t.Errorf("%s touches %s", a.File.Name, b.File.Name)
	}
}

// firstClash finds two levels that overlap, or that are of different islands and have no street between them.
func firstClash(l *layout) (a, b *check.Level) {
	for i, a := range l.report.Levels {
		for _, b := range l.report.Levels[:i] {
			space := l.box(a)
			if l.placements[a].island != l.placements[b].island {
				space = space.Inset(-street)
			}
			if space.Overlaps(l.box(b)) {
				return a, b
			}
		}
	}
	return nil, nil
}

func TestNoLevelsOverlap(t *testing.T) {
	room := fixture.Field()
	rapid.Check(t, func(r *rapid.T) {
		files := fixture.Files{}
		for i := range rapid.IntRange(0, 2).Draw(r, "gmaps") {
			width := rapid.IntRange(1, 4).Draw(r, "width")
			height := rapid.IntRange(1, 4).Draw(r, "height")
			maps.Copy(files, fixture.Gmap(fmt.Sprint("m", i), width, height))
		}
		for i := range rapid.IntRange(1, 30).Draw(r, "plain levels") {
			files[fmt.Sprintf("p%d.nw", i)] = room
		}
		names := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool {
			return text.Name(name).IsMap()
		})
		anyLevel := rapid.SampledFrom(names)
		anyLink := rapid.SampledFrom([]string{north, west, south, east, " 5 50 2 1 30 30", " 55 9 2 1 30 30"})
		for range rapid.IntRange(0, 60).Draw(r, "links") {
			files[anyLevel.Draw(r, "from")] += "LINK " + anyLevel.Draw(r, "to") + anyLink.Draw(r, "link") + "\n"
		}
		l := layOut(checked(t, files.FS()))
		if len(l.placements) != len(names) {
			r.Fatalf("%d of %d levels have a place", len(l.placements), len(names))
		}
		if a, b := firstClash(l); a != nil {
			r.Fatalf("%s at %v touches %s at %v", a.File.Name, l.box(a), b.File.Name, l.box(b))
		}
	})
}

func BenchmarkLayOut(b *testing.B) {
	for _, world := range []struct {
		name  string
		files func(int) fixture.Files
		size  int
	}{
		{"world", fixture.BigWorld, 3000},
		{"world", fixture.BigWorld, 30000},
		{"hub", hub, 1000},
		{"hub", hub, 10000},
	} {
		b.Run(fmt.Sprint(world.name, " of ", world.size), func(b *testing.B) {
			report := checked(b, world.files(world.size).FS())
			b.ReportAllocs()
			for b.Loop() {
				layOut(report)
			}
		})
	}
}
