package art

import "lintel/assets/gen/world/pixel"

// Bed draws a bed of 3×4 tiles, to be entered from the side. Its middle rows hide the floor entirely, so that every bed
// has the same tiles; the tileset has room for only one set.
func Bed() Sprite {
	img := canvas(3, 4)
	img.Block(0, 3, 48, 56, pixel.Wood+3)
	img.Bevel(7, 6, 34, 7, pixel.Wood+2)
	img.Block(3, 14, 42, 18, pixel.Cream+4)
	img.Oval(9, 17, 31, 12, pixel.Cream+2)
	img.Ball(9, 16, 30, 11, pixel.Cream+6)
	img.Shade(2, 30, 44, 24, func(x, y int) pixel.Colour {
		if y < 5 {
			return pixel.Cream.Lit(6 - y/2)
		}
		return pixel.Blue.Lit(3 + (x/6+(y+1)/6)%2 - x/40 - max(6-y, 0))
	})
	img.Block(0, 52, 48, 10, pixel.Wood+3)
	for _, x := range []int{0, 42} {
		img.Block(x, 0, 6, 15, pixel.Wood+4)
		img.Block(x, 49, 6, 15, pixel.Wood+4)
	}
	return Sprite{Image: img, Plan: []string{"###", "bbb", "BBB", "###"}}
}

// Chair draws a seat of 2×2 tiles.
func Chair() Sprite {
	img := canvas(2, 2)
	for _, x := range []int{5, 22} {
		img.Block(x, 0, 5, 30, pixel.Wood+3)
	}
	img.Block(7, 2, 18, 6, pixel.Wood+3)
	img.Block(7, 9, 18, 4, pixel.Wood+3)
	img.Block(4, 14, 24, 12, pixel.Wood+3)
	img.Block(6, 14, 20, 9, pixel.Red+3)
	return Sprite{Image: img.Cast(3, 2), Plan: []string{"cc", "cc"}}
}

// Table draws a table of 4×3 tiles, with things on it.
func Table(things *pixel.Image) Sprite {
	img := canvas(4, 3)
	img.Rect(5, 30, 59, 17, pixel.Shadow)
	img.Block(4, 30, 6, 15, pixel.Wood+2)
	img.Block(52, 30, 6, 15, pixel.Wood+2)
	img.Block(1, 28, 60, 9, pixel.Wood+2)
	img.Block(0, 2, 62, 31, pixel.Wood+5)
	img.Shade(2, 4, 58, 27, planks(pixel.Wood+5, 64, 7))
	img.Over(0, 0, things)
	return solid(img)
}

// Supper draws a meal for a Table.
func Supper() *pixel.Image {
	img := canvas(4, 2)
	for _, x := range []int{5, 42} {
		img.Oval(x, 14, 15, 11, pixel.Cream+6)
		img.Ball(x+3, 16, 9, 6, pixel.Gold+3)
	}
	img.Ball(26, 12, 10, 11, pixel.Blue+4)
	img.Over(25, 4, pixel.Parse(`
		.55...55...
		5664.5664..
		.44d.d44.5.
		...dd.d.564
		....ddd.d4.
		....ccdd...
		....ccc....
		....ccc....`, pixel.Rose, pixel.Leaf))
	return img.Outline().Cast(1, 2)
}

// Study draws an open book and a candle for a Table.
func Study() *pixel.Image {
	img := canvas(4, 2)
	img.Rect(11, 11, 30, 17, pixel.Red+2)
	for _, x := range []int{12, 26} {
		img.Bevel(x, 9, 14, 17, pixel.Cream+5)
		for y := 12; y < 23; y += 3 {
			img.Rect(x+2, y, 9-y%2*2, 1, pixel.Cream+2)
		}
	}
	img.Over(46, 5, candle())
	return img.Outline().Cast(1, 2)
}

func shelves(fill func(img *pixel.Image, y int)) Sprite {
	img := canvas(4, 4)
	img.Block(1, 2, 60, 59, pixel.Wood+3)
	img.Block(0, 0, 62, 7, pixel.Wood+4)
	for y := 9; y < 56; y += 17 {
		img.Rect(5, y, 52, 14, pixel.Wood+1)
		img.Rect(5, y, 52, 3, pixel.Wood)
		fill(img, y+14)
		img.Rect(4, y+14, 54, 1, pixel.Wood+5)
	}
	return solid(img.Cast(2, 3))
}

// Bookcase draws a case of 4×4 tiles.
func Bookcase() Sprite {
	return shelves(func(img *pixel.Image, y int) {
		covers := []pixel.Colour{pixel.Red, pixel.Blue, pixel.Pine, pixel.Gold, pixel.Cream, pixel.Red}
		for x := 6; x < 54; x += 4 {
			height := 8 + pixel.Roll(5, x, y, 1)
			if pixel.Roll(9, x, y, 3) > 0 {
				img.Bevel(x, y-height, 4, height, covers[pixel.Roll(len(covers), x, y, 2)]+3)
				img.Rect(x+1, y-height+2, 2, 1, pixel.Gold+5)
			}
		}
	})
}

// Dresser draws a case of crockery of 4×4 tiles.
func Dresser() Sprite {
	return shelves(func(img *pixel.Image, y int) {
		for x := 7; x < 50; x += 12 {
			glaze := []pixel.Colour{pixel.Cream, pixel.Red, pixel.Pine, pixel.Gold}[pixel.Roll(4, x, y, 6)]
			if glaze == pixel.Cream || y < 30 {
				img.Oval(x, y-11, 11, 11, pixel.Cream+6)
				img.Oval(x+2, y-9, 7, 7, pixel.Blue+4)
				img.Oval(x+3, y-8, 5, 5, pixel.Cream+5)
			} else {
				img.Ball(x+1, y-9, 9, 9, glaze+4)
				img.Bevel(x+3, y-11, 5, 3, glaze+3)
			}
		}
	})
}

// PottedPlant draws a plant of 2×2 tiles.
func PottedPlant() Sprite {
	img := canvas(2, 2)
	img.Oval(9, 24, 21, 8, pixel.Shadow)
	img.Ball(9, 17, 14, 13, pixel.Red+4)
	foliage(img, pixel.Leaf, lobe{11, 13, 6}, lobe{21, 13, 6}, lobe{16, 9, 6})
	return solid(img.Outline())
}

// Nightstand draws a cupboard of 2×2 tiles with a candle.
func Nightstand() Sprite {
	img := canvas(2, 2)
	img.Block(4, 17, 22, 13, pixel.Wood+3)
	img.Bevel(7, 21, 16, 6, pixel.Wood+4)
	img.Rect(14, 23, 2, 2, pixel.Gold+5)
	img.Block(3, 8, 24, 11, pixel.Wood+5)
	img.Over(11, 3, candle())
	return solid(img.Cast(3, 2))
}

func candle() *pixel.Image {
	return pixel.Parse(`
		...5...
		..565..
		..464..
		...2...
		..gfe..
		..gfe..
		..gfe..
		..gfe..
		54gfe32
		.44332.`, pixel.Gold, pixel.Cream)
}

// Cat draws a cat asleep on a cushion, 2×2 tiles.
func Cat() Sprite {
	img := canvas(2, 2)
	img.Ball(1, 11, 29, 18, pixel.Blue+3)
	img.Outline().Over(5, 8, pixel.Parse(`
		.1....1...............
		141..141...11111......
		14411441.114424411....
		1444444114442442441...
		14444444144424424441..
		41144114144444444231..
		44444444144444442331..
		146116431344444333331.
		.1666631333333111331..
		..111116613311444331..
		.....1111116644331....
		...........111111.....`, pixel.Gold))
	return solid(img.Cast(2, 2))
}
