package survey

import (
	"image"

	"lintel/internal/base/geom"
	"lintel/internal/level"
)

// Pixels turns a script's tiles into a length that a packet can hold.
func Pixels(tiles float64) geom.Px {
	const farthest = 800
	return geom.FromTiles(min(max(tiles, -farthest), farthest))
}

// Layout turns the type that a script gives a tileset into a layout. Type 2 only adds to the new order, so it counts
// as that.
func Layout(number float64) level.Layout {
	if number == 1 || number == 2 {
		return level.NewOrderLayout
	}
	return level.ClassicLayout
}

// Part turns a script's x, y, width and height, in pixels, into a part of an image.
func Part(x, y, width, height float64) image.Rectangle {
	const farthest = 1 << 14
	corner := image.Pt(upTo(x, farthest), upTo(y, farthest))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(upTo(width, farthest), upTo(height, farthest)))}
}

// Shape turns a script's width and height, in pixels, into the size of an NPC's shape.
func Shape(width, height float64) geom.Offset {
	const largest = 4 * int(geom.LevelSize)
	return geom.Offset{X: geom.Px(upTo(width, largest)), Y: geom.Px(upTo(height, largest))}
}

// ShapeTiles turns a script's width and height, in tiles, and its array of types into an NPC's shape.
func ShapeTiles(width, height float64, types []float64) (size geom.Offset, tiles []level.TileType) {
	columns := upTo(width, geom.LevelTiles)
	rows := upTo(height, geom.LevelTiles)
	tiles = make([]level.TileType, min(len(types), columns*rows))
	for i := range tiles {
		tiles[i] = level.TileType(upTo(types[i], int(level.Wall)))
	}
	return geom.Offset{X: geom.Px(columns), Y: geom.Px(rows)}.Times(geom.TileSize), tiles
}

func upTo(n float64, most int) int { return int(min(max(n, 0), float64(most))) }
