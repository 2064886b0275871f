package art

import (
	"strings"

	"lintel/assets/gen/world/pixel"
)

// Room describes an interior. Its walls take the outermost tiles and the top RoomWallRows, and its
// way out is the middle four tiles of the bottom wall and of the row below.
type Room struct {
	// Cols is even.
	Cols, Rows int
	// Wall is the colour of the back wall.
	Wall pixel.Colour
	// Stone is set for stone walls and flagstones, in place of plaster, panels and boards.
	Stone bool
}

// RoomWallRows is the height of a Room's back wall.
const RoomWallRows = 4

// Darkness draws a square of the dark that surrounds a room.
func Darkness(tiles int) Sprite {
	img := canvas(tiles, tiles)
	img.Rect(0, 0, img.W, img.H, pixel.Gloom)
	return solid(img)
}

// Sprite draws the empty room.
func (r Room) Sprite() Sprite {
	img := canvas(r.Cols, r.Rows+1)
	w := img.W
	h := r.Rows * Tile
	back := RoomWallRows * Tile
	floor := pixel.Shader(floorboards)
	beam := pixel.Wood + 2
	if r.Stone {
		floor = flagstones
		beam = pixel.Stone + 3
		img.Shade(0, 0, w, back, masonry(r.Wall, 16, 8))
		img.Shade(0, back-8, w, 8, masonry(pixel.Stone+3, 32, 8))
	} else {
		r.plaster(img)
	}
	img.Shade(0, back, w, h-back, floor)
	img.Rect(0, 12, w, 5, pixel.Shadow)
	img.Rect(Tile, back, w, 5, pixel.Shadow)
	img.Rect(Tile, back+5, 5, h-back-5, pixel.Shadow)
	img.Block(0, 0, w, 12, beam)
	img.Block(0, 0, Tile, h, beam)
	img.Block(w-Tile, 0, Tile, h, beam)
	img.Block(0, h-Tile, w, Tile, beam)
	for _, x := range []int{0, w - Tile} {
		img.Block(x, 0, Tile, Tile, beam+1)
		img.Block(x, h-Tile, Tile, Tile, beam+1)
	}
	threshold(img, w/2-2*Tile, h-Tile, beam)

	plan := strings.Fields(strings.Repeat(strings.Repeat("#", r.Cols)+" ", r.Rows+1))
	for row := RoomWallRows; row <= r.Rows; row++ {
		side := 1
		if row >= r.Rows-1 {
			side = r.Cols/2 - 2
		}
		plan[row] = strings.Repeat("#", side) + strings.Repeat(".", r.Cols-2*side) + strings.Repeat("#", side)
	}
	return Sprite{Image: img, Plan: plan}
}

func flagstones(x, y int) pixel.Colour {
	x, y = (x+y/Tile%2*Tile)%(2*Tile), y%Tile
	switch {
	case x == 2*Tile-1 || y == Tile-1:
		return pixel.Stone + 1
	case y == 0 || pixel.Roll(60, x/2, y, 1) == 0:
		return pixel.Stone + 3
	}
	return pixel.Stone + 2
}

func (r Room) plaster(img *pixel.Image) {
	img.Shade(0, 0, img.W, 46, func(x, y int) pixel.Colour {
		if pixel.Abs((x+y/8%2*8)%Tile-8)+pixel.Abs(y%8-4) == 1 {
			return r.Wall.Lit(-1)
		}
		return r.Wall
	})
	for x := 0; x < img.W; x += Tile {
		img.Bevel(x, 46, Tile, 18, pixel.Wood+3)
		img.Bevel(x+3, 50, 10, 10, pixel.Wood+2)
	}
	img.Block(0, 43, img.W, 5, pixel.Wood+4)
	img.Rect(0, 63, img.W, 1, pixel.Wood)
}

// threshold draws the way out, with daylight falling in.
func threshold(img *pixel.Image, x, y int, beam pixel.Colour) {
	img.Shade(x, y, 4*Tile, 2*Tile, func(i, j int) pixel.Colour {
		if j < 12 {
			return masonry(pixel.Stone+4, 16, 6)(i, j)
		}
		return pixel.Sand.Lit(3 + (j-10+(i+j)%2*3)/7)
	})
	img.Block(x-10, y, 10, 2*Tile, beam+1)
	img.Block(x+4*Tile, y, 10, 2*Tile, beam+1)
}

// Window draws a curtained window of 3×3 tiles, for a back wall.
func Window(curtains pixel.Colour) Sprite {
	img := canvas(3, 3)
	panes(img, 9, 18, 30, 26)
	img.Shade(4, 17, 40, 27, func(x, y int) pixel.Colour {
		if inset := min(x, 39-x); inset < 11-min(y, 18)/3 {
			return curtains.Lit(int("2433"[inset%4]) - '0')
		}
		return pixel.Clear
	})
	img.Block(2, 15, 44, 4, pixel.Gold+3)
	return solid(img)
}

// Painting draws a framed seascape of 2×3 tiles, for a back wall.
func Painting() Sprite {
	img := canvas(2, 3)
	img.Block(1, 19, 29, 21, pixel.Gold+3)
	img.Rect(4, 22, 23, 9, pixel.Blue+6)
	img.Oval(8, 27, 14, 8, pixel.Leaf+4)
	img.Rect(4, 31, 23, 6, pixel.Sea+3)
	img.Oval(21, 23, 4, 4, pixel.Gold+4)
	return solid(img.Cast(1, 2))
}

// Rug draws a patterned carpet.
func Rug(cols, rows int, ramp pixel.Colour) Sprite {
	img := canvas(cols, rows)
	img.Shade(0, 0, img.W, img.H, func(x, y int) pixel.Colour {
		diamond := pixel.Abs(2*(x%Tile)-15)/2 + pixel.Abs(2*(y%Tile)-15)/2
		switch inset := min(x, y, img.W-1-x, img.H-1-y); {
		case inset == 0 || inset == 12:
			return ramp + 1
		case inset == 2 || inset == 10:
			return pixel.Gold + 4
		case inset > 4 && inset < 8 && (x+y)%4 < 2:
			return pixel.Cream + 4
		case inset < 12:
			return ramp + 2
		case inset >= Tile && diamond < 2:
			return pixel.Gold + 4
		case inset >= Tile && diamond == 6:
			return ramp + 2
		}
		return ramp + 3
	})
	return flat(img)
}

func floorboards(x, y int) pixel.Colour {
	x, y = (x+y/8%4*37)%64, y%32
	switch {
	case y%8 == 7 || x == 0:
		return pixel.Rock + 2
	case y%8 == 0 || y%8 == 4 && pixel.Roll(4, x/8, y, 1) == 0:
		return pixel.Rock + 4
	}
	return pixel.Rock + 3
}

// Sunbeam draws the light that a Window throws on wooden floor, 4×2 tiles.
func Sunbeam() Sprite {
	img := canvas(4, 2)
	img.Shade(0, 6, img.W, 25, func(x, y int) pixel.Colour {
		x -= 12 + y/2
		if x < 0 || x > 26 || x/2 == 6 || y/2 == 5 {
			return pixel.Clear
		}
		return pixel.Rock.Lit(5 - (y+6)%8/7)
	})
	return flat(img)
}

// Banner draws a hanging of 2×4 tiles, for a back wall.
func Banner(cloth pixel.Colour) Sprite {
	img := canvas(2, 4)
	img.Shade(6, 18, 20, 38, func(x, y int) pixel.Colour {
		across := pixel.Abs(2*x-19) / 2
		switch {
		case y > 37-across:
			return pixel.Clear
		case across == 8 || y == 35-across || across+pixel.Abs(y-14) == 5 || across+pixel.Abs(y-14) < 2:
			return pixel.Gold + 4
		}
		return cloth.Lit(3 - x/14)
	})
	img.Bevel(3, 16, 26, 3, pixel.Wood+3)
	return solid(img.Outline().Cast(2, 2))
}
