// Package geom holds the units of the game: pixels, tiles, directions and ticks.
//
// A Point lies within one level and a MapPoint within a grid of levels. They are
// different types, so that one cannot be sent or drawn in place of the other.
package geom

import (
	"math"
	"strconv"
)

// Px is a length in pixels of the world, before any zoom.
type Px int

// The size of a tile and of a level.
const (
	TileSize   Px = 16
	HalfTile      = TileSize / 2
	LevelTiles    = 64
	LevelSize     = LevelTiles * TileSize
)

// FromTiles rounds a length in tiles to a pixel.
func FromTiles(tiles float64) Px { return Px(math.Round(tiles * float64(TileSize))) }

// Tiles is the length in tiles, as level files and people write it.
func (p Px) Tiles() float64 { return float64(p) / float64(TileSize) }

// Tile is the number of the tile that p falls in. It rounds down, also below zero.
func (p Px) Tile() int { return int(p >> 4) }

// Abs is p without its sign.
func (p Px) Abs() Px { return max(p, -p) }

// String writes the length in tiles.
func (p Px) String() string { return strconv.FormatFloat(p.Tiles(), 'f', -1, 64) }

// Offset is a displacement.
type Offset struct{ X, Y Px }

// Times scales the offset.
func (o Offset) Times(n Px) Offset { return Offset{o.X * n, o.Y * n} }

// Dir returns the direction that the offset mostly points in. The zero Offset points up.
func (o Offset) Dir() Dir {
	switch {
	case o.X.Abs() > o.Y.Abs() && o.X < 0:
		return Left
	case o.X.Abs() > o.Y.Abs():
		return Right
	case o.Y > 0:
		return Down
	}
	return Up
}

// Keys returns the directions that the offset goes in, one for each axis on which it moves.
func (o Offset) Keys() (keys DirSet) {
	for _, dir := range Dirs() {
		if step := dir.Step(); o.X*step.X+o.Y*step.Y > 0 {
			keys |= SetOf(dir)
		}
	}
	return keys
}

// Length returns how far the offset is to walk. Both axes are walked at once, so that is the longer of the two.
func (o Offset) Length() Px { return max(o.X.Abs(), o.Y.Abs()) }

// ScaledTo returns an offset in the same direction, whose straight-line length is about the one given.
func (o Offset) ScaledTo(length Px) Offset {
	long := max(Px(math.Sqrt(float64(o.X*o.X+o.Y*o.Y))), 1)
	return Offset{o.X * length / long, o.Y * length / long}
}

// Part returns a fraction of the offset: parts divided by whole.
func (o Offset) Part(parts, whole Ticks) Offset {
	return Offset{o.X * Px(parts) / Px(whole), o.Y * Px(parts) / Px(whole)}
}

// Point is a position within one level. It may lie outside the board.
type Point struct{ X, Y Px }

// At is the point that lies x and y tiles into a level.
func At(x, y float64) Point { return Point{FromTiles(x), FromTiles(y)} }

// Add moves the point.
func (p Point) Add(o Offset) Point { return Point{p.X + o.X, p.Y + o.Y} }

// Sub is the offset that leads from q to p.
func (p Point) Sub(q Point) Offset { return Offset{p.X - q.X, p.Y - q.Y} }

// Tile is the tile under the point.
func (p Point) Tile() Tile { return Tile{p.X.Tile(), p.Y.Tile()} }

// Clamp is the nearest point that a warp can name: 0 to 63.5 tiles on each axis.
func (p Point) Clamp() Point {
	const last = LevelSize - HalfTile
	return Point{min(max(p.X, 0), last), min(max(p.Y, 0), last)}
}

// Coarse is the point as a warp carries it: clamped, and cut to half tiles.
func (p Point) Coarse() Point {
	p = p.Clamp()
	return Point{p.X - p.X%HalfTile, p.Y - p.Y%HalfTile}
}

// On places the point on a map, in the level that fills cell c.
func (p Point) On(c Cell) MapPoint {
	return MapPoint{p.X + Px(c.Col)*LevelSize, p.Y + Px(c.Row)*LevelSize}
}

func (p Point) String() string { return p.X.String() + ", " + p.Y.String() }

// MapPoint is a position on a grid of levels. A plain level is a grid of one.
type MapPoint struct{ X, Y Px }

// Add moves the point.
func (p MapPoint) Add(o Offset) MapPoint { return MapPoint{p.X + o.X, p.Y + o.Y} }

// Sub is the offset that leads from q to p.
func (p MapPoint) Sub(q MapPoint) Offset { return Offset{p.X - q.X, p.Y - q.Y} }

// Cell is the cell of the grid that the point falls in.
func (p MapPoint) Cell() Cell { return Cell{int(p.X >> 10), int(p.Y >> 10)} }

// In is the point as seen from the level in cell c, which need not contain it.
func (p MapPoint) In(c Cell) Point {
	return Point{p.X - Px(c.Col)*LevelSize, p.Y - Px(c.Row)*LevelSize}
}

// Locate is the cell that the point falls in, and the tile within that cell's level.
func (p MapPoint) Locate() (Cell, Tile) {
	return p.Cell(), Tile{p.X.Tile() & (LevelTiles - 1), p.Y.Tile() & (LevelTiles - 1)}
}
