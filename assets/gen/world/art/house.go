package art

import "lintel/assets/gen/world/pixel"

// House describes a building seen from the front. It is HouseRows tall, and its doorway is the middle
// two tiles of the two lowest rows.
type House struct {
	// Cols is even.
	Cols int
	// Roof and Shutters are ramps. A Gold roof is thatch.
	Roof, Shutters pixel.Colour
	// Stone is set for stone walls, in place of timber and plaster.
	Stone bool
	// Open is set to leave the door out of the doorway.
	Open bool
}

// HouseRows is the height of every House.
const HouseRows = 9

const (
	ridgeY = 22
	eavesY = 88
	footY  = HouseRows * Tile
	// overhang is how far a roof reaches beyond its walls.
	overhang = 7
)

// Sprite draws the house.
func (h House) Sprite() Sprite {
	img := canvas(h.Cols+1, HouseRows)
	width := h.Cols * Tile
	h.walls(img, width)
	for x := 26; x+20 < width/2-24; x += 48 {
		window(img, x, eavesY+14, h.Shutters)
		window(img, width-x-20, eavesY+14, h.Shutters)
	}
	h.roof(img, width)
	h.gable(img, width/2)
	chimney(img, width-52, ridgeY-8)
	doorway(img, width/2-Tile, footY-2*Tile, h.Open)
	img.Outline()
	img.Shade(width-overhang, 40, Tile+overhang, footY-40, func(x, y int) pixel.Colour {
		if img.At(width-overhang+x, 40+y) == pixel.Clear && x <= y && x < 18 && x+y < footY-40+4 {
			return pixel.Shadow
		}
		return pixel.Clear
	})
	return solid(img)
}

func (h House) walls(img *pixel.Image, width int) {
	left := overhang
	span := width - 2*overhang
	height := footY - eavesY
	if h.Stone {
		img.Shade(left, eavesY, span, height, masonry(pixel.Stone+4, 16, 8))
	} else {
		img.Shade(left, eavesY, span, height, func(x, y int) pixel.Colour {
			return pixel.Cream.Lit(5 - pixel.Roll(20, x/3%16, y, 1)/19)
		})
		img.Bevel(left, footY-20, span, 4, pixel.Wood+2)
		for _, x := range []int{left, width/2 - 34, width/2 + 29, left + span - 5} {
			img.Rect(x+2, eavesY, 5, height, pixel.Shadow)
			img.Bevel(x, eavesY, 5, height, pixel.Wood+2)
		}
	}
	img.Shade(left-1, footY-12, span+2, 12, masonry(pixel.Stone+3, 8, 6))
	img.Rect(left, eavesY, span, 8, pixel.Shadow)
	img.Rect(left, eavesY, span, 4, pixel.Shadow)
}

// roofing returns the colour of a pixel of shingles or, for Gold, of thatch.
func roofing(ramp pixel.Colour, x, y int) pixel.Colour {
	if ramp == pixel.Gold {
		straw := (y + pixel.Roll(4, x%32, 0, 1)) % 16
		return ramp.Lit(int("2344444343333322"[straw]) - '0' + pixel.Roll(5, x%32, y%16/4, 2)/4)
	}
	x += y / 8 % 2 * 4
	const shingle = "" +
		"22222222" + "23333332" + "24333332" + "24333332" + "24333332" + "24433332" + "12444421" + "11222211"
	step := int(shingle[y%8*8+x%8]) - '0'
	if step > 2 && pixel.Roll(5, x/8%6, y/8, 7) == 0 {
		step++
	}
	return ramp.Lit(step)
}

// roof draws a hipped roof. Its left end takes the light, and its right end is in shade.
func (h House) roof(img *pixel.Image, width int) {
	const hip, height = 26, eavesY - ridgeY
	img.Shade(1, ridgeY, width-2, height, func(x, y int) pixel.Colour {
		inset := min(x, width-3-x)
		crease := hip - hip*y/height
		c := roofing(h.Roof, x+1, y+ridgeY)
		switch {
		case inset < hip-y*3/2:
			return pixel.Clear
		case y >= height-3:
			return h.Roof.Lit([]int{4, 2, 0}[y-height+3])
		case inset >= crease-1 && inset <= crease+1:
			return h.Roof.Lit(4 + crease - inset - x*2/width)
		case inset < crease:
			return roofing(h.Roof, y+ridgeY, inset).Lit(1 - x*2/width*2)
		case y < 6:
			return h.Roof.Lit([]int{5, 5, 4, 4, 3, 1}[y] - x%8/7*2)
		case y < 18:
			return c.Lit(1)
		}
		return c
	})
}

// gable draws the gable over the door, with a round window.
func (h House) gable(img *pixel.Image, centre int) {
	const reach, peak, depth = 38, 56, 22
	img.Shade(centre-reach, peak-depth, 2*reach+6, eavesY+12-peak+depth, func(i, j int) pixel.Colour {
		x, y := i-reach, j+peak-depth
		across := pixel.Abs(2*x+1) / 2
		side := 1
		if x >= 0 {
			side = -1
		}
		below := y - peak - across*7/8
		slope := depth - across*depth/(reach+14)
		switch {
		case below < -slope || across >= reach && (x < 0 || y >= eavesY):
			return pixel.Clear
		case across >= reach:
			return pixel.Shadow
		case below == -slope || across == reach-1 && below < 6:
			return h.Roof
		case below < 0 && across < 2:
			return h.Roof.Lit(4 + side)
		case below < 0:
			return roofing(h.Roof, below+32, across).Lit(side)
		case below < 6:
			return pixel.Wood.Lit([]int{0, 5, 4, 4, 2, 0}[below] + min(side, 0))
		case across > reach-9:
			return pixel.Clear
		case h.Stone:
			return masonry(pixel.Stone+4, 16, 8)(centre+x-overhang, y).Lit(-max(0, 13-below) / 4)
		}
		return pixel.Cream.Lit(5 - max(0, 14-below)/4)
	})
	porthole(img, centre-8, peak+20)
}

func porthole(img *pixel.Image, x, y int) {
	img.Oval(x, y, 16, 16, pixel.Wood+1)
	img.Oval(x+1, y+1, 14, 14, pixel.Wood+4)
	img.Ball(x+3, y+3, 10, 10, pixel.Blue+3)
	img.Rect(x+7, y+2, 2, 12, pixel.Wood+2)
	img.Rect(x+2, y+7, 12, 2, pixel.Wood+2)
}

func panes(img *pixel.Image, x, y, w, h int) {
	img.Block(x, y, w, h, pixel.Wood+3)
	img.Shade(x+3, y+3, w-6, h-6, func(i, j int) pixel.Colour {
		switch {
		case i == (w-6)/2 || j == (h-6)/2:
			return pixel.Cream + 5
		case j == 0 || i == 0:
			return pixel.Blue + 2
		case (i+j)%11 > 7:
			return pixel.Blue + 6
		}
		return pixel.Blue.Lit(4 + j*2/h)
	})
}

func window(img *pixel.Image, x, y int, shutters pixel.Colour) {
	for _, side := range []int{x - 6, x + 19} {
		img.Block(side, y, 7, 21, shutters+3)
		for slat := y + 4; slat < y+19; slat += 3 {
			img.Rect(side+2, slat, 3, 1, shutters+2)
		}
	}
	panes(img, x, y, 20, 21)
	img.Rect(x, y+24, 23, 5, pixel.Shadow)
	img.Block(x-2, y+21, 24, 6, pixel.Wood+3)
	for i, petals := range []pixel.Colour{pixel.Red, pixel.Gold, pixel.Rose, pixel.Red} {
		img.Over(x-1+i*5, y+17-i%2, pixel.Parse("..55... .5643d. de43ced cdcdcdc .bc.cb.", petals, pixel.Leaf))
	}
}

func chimney(img *pixel.Image, x, y int) {
	img.Rect(x+6, y+14, 18, 22, pixel.Shadow)
	img.Rect(x, y+6, 18, 26, pixel.Stone)
	img.Shade(x+1, y+7, 16, 24, func(i, j int) pixel.Colour {
		return masonry(pixel.Stone+4, 8, 5)(i, j).Lit(-i / 12)
	})
	img.Block(x-2, y, 22, 11, pixel.Stone+5)
	img.Rect(x+3, y+3, 12, 4, pixel.Stone)
	img.Rect(x+1, y+11, 16, 2, pixel.Shadow)
}

// doorway frames an opening of 2×2 tiles with stone posts and a lintel.
func doorway(img *pixel.Image, x, y int, open bool) {
	for j := 0; j < 32; j += 8 {
		img.Block(x-6, y+j-1, 7, 9, pixel.Stone+4)
		img.Block(x+31, y+j-1, 7, 9, pixel.Stone+4)
	}
	img.Block(x-9, y-9, 50, 10, pixel.Stone+5)
	img.Block(x+11, y-11, 10, 12, pixel.Stone+5)
	img.Shade(x, y, 32, 32, func(i, j int) pixel.Colour {
		return pixel.Wood.Lit(max(j-20+(i+j)%2*2, 0) / 5)
	})
	if !open {
		img.Over(x, y, Door())
	}
}

// Door draws a closed wooden door of 2×2 tiles.
func Door() *pixel.Image {
	img := canvas(2, 2)
	img.Rect(0, 0, 32, 32, pixel.Wood)
	img.Shade(1, 1, 30, 30, func(x, y int) pixel.Colour {
		return pixel.Wood.Lit(int("433331"[x%6]) - '0' - pixel.Roll(9, x, y/4, 1)/8)
	})
	for _, y := range []int{7, 23} {
		img.Bevel(1, y, 20, 3, pixel.Stone+1)
		for x := 3; x < 20; x += 6 {
			img.Set(x, y+1, pixel.Stone+5)
		}
	}
	img.Over(23, 13, pixel.Parse(".454. .131. 5...3 4...3 .432. ..~~~", pixel.Gold))
	img.Rect(1, 1, 30, 3, pixel.Shadow)
	return img
}
