package art

import "lintel/assets/gen/world/pixel"

// Signpost draws a board of 2×2 tiles. A level's SIGN belongs on its lower row.
func Signpost() Sprite {
	img := canvas(2, 2)
	img.Oval(6, 25, 25, 7, pixel.Shadow)
	img.Block(13, 1, 6, 29, pixel.Wood+3)
	img.Rect(14, 21, 4, 3, pixel.Shadow)
	img.Block(1, 4, 30, 18, pixel.Wood+5)
	for line := range 3 {
		img.Shade(6, 9+line*3, 20-line/2*7, 1, func(x, _ int) pixel.Colour {
			return pixel.Wood.Lit(2 + (x+line*3)%7/6*3)
		})
	}
	img.Rect(2, 19, 28, 2, pixel.Wood+3)
	return Sprite{Image: img, Plan: []string{"##", "##"}}
}

// Barrel draws a barrel of 2×2 tiles.
func Barrel() Sprite {
	img := canvas(2, 2)
	img.Oval(6, 20, 26, 12, pixel.Shadow)
	for y := 19; y > 2; y-- {
		bulge := 1 - pixel.Abs(y-11)/6
		img.Ellipse(5-bulge, y, 21+2*bulge, 11, func(u, _ int) pixel.Colour {
			if y == 7 || y == 8 || y == 15 || y == 16 {
				return pixel.Stone.Lit(3 + roundness(u+100, 200))
			}
			return pixel.Wood.Lit(3 + roundness(u+100, 200) - (u+100)%40/32)
		})
	}
	img.Oval(5, 2, 21, 11, pixel.Wood+5)
	img.Ellipse(7, 4, 17, 8, func(u, v int) pixel.Colour {
		return pixel.Wood.Lit(4 - (u+100)%50/38 - max(-v, 0)/50*2)
	})
	return solid(img.Outline())
}

// Crate draws a wooden box of 2×2 tiles.
func Crate() Sprite {
	img := canvas(2, 2)
	img.Block(2, 2, 26, 11, pixel.Wood+5)
	img.Shade(5, 4, 20, 7, planks(pixel.Wood+5, 32, 4))
	img.Block(2, 12, 26, 18, pixel.Wood+4)
	img.Shade(6, 15, 18, 12, upright(planks(pixel.Wood+2, 32, 4)))
	img.Line(6, 24, 21, 15, 3, pixel.Wood+4)
	return solid(img.Cast(3, 2))
}

// Sacks draws a heap of flour sacks of 2×2 tiles.
func Sacks() Sprite {
	sack := pixel.New(20, 24)
	sack.Ball(1, 6, 18, 17, pixel.Cream+4)
	sack.Over(6, 1, pixel.Parse("55.5543. .55543.. ..543... .ccbbb.. .54433..", pixel.Cream, pixel.Wood))
	sack.Over(7, 13, pixel.Parse("3.3.3 .333. 3.3.3 .333. ..3..", pixel.Gold))
	sack.Outline()
	img := canvas(2, 2)
	img.Over(11, 0, sack)
	img.Over(0, 6, sack)
	return solid(img.Cast(2, 2))
}

// Log draws a fallen trunk of 3×1 tiles.
func Log() Sprite {
	img := canvas(3, 1)
	img.Shade(5, 1, 38, 12, func(x, y int) pixel.Colour {
		return pixel.Wood.Lit(3 + roundness(y, 12) - pixel.Roll(4, x/5, y, 1)/3)
	})
	img.Oval(1, 1, 9, 12, pixel.Wood+5)
	img.Oval(3, 4, 5, 6, pixel.Wood+3)
	img.Oval(4, 5, 3, 4, pixel.Wood+5)
	img.Over(24, 1, pixel.Parse("45555544 .444343. ..33.3..", pixel.Moss))
	return solid(img.Outline().Cast(3, 2))
}

// Tent draws a ridge tent of 5×4 tiles, with its flap tied shut.
func Tent() Sprite {
	const centre, reach, depth, foot = 36, 33, 22, 60
	img := canvas(5, 4)
	img.Shade(0, 0, img.W, foot, func(x, y int) pixel.Colour {
		across := pixel.Abs(x - centre)
		below := y - depth - 2 - across
		side := min(max(centre-x, -1), 1)
		switch {
		case across > reach || below < -depth:
			return pixel.Clear
		case below < 0:
			return []pixel.Colour{pixel.Cream + 4, pixel.Pine + 4}[(below+depth)/5%2].Lit(side)
		case below < 2 || across == 0:
			return pixel.Pine + 1
		case across < 3 && y%7 == 0:
			return pixel.Wood + 2
		}
		return pixel.Cream.Lit(4 - max(8-below, 0)/3 - across*9/(below+across+1)%3/2)
	})
	img.Bevel(centre-1, depth-3, 3, 7, pixel.Wood+3)
	return solid(img.Outline().Cast(7, 2))
}

// Well draws a roofed well of 4×4 tiles.
func Well() Sprite {
	img := canvas(4, 4)
	img.Oval(12, 42, 51, 22, pixel.Shadow)
	for y := 41; y > 29; y-- {
		img.Ellipse(10, y, 42, 20, func(u, _ int) pixel.Colour {
			return masonry(pixel.Stone+4, 8, 4)((u+100)/5, y).Lit(roundness(u+100, 200))
		})
	}
	img.Oval(10, 29, 42, 20, pixel.Stone+5)
	img.Oval(15, 32, 32, 13, pixel.Stone+1)
	img.Oval(19, 38, 24, 7, pixel.Sea+1)
	img.Bevel(9, 18, 4, 24, pixel.Wood+3)
	img.Bevel(49, 18, 4, 24, pixel.Wood+3)
	img.Rect(30, 20, 1, 10, pixel.Sand+3)
	img.Block(26, 29, 9, 8, pixel.Wood+4)
	img.Shade(3, 2, 56, 22, func(x, y int) pixel.Colour {
		if min(x, 55-x) < 5-y/3 {
			return pixel.Clear
		}
		return roofing(pixel.Red, x, y+2).Lit(1 - y/10)
	})
	return solid(img.Outline())
}

// Haystack draws a stack of 3×3 tiles.
func Haystack() Sprite {
	img := canvas(3, 3)
	img.Oval(6, 30, 42, 18, pixel.Shadow)
	for _, tier := range [][3]int{{2, 16, 28}, {6, 8, 24}, {13, 3, 15}} {
		img.Oval(tier[0]+1, tier[1]+2, 42-2*tier[0], tier[2], pixel.Gold+1)
		img.Ellipse(tier[0], tier[1], 44-2*tier[0], tier[2], func(u, v int) pixel.Colour {
			return pixel.Gold.Lit(5 - (pixel.Hypot(u+35, v+45)+pixel.Roll(50, u, v/35, 1))/55)
		})
	}
	return solid(img.Outline())
}
