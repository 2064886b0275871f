package art

import "lintel/assets/gen/world/pixel"

// Signpost is a board of 2×2 tiles. Its lower row is the one to read.
func Signpost() Sprite {
	img := canvas(2, 2)
	img.Oval(6, 25, 25, 7, pixel.Shadow)
	img.Block(13, 1, 6, 29, pixel.Wood+3)
	img.Rect(14, 21, 4, 3, pixel.Shadow)
	img.Block(1, 4, 30, 18, pixel.Wood+5)
	for line := range 3 {
		img.Shade(6, 9+line*3, 20-line/2*7, 1, func(x, _ int) pixel.Color {
			return pixel.Wood.Lit(2 + (x+line*3)%7/6*3)
		})
	}
	img.Rect(2, 19, 28, 2, pixel.Wood+3)
	return Sprite{Image: img, Plan: []string{"##", "##"}}
}

// Fence is a picket fence that runs across.
func Fence(cols int) Sprite {
	img := canvas(cols, 1)
	img.Rect(1, 6, img.W-2, 2, pixel.Cream+3)
	img.Rect(1, 10, img.W-2, 1, pixel.Cream+2)
	picket := pixel.Parse(`
		..1... .161.. 16651. 16541. 16541. 16541. 16541. 16541. 16541~ 16541~ 15541~ 15431~ 11111~ .~~~~~ ..~~~~`, pixel.Cream)
	for x := 1; x < img.W; x += 8 {
		img.Over(x, 1, picket)
	}
	return solid(img)
}

// StoneWall is a dry stone wall, seen from above with its face along the bottom.
func StoneWall(cols, rows int) Sprite {
	const face = 13
	img := canvas(cols, rows)
	img.Rect(0, 0, img.W, img.H, pixel.Stone)
	img.Shade(1, 1, img.W-2, img.H-face-1, func(x, y int) pixel.Color { return masonry(pixel.Stone+5, 16, 8)(x, y) })
	img.Shade(1, img.H-face, img.W-2, face-1, masonry(pixel.Stone+3, 8, 4))
	for x := 0; x+Tile < img.W; x += 3 * Tile {
		img.Over(x+Tile+2, img.H-face-3, pixel.Parse(".4554.. 4543454 3433433 .32.32. .3...2. .2.....", pixel.Leaf))
	}
	return solid(img)
}

// Gate is a closed iron gate of 4×2 tiles.
func Gate() *pixel.Image {
	img := canvas(4, 2)
	for x := 2; x < 62; x += 7 {
		top := 1 + pixel.Abs(x-30)/6
		img.Rect(x+1, top+2, 1, 29-top, pixel.Stone+4)
		img.Rect(x+2, top+2, 1, 29-top, pixel.Stone+2)
		img.Over(x, top, pixel.Parse(".54. 5543 .43.", pixel.Gold))
	}
	img.Bevel(1, 13, 62, 2, pixel.Stone+3)
	img.Bevel(1, 25, 62, 2, pixel.Stone+3)
	img.Outline()
	img.Block(27, 15, 10, 10, pixel.Gold+4)
	img.Rect(31, 18, 2, 4, pixel.Gold)
	return img
}

// Fountain is a round basin of 6×5 tiles with a jet.
func Fountain() Sprite {
	img := canvas(6, 5)
	img.Oval(6, 26, 90, 54, pixel.Shadow)
	for y := 26; y > 16; y-- {
		img.Ellipse(3, y, 86, 50, func(u, _ int) pixel.Color {
			return pixel.Stone.Lit(3 + roundness(u+100, 200) - (u+100)%32/29)
		})
	}
	img.Ellipse(3, 16, 86, 50, func(u, v int) pixel.Color { return pixel.Stone.Lit(6 - (u+v+200)/150) })
	img.Oval(10, 21, 72, 39, pixel.Stone+2)
	img.Ellipse(11, 26, 70, 34, func(u, v int) pixel.Color {
		return pixel.Lagoon.Lit(int("22565445443"[pixel.Hypot(u, v)/10]) - '0' - max(-v-40, 0)/35)
	})
	img.Shade(41, 22, 10, 24, func(x, _ int) pixel.Color { return pixel.Stone.Lit(4 + roundness(x, 10)) })
	img.Oval(30, 16, 32, 17, pixel.Stone+1)
	img.Ball(31, 16, 30, 16, pixel.Stone+4)
	img.Oval(30, 13, 32, 13, pixel.Stone+6)
	img.Oval(33, 15, 26, 9, pixel.Lagoon+4)
	img.Outline()
	for _, reach := range []int{-23, -12, 12, 23} {
		for t := range 40 {
			y := 10 - t*3/4 + t*t*(62-pixel.Abs(reach)/2)/1400
			img.Rect(45+reach*t/38, y, 2-t/30, 2, pixel.Lagoon.Lit(6-t/3%2))
		}
		img.Over(43+reach, 45-pixel.Abs(reach)/3, pixel.Parse("6...6 .666. 56565", pixel.Lagoon))
	}
	img.Rect(45, 3, 2, 16, pixel.Lagoon+6)
	return solid(img)
}

// Lamp is a street lamp of 1×3 tiles.
func Lamp() Sprite {
	img := canvas(1, 3)
	img.Oval(3, 42, 13, 6, pixel.Shadow)
	img.Block(6, 14, 4, 28, pixel.Stone+2)
	img.Block(4, 38, 8, 7, pixel.Stone+2)
	img.Over(2, 1, pixel.Parse(`
		.....00..... ....0320.... ..00322100.. 003322211100 .0000000000. .0ffg0gffe0. .0fgg0ggfe0. .0fgg0ggfe0.
		.0efg0gfed0. ..0ef0fed0.. ..0de0edd0.. ..00000000.. ...032110... ....0000....`, pixel.Stone, pixel.Gold))
	return solid(img)
}

// Barrel is a barrel of 2×2 tiles.
func Barrel() Sprite {
	img := canvas(2, 2)
	img.Oval(6, 20, 26, 12, pixel.Shadow)
	for y := 19; y > 2; y-- {
		bulge := 1 - pixel.Abs(y-11)/6
		img.Ellipse(5-bulge, y, 21+2*bulge, 11, func(u, _ int) pixel.Color {
			if y == 7 || y == 8 || y == 15 || y == 16 {
				return pixel.Stone.Lit(3 + roundness(u+100, 200))
			}
			return pixel.Wood.Lit(3 + roundness(u+100, 200) - (u+100)%40/32)
		})
	}
	img.Oval(5, 2, 21, 11, pixel.Wood+5)
	img.Ellipse(7, 4, 17, 8, func(u, v int) pixel.Color { return pixel.Wood.Lit(4 - (u+100)%50/38 - max(-v, 0)/50*2) })
	return solid(img.Outline())
}

// Crate is a wooden box of 2×2 tiles.
func Crate() Sprite {
	img := canvas(2, 2)
	img.Block(2, 2, 26, 11, pixel.Wood+5)
	img.Shade(5, 4, 20, 7, planks(pixel.Wood+5, 32, 4))
	img.Block(2, 12, 26, 18, pixel.Wood+4)
	img.Shade(6, 15, 18, 12, upright(planks(pixel.Wood+2, 32, 4)))
	img.Line(6, 24, 21, 15, 3, pixel.Wood+4)
	return solid(img.Cast(3, 2))
}

// Sacks is a heap of flour sacks of 2×2 tiles.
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

// Bench is a seat of 4×2 tiles, with its back along the top.
func Bench() Sprite {
	img := canvas(4, 2)
	for _, x := range []int{6, 53} {
		img.Block(x, 2, 5, 28, pixel.Stone+2)
	}
	img.Block(3, 3, 58, 6, pixel.Wood+4)
	img.Block(3, 9, 58, 6, pixel.Wood+4)
	img.Block(2, 16, 60, 10, pixel.Wood+5)
	img.Rect(4, 20, 56, 1, pixel.Wood+3)
	return Sprite{Image: img.Cast(2, 2), Plan: []string{"####", "cccc"}}
}

// Stall is a market stall of 6×5 tiles under a striped awning.
func Stall(stripes pixel.Color) Sprite {
	img := canvas(6, 5)
	img.Rect(10, 30, 86, 49, pixel.Shadow)
	img.Block(5, 48, 82, 16, pixel.Wood+3)
	img.Rect(5, 63, 82, 13, pixel.Wood)
	img.Shade(6, 63, 80, 12, planks(pixel.Wood+4, 32, 4))
	for i, fruit := range []pixel.Color{pixel.Red, pixel.Gold, pixel.Leaf} {
		img.Block(11+i*24, 47, 23, 15, pixel.Wood+2)
		for n := range 8 {
			img.Ball(12+i*24+n%4*5, 46+n/4*6+n%2, 6, 6, fruit+4)
		}
	}
	img.Block(3, 20, 5, 57, pixel.Wood+3)
	img.Block(84, 20, 5, 57, pixel.Wood+3)
	awning := canvas(6, 3)
	awning.Shade(2, 2, 88, 38, func(x, y int) pixel.Color {
		cloth := []pixel.Color{stripes + 4, pixel.Cream + 6}[x/8%2]
		if y > 37-int("31000013"[x%8]-'0') || min(x, 87-x) < 4-y/3 {
			return pixel.Clear
		}
		return cloth.Lit(-int("1100000000000000001111111111022222222222"[y] - '0'))
	})
	img.Over(0, 0, awning.Outline())
	return solid(img)
}
