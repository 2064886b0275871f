package art

import "lintel/assets/gen/world/pixel"

// Boulder draws a rock of 2×2 tiles.
func Boulder(ramp pixel.Colour) Sprite {
	img := canvas(2, 2)
	img.Oval(3, 18, 29, 14, pixel.Shadow)
	img.Ball(2, 10, 26, 19, ramp+3)
	img.Ball(5, 4, 19, 19, ramp+4)
	img.Line(17, 12, 14, 18, 1, ramp+2)
	img.Line(14, 18, 16, 23, 1, ramp+1)
	img.Oval(19, 20, 11, 10, ramp+1)
	img.Ball(20, 21, 9, 8, ramp+4)
	return solid(img.Outline())
}

// spike draws a pointed stone or crystal with a lit and a shaded facet.
func spike(img *pixel.Image, centre, top, bottom, reach, point int, c pixel.Colour) {
	one := pixel.New(img.W, img.H)
	for y := top; y < bottom; y++ {
		half := min((y-top)*reach/point+1, reach)
		one.Shade(centre-half, y, 2*half, 1, func(x, _ int) pixel.Colour { return c.Lit(roundness(x, 2*half)) })
	}
	img.Over(0, 0, one.Outline())
}

// Stalagmite draws a cluster of stone spikes of 2×2 tiles.
func Stalagmite() Sprite {
	img := canvas(2, 2)
	img.Oval(2, 21, 30, 11, pixel.Shadow)
	spike(img, 15, 1, 27, 7, 26, pixel.Gloom+5)
	spike(img, 24, 14, 29, 5, 15, pixel.Gloom+4)
	spike(img, 7, 17, 30, 4, 12, pixel.Gloom+5)
	return solid(img)
}

// Crystal draws a cluster of glowing crystals of 2×2 tiles.
func Crystal(ramp pixel.Colour) Sprite {
	img := canvas(2, 2)
	img.Oval(1, 20, 30, 12, pixel.Shadow)
	spike(img, 16, 1, 27, 5, 7, ramp+4)
	spike(img, 7, 11, 28, 4, 5, ramp+4)
	spike(img, 24, 13, 29, 4, 5, ramp+3)
	spike(img, 14, 21, 30, 3, 3, ramp+5)
	img.Over(25, 3, pixel.Parse("..5.. ..6.. 56665 ..6.. ..5..", ramp))
	return solid(img)
}

// Menhir draws a standing stone of 2×4 tiles with a glowing mark.
func Menhir() Sprite {
	img := canvas(2, 4)
	img.Oval(1, 51, 31, 13, pixel.Shadow)
	for y := 5; y < 59; y++ {
		left := 6 - y/16 + max(12-y, 0)*max(12-y, 0)/9 + pixel.Roll(2, 0, y/7, 1)
		width := 24 + y/14 - max(18-y, 0)/2 - pixel.Roll(2, 1, y/9, 1) - left
		img.Shade(left, y, width, 1, func(x, _ int) pixel.Colour {
			if y+pixel.Roll(7, x/2, y/2, 3)-x/4 > 54 {
				return pixel.Moss.Lit(4 + roundness(x, width))
			}
			return pixel.Stone.Lit(4 + roundness(x, width) - pixel.Roll(11, x/2, y/2, 2)/10)
		})
	}
	img.Over(10, 22, pixel.Parse(`
		..222..
		.24442.
		24...42
		24.5.42
		24...42
		.24442.
		..242..
		..2442.
		..242.4
		..242..
		...2...`, pixel.Glow))
	return solid(img.Outline())
}

// Pad draws a glowing disc of 4×4 tiles, to lie under a teleporter.
func Pad() Sprite {
	img := canvas(4, 4)
	img.Oval(2, 8, 60, 54, pixel.Stone+1)
	img.Ellipse(2, 4, 60, 54, func(u, v int) pixel.Colour {
		switch r := pixel.Hypot(u, v); {
		case r > 80 && (pixel.Abs(u) < 3 || pixel.Abs(v) < 3 || pixel.Abs(pixel.Abs(u)-pixel.Abs(v)) < 4):
			return pixel.Stone + 1
		case r > 80:
			return pixel.Stone.Lit(4 - (u+v)/80)
		case r > 74:
			return pixel.Glow
		case r > 62 && r < 69 || pixel.Abs(pixel.Abs(u)+pixel.Abs(v)-58) < 4:
			return pixel.Glow + 5
		default:
			return pixel.Glow.Lit(6 - r/14)
		}
	})
	return flat(img.Outline())
}

// Skerry draws a rock of 3×2 tiles in a ring of surf.
func Skerry() Sprite {
	img := canvas(3, 2)
	img.Ellipse(2, 13, 44, 19, func(u, v int) pixel.Colour {
		return pixel.Sea.Lit(int("66666665545"[pixel.Hypot(u, v)/10]) - '0')
	})
	rock := Boulder(pixel.Stone)
	img.Shade(8, 0, rock.W, 27, rock.At)
	return solid(img)
}

// Mushrooms draws a tile of toadstools that can be walked through.
func Mushrooms(caps pixel.Colour) Sprite {
	toadstool := pixel.Parse("..1111.. .154g31. 15g44321 1443g321 .111111. ..bfeb.. ..bfdb~~ ...~~~~.", caps, pixel.Cream)
	img := scatter(toadstool, 1, 2)
	img.Over(9, 9, pixel.Parse(".111. 15g31 14321 .bfb. .~~~~", caps, pixel.Cream))
	return flat(img)
}

// Brazier draws a bowl of fire of 2×3 tiles.
func Brazier() Sprite {
	img := canvas(2, 3)
	img.Oval(5, 38, 25, 10, pixel.Shadow)
	img.Block(12, 28, 8, 13, pixel.Stone+3)
	img.Block(8, 39, 16, 6, pixel.Stone+3)
	img.Ball(4, 18, 24, 14, pixel.Stone+3)
	img.Oval(4, 17, 24, 8, pixel.Stone+5)
	img.Oval(6, 18, 20, 5, pixel.Red+1)
	img.Outline().Over(9, 4, flame())
	return solid(img)
}

func flame() *pixel.Image {
	return pixel.Parse(`
		......3.......
		......33......
		.....343...4..
		.....3443.....
		..3..34443....
		..3334e443....
		.33444ee43.3..
		.3444efe4333..
		.344eeffe443..
		334eefffee433.
		344effgffe443.
		34eefgggfee43.
		34effggggfe43.
		34effggggfe43.
		.34efggggfe3..
		.334effffe43..
		..3344ee443...`, pixel.Red, pixel.Gold)
}

// Campfire draws a fire of 2×2 tiles in a ring of stones.
func Campfire() Sprite {
	img := canvas(2, 2)
	img.Oval(4, 14, 24, 14, pixel.Rock+1)
	for _, at := range [][2]int{{8, 11}, {17, 11}, {2, 15}, {23, 15}, {2, 21}, {23, 21}, {8, 24}, {16, 24}} {
		img.Oval(at[0]-1, at[1]-1, 9, 8, pixel.Stone+1)
		img.Ball(at[0], at[1], 7, 6, pixel.Stone+4)
	}
	img.Over(10, 5, flame())
	return solid(img)
}
