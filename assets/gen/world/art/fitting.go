package art

import "lintel/assets/gen/world/pixel"

// Hearth draws a fireplace of 6×5 tiles that stands against a back wall.
func Hearth() Sprite {
	img := canvas(6, 5)
	img.Rect(15, 0, 66, 32, pixel.Stone)
	img.Shade(16, 0, 64, 32, masonry(pixel.Stone+4, 16, 8))
	img.Rect(7, 32, 82, 38, pixel.Stone)
	img.Shade(8, 32, 80, 37, masonry(pixel.Stone+4, 16, 8))
	img.Block(4, 68, 88, 10, pixel.Stone+4)
	img.Rect(8, 35, 80, 3, pixel.Shadow)
	img.Block(3, 28, 90, 7, pixel.Wood+3)
	img.Shade(26, 41, 44, 30, func(x, y int) pixel.Colour {
		off := pixel.Abs(x - 22)
		heat := y*2 - 20 - off*off/7 + int("0369630258520147"[x%16]-'0')*2
		switch {
		case y < off*off/70:
			return pixel.Clear
		case heat > 16:
			return pixel.Gold.Lit(2 + heat/10)
		case heat > 4:
			return pixel.Red.Lit(2 + heat/6)
		case heat > -16:
			return pixel.Red + 1
		}
		return pixel.Red
	})
	img.Block(33, 66, 18, 5, pixel.Wood+2)
	img.Block(47, 67, 17, 5, pixel.Wood+2)
	img.Oval(40, 9, 16, 16, pixel.Wood+1)
	img.Oval(42, 11, 12, 12, pixel.Cream+6)
	img.Over(47, 13, pixel.Parse("0... 0... 0... 0... 0000", pixel.Wood))
	return solid(img.Cast(3, 2))
}

// Millstone draws a pair of grinding stones of 6×5 tiles, with their shaft.
func Millstone() Sprite {
	img := canvas(6, 5)
	img.Oval(8, 34, 88, 46, pixel.Shadow)
	drum := func(x, top, w, h, thickness int, c pixel.Colour) {
		for y := top + thickness; y > top; y-- {
			img.Ellipse(x, y, w, h, func(u, _ int) pixel.Colour { return c.Lit(roundness(u+100, 200) - 2) })
		}
		img.Ellipse(x, top, w, h, func(u, v int) pixel.Colour {
			if pixel.Hypot(u, v) < 88 && min(pixel.Abs(u), pixel.Abs(v), pixel.Abs(pixel.Abs(u)-pixel.Abs(v))) < 3 {
				return c.Lit(-1)
			}
			return c
		})
	}
	drum(3, 22, 86, 44, 10, pixel.Wood+4)
	img.Oval(9, 26, 74, 36, pixel.Cream+6)
	drum(16, 17, 60, 30, 11, pixel.Stone+5)
	img.Shade(41, 1, 10, 33, func(x, _ int) pixel.Colour { return pixel.Wood.Lit(3 + roundness(x, 10)) })
	img.Block(20, 8, 52, 6, pixel.Wood+4)
	return solid(img.Outline())
}

// Lens draws a lighthouse's spare lamp on its plinth, 4×5 tiles.
func Lens() Sprite {
	img := canvas(4, 5)
	img.Oval(6, 56, 58, 24, pixel.Shadow)
	img.Oval(5, 55, 54, 22, pixel.Stone+3)
	img.Oval(5, 50, 54, 22, pixel.Stone+5)
	img.Ball(15, 48, 34, 17, pixel.Gold+3)
	img.Ellipse(10, 6, 44, 52, func(u, v int) pixel.Colour {
		r := pixel.Hypot(u, v)
		switch {
		case r > 90 || pixel.Abs(u) < 5 && r > 36:
			return pixel.Gold.Lit(3 - u/60)
		case r < 36:
			return pixel.Gold.Lit(6 - r/20)
		}
		return pixel.Lagoon.Lit(5 - r/9%2 - (u+v)/80)
	})
	img.Ball(25, 1, 14, 9, pixel.Gold+4)
	return solid(img.Outline())
}

// Cogwheel draws a wooden wheel of 3×4 tiles, for a back wall.
func Cogwheel() Sprite {
	img := canvas(3, 4)
	img.Ellipse(2, 16, 42, 42, func(u, v int) pixel.Colour {
		r := pixel.Hypot(u, v)
		switch {
		case r < 18:
			return pixel.Stone + 3
		case r > 80 && bearing(u, v)*24/400%2 == 0, r < 56 && min(pixel.Abs(u), pixel.Abs(v)) > 10:
			return pixel.Clear
		}
		return pixel.Wood.Lit(4 - (u+v+40)/70)
	})
	return solid(img.Outline().Cast(2, 2))
}
