package ground

import (
	"iter"

	"lintel/internal/base/geom"
	"lintel/internal/game/move"
)

// PositionAt returns the position of a player who stands on a spot of the level in a cell.
func PositionAt(spot geom.Tile, cell geom.Cell) geom.MapPoint {
	return spot.Origin().On(cell).Add(geom.Offset{X: -move.BodyLeft, Y: -move.BodyTop})
}

// SpotAt returns the spot at a position, or else the one above it and to its left. exact tells which.
func SpotAt(pos geom.MapPoint) (cell geom.Cell, spot geom.Tile, exact bool) {
	corner, _ := move.Corners(pos)
	cell, spot = corner.Locate()
	return cell, spot, (corner.X|corner.Y)&(geom.TileSize-1) == 0
}

// Snap moves a position that is not aligned with the tiles to the middle between two aligned ones. All positions
// between those two cover the same tiles and touch the same links, so a walk on half tiles gives the same result as one
// on pixels.
func Snap(pos geom.MapPoint) geom.MapPoint {
	corner, _ := move.Corners(pos)
	shift := func(p geom.Px) geom.Px {
		if within := p & (geom.TileSize - 1); within != 0 {
			return geom.HalfTile - within
		}
		return 0
	}
	return pos.Add(geom.Offset{X: shift(corner.X), Y: shift(corner.Y)})
}

// PositionsNear yields the positions, a step apart, from which a feeler might reach a rectangle.
func PositionsNear(rect geom.Rect, cell geom.Cell, step geom.Px) iter.Seq[geom.MapPoint] {
	first := PositionAt(geom.Tile{X: rect.X - 2, Y: rect.Y - 2}, cell)
	last := PositionAt(geom.Tile{X: rect.X + rect.W, Y: rect.Y + rect.H}, cell)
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
