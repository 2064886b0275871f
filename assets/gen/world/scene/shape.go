package scene

import (
	"math"

	"lintel/assets/gen/world/art"
	"lintel/assets/gen/world/pixel"
)

// Shape tells how many pixels inside an outline a corner of the tile grid is. Outside, that is negative.
type Shape func(x, y int) int

// Oval is an ellipse with a centre and two radii.
func Oval(cx, cy, rx, ry int) Shape {
	return func(x, y int) int {
		r := min(rx, ry) * art.Tile
		return r - pixel.Hypot((x-cx)*r/rx, (y-cy)*r/ry)
	}
}

// Box holds the corners from x0, y0 to x1, y1, and reaches half a tile beyond them.
func Box(x0, y0, x1, y1 int) Shape {
	return func(x, y int) int { return min(x-x0, x1-x, y-y0, y1-y)*art.Tile + art.Tile/2 }
}

// Trail is a line of some width through pairs of x and y.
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

// Patches covers about half of everything with blobs of the given size.
func Patches(size, seed int) Shape {
	return func(x, y int) int { return pixel.Noise(x+size*8, y+size*8, size, seed) * size / 8 }
}

// Union is everything that any of the shapes holds.
func Union(shapes ...Shape) Shape {
	return func(x, y int) int {
		depth := math.MinInt
		for _, shape := range shapes {
			depth = max(depth, shape(x, y))
		}
		return depth
	}
}

// Not is everything outside the shape.
func (s Shape) Not() Shape { return func(x, y int) int { return -s(x, y) } }

// Grown moves the outline outwards by some tiles, or inwards if they are negative.
func (s Shape) Grown(tiles int) Shape { return func(x, y int) int { return s(x, y) + tiles*art.Tile } }

// Rough moves the outline by up to some pixels either way, in waves of the given size.
func (s Shape) Rough(pixels, size int) Shape {
	return func(x, y int) int { return s(x, y) + pixel.Noise(x+size*8, y+size*8, size, pixels)*pixels/100 }
}
