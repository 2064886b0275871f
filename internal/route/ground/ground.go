// Package ground works out where on a board the body fits, where it can hop, and how it gets out of a wall. The
// checker's flood and the route finder both stand on it, and it asks package move, so none of them can disagree.
//
// A spot is a position at which the body is on exactly 2×2 tiles. It is named by the top-left one of those. A body that
// is clear of walls can get wherever a chain of spots leads, so most of the work is done on a row of bits at a time.
package ground

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/level"
)

// Ground is what a board's tiles mean to a walker.
type Ground struct {
	// Blocked has every tile that blocks, and Ledges has those of them that can be hopped over.
	Blocked, Ledges Bitboard
	// Removable has the blocked tiles that some tool might clear away.
	Removable Bitboard
	// Deep has the tiles in which the player swims, and Harmful has those that hurt.
	Deep, Harmful Bitboard
	// Things lists the things that block and can be cleared away, row by row.
	Things []Thing
}

// Thing is a thing of 2×2 tiles, and its top-left tile.
type Thing struct {
	level.Thing
	At geom.Tile
}

// Rect returns the tiles that the thing covers.
func (t Thing) Rect() geom.Rect { return geom.Rect{X: t.At.X, Y: t.At.Y, W: 2, H: 2} }

// Read returns the ground of a board.
func Read(board *level.Board, types *level.TileTypes) *Ground {
	g := &Ground{}
	var low Bitboard
	for y := range geom.LevelTiles {
		var byType [level.NoBoard]uint64
		for x, id := range board[y*geom.LevelTiles:][:geom.LevelTiles] {
			if kind := types.Of(id); kind != level.Floor {
				byType[kind] |= 1 << uint(x)
			}
		}
		low[y] = byType[level.LowObstacle]
		g.Ledges[y] = byType[level.Ledge]
		g.Blocked[y] = low[y] | g.Ledges[y] | byType[level.Wall]
		g.Deep[y] = byType[level.Water] | byType[level.Lava]
		g.Harmful[y] = byType[level.Hurts] | byType[level.Lava]
	}
	// Which low obstacles can be removed is known for the classic tileset only. In another, any might be.
	if types.Of(level.TileID(level.Bush)) != level.LowObstacle {
		g.Removable = low
		return g
	}
	for tile := range low.Tiles() {
		if thing := (Thing{level.Thing(board.At(tile)), tile}); thing.CanBeRemoved() && board.IsSquareAt(tile) {
			g.Things = append(g.Things, thing)
			g.Removable.AddRect(thing.Rect())
		}
	}
	return g
}

// ThingOn returns the thing that covers a tile, if there is one.
func (g *Ground) ThingOn(tile geom.Tile) (Thing, bool) {
	if !g.Removable.Has(tile) {
		return Thing{}, false
	}
	for corner := range (geom.Rect{X: tile.X - 1, Y: tile.Y - 1, W: 2, H: 2}).Tiles() {
		byPlace := func(thing Thing, index int) int { return thing.At.Index() - index }
		if i, found := slices.BinarySearchFunc(g.Things, corner.Index(), byPlace); found && corner.OnBoard() {
			return g.Things[i], true
		}
	}
	return Thing{}, false
}
