// Package art draws the materials and objects of the demo world. Light comes from the top left.
// Patterns repeat every tile or two, so that a scene cuts into few different tiles.
package art

import (
	"lintel/assets/gen/world/pixel"
	"lintel/internal/base/geom"
	"lintel/internal/level"
)

// Tile is the side of a tile in pixels.
const Tile = int(geom.TileSize)

// Sprite is an object that stands on the tile grid.
type Sprite struct {
	*pixel.Image
	// Type is given to each tile of which the picture covers more than a corner.
	Type level.TileType
	// Plan, if set, takes the place of Type. It has a row of symbols for each row of tiles:
	// # wall, . floor, c chair, b and B a bed's head and foot, and a space for no change.
	Plan []string
}

func canvas(cols, rows int) *pixel.Image { return pixel.New(cols*Tile, rows*Tile) }

func solid(img *pixel.Image) Sprite { return Sprite{Image: img, Type: level.Wall} }

func flat(img *pixel.Image) Sprite { return Sprite{Image: img, Type: level.Floor} }

// Size returns the number of tiles that the picture spans, shadow included.
func (s Sprite) Size() (cols, rows int) { return (s.W + Tile - 1) / Tile, (s.H + Tile - 1) / Tile }

// TypeAt returns the type that the sprite gives to one of its tiles, if it gives any.
func (s Sprite) TypeAt(col, row int) (level.TileType, bool) {
	if s.Plan != nil {
		if row >= len(s.Plan) || col >= len(s.Plan[row]) {
			return 0, false
		}
		kind, ok := map[byte]level.TileType{
			'#': level.Wall, '.': level.Floor, 'c': level.Chair, 'b': level.BedHead, 'B': level.BedFoot,
		}[s.Plan[row][col]]
		return kind, ok
	}
	const corner = 12 // A sprite that covers no more pixels of a tile than this leaves its type alone.
	covered := 0
	for i := range Tile * Tile {
		if s.At(col*Tile+i%Tile, row*Tile+i/Tile).Opaque() {
			covered++
		}
	}
	return s.Type, covered > corner
}

// roundness returns how many steps lighter column x of an upright cylinder of the given width is.
func roundness(x, width int) int {
	switch across := (2*x + 1) * 50 / width; {
	case across < 10:
		return 0
	case across < 38:
		return 1
	case across < 64:
		return 0
	case across < 86:
		return -1
	}
	return -2
}

// masonry returns a shader for courses of dressed stones of the given size.
func masonry(face pixel.Colour, w, h int) pixel.Shader {
	return func(x, y int) pixel.Colour {
		x += y / h % 2 * w / 2
		switch {
		case y%h == h-1 || x%w == w-1:
			return face.Lit(-2)
		case y%h == 0 && x%w < w-3:
			return face.Lit(1)
		case pixel.Roll(4, x/w%4, y/h%4, 5) == 0:
			return face.Lit(-1)
		}
		return face
	}
}

// planks returns a shader for horizontal boards, with their ends staggered.
func planks(face pixel.Colour, length, width int) pixel.Shader {
	return func(x, y int) pixel.Colour {
		x, y = (x+y/width%2*(length/2+3))%length, y%(2*width)
		switch {
		case y%width == width-1 || x == 0:
			return face.Lit(-1)
		case y%width == 0 && x < length/2:
			return face.Lit(1)
		case y%width == width/2 && pixel.Roll(4, x/4, y, 2) == 0 && x%4 != 0:
			return face.Lit(-1)
		}
		return face
	}
}

// upright returns a shader with its axes swapped, so that a horizontal pattern runs vertically.
func upright(shader pixel.Shader) pixel.Shader {
	return func(x, y int) pixel.Colour { return shader(y, x) }
}
