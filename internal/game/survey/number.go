package survey

import (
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
