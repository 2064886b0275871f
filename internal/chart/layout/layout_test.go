package layout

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
	"lintel/internal/level"
	"lintel/internal/links"
)

// The rest of an edge link, after its destination.
const (
	north = " 0 0 64 1 playerx 61"
	west  = " 0 0 1 64 61 playery"
	south = " 0 63 64 1 playerx 0"
	east  = " 63 0 1 64 0 playery"
)

// worldOf reads the levels and maps among some files, in order of name. A .txt file is a bigmap.
func worldOf(t testing.TB, files fixture.Files) World {
	t.Helper()
	var world World
	for _, path := range slices.Sorted(maps.Keys(files)) {
		name := text.Name(path)
		if name.Ext() == ".nw" {
			world.Levels = append(world.Levels, Level{Name: name, Links: linksIn(t, files[path])})
			continue
		}
		parse := level.ParseBigmap
		if name.IsMap() {
			parse = level.ParseMap
		}
		grid, err := parse(files[path])
		fixture.Must(t, err)
		world.Maps = append(world.Maps, Map{name, grid})
	}
	return world
}

func linksIn(t testing.TB, file string) *links.Set {
	t.Helper()
	set := &links.Set{}
	for line := range strings.Lines(file) {
		if raw, ok := strings.CutPrefix(line, "LINK "); ok {
			link, err := links.Parse(strings.TrimSpace(raw))
			fixture.Must(t, err)
			set.Add(link)
		}
	}
	return set
}

// pictures writes each island as its rows of levels, such as "a b/c -".
func pictures(world World) []string {
	l := New(world)
	var all []string
	for _, i := range l.Islands {
		box := i.Box()
		grid := make([][]string, box.Dy()/geom.LevelTiles)
		for row := range grid {
			grid[row] = slices.Repeat([]string{"-"}, box.Dx()/geom.LevelTiles)
		}
		for _, level := range i.Levels {
			at := l.Box(level).Min.Sub(box.Min).Div(geom.LevelTiles)
			grid[at.Y][at.X] = strings.TrimSuffix(world.Levels[level].Name.String(), ".nw")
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
				"big.txt": "a.nw,b.nw\nc.nw\n",
				"a.nw":    field(),
				"b.nw":    field(),
				"c.nw":    field(),
			},
			want: []string{"a b/c -"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			got := pictures(worldOf(t, test.files))
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestOnlySomeLevelsAreKnown(t *testing.T) {
	files := fixture.Gmap("m", 3, 2)
	for _, col := range []int{0, 1} {
		delete(files, fixture.Segment("m", col, 0))
	}
	delete(files, fixture.Segment("m", 1, 1))
	files["a.nw"] = fixture.Field("unseen.nw"+west, "B.NW"+east, "b.nw"+north, "m.gmap 9 9 1 1 9 9")
	files["b.nw"] = fixture.Field()
	world := worldOf(t, files)
	world.Levels = append(world.Levels, Level{Name: "bare.nw"})
	l := New(world)

	name := func(col, row int) string { return strings.TrimSuffix(fixture.Segment("m", col, row), ".nw") }
	want := []string{"- - " + name(2, 0) + "/" + name(0, 1) + " - " + name(2, 1), "a b", "bare"}
	if diff := cmp.Diff(want, pictures(world)); diff != "" {
		t.Error(diff)
	}
	type way struct {
		To   Index
		Seam bool
	}
	var ways []way
	for _, p := range l.Passages[:4] {
		ways = append(ways, way{p.To, p.Seam})
	}
	if diff := cmp.Diff([]way{{Nowhere, false}, {1, true}, {1, false}, {Nowhere, false}}, ways); diff != "" {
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
			world := worldOf(t, files)
			l := New(world)
			find := findByName(world.Levels)
			corner := func(name string) image.Point { return l.Box(find(text.Name(name))).Min }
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
	l := New(worldOf(t, hub(399)))
	var all image.Rectangle
	for _, i := range l.Islands {
		all = all.Union(i.Box())
	}
	if max(all.Dx(), all.Dy()) > 22*lotSize {
		t.Errorf("400 levels take up %v", all)
	}
	if a, b := firstClash(l); a != Nowhere {
		t.Errorf("level %d touches level %d", a, b)
	}
}

// firstClash finds two levels that overlap, or that are of different islands and have no street between them.
func firstClash(l *Layout) (a, b Index) {
	for a := range Index(len(l.placements)) {
		for b := range a {
			space := l.Box(a)
			if l.placements[a].island != l.placements[b].island {
				space = space.Inset(-street)
			}
			if space.Overlaps(l.Box(b)) {
				return a, b
			}
		}
	}
	return Nowhere, Nowhere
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
		l := New(worldOf(t, files))
		placed := 0
		for _, i := range l.Islands {
			placed += len(i.Levels)
			if corner := i.Box().Min; corner.X < 0 || corner.Y < 0 {
				r.Fatalf("an island starts at %v", corner)
			}
		}
		if placed != len(names) {
			r.Fatalf("%d of %d levels have a place", placed, len(names))
		}
		if a, b := firstClash(l); a != Nowhere {
			r.Fatalf("%s at %v touches %s at %v", names[a], l.Box(a), names[b], l.Box(b))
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
			input := worldOf(b, world.files(world.size))
			b.ReportAllocs()
			for b.Loop() {
				New(input)
			}
		})
	}
}
