package world_test

import (
	"bytes"
	"image"
	_ "image/png"
	"maps"
	"path"
	"testing"
	"testing/fstest"

	"lintel/assets/gen/world"
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/move"
	"lintel/internal/level"
)

// load reads the generated files back as a client would, and finds the start.
func load(t *testing.T) (map[string]*site, stand) {
	t.Helper()
	files := world.Files()
	folder := fstest.MapFS{}
	gmap, err := level.ParseMap(string(files["world/isle.gmap"]))
	if err != nil {
		t.Fatal(err)
	}
	types := level.Classic()
	sites := map[string]*site{}
	isle := &area{types, map[geom.Cell]*site{}}
	for file, data := range files {
		folder[file] = &fstest.MapFile{Data: data}
		if path.Ext(file) != ".nw" {
			continue
		}
		if path.Base(file) == "town.nw" { // These walks run no scripts, so the library's door stands in as a link.
			data = append(data, "LINK library.nw 16 23 2 1 30.5 35.5\n"...)
		}
		parsed, err := level.Parse(string(data))
		if err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		s := &site{Level: parsed, name: path.Base(file), area: &area{types, map[geom.Cell]*site{}}, links: parsed.LinkSet()}
		if cell, ok := gmap.Find(text.Name(s.name)); ok {
			s.area = isle
			s.cell = cell
			s.links.Ignore(gmap.Seams(cell))
		}
		for _, chest := range s.Chests {
			s.blocked = append(s.blocked, geom.Rect{X: chest.At.X, Y: chest.At.Y, W: 2, H: 2})
		}
		sites[s.name] = s
		s.area.levels[s.cell] = s
	}
	opened, err := level.OpenWorld(folder)
	if err != nil {
		t.Fatal(err)
	}
	start := opened.Options.Start
	return sites, stand{sites[string(start.Level)].area, start.Pos.On(geom.Cell{})}
}

func TestEverythingCanBeWalkedTo(t *testing.T) {
	sites, start := load(t)
	for name, touch := range map[string]touchRule{"feeler": byFeeler, "server": byServer} {
		t.Run(name, func(t *testing.T) {
			seen := walkEverywhere(t, sites, start, touch)
			for _, s := range sites {
				checkVisited(t, s, seen)
			}
		})
	}
}

func checkVisited(t *testing.T, s *site, seen tour) {
	t.Helper()
	if !seen.entered[s] {
		t.Errorf("%s cannot be reached", s.name)
	}
	for _, line := range s.Links {
		if line.Err != nil || !seen.fired[line.Link] && !s.links.Ignores(line.Link) {
			t.Errorf("%s: LINK %s never fires", s.name, line.Text)
		}
	}
	for _, sign := range s.Signs {
		if !seen.faces(s, sign.At) || !s.area.types.Of(s.Board.At(sign.At)).Blocks() {
			t.Errorf("%s: the sign at %v cannot be read", s.name, sign.At)
		}
	}
	for _, chest := range s.Chests {
		if !seen.faces(s, geom.Tile{X: chest.At.X, Y: chest.At.Y + 1}) {
			t.Errorf("%s: the chest at %v cannot be opened", s.name, chest.At)
		}
	}
}

func TestEveryLevelLeadsBackToTown(t *testing.T) {
	sites, _ := load(t)
	home := map[string]bool{"town.nw": true}
	for range sites {
		for _, s := range sites {
			for _, link := range s.links.All() {
				home[s.name] = home[s.name] || home[string(link.Level)]
			}
		}
	}
	for name := range sites {
		if !home[name] {
			t.Errorf("%s has no way back", name)
		}
	}
}

func TestGateShutsTheGarden(t *testing.T) {
	sites, start := load(t)
	town := sites["town.nw"]
	town.blocked = append(town.blocked, geom.Rect{X: 13, Y: 32, W: 4, H: 2})
	chest := town.Chests[0].At
	if walkEverywhere(t, sites, start, byFeeler).faces(town, geom.Tile{X: chest.X, Y: chest.Y + 1}) {
		t.Error("the garden has a second way in")
	}
}

func TestTilesHaveTheirTypes(t *testing.T) {
	sites, start := load(t)
	if !move.Clear(start.area, start.pos) {
		t.Error("the start is in a wall")
	}
	for _, want := range []struct {
		level string
		x, y  int
		kind  level.TileType
	}{
		{"town.nw", 31, 22, level.Wall},
		{"town.nw", 16, 23, level.Wall},
		{"town.nw", 5, 62, level.Water},
		{"town.nw", 22, 53, level.ShallowWater},
		{"town.nw", 31, 57, level.Floor},
		{"town.nw", 27, 23, level.LowObstacle},
		{"field.nw", 25, 34, level.Ledge},
		{"field.nw", 15, 48, level.TallGrass},
		{"house.nw", 20, 30, level.BedHead},
		{"house.nw", 20, 31, level.BedFoot},
		{"house.nw", 37, 34, level.Chair},
	} {
		s := sites[want.level]
		if got := s.area.types.Of(s.Board.At(geom.Tile{X: want.x, Y: want.y})); got != want.kind {
			t.Errorf("%s %d,%d is %v, want %v", want.level, want.x, want.y, got, want.kind)
		}
	}
	for tile, want := range map[geom.Tile]level.TileID{
		{X: 43, Y: 25}: 0x002,
		{X: 44, Y: 26}: 0x013,
		{X: 19, Y: 24}: 0x1A4,
	} {
		if got := sites["town.nw"].Board.At(tile); got != want {
			t.Errorf("the bush at %v is tile %#x, want %#x", tile, got, want)
		}
	}
}

func TestFilesAreRepeatable(t *testing.T) {
	files := world.Files()
	if !maps.EqualFunc(files, world.Files(), bytes.Equal) {
		t.Error("two runs differ")
	}
	for name, want := range map[string]image.Point{"pics1.png": {2048, 512}, "door.png": {32, 32}, "gate.png": {64, 32}} {
		got, _, err := image.DecodeConfig(bytes.NewReader(files["world/"+name]))
		if err != nil || image.Pt(got.Width, got.Height) != want {
			t.Errorf("%s is %d×%d (%v), want %v", name, got.Width, got.Height, err, want)
		}
	}
}
