package geom

import "iter"

// Box is a rectangle of pixels on a map. One with no width or height is empty, and meets nothing.
type Box struct {
	Corner MapPoint
	Size   Offset
}

// Empty reports whether the box has no pixels.
func (b Box) Empty() bool { return b.Size.X <= 0 || b.Size.Y <= 0 }

// Contains reports whether p is one of the box's pixels.
func (b Box) Contains(p MapPoint) bool { return b.Overlaps(Box{p, Offset{1, 1}}) }

// Overlaps reports whether the boxes have a pixel in common.
func (b Box) Overlaps(other Box) bool {
	if b.Empty() || other.Empty() {
		return false
	}
	gap := other.Corner.Sub(b.Corner)
	overlapsInX := -other.Size.X < gap.X && gap.X < b.Size.X
	overlapsInY := -other.Size.Y < gap.Y && gap.Y < b.Size.Y
	return overlapsInX && overlapsInY
}

// Intersect returns the pixels that two boxes have in common, which is the zero Box if there are none.
func (b Box) Intersect(other Box) Box {
	if !b.Overlaps(other) {
		return Box{}
	}
	first := MapPoint{max(b.Corner.X, other.Corner.X), max(b.Corner.Y, other.Corner.Y)}
	beyond := MapPoint{min(b.Last().X, other.Last().X) + 1, min(b.Last().Y, other.Last().Y) + 1}
	return Box{first, beyond.Sub(first)}
}

// Union returns the smallest box that holds two boxes.
func (b Box) Union(other Box) Box {
	corner := MapPoint{min(b.Corner.X, other.Corner.X), min(b.Corner.Y, other.Corner.Y)}
	last := MapPoint{max(b.Last().X, other.Last().X), max(b.Last().Y, other.Last().Y)}
	return Box{corner, Offset{last.X - corner.X + 1, last.Y - corner.Y + 1}}
}

// TilesIn returns the tiles that the box is on, as the level in a cell numbers them.
func (b Box) TilesIn(cell Cell) Rect {
	first := b.Corner.In(cell).Tile()
	last := b.Last().In(cell).Tile()
	return Rect{first.X, first.Y, last.X - first.X + 1, last.Y - first.Y + 1}
}

// Grown is the box with a margin all round.
func (b Box) Grown(margin Px) Box {
	return Box{b.Corner.Add(Offset{-margin, -margin}), Offset{b.Size.X + 2*margin, b.Size.Y + 2*margin}}
}

// Moved is the box at an offset from where it is.
func (b Box) Moved(by Offset) Box { return Box{b.Corner.Add(by), b.Size} }

// Centre is the middle pixel.
func (b Box) Centre() MapPoint { return b.Corner.Add(Offset{b.Size.X / 2, b.Size.Y / 2}) }

// Last is the bottom-right pixel.
func (b Box) Last() MapPoint { return b.Corner.Add(Offset{b.Size.X - 1, b.Size.Y - 1}) }

// Tiles yields a point of each tile that the box is on, row by row.
func (b Box) Tiles() iter.Seq[MapPoint] {
	return func(yield func(MapPoint) bool) {
		last := b.Last()
		for y := b.Corner.Y; y.Tile() <= last.Y.Tile(); y += TileSize {
			for x := b.Corner.X; x.Tile() <= last.X.Tile(); x += TileSize {
				if !yield(MapPoint{x, y}) {
					return
				}
			}
		}
	}
}

// On is the rectangle's pixels, in the level that fills cell c.
func (r Rect) On(c Cell) Box { return Box{r.Origin().On(c), r.Size()} }
