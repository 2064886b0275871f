package figure

import (
	"image"
	"image/color"

	"lintel/assets/gen/paint"
)

// ramp returns the palette of one material, from its highlight (l) through a and A to its deepest shade (d).
func ramp(light, base, shade, deep uint32) paint.Palette {
	return palette(shades("laAd", light, base, shade, deep))
}

func green() paint.Palette   { return ramp(0xC4F5A0, 0x5ED162, 0x2F9950, 0x1E6644) }
func blue() paint.Palette    { return ramp(0xB8E6FF, 0x58A6F0, 0x3A6CCB, 0x2A4290) }
func red() paint.Palette     { return ramp(0xFFA89A, 0xF0504C, 0xBF2F42, 0x80203A) }
func gold() paint.Palette    { return ramp(0xFFF0A0, 0xF5C542, 0xD4952B, 0x96601F) }
func violet() paint.Palette  { return ramp(0xEBC8FF, 0xB572E8, 0x8248C0, 0x532E87) }
func iron() paint.Palette    { return ramp(0x9AA3C4, 0x5C6488, 0x424766, 0x30324B) }
func silver() paint.Palette  { return ramp(0xFFFFFF, 0xCFE6F5, 0x92B4D6, 0x6078A3) }
func leather() paint.Palette { return ramp(0xE8B878, 0xC4894E, 0x96603A, 0x6E4230) }
func fire() paint.Palette    { return ramp(0xFFF0A0, 0xFFB23D, 0xF2702E, 0xC73A30) }

// symmetricLit mirrors a left half, and puts the right half one shade further from the light.
func symmetricLit(material paint.Palette, half string) *image.NRGBA {
	darker := palette(material, paint.Palette{
		'w': material['l'],
		'l': material['a'],
		'a': material['A'],
		'A': material['d'],
		'z': material['y'],
		'y': material['Y'],
		'n': material['m'],
		'm': material['M'],
	})
	return strip(paint.Sprite(material, half), paint.Mirror(paint.Sprite(darker, half)))
}

// ball draws a sphere that is lit from the top left.
func ball(material paint.Palette, size int) *image.NRGBA {
	whole := box(0, 0, size, size)
	return render(size, size, func(x, y int) color.NRGBA {
		lit := ellipseDepth(whole, x+size/5, y+size/5)
		switch {
		case ellipseDepth(whole, x, y) >= 100:
			return color.NRGBA{}
		case lit < 3:
			return material['w']
		case lit < 12:
			return material['l']
		case lit < 70:
			return material['a']
		case lit < 135:
			return material['A']
		default:
			return material['d']
		}
	})
}
