package scene

import (
	"math"

	"lintel/assets/gen/world/art"
	"lintel/assets/gen/world/pixel"
)

// Shape returns how many pixels inside an outline a corner of the tile grid is. The result is negative outside.
type Shape func(x, y int) int

// Oval returns an ellipse with a centre and two radii.
func Oval(cx, cy, rx, ry int) Shape {
	return func(x, y int) int {
		r := min(rx, ry) * art.Tile
		return r - pixel.Hypot((x-cx)*r/rx, (y-cy)*r/ry)
	}
}

// Box returns a rectangle that holds the grid's corners from x0, y0 to x1, y1, and reaches half a tile beyond them.
func Box(x0, y0, x1, y1 int) Shape {
	return func(x, y int) int { return min(x-x0, x1-x, y-y0, y1-y)*art.Tile + art.Tile/2 }
}

// Trail returns a line of the given width through pairs of x and y.
func Trail(width int, points ...int) Shape {
	return func(x, y int) int {
		nearest := math.MaxInt
		for i := 0; i+3 < len(points); i += 2 {
			px := (x - points[i]) * art.Tile
			py := (y - points[i+1]) * art.Tile
			dx, dy := points[i+2]-points[i], points[i+3]-points[i+1]
			length := dx*dx + dy*dy
			along := min(max(px*dx+py*dy, 0), length*art.Tile)
			nearest = min(nearest, pixel.Hypot(px-dx*along/length, py-dy*along/length))
		}
		return width*art.Tile/2 - nearest
	}
}

// Patches returns blobs of the given size, which cover about half of the ground.
func Patches(size, seed int) Shape {
	return func(x, y int) int { return pixel.Noise(x+size*8, y+size*8, size, seed) * size / 8 }
}

// Union returns the shape that covers all the given shapes.
func Union(shapes ...Shape) Shape {
	return func(x, y int) int {
		depth := math.MinInt
		for _, shape := range shapes {
			depth = max(depth, shape(x, y))
		}
		return depth
	}
}

// Not returns everything outside the shape.
func (s Shape) Not() Shape { return func(x, y int) int { return -s(x, y) } }

// Grown returns the shape with its outline moved outwards by some tiles, or inwards for a negative number.
func (s Shape) Grown(tiles int) Shape { return func(x, y int) int { return s(x, y) + tiles*art.Tile } }

// Rough returns the shape with its outline moved by up to some pixels either way, in waves of the given size.
func (s Shape) Rough(pixels, size int) Shape {
	return func(x, y int) int { return s(x, y) + pixel.Noise(x+size*8, y+size*8, size, pixels)*pixels/100 }
}
