package art

import "lintel/assets/gen/world/pixel"

// shaft draws a round tower that narrows towards its top. Its courses sag, as they are seen from above.
func shaft(img *pixel.Image, top, topWidth, footWidth int, wall pixel.Shader) {
	const sag = 8
	height := img.H - top - 1
	img.Shade(0, top, img.W, height, func(x, y int) pixel.Colour {
		width := topWidth + (footWidth-topWidth)*y/height
		off := x - img.W/2
		course := y + off*off*sag*4/(width*width)
		if 2*pixel.Abs(off) > width || course >= height {
			return pixel.Clear
		}
		return wall(x, course).Lit(roundness(off+width/2+(x+y)%2*2, width+2))
	})
}

// cone draws a round roof.
func cone(img *pixel.Image, top, height, width int, ramp pixel.Colour) {
	img.Shade(0, top, img.W, height+10, func(x, y int) pixel.Colour {
		off := x - img.W/2
		across := min(4+y*width*5/(4*height), width)
		switch course := y + off*off*32/(width*width); {
		case 2*pixel.Abs(off) > across || course > height+6:
			return pixel.Clear
		case course > height && img.At(x, top+y).Opaque():
			return pixel.Shadow
		case course > height:
			return pixel.Clear
		default:
			return roofing(ramp, x, course).Lit(roundness(off+across/2, across+1) + 1)
		}
	})
}

// Windmill draws a mill of 12×13 tiles. Its doorway is the middle two tiles of the two lowest rows.
func Windmill() Sprite {
	img := canvas(12, 13)
	img.Oval(60, 176, 116, 32, pixel.Shadow)
	shaft(img, 70, 76, 112, masonry(pixel.Cream+4, 16, 8))
	cone(img, 28, 52, 96, pixel.Red)
	doorway(img, 80, img.H-32, false)
	porthole(img, 88, 132)
	sails := canvas(12, 13)
	const hubX, hubY = 96, 74
	sails.Shade(0, 0, sails.W, sails.H, func(x, y int) pixel.Colour {
		along := x - hubX + y - hubY
		across := x - hubX - y + hubY
		for range 4 {
			along, across = across, -along
			switch {
			case along < 0 || along > 116 || across < -2 || across > 26:
			case across < 3:
				return pixel.Wood.Lit(3 - across/2)
			case along < 28:
			case along%14 < 2 || across > 24 || along > 114:
				return pixel.Wood + 4
			default:
				return pixel.Cream.Lit(6 - along%14/10 - max(8-across, 0)/3)
			}
		}
		return pixel.Clear
	})
	sails.Ball(hubX-7, hubY-7, 14, 14, pixel.Wood+3)
	img.Outline()
	img.Shade(0, 0, img.W, img.H, func(x, y int) pixel.Colour {
		if img.At(x, y).Opaque() && sails.At(x-4, y-6).Opaque() {
			return pixel.Shadow
		}
		return pixel.Clear
	})
	img.Over(0, 0, sails.Outline())
	return solid(img)
}

// Lighthouse draws a tower of 8×14 tiles. Its doorway is the middle two tiles of the two lowest rows.
func Lighthouse() Sprite {
	img := canvas(8, 14)
	img.Oval(30, 194, 98, 30, pixel.Shadow)
	shaft(img, 66, 60, 96, func(x, y int) pixel.Colour {
		if y >= 128 {
			return masonry(pixel.Stone+4, 16, 8)(x, y)
		}
		return []pixel.Colour{pixel.Cream + 5, pixel.Red + 3}[y/32%2].Lit(-y % 8 / 7)
	})
	img.Oval(24, 56, 80, 26, pixel.Shadow)
	img.Oval(22, 50, 84, 26, pixel.Stone+1)
	img.Oval(22, 46, 84, 26, pixel.Stone+4)
	img.Shade(43, 28, 42, 34, func(x, y int) pixel.Colour {
		if x%10 < 2 || y > 29 {
			return pixel.Stone + 1
		}
		return pixel.Gold.Lit(7 - pixel.Hypot(x-21, y-17)/6)
	})
	cone(img, 3, 30, 58, pixel.Red)
	for x := 24; x < 105; x++ {
		y := 60 - (x-64)*(x-64)/150
		img.Rect(x, y, 1, 1+max(1-x%8, 0)*9, pixel.Stone+1)
	}
	porthole(img, 56, 104)
	porthole(img, 56, 140)
	doorway(img, 48, img.H-32, false)
	return solid(img.Outline())
}
