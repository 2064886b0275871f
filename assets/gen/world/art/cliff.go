package art

import (
	"strings"

	"lintel/assets/gen/world/pixel"
	"lintel/internal/level"
)

// Rock is what a cliff is made of.
type Rock struct {
	// Face is the ramp of the rock.
	Face pixel.Colour
	// Cave makes the plateau solid rock. Otherwise it keeps its ground, and can be walked on.
	Cave bool
}

// cliffHeight is in pixels. It makes a straight cliff, with its shadow, end just within the fourth row of tiles.
const cliffHeight = 50

// crags draws a repeating patch of bare rock.
func crags(ramp pixel.Colour) *pixel.Image {
	img := canvas(2, 2)
	mosaic := pixel.Mosaic{StoneW: 16, StoneH: 16, Cols: 2, Rows: 2, Seed: 11}
	img.Shade(0, 0, img.W, img.H, func(x, y int) pixel.Colour {
		relief := mosaic.Relief(x, y)
		switch {
		case relief != 0:
		case mosaic.Relief(x+3, y+1) == -2 || mosaic.Relief(x+1, y+3) == -2:
			relief = -1
		case mosaic.Relief(x-3, y-2) == -2:
			relief = 1
		case pixel.Roll(12, x/3, y, 1) == 0:
			relief = -1
		}
		return ramp.Lit(4 + relief)
	})
	return img
}

// Cliff draws the rim and the face of a plateau. depth tells how far inside the plateau a pixel is.
func (r Rock) Cliff(cols, rows int, depth func(x, y int) int) Sprite {
	img := canvas(cols, rows)
	face := crags(r.Face)
	for x := range img.W {
		drop := img.H // drop is how far below the plateau the pixel is.
		for y := range img.H {
			drop++
			inside := depth(x, y) + ripple(x) + ripple(y+4)
			if inside >= 0 {
				drop = 0
				img.Set(x, y, r.rim(inside, face.At(x%face.W, y%face.H)))
				continue
			}
			foot := cliffHeight - ripple(2*x)
			switch stone := face.At(x%face.W, y%face.H); {
			case drop < 2+int("01342001"[x%8]-'0') && !r.Cave:
				img.Set(x, y, pixel.Grass+3)
			case drop < 4+int("01342001"[x%8]-'0'):
				img.Set(x, y, r.Face+1)
			case drop < foot:
				img.Set(x, y, stone.Lit(r.lighter()-(drop+(x+y)%2*3)/23))
			case drop == foot:
				img.Set(x, y, r.Face)
			case drop < foot+5:
				img.Set(x, y, pixel.Shadow)
			case inside > -6:
				img.Set(x, y, stone.Lit(-1))
			case inside == -6:
				img.Set(x, y, r.Face)
			}
		}
	}
	return solid(img.Cast(3, 0))
}

// lighter returns how many steps the rock is lightened, so that a cave's walls stand out from its gloomy floor.
func (r Rock) lighter() int {
	if r.Cave {
		return 1
	}
	return 0
}

func (r Rock) rim(inside int, stone pixel.Colour) pixel.Colour {
	switch {
	case r.Cave && inside > 6:
		return stone.Lit(-3)
	case r.Cave:
		return stone.Lit([]int{0, 2, 1, 1, 0, -1, -2}[inside])
	case inside > 3:
		return pixel.Clear
	}
	return pixel.Grass.Lit([]int{3, 5, 6, 5}[inside])
}

// Ledge draws a low bank of earth to hop down, two tiles tall.
func Ledge(cols int) Sprite {
	img := canvas(cols, 2)
	img.Shade(0, 0, img.W, img.H, func(x, y int) pixel.Colour {
		taper := max(14-min(x, img.W-1-x), 0)
		sway := int("0122344433211000"[x/4%16] - '0')
		lip := 7 + sway + tufts(x, 0)
		foot := 22 + sway + ripple(2*x) - taper*taper/12
		switch {
		case y < lip-4 || y > foot+4:
			return pixel.Clear
		case y > foot:
			return pixel.Shadow
		case y <= lip:
			return pixel.Grass.Lit([]int{5, 6, 6, 4, 2}[y-lip+4])
		case y == foot || y < lip+3:
			return pixel.Dirt + 1
		}
		return pixel.Dirt.Lit(int("34433233"[(y-sway+ripple(x)+8)%8]) - '0' - pixel.Roll(5, x%64/2, y/3, 1)/4 - y/(foot-3))
	})
	return Sprite{Image: img, Type: level.Ledge}
}

// CaveMouth draws a timbered opening in a cliff's face, 6×4 tiles. The middle four columns are the way in.
func CaveMouth() Sprite {
	img := canvas(6, 4)
	img.Shade(14, 22, 68, 42, func(x, y int) pixel.Colour { return pixel.Rock.Lit(max(y-24+(x+y)%2*3, 0) / 6) })
	img.Rect(18, 24, 60, 18, pixel.Gloom)
	img.Rect(10, 22, 82, 40, pixel.Shadow)
	for _, x := range []int{7, 79} {
		img.Block(x, 20, 10, 43, pixel.Wood+3)
		img.Rect(x+4, 32, 1, 20, pixel.Wood+2)
	}
	img.Line(16, 36, 27, 25, 4, pixel.Wood+2)
	img.Line(76, 36, 65, 25, 4, pixel.Wood+2)
	img.Block(2, 15, 92, 11, pixel.Wood+4)
	img.Shade(4, 17, 88, 7, planks(pixel.Wood+4, 96, 8))
	for _, x := range []int{10, 83} {
		img.Bevel(x, 19, 3, 3, pixel.Stone+4)
	}
	return solid(img)
}

// Waterfall draws a fall of 4×5 tiles, from a stream three tiles wide over a cliff into a pond.
func Waterfall() Sprite {
	img := canvas(4, 5)
	img.Shade(7, 2, 50, 64, func(x, y int) pixel.Colour {
		switch streak := (y + pixel.Roll(24, x/2, 0, 1)) % 24; {
		case y < 3+pixel.Roll(4, x/2, 0, 2):
			return pixel.Lagoon + 4
		case x == 0 || x == 49:
			return pixel.Lagoon + 1
		case y < 11 || streak < y/9:
			return pixel.Lagoon + 6
		case streak < 11:
			return pixel.Lagoon + 5
		}
		return pixel.Lagoon.Lit(4 - x/2%3/2)
	})
	for i := range 22 {
		size := 8 + pixel.Roll(6, i, 0, 3)
		x, y := i%11*5, 56+i/11*7+pixel.Roll(5, i, 0, 4)-pixel.Abs(i%11-5)/2
		img.Oval(x, y+1, size, size, pixel.Lagoon+5)
		img.Oval(x, y, size-1, size-2, pixel.Lagoon+6)
	}
	return solid(img)
}

// Stairs draws a flight of stone steps that can be walked on.
func Stairs(cols, rows int) Sprite {
	img := canvas(cols+2, rows)
	img.Shade(Tile, 0, cols*Tile, img.H, func(x, y int) pixel.Colour {
		return pixel.Stone.Lit(int("65555332"[y%8]) - '0' - max(6-x, 0)/3)
	})
	plan := make([]string, rows)
	for row := range plan {
		img.Block(Tile-8, row*Tile, 9, Tile, pixel.Stone+4)
		img.Block(img.W-Tile-1, row*Tile, 9, Tile, pixel.Stone+4)
		plan[row] = "#" + strings.Repeat(".", cols) + "#"
	}
	return Sprite{Image: img, Plan: plan}
}
