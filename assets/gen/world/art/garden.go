package art

import (
	"lintel/assets/gen/world/pixel"
	"lintel/internal/level"
)

// Hedge draws a hedge, two tiles thick, round a garden. Its top side has an opening of four tiles, from column gap.
func Hedge(cols, rows, gap int) Sprite {
	const face, thickness = 12, 17
	img := canvas(cols, rows)
	isTop := func(x, y int) bool {
		across := min(x-3, img.W-7-x)
		down := min(y-2, img.H-face-4-y)
		inGap := y < 2*Tile && x >= gap*Tile-4 && x < (gap+4)*Tile+4
		return min(across, down) >= 0 && across+down > 2 && (across < thickness+5 || down < thickness-2) && !inGap
	}
	leaves := pixel.Parse("13443100 23554211 12442123 01221134 31001344 42112355 21231244 11340122", pixel.Leaf)
	img.Shade(0, 0, img.W, img.H, func(x, y int) pixel.Colour {
		leaf := int(leaves.At(x%8, (y+x/8%2*3)%8)-pixel.Leaf) / 2
		x, y = x+ripple(2*y), y+ripple(2*x)
		for drop := range face {
			switch {
			case !isTop(x, y-drop):
			case drop > 0:
				return pixel.Leaf.Lit(2 + leaf - (drop+4)/8)
			case !isTop(x+3, y):
				return pixel.Leaf.Lit(2 + leaf)
			default:
				return pixel.Leaf.Lit(3 + leaf)
			}
		}
		return pixel.Clear
	})
	return solid(img.Outline().Cast(4, 2))
}

// Gatepost draws a stone pillar of 1×3 tiles.
func Gatepost() Sprite {
	img := canvas(1, 3)
	img.Rect(0, 14, 16, 34, pixel.Stone)
	img.Shade(1, 18, 14, 29, masonry(pixel.Stone+4, 14, 6))
	img.Block(0, 10, 16, 10, pixel.Stone+5)
	img.Oval(2, 2, 12, 12, pixel.Stone)
	img.Ball(3, 3, 10, 10, pixel.Stone+5)
	return solid(img)
}

// FlowerBed draws a border of flowers, one tile deep, in alternating colours.
func FlowerBed(cols int, petals ...pixel.Colour) Sprite {
	img := canvas(cols, 1)
	img.Rect(1, 2, img.W-2, 11, pixel.Rock+2)
	img.Shade(0, 11, img.W, 5, masonry(pixel.Stone+4, 8, 5))
	for x := 1; x+6 < img.W; x += 3 {
		img.Over(x, 5+x%2, pixel.Parse("..4.4.. 5.434.4 3432343 .23232. ..222..", pixel.Leaf))
	}
	for i := 0; i*5+6 < img.W; i++ {
		img.Over(1+i*5, i%2*4, pixel.Parse(".555. 56g54 55f43 .443.", petals[i%len(petals)], pixel.Gold))
	}
	return Sprite{Image: img, Type: level.LowObstacle}
}

// Gate draws a closed iron gate of 4×2 tiles.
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

// Fence draws a horizontal picket fence.
func Fence(cols int) Sprite {
	img := canvas(cols, 1)
	img.Rect(1, 6, img.W-2, 2, pixel.Cream+3)
	img.Rect(1, 10, img.W-2, 1, pixel.Cream+2)
	picket := pixel.Parse(`
		..1...
		.161..
		16651.
		16541.
		16541.
		16541.
		16541.
		16541.
		16541~
		16541~
		15541~
		15431~
		11111~
		.~~~~~
		..~~~~`, pixel.Cream)
	for x := 1; x < img.W; x += 8 {
		img.Over(x, 1, picket)
	}
	return solid(img)
}

// Crops draws a bed of vegetables.
func Crops(cols, rows int, fruit pixel.Colour) Sprite {
	img := canvas(cols, rows)
	img.Shade(1, 1, img.W-2, img.H-2, func(x, y int) pixel.Colour {
		return pixel.Rock.Lit(int("2333332222211112"[(y+ripple(x)+Tile)%Tile]) - '0')
	})
	plant := canvas(1, 1)
	plant.Oval(2, 6, 12, 7, pixel.Leaf+3)
	plant.Ball(3, 3, 10, 9, fruit+4)
	plant.Over(5, 2, pixel.Parse("5.45. .443. ..2..", pixel.Leaf))
	plant.Outline()
	for i := range cols * rows {
		img.Over(i%cols*Tile, i/cols*Tile, plant)
	}
	return Sprite{Image: img, Type: level.LowObstacle}
}

// Scarecrow draws a figure of 2×3 tiles.
func Scarecrow() Sprite {
	img := canvas(2, 3)
	img.Oval(8, 41, 20, 7, pixel.Shadow)
	img.Bevel(15, 20, 3, 25, pixel.Wood+3)
	img.Bevel(1, 21, 30, 3, pixel.Gold+4)
	img.Bevel(11, 30, 11, 7, pixel.Gold+4)
	img.Bevel(5, 19, 22, 6, pixel.Blue+3)
	img.Bevel(10, 19, 13, 15, pixel.Blue+3)
	img.Rect(17, 27, 3, 3, pixel.Red+3)
	img.Ball(10, 8, 13, 12, pixel.Sand+4)
	img.Over(13, 13, pixel.Parse("0....0 ...... .1111.", pixel.Wood))
	img.Oval(5, 7, 23, 5, pixel.Gold+3)
	img.Ball(11, 1, 11, 9, pixel.Gold+4)
	return solid(img.Outline())
}
