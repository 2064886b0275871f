package store

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/chart"
	"lintel/internal/fixture"
	"lintel/internal/game/gametest"
	"lintel/internal/game/survey"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/route"
)

// sample returns a map that was stored in format 1. Its files must never change.
func sample(t testing.TB) fixture.Files { return fixture.Snapshot(t, "testdata/format1") }

// sampleContent returns what the sample holds.
func sampleContent(t testing.TB) chart.Batch {
	parsed, err := links.ParseAll("caf\xe9.nw 30 44 2 1 playerx 30\nb.nw 0 0 1 64 61 -1")
	fixture.Must(t, err)
	var packer chart.Packer
	key := survey.Cue{On: survey.OnTouch, Flags: []survey.FlagTest{{Flag: "key", IsSet: true}}, When: "key is set"}
	gate := route.NPC{Image: "gate.png", Corner: geom.At(10, 12), Size: geom.Offset{X: 32, Y: 16}}
	gate.Blocks = []geom.Rect{{X: 10, Y: 12, W: 2, H: 1}}
	gate.Warps = []survey.CuedWarp{{Cue: key, To: gametest.Place("b.nw", 3, 4), KeepsPos: true}}
	gate.Openings = []survey.Cue{{On: survey.OnHit, Doubtful: true}}
	gate.Shun = true
	gate.Incomplete = true
	house := &chart.Level{
		Name:    "House.nw",
		Tiles:   packer.Pack(fixture.Board(fixture.Patch{Tile: fixture.Wall, W: 64, H: 2}), level.Layers{1: fixture.Board()}),
		Tileset: chart.Tileset{Image: "a.png", Layout: 1, Patches: []chart.Patch{{Image: "b.png", At: image.Pt(16, 32)}}},
		Links:   parsed,
		Chests:  []geom.Tile{{X: 5, Y: 6}},
		NPCs:    []route.NPC{gate},
	}
	door := chart.Door{Rect: parsed[0].Rect, To: gametest.Place("caf\xe9.nw", 29.5, 30)}
	segment := &chart.Level{Name: "caf\xe9.nw", Tiles: packer.Pack(fixture.Board(), level.Layers{}), Map: "m.gmap"}
	segment.Cell = geom.Cell{Col: 1, Row: 1}
	gmap, err := chart.GmapOf("m.gmap", [][]text.Name{{"", ""}, {"b.nw", "caf\xe9.nw"}})
	fixture.Must(t, err)
	return chart.Batch{
		Levels: []chart.Record{{Level: house, Seen: 1_800_000_000, Taken: []chart.Door{door}}, {Level: segment, Seen: 5}},
		Gmaps:  []chart.Gmap{gmap},
		Pins:   []chart.Pin{{Place: gametest.Place("House.nw", 20, 21.5), Name: "Zoë’s <home>"}},
	}
}

// contentOf returns all that a chart holds, in order.
func contentOf(c *chart.Chart) (all chart.Batch) {
	gmaps := map[text.Key]*level.Map{}
	for l := range c.Levels() {
		r, _ := c.Record(l.Name)
		all.Levels = append(all.Levels, r)
		if layout := c.Gmap(l.Map); layout != nil {
			gmaps[l.Map.Key()] = layout
		}
	}
	slices.SortFunc(all.Levels, func(a, b chart.Record) int { return strings.Compare(string(a.Name), string(b.Name)) })
	for _, key := range slices.Sorted(maps.Keys(gmaps)) {
		all.Gmaps = append(all.Gmaps, chart.Gmap{Name: text.Name(key), Layout: gmaps[key]})
	}
	byPlace := func(a, b chart.Pin) int { return strings.Compare(pinFile(a.Place), pinFile(b.Place)) }
	all.Pins = slices.SortedFunc(slices.Values(c.Pins()), byPlace)
	return all
}

func difference(want, got chart.Batch) string {
	var packer chart.Packer
	return cmp.Diff(want, got, cmpopts.EquateEmpty(),
		cmp.Comparer(func(a, b *links.Link) bool { return a.Raw == b.Raw }),
		cmp.Transformer("rows", chart.Gmap.Rows),
		cmp.Comparer(func(a, b chart.Tiles) bool {
			board, layers := packer.Unpack(a)
			otherBoard, otherLayers := packer.Unpack(b)
			return *board == *otherBoard && reflect.DeepEqual(layers, otherLayers)
		}),
	)
}

func TestFormat1StillOpensHoweverItWasSaved(t *testing.T) {
	for name, save := range map[string]func(string) string{
		"as it was":       func(data string) string { return data },
		"by Notepad":      func(data string) string { return "\uFEFF" + strings.ReplaceAll(data, "\n", "\r\n") },
		"with more lines": func(data string) string { return "\n" + strings.ReplaceAll(data, `,"`, ",\r\n\t\"") },
	} {
		files := sample(t)
		for file, data := range files {
			files[file] = save(data)
		}
		v := open(newPlace(t, files), chart.UsualLimits(), Load)
		if diff := difference(sampleContent(t), contentOf(v.Chart)); v.close() != "[]" || diff != "" {
			t.Errorf("%s, it said %v: %s", name, v.said, diff)
		}
	}
}

// fill gives every field of a value something random, so that a field which the format lacks is noticed.
func fill(t *rapid.T, v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for _, field := range v.Fields() {
			fill(t, field)
		}
	case reflect.Slice:
		length := rapid.IntRange(0, 2).Draw(t, "length")
		v.Set(reflect.MakeSlice(v.Type(), length, length))
		for i := range length {
			fill(t, v.Index(i))
		}
	case reflect.String:
		v.SetString(string(rapid.SliceOfN(rapid.Byte(), 0, 8).Draw(t, "text")))
	case reflect.Bool:
		v.SetBool(rapid.Bool().Draw(t, "flag"))
	case reflect.Uint8:
		v.SetUint(uint64(rapid.IntRange(0, int(survey.OnLift)).Draw(t, "choice")))
	default:
		v.SetInt(int64(rapid.Int32().Draw(t, "number")))
	}
}

func awkwardNames() *rapid.Generator[text.Name] {
	return rapid.SampledFrom([]text.Name{"a.nw", "A.NW", "b.nw", "../../c.nw", `"d", \e`, "\x81\xe9\x00", "<&>"})
}

func randomLevel(t *rapid.T, packer *chart.Packer) *chart.Level {
	l := &chart.Level{Name: awkwardNames().Draw(t, "name")}
	var layers level.Layers
	board := fixture.Board()
	board[rapid.IntRange(0, level.TileCount-1).Draw(t, "tile")] = level.TileID(rapid.Uint16().Draw(t, "id"))
	if i := rapid.IntRange(-5, level.MaxLayers-1).Draw(t, "layer"); i >= 0 {
		layers[i] = board
	}
	l.Tiles = packer.Pack(board, layers)
	for _, field := range []any{&l.Tileset, &l.Chests, &l.NPCs} {
		fill(t, reflect.ValueOf(field).Elem())
	}
	l.Tileset.Layout %= 2
	for i := range rapid.IntRange(0, 2).Draw(t, "links") {
		link, err := links.Parse(fmt.Sprintf("%s %d 1 2 1 playerx+1 30", string(awkwardNames().Draw(t, "to")), i))
		if err != nil {
			t.Fatal(err)
		}
		l.Links = append(l.Links, link)
	}
	return l
}

func TestWhateverIsDoneToAChartIsThereOnTheNextVisit(t *testing.T) {
	var packer chart.Packer
	rapid.Check(t, func(r *rapid.T) {
		p := newPlace(t, nil)
		limits := chart.Limits{Levels: rapid.IntRange(1, 7).Draw(r, "levels"), Bytes: 30_000}
		v := open(p, limits, Load)
		defer func() { v.close() }()
		somewhere := func() level.Place {
			return gametest.Place(awkwardNames().Draw(r, "in"), float64(rapid.IntRange(-1, 1).Draw(r, "x")), 2)
		}
		for now := range chart.Time(rapid.IntRange(1, 12).Draw(r, "steps")) {
			switch rapid.IntRange(0, 6).Draw(r, "step") {
			case 0, 1:
				fixture.Must(t, v.Put(randomLevel(r, &packer), 100*now))
			case 2:
				l := randomLevel(r, &packer)
				l.Map = "m.gmap"
				l.Cell.Col = 1
				g, err := chart.GmapOf(l.Map, [][]text.Name{{"", l.Name, awkwardNames().Draw(r, "beside")}})
				fixture.Must(t, errors.Join(err, v.Put(l, 100*now), v.PutGmap(g)))
			case 3:
				v.Take(somewhere().Level, chart.Door{Rect: geom.Rect{X: int(now), W: 1, H: 1}, To: somewhere()})
			case 4:
				fixture.Must(t, v.SetPin(chart.Pin{Place: somewhere(), Name: "x" + rapid.StringN(0, 9, -1).Draw(r, "pin")}))
			case 5:
				v.RemovePin(somewhere())
			}
			if rapid.Bool().Draw(r, "syncs") {
				v.sync()
			}
		}
		before := v
		said := before.close()
		v = open(p, limits, Load)
		if diff := difference(contentOf(before.Chart), contentOf(v.Chart)); diff != "" || said != "[]" || v.said != nil {
			r.Fatalf("it said %s and %v: %s", said, v.said, diff)
		}
		stored := 0
		names, _ := p.List()
		for _, name := range names {
			if data, _ := p.File(name).Read(); !strings.HasPrefix(name, pinKind) {
				stored += len(data)
			}
		}
		if stored > v.Bytes() || v.Len() > limits.Levels {
			r.Fatalf("%d levels take %d bytes, but count for %d", v.Len(), stored, v.Bytes())
		}
	})
}

// FuzzDecode checks that whatever is accepted can be charted, laid out, and stored again.
func FuzzDecode(f *testing.F) {
	for _, data := range sample(f) {
		f.Add([]byte(data))
		f.Add([]byte(strings.ReplaceAll(data, "[1", "[-21474836")))
	}
	f.Add([]byte(`{"format":1,"level":{"name":"a","tiles":"eJwDAAAAAAE="}}`))
	f.Add([]byte(`{"format":1,"gmap":{"name":"a","rows":[[],["\n"]]}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var packer chart.Packer
		r, err := decode(data, &packer)
		if err != nil {
			return
		}
		var read, again chart.Batch
		r.addTo(&read)
		c := chart.New(chart.UsualLimits())
		c.Merge(read)
		if plan := c.Draft().LayOut(func() {}); len(plan.Lots) != len(read.Levels) {
			t.Errorf("there are %d lots", len(plan.Lots))
		}
		data, err = r.encode()
		fixture.Must(t, err)
		r, err = decode(data, &packer)
		fixture.Must(t, err)
		r.addTo(&again)
		if diff := difference(read, again); diff != "" {
			t.Error(diff)
		}
	})
}
