package geom

import "iter"

// Cell is a column and a row of a map.
type Cell struct{ Col, Row int }

// Next is the neighbouring cell on side d.
func (c Cell) Next(d Dir) Cell {
	step := d.Step()
	return Cell{c.Col + int(step.X), c.Row + int(step.Y)}
}

// Origin is the cell's top-left corner.
func (c Cell) Origin() MapPoint { return Point{}.On(c) }

// Beside reports whether another cell is one of the eight neighbours.
func (c Cell) Beside(other Cell) bool { return c.Origin().Sub(other.Origin()).Length() == LevelSize }

// Around yields the cell and its eight neighbours.
func (c Cell) Around() iter.Seq[Cell] {
	return Cells(Cell{c.Col - 1, c.Row - 1}, Cell{c.Col + 1, c.Row + 1})
}

// Cells yields the block of cells from first to last, both included, row by row.
func Cells(first, last Cell) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row := first.Row; row <= last.Row; row++ {
			for col := first.Col; col <= last.Col; col++ {
				if !yield(Cell{col, row}) {
					return
				}
			}
		}
	}
}

// Tile is a column and a row of a level's board.
type Tile struct{ X, Y int }

// OnBoard reports whether a level has this tile.
func (t Tile) OnBoard() bool { return uint(t.X) < LevelTiles && uint(t.Y) < LevelTiles }

// Index is the tile's place when a board is laid out row by row.
func (t Tile) Index() int { return t.Y*LevelTiles + t.X }

// Origin is the tile's top-left corner.
func (t Tile) Origin() Point { return Point{Px(t.X) * TileSize, Px(t.Y) * TileSize} }

// Rect is a rectangle of whole tiles. It may overhang the board.
type Rect struct{ X, Y, W, H int }

// Contains reports whether t is one of the rectangle's tiles.
func (r Rect) Contains(t Tile) bool {
	return r.X <= t.X && t.X < r.X+r.W && r.Y <= t.Y && t.Y < r.Y+r.H
}

// Empty reports whether the rectangle has no tiles.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Clip is the part of the rectangle that lies on the board.
func (r Rect) Clip() Rect {
	x, y := max(r.X, 0), max(r.Y, 0)
	clipped := Rect{x, y, min(r.X+r.W, LevelTiles) - x, min(r.Y+r.H, LevelTiles) - y}
	if clipped.Empty() {
		return Rect{}
	}
	return clipped
}

// Union is the smallest rectangle that holds both. Neither may be empty.
func (r Rect) Union(other Rect) Rect {
	x := min(r.X, other.X)
	y := min(r.Y, other.Y)
	return Rect{x, y, max(r.X+r.W, other.X+other.W) - x, max(r.Y+r.H, other.Y+other.H) - y}
}

// Centre is the middle of the rectangle.
func (r Rect) Centre() Point { return r.On(Cell{}).Centre().In(Cell{}) }

// Origin is the rectangle's top-left corner.
func (r Rect) Origin() Point { return Tile{r.X, r.Y}.Origin() }

// Size is the rectangle's extent in pixels.
func (r Rect) Size() Offset { return Offset{Px(r.W) * TileSize, Px(r.H) * TileSize} }

// Nearest is the point of the rectangle that is closest to p.
func (r Rect) Nearest(p Point) Point {
	first := r.Origin()
	last := first.Add(r.Size())
	return Point{min(max(p.X, first.X), last.X), min(max(p.Y, first.Y), last.Y)}
}

// Tiles yields the rectangle's tiles, row by row.
func (r Rect) Tiles() iter.Seq[Tile] {
	return func(yield func(Tile) bool) {
		for y := r.Y; y < r.Y+r.H; y++ {
			for x := r.X; x < r.X+r.W; x++ {
				if !yield(Tile{x, y}) {
					return
				}
			}
		}
	}
}
