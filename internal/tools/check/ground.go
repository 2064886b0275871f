package check

import (
	"iter"
	"math/bits"

	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/level"
	"lintel/internal/links"
)

// bitboard has a bit for each tile of a board, with one integer for each row.
type bitboard [geom.LevelTiles]uint64

func (b *bitboard) has(tile geom.Tile) bool { return b[tile.Y]>>uint(tile.X)&1 != 0 }

// beside returns row y, shifted so that each tile has the bit of the tile some columns to its right. Tiles off the
// board count as 0.
func (b *bitboard) beside(y, columns int) uint64 {
	switch {
	case y < 0 || y >= geom.LevelTiles:
		return 0
	case columns < 0:
		return b[y] << -columns
	}
	return b[y] >> columns
}

func (b *bitboard) tiles() iter.Seq[geom.Tile] {
	return func(yield func(geom.Tile) bool) {
		for y, row := range b {
			for ; row != 0; row &= row - 1 {
				if !yield(geom.Tile{X: bits.TrailingZeros64(row), Y: y}) {
					return
				}
			}
		}
	}
}

// ground is what a board means to a walker who has a sword and the best gloves.
type ground struct {
	blocked, ledges bitboard
	// clear has the tiles on which the body's top-left corner can be, with the body on no wall.
	clear bitboard
}

func (g *ground) read(board *level.Board, types *level.TileTypes) {
	// Which low obstacles can be removed is known for the classic tileset only. In another, any might be.
	lowest := level.Ledge
	if types.Of(level.TileID(level.Bush)) == level.LowObstacle {
		lowest = level.LowObstacle
	}
	var removable bitboard
	for y := range geom.LevelTiles {
		var blocked, ledges uint64
		for x, id := range board[y*geom.LevelTiles:][:geom.LevelTiles] {
			kind := types.Of(id)
			if kind < lowest {
				continue
			}
			blocked |= 1 << uint(x)
			if kind == level.Ledge {
				ledges |= 1 << uint(x)
			} else if kind == level.LowObstacle && canBeRemoved(board, geom.Tile{X: x, Y: y}) {
				removable[y] |= 0b11 << uint(x)
				removable[y+1] |= 0b11 << uint(x)
			}
		}
		g.blocked[y] = blocked &^ removable[y]
		g.ledges[y] = ledges
	}
}

// canBeRemoved reports whether a tile is the top left of a whole thing that can be cleared away.
func canBeRemoved(board *level.Board, corner geom.Tile) bool {
	return level.Thing(board.At(corner)).CanBeRemoved() && board.IsSquareAt(corner)
}

// TypeAt implements move's terrain for the level or its whole gmap. It tells only floors, ledges and walls apart.
func (l *Level) TypeAt(p geom.MapPoint) level.TileType {
	cell, tile := p.Locate()
	switch there := l.at(cell); {
	case there == nil:
		return level.NoBoard
	case !there.ground.blocked.has(tile):
		return level.Floor
	case there.ground.ledges.has(tile):
		return level.Ledge
	}
	return level.Wall
}

// LinksIn returns the links of the level in a cell of this level's area, or nil.
func (l *Level) LinksIn(cell geom.Cell) *links.Set {
	if there := l.at(cell); there != nil {
		return there.Links
	}
	return nil
}

func (l *Level) clear() *bitboard { return &l.ground.clear }

// findClear works out where the 2×2 body fits. The last row and column depend on the neighbouring segments.
func (l *Level) findClear() {
	g := &l.ground
	blocked := func(cell geom.Cell, y int) uint64 {
		if there := l.at(geom.Cell{Col: cell.Col, Row: cell.Row + y/geom.LevelTiles}); there != nil {
			return there.ground.blocked[y%geom.LevelTiles]
		}
		return ^uint64(0)
	}
	right := l.Cell.Next(geom.Right)
	for y := range g.clear {
		here := blocked(l.Cell, y) | blocked(l.Cell, y+1)
		beyond := blocked(right, y) | blocked(right, y+1)
		g.clear[y] = ^(here | here>>1 | beyond<<(geom.LevelTiles-1))
	}
}

// positionAt returns the player's position when the body's top-left corner is on a tile's top-left corner.
func positionAt(tile geom.Tile, cell geom.Cell) geom.MapPoint {
	return tile.Origin().On(cell).Add(geom.Offset{X: -move.BodyLeft, Y: -move.BodyTop})
}

// snap moves a position that is not aligned with the tiles to the middle between two aligned ones. All positions
// between those two cover the same tiles and touch the same links, so a walk on half tiles gives the same result as one
// on pixels.
func snap(pos geom.MapPoint) geom.MapPoint {
	corner, _ := move.Corners(pos)
	shift := func(p geom.Px) geom.Px {
		if within := p & (geom.TileSize - 1); within != 0 {
			return geom.HalfTile - within
		}
		return 0
	}
	return pos.Add(geom.Offset{X: shift(corner.X), Y: shift(corner.Y)})
}

// positionsNear yields the positions, a step apart, from which a feeler might reach a rectangle.
func positionsNear(rect geom.Rect, cell geom.Cell, step geom.Px) iter.Seq[geom.MapPoint] {
	first := positionAt(geom.Tile{X: rect.X - 2, Y: rect.Y - 2}, cell)
	last := positionAt(geom.Tile{X: rect.X + rect.W, Y: rect.Y + rect.H}, cell)
	return func(yield func(geom.MapPoint) bool) {
		for y := first.Y; y <= last.Y; y += step {
			for x := first.X; x <= last.X; x += step {
				if !yield(geom.MapPoint{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

// allCorners reports whether a bitboard has each tile-aligned position that pos lies between.
func (l *Level) allCorners(pos geom.MapPoint, of func(*Level) *bitboard) bool {
	first, _ := move.Corners(pos)
	for p := range (geom.Box{Corner: first, Size: geom.Offset{X: geom.TileSize, Y: geom.TileSize}}).Tiles() {
		cell, tile := p.Locate()
		if there := l.at(cell); there == nil || !of(there).has(tile) {
			return false
		}
	}
	return true
}
