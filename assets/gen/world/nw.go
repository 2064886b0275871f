package world

import (
	"fmt"
	"strings"

	"lintel/assets/gen/world/art"
	"lintel/assets/gen/world/scene"
	"lintel/internal/base/geom"
	"lintel/internal/level"
)

// place is a scene with the links, signs, chests and NPCs that go with it. Coordinates are tiles of
// the scene, also where that spans several levels.
type place struct {
	*scene.Scene
	// names holds the levels that the scene is cut into, row by row.
	names [][]string
	// entries holds the lines that follow each level's board in its file.
	entries map[geom.Cell]string
}

func newLevel(name string, ground scene.Ground) *place { return newPlace([][]string{{name}}, ground) }

func newPlace(names [][]string, ground scene.Ground) *place {
	return &place{scene.New(len(names), ground), names, map[geom.Cell]string{}}
}

// locate returns the level that a tile of the scene is in, and the tile within that level.
func locate(x, y int) (geom.Cell, geom.Tile) {
	const side = geom.LevelTiles
	return geom.Cell{Col: x / side, Row: y / side}, geom.Tile{X: x % side, Y: y % side}
}

// link adds a link on a rectangle. The arrival is spelt as in the file: "30 playery".
func (p *place) link(to string, x, y, w, h int, arrival string) {
	cell, at := locate(x, y)
	p.entries[cell] += fmt.Sprintf("LINK %s %d %d %d %d %s\n", to, at.X, at.Y, w, h, arrival)
}

// sign puts up a signpost whose foot is at x, y.
func (p *place) sign(x, y int, lines ...string) {
	p.Put(art.Signpost(), x, y-1)
	p.Reserve(x-1, y+1, 4, 3)
	cell, at := locate(x, y)
	p.entries[cell] += fmt.Sprintf("SIGN %d %d\n%s\nSIGNEND\n", at.X, at.Y, strings.Join(lines, "\n"))
}

// chest adds a chest, which the client draws.
func (p *place) chest(x, y int, item string) {
	p.Reserve(x-1, y, 4, 5)
	cell, at := locate(x, y)
	p.entries[cell] += fmt.Sprintf("CHEST %d %d %s -1\n", at.X, at.Y, item)
}

// baddy adds a baddy, with what it says on sighting a player, when hurt and on attacking. Its kind is written as a
// number, since GServer 3 does not read the names.
func (p *place) baddy(x, y int, kind level.BaddyKind, verses ...string) {
	cell, at := locate(x, y)
	p.entries[cell] += fmt.Sprintf("BADDY %d %d %d\n%s\nBADDYEND\n", at.X, at.Y, kind, strings.Join(verses, "\n"))
}

// npc adds a scripted object. An image of "-" means no image.
func (p *place) npc(image string, x, y float64, script string) {
	cell, _ := locate(int(x), int(y))
	x -= float64(cell.Col * geom.LevelTiles)
	y -= float64(cell.Row * geom.LevelTiles)
	p.entries[cell] += fmt.Sprintf("NPC %s %g %g\n%s\nNPCEND\n", image, x, y, strings.TrimSpace(script))
}

// write adds the place's tiles to the tileset, and its levels to the files.
func (p *place) write(tileset *scene.Tileset, files map[string][]byte) {
	for i, board := range tileset.Cut(p.Scene) {
		cell := geom.Cell{Col: i % len(p.names), Row: i / len(p.names)}
		files["world/"+p.names[cell.Row][cell.Col]] = []byte("GLEVNW01\n" + level.FormatBoard(&board) + p.entries[cell])
	}
}
