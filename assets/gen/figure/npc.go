package figure

import (
	"image"
	"image/color"

	"lintel/assets/gen/paint"
)

// npcSheet draws the stand-ins for NPCs whose images are missing: a thing, a door, a person and a light. They are muted
// and let the floor show through, because a room may hold dozens, and each is only a guess.
func npcSheet() *image.NRGBA { return strip(someThing(), someDoor(), somePerson(), someLight()) }

func faded(c color.NRGBA, alpha int) color.NRGBA {
	c.A = uint8(int(c.A) * alpha / 0xFF)
	return c
}

// muted draws a shape with an outline, partly transparent.
func muted(alpha int, colourAt func(x, y int) color.NRGBA) *image.NRGBA {
	img := outlined(render(cell, cell, colourAt))
	return render(cell, cell, func(x, y int) color.NRGBA { return faded(img.NRGBAAt(x, y), alpha) })
}

// someThing draws a low, rounded block.
func someThing() *image.NRGBA {
	return muted(0x70, func(x, y int) color.NRGBA {
		at := pt(x, y)
		switch {
		case !at.In(box(6, 10, 20, 14)) && !at.In(box(8, 8, 16, 18)) && !at.In(box(7, 9, 18, 16)):
			return color.NRGBA{}
		case y < 20:
			return paint.RGB(0xD9D2C5)
		default:
			return paint.RGB(0x8F8794)
		}
	})
}

// someDoor draws an arch of planks.
func someDoor() *image.NRGBA {
	wood := leather()
	return muted(0xD8, func(x, y int) color.NRGBA {
		at := pt(x, y)
		switch {
		case !at.In(box(2, 10, 28, 21)) && ellipseDepth(box(2, 1, 28, 20), x, y) >= 100:
			return color.NRGBA{}
		case at.In(box(23, 17, 3, 3)):
			return wood['y']
		case x%7 == 2:
			return wood['d']
		default:
			return wood['A']
		}
	})
}

// somePerson draws a head and shoulders.
func somePerson() *image.NRGBA {
	return muted(0xC8, func(x, y int) color.NRGBA {
		switch {
		case ellipseDepth(box(9, 2, 14, 14), x, y) < 100:
			return paint.RGB(0xE3CDB4)
		case y < cell-1 && ellipseDepth(box(5, 16, 22, 26), x, y) < 100:
			return paint.RGB(0x7C88A8)
		default:
			return color.NRGBA{}
		}
	})
}

// someLight draws a warm spot that fades outwards.
func someLight() *image.NRGBA {
	return render(cell, cell, func(x, y int) color.NRGBA {
		depth := ellipseDepth(box(0, 0, cell, cell), x, y)
		switch {
		case depth < 4:
			return faded(paint.RGB(0xFFF8D8), 0xE0)
		case depth < 100:
			return faded(paint.RGB(0xFFD880), (100-depth)*(100-depth)/80)
		default:
			return color.NRGBA{}
		}
	})
}
