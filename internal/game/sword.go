package game

import (
	"slices"

	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/move"
	"lintel/internal/net/packet"
)

// swingTime is the length of the stock gani, during which the player stands.
const swingTime = geom.Second / 4

// Swing swings the sword, which hits NPCs and cuts bushes. It hurts no one.
type Swing struct{}

func (Swing) run(g *Game) {
	if _, hopping := g.walker.Hopping(); !g.CanMove() || g.Frozen() || hopping {
		return
	}
	g.swingEnds = g.now + swingTime
	g.strikePose(false)
	// A body's width ahead, but only one row of bushes deep.
	const reach = 3 * geom.HalfTile
	blade := move.Body(g.walker.Pos.Add(g.walker.Facing.Step().Times(reach)))
	g.scripts.Hit(blade)
	// A bush's top-left tile may lie a tile above or to the left of the blade.
	corners := geom.Box{Corner: blade.Grown(geom.TileSize).Corner, Size: blade.Grown(geom.HalfTile).Size}
	for p := range corners.Tiles() {
		g.cutBush(p)
	}
}

// block is the four tiles of a thing in the classic tileset.
func block(topLeft level.TileID) []level.TileID {
	return []level.TileID{topLeft, topLeft + 1, topLeft + 16, topLeft + 17}
}

// cutBush cuts the bush whose top-left tile is under a point, if there is one.
func (g *Game) cutBush(p geom.MapPoint) {
	cell, tile := p.Locate()
	l := g.area.At(cell)
	rect := geom.Rect{X: tile.X, Y: tile.Y, W: 2, H: 2}
	if l == nil || rect != rect.Clip() || l.Tileset.Layout != level.ClassicLayout {
		return
	}
	var tiles []level.TileID
	for each := range rect.Tiles() {
		tiles = append(tiles, l.Board.At(each))
	}
	stump, isBush := map[level.TileID]level.TileID{0x002: 0x2A5, 0x1A4: 0x2A7}[tiles[0]]
	if !isBush || !slices.Equal(tiles, block(tiles[0])) {
		return
	}
	change := packet.BoardModify{Rect: rect, Tiles: block(stump)}
	change.Apply(l.Board)
	if l == g.level { // The server would apply any other to the wrong segment.
		g.send(change)
	}
}
