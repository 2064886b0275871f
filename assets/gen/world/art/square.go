package art

import "lintel/assets/gen/world/pixel"

// bearing returns the angle of a point about the origin. It runs nearly evenly from 0 to 400 in one turn.
func bearing(x, y int) int {
	turn := 100 * y / max(pixel.Abs(x)+pixel.Abs(y), 1)
	if x < 0 {
		return 200 - turn
	}
	return (turn + 400) % 400
}

// Plaza draws an oval of 14×10 tiles, paved in rings.
func Plaza() Sprite {
	const radius, ringWidth, kerb = 108, 9, 11
	img := canvas(14, 10)
	stoneAt := func(x, y int) (ring, stone int) {
		u := 2*x + 1 - img.W
		v := (2*y + 3 - img.H) * 7 / 5
		ring = pixel.Hypot(u, v) / 2 / ringWidth
		count := 4 + ring*4
		return ring, (bearing(u, v)*count + ring*170) / 400 % count
	}
	img.Shade(0, 0, img.W, img.H, func(x, y int) pixel.Colour {
		ring, stone := stoneAt(x, y)
		differs := func(dx, dy int) bool {
			r, s := stoneAt(x+dx, y+dy)
			return r != ring || s != stone
		}
		c := pixel.Cream.Lit(3 + pixel.Roll(4, ring, stone, 1)/3)
		switch {
		case ring >= radius/ringWidth:
			return pixel.Clear
		case ring == kerb:
			c = pixel.Stone + 5
		case ring == 7 && stone%2 == 0:
			c = pixel.Rock + 5
		}
		switch {
		case differs(1, 0) || differs(0, 1):
			return pixel.Cream + 2
		case differs(0, -1):
			return c.Lit(1)
		}
		return c
	})
	return flat(img.Cast(1, 2))
}

// Fountain draws a round basin of 6×5 tiles with a jet.
func Fountain() Sprite {
	img := canvas(6, 5)
	img.Oval(6, 26, 88, 54, pixel.Shadow)
	for y := 26; y > 16; y-- {
		img.Ellipse(3, y, 86, 50, func(u, _ int) pixel.Colour {
			return pixel.Stone.Lit(3 + roundness(u+100, 200) - (u+100)%32/29)
		})
	}
	img.Ellipse(3, 16, 86, 50, func(u, v int) pixel.Colour { return pixel.Stone.Lit(6 - (u+v+200)/150) })
	img.Oval(10, 21, 72, 39, pixel.Stone+2)
	img.Ellipse(11, 26, 70, 34, func(u, v int) pixel.Colour {
		return pixel.Lagoon.Lit(int("22565445443"[pixel.Hypot(u, v)/10]) - '0' - max(-v-40, 0)/35)
	})
	img.Shade(41, 22, 10, 24, func(x, _ int) pixel.Colour { return pixel.Stone.Lit(4 + roundness(x, 10)) })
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
	centred := canvas(6, 5)
	centred.Over(2, 0, img)
	return solid(centred)
}

// Lamp draws a street lamp of 1×3 tiles.
func Lamp() Sprite {
	img := canvas(1, 3)
	img.Oval(3, 42, 13, 6, pixel.Shadow)
	img.Block(6, 14, 4, 28, pixel.Stone+2)
	img.Block(4, 38, 8, 7, pixel.Stone+2)
	img.Over(2, 1, pixel.Parse(`
		.....00.....
		....0320....
		..00322100..
		003322211100
		.0000000000.
		.0ffg0gffe0.
		.0fgg0ggfe0.
		.0fgg0ggfe0.
		.0efg0gfed0.
		..0ef0fed0..
		..0de0edd0..
		..00000000..
		...032110...
		....0000....`, pixel.Stone, pixel.Gold))
	return solid(img)
}

// Bench draws a seat of 4×2 tiles, with its back along the top.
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

// Stall draws a market stall of 6×5 tiles under a striped awning.
func Stall(stripes pixel.Colour) Sprite {
	img := canvas(6, 5)
	img.Rect(10, 30, 86, 49, pixel.Shadow)
	img.Block(5, 48, 82, 16, pixel.Wood+3)
	img.Rect(5, 63, 82, 13, pixel.Wood)
	img.Shade(6, 63, 80, 12, planks(pixel.Wood+4, 32, 4))
	for i, fruit := range []pixel.Colour{pixel.Red, pixel.Gold, pixel.Leaf} {
		img.Block(11+i*24, 47, 23, 15, pixel.Wood+2)
		for n := range 8 {
			img.Ball(12+i*24+n%4*5, 46+n/4*6+n%2, 6, 6, fruit+4)
		}
	}
	img.Block(3, 20, 5, 57, pixel.Wood+3)
	img.Block(84, 20, 5, 57, pixel.Wood+3)
	awning := canvas(6, 3)
	awning.Shade(2, 2, 88, 38, func(x, y int) pixel.Colour {
		cloth := []pixel.Colour{stripes + 4, pixel.Cream + 6}[x/8%2]
		if y > 37-int("31000013"[x%8]-'0') || min(x, 87-x) < 4-y/3 {
			return pixel.Clear
		}
		return cloth.Lit(-int("1100000000000000001111111111022222222222"[y] - '0'))
	})
	img.Over(0, 0, awning.Outline())
	return solid(img)
}
