package art

import (
	"lintel/assets/gen/world/pixel"
	"lintel/internal/level"
)

// lobe is a round mass of leaves.
type lobe struct{ x, y, radius int }

// foliage draws lobes from back to front. Each is made of rows of leaves, which are lit by where they lie.
func foliage(img *pixel.Image, ramp pixel.Colour, lobes ...lobe) {
	leaf := pixel.Parse(".333. 33333 33332 .322. ..2..", ramp)
	for seed, l := range lobes {
		img.Oval(l.x-l.radius, l.y-l.radius+1, 2*l.radius, 2*l.radius, ramp+1)
		for dy := l.radius; dy >= -l.radius; dy -= 3 {
			for dx := -l.radius + dy&1*2; dx <= l.radius; dx += 4 {
				x, y := dx+pixel.Roll(2, dx, dy, seed), dy+pixel.Roll(2, dy, dx, seed)
				if pixel.Hypot(x, y) >= l.radius {
					continue
				}
				own := -(x*2 + y*4) * 42 / l.radius
				whole := (img.W/2-l.x-x)*130/img.W + (img.H*2/5-l.y-y)*290/img.H
				light := (own+whole+pixel.Roll(40, x, y, seed)+590)/100 - 5
				img.Shade(l.x+x-2, l.y+y-2, leaf.W, leaf.H, func(i, j int) pixel.Colour {
					return leaf.At(i, j).Lit(max(light, -1))
				})
			}
		}
	}
}

func trunk(img *pixel.Image, centre, top, bottom, width int) {
	for y := top; y < bottom; y++ {
		flare := max(y-bottom+9, 0)
		w := width + flare*flare/10*2
		img.Shade(centre-w/2, y, w, 1, func(x, _ int) pixel.Colour {
			grain := x * 7 / w
			if grain%2 == 1 && y > bottom-3 {
				return pixel.Clear // The gaps between roots.
			}
			return pixel.Wood.Lit(3 + roundness(x, w) - grain%2*min(pixel.Roll(3, grain, y/3, 1), 1))
		})
	}
}

// Tree draws a broad tree of 4×5 tiles.
func Tree(leaves pixel.Colour) Sprite {
	img := canvas(4, 5)
	img.Oval(5, 56, 59, 24, pixel.Shadow)
	trunk(img, 32, 48, 75, 16)
	img.Rect(24, 54, 16, 10, pixel.Shadow)
	crown := canvas(4, 5)
	foliage(crown, leaves,
		lobe{32, 48, 12}, lobe{16, 45, 12}, lobe{48, 45, 12}, lobe{14, 31, 11}, lobe{50, 31, 11},
		lobe{32, 33, 14}, lobe{43, 18, 12}, lobe{21, 18, 12}, lobe{32, 15, 12})
	img.Outline().Over(0, 0, crown.Outline())
	return Sprite{Image: img, Plan: []string{"####", "####", "####", "####", " ## "}}
}

// Fir draws a conifer of 4×5 tiles.
func Fir() Sprite {
	img := canvas(4, 5)
	img.Oval(8, 62, 54, 18, pixel.Shadow)
	trunk(img, 32, 56, 76, 8)
	for tier := 4; tier >= 0; tier-- {
		top := 1 + tier*9
		height := 17 + tier*3
		reach := 10 + tier*5
		boughs := img.W/2 - reach
		img.Shade(boughs, top, 2*reach, height+3, func(x, y int) pixel.Colour {
			across := pixel.Abs(2*x+1-2*reach) / 2
			spray := (x - reach) * 12 / (y + 8)
			hem := height - across*across*7/(reach*reach) - pixel.Abs((x+tier*3)%6-3)
			switch {
			case across*(height-7) > reach*(y+1) || y > hem+3:
				return pixel.Clear
			case y > hem && tier < 4:
				return pixel.Shadow
			case y > hem:
				return pixel.Clear
			case y == hem:
				return pixel.Pine + 1
			}
			return pixel.Pine.Lit((150 + (reach-x)*60/reach + y*110/height + pixel.Roll(50, spray, y/4, tier)) / 66)
		})
	}
	return Sprite{Image: img.Outline(), Plan: []string{" ## ", "####", "####", "####", " ## "}}
}

// Palm draws a palm tree of 4×5 tiles.
func Palm() Sprite {
	img := canvas(4, 5)
	img.Oval(18, 68, 30, 11, pixel.Shadow)
	for y := 68; y > 20; y -= 4 {
		x := 24 + (68-y)*(68-y)/400
		img.Shade(x, y, 9, 6, func(i, j int) pixel.Colour { return pixel.Rock.Lit(4 + roundness(i, 9) - j/4*2) })
	}
	for _, frond := range [][2]int{{-14, -24}, {14, -26}, {-26, -14}, {25, -14}, {-27, 2}, {26, 3}, {-13, 14}, {13, 15}} {
		for t := 2; t <= 24; t++ {
			x, y := 33+frond[0]*t/24, 22+frond[1]*t/24+t*t/45-t/5
			hang := 2 + t*(26-t)/30 - t%2*2
			img.Rect(x, y, 2, hang+1, pixel.Leaf+3-pixel.Colour(t%2))
			img.Rect(x, y-2, 2, 2, pixel.Leaf+4)
			img.Rect(x, y, 2, 1, pixel.Leaf+5)
		}
	}
	img.Ball(28, 23, 6, 6, pixel.Wood+2)
	img.Ball(34, 24, 6, 6, pixel.Wood+2)
	return Sprite{Image: img.Outline(), Plan: []string{"####", "####", "####", " ## ", " ## "}}
}

// Bush draws a bush of 2×2 tiles, with blooms of the given colour. For Clear it has no blooms.
func Bush(blooms pixel.Colour) Sprite {
	img := canvas(2, 2)
	img.Oval(3, 18, 29, 14, pixel.Shadow)
	foliage(img, pixel.Leaf, lobe{11, 20, 8}, lobe{21, 20, 8}, lobe{21, 14, 7}, lobe{11, 13, 7}, lobe{16, 11, 7})
	if blooms != pixel.Clear {
		for _, at := range [][2]int{{9, 8}, {17, 5}, {21, 13}, {13, 15}, {5, 18}, {19, 21}} {
			img.Over(at[0], at[1], pixel.Parse(".5. 564 .3.", blooms))
		}
	}
	return solid(img.Outline())
}

// CutBush draws what a sword leaves of a Bush.
func CutBush() Sprite {
	img := canvas(2, 2)
	img.Oval(5, 12, 22, 14, pixel.Shadow)
	img.Over(11, 14, pixel.Parse("..000.00.. .05650650. .03430430. 0233232320 .00000000.", pixel.Wood))
	for _, at := range [][2]int{{5, 12}, {23, 14}, {9, 23}, {20, 22}, {16, 8}} {
		img.Over(at[0], at[1], pixel.Parse(".55 432", pixel.Leaf))
	}
	return flat(img)
}

// TallGrass draws a tile of grass that hides a walker's feet.
func TallGrass() Sprite {
	return Sprite{Type: level.TallGrass, Image: pixel.Parse(`
		.......6........
		...6...5....6...
		...5..253...5...
		...55.253..54...
		6..25.2542.53..5
		55.254244254..54
		.54254244244.543
		.25424424424253.
		..2442342432432.
		5.2342342332432.
		452233233232322.
		.34223223222224.
		..3322222122343.
		...22121211222..
		..~~11111111~~~.
		....~~~~~~~~~...`, pixel.Leaf)}
}

// Reeds draws a tile of bulrushes.
func Reeds() Sprite {
	reed := pixel.Parse("..d.. ..cc. ..cb. ..bb. 5.3.. 4.3.5 .43.4 .334. .232. ~~~~~", pixel.Leaf, pixel.Wood)
	return Sprite{Image: scatter(reed, 0, 3, 5, 0, 10, 5), Type: level.LowObstacle}
}

// LilyPad draws a tile with a water lily.
func LilyPad() Sprite {
	pad := pixel.Parse(`
		....f.f.....
		...efgfe....
		..55efe55...
		.5554d4444..
		55444444443.
		4444444.....
		34444443.33.
		.333333333~.
		..~~~~~~~~..`,
		pixel.Leaf, pixel.Rose)
	return Sprite{Image: scatter(pad, 2, 4), Type: level.Water}
}

// Shade draws the shadow on the floor of a forest.
func Shade(cols, rows int) Sprite {
	img := canvas(cols, rows)
	img.Rect(0, 0, img.W, img.H, pixel.Shadow)
	return flat(img)
}
