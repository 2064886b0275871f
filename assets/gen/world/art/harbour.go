package art

import (
	"strings"

	"lintel/assets/gen/world/pixel"
	"lintel/internal/base/geom"
)

// Pier draws a vertical jetty: a deck four tiles wide, between two rails.
func Pier(rows int) Sprite {
	img := canvas(6, rows)
	img.Rect(84, 0, 10, img.H, pixel.Shadow)
	img.Rect(7, 0, 82, img.H, pixel.Wood)
	img.Shade(8, 0, 80, img.H, func(x, y int) pixel.Colour {
		if y%8 == 7 {
			return pixel.Wood + 2
		}
		return planks(pixel.Wood+4, 256, 8)(x+1, y)
	})
	img.Rect(7, 0, 82, 1, pixel.Wood+1)
	img.Rect(7, img.H-2, 82, 2, pixel.Wood+1)
	for _, x := range []int{6, 82} {
		img.Rect(x+4, 0, 3, img.H, pixel.Shadow)
		img.Rect(x+3, 0, 2, img.H, pixel.Sand+4)
		for y := 0; y < img.H; y += 2 * Tile {
			img.Block(x, y+4, 8, 12, pixel.Wood+2)
			img.Block(x, y, 8, 7, pixel.Wood+5)
		}
	}
	return Sprite{Image: img, Plan: strings.Fields(strings.Repeat("#....# ", rows))}
}

// hull fills a boat's outline from a shader. The bow is on the right.
func hull(img *pixel.Image, x, y, length, beam int, shader pixel.Shader) {
	img.Shade(x, y, length, beam, func(i, j int) pixel.Colour {
		nose := length / 3
		bow := max(i-length+nose, 0)
		stern := max(beam/2-i, 0)
		if pixel.Abs(2*j+1-beam) > beam-bow*bow*beam/(nose*nose)-stern*stern*4/(3*beam) {
			return pixel.Clear
		}
		return shader(i, j)
	})
}

// boat draws a hull from strakes of the given colours, from the waterline up, and lays a deck within the topmost.
func boat(img *pixel.Image, x, y, length, beam int, strakes ...pixel.Colour) {
	for i, c := range strakes {
		hull(img, x, y+len(strakes)-1-i, length, beam, func(_, _ int) pixel.Colour { return c })
	}
	hull(img, x+3, y+3, length-9, beam-6, func(_, _ int) pixel.Colour { return pixel.Wood + 1 })
	hull(img, x+5, y+7, length-14, beam-10, planks(pixel.Wood+4, 32, 4))
}

// Rowboat draws a boat of 4×2 tiles.
func Rowboat() Sprite {
	img := canvas(4, 2)
	boat(img, 2, 2, 59, 22, pixel.Blue+1, pixel.Blue+2, pixel.Blue+3, pixel.Blue+3, pixel.Cream+4, pixel.Cream+6)
	img.Bevel(16, 5, 5, 16, pixel.Wood+5)
	img.Bevel(34, 5, 5, 16, pixel.Wood+5)
	return solid(img.Outline().Cast(2, 1))
}

// FerryMastRows is how far a Ferry's mast rises above its hull.
const FerryMastRows = 5

// Ferry draws a sailing boat, 14 tiles long and 4 across, that lies at the end of a Pier. Its gangway is in columns 3
// to 6, on the side where the pier is: up or down.
func Ferry(pier geom.Dir) Sprite {
	const deck = FerryMastRows * Tile
	img := canvas(14, FerryMastRows+4)
	boat(img, 2, deck+1, 216, 46,
		pixel.Wood+1, pixel.Wood+2, pixel.Wood+2, pixel.Wood+1, pixel.Wood+3, pixel.Wood+3, pixel.Wood+2, pixel.Cream+5,
		pixel.Red+2, pixel.Red+3, pixel.Red+3, pixel.Wood+1, pixel.Wood+5)
	img.Outline()
	surf := pixel.New(img.W, img.H)
	hull(surf, 0, deck+15, 223, 49, func(x, y int) pixel.Colour { return pixel.Sea.Lit(5 + (x/5+y/2)%2) })
	surf.Over(0, 0, img)
	img = surf
	img.Over(20, deck+6, Barrel().Image)
	img.Over(166, deck+6, Sacks().Image)
	gangway := deck
	if pier == geom.Down {
		gangway += 42
	}
	img.Rect(58, gangway, 44, 22, pixel.Wood)
	img.Shade(60, gangway, 40, 22, func(_, y int) pixel.Colour { return pixel.Wood.Lit(int("65553"[y%5]) - '0') })
	img.Over(130, 0, rigging())
	return solid(img)
}

func rigging() *pixel.Image {
	img := canvas(6, 7)
	img.Shade(19, 14, 70, 70, func(x, y int) pixel.Colour {
		if x > y*3/4+y*(70-y)/90+4 || y > 69-x*(70-x)/300 {
			return pixel.Clear
		}
		cloth := pixel.Cream + 6
		if band := (y + x*(70-x)/300) / 8; band == 5 || band == 7 {
			cloth = pixel.Red + 4
		}
		return cloth.Lit(-max(14-x, 0)/7 - x%14/13)
	})
	img.Bevel(14, 3, 5, 104, pixel.Wood+3)
	img.Bevel(10, 84, 68, 3, pixel.Wood+3)
	img.Over(19, 3, pixel.Parse("5544........ 55444455.... 444444444433 44333344.... 3333........", pixel.Gold))
	return img.Outline()
}
