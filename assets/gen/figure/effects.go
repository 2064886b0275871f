package figure

import (
	"image"
	"image/color"

	"lintel/assets/gen/paint"
)

// These are the cells of the stock sprites.png that a figure's ganis use.
func shadowRect() image.Rectangle          { return box(0, 0, 24, 12) }
func rippleRect(phase int) image.Rectangle { return box(0, 306+16*phase, 32, 16) }
func sweatRect(index int) image.Rectangle  { return box(index%2*12, 82+index/2*8, 12, 8) }

func spriteSheet() *image.NRGBA {
	sheet := paint.New(128, 452)
	put := func(rect image.Rectangle, img *image.NRGBA) { paint.Over(sheet, rect.Min.X, rect.Min.Y, img) }
	put(shadowRect(), shadow())
	for phase := range 2 {
		put(rippleRect(phase), ripples(water(), phase))
		put(rippleRect(phase).Add(pt(32, 0)), ripples(lava(), phase))
	}
	drop := centred(12, 8, paint.Sprite(water(), `...ww .wwwb wwbb. .bb..`))
	for index := range 4 {
		put(sweatRect(index), drop)
		drop = paint.Mirror(drop)
	}
	return sheet
}

// A liquid's palette has foam (w), a pale band (b) and a deep colour (d).
func water() paint.Palette { return shades("wbd", 0xFFFDF5, 0xA5DDF5, 0x6FB8E8) }
func lava() paint.Palette  { return shades("wbd", 0xFFF0A0, 0xFFB23D, 0xF2702E) }

func shadow() *image.NRGBA {
	rect := shadowRect()
	return render(rect.Dx(), rect.Dy(), func(x, y int) color.NRGBA {
		if ellipseDepth(rect, x, y) >= 100 {
			return color.NRGBA{}
		}
		return color.NRGBA{R: 0x14, G: 0x18, B: 0x2C, A: 0x58}
	})
}

// ripples draws a ring of foam round a patch of disturbed liquid. The two phases break it in different places.
func ripples(colours paint.Palette, phase int) *image.NRGBA {
	seeThrough := colours['d']
	seeThrough.A = 0xC0
	ring := box(0, 0, 32, 16).Inset(1 - phase)
	return render(32, 16, func(x, y int) color.NRGBA {
		fromMiddle := abs(2*x-31) / 2
		switch depth := ellipseDepth(ring, x, y); {
		case depth >= 100:
			return color.NRGBA{}
		case depth >= 74 && (fromMiddle+3*phase)%7 != 2:
			return colours['w']
		case depth >= 56:
			return colours['b']
		default:
			return seeThrough
		}
	})
}

// wadeSheet draws two frames of shallow water, above two of tall grass. The game draws them over a figure's feet.
func wadeSheet() *image.NRGBA {
	sheet := paint.New(64, 32)
	for phase := range 2 {
		paint.Over(sheet, 32*phase, 0, shallows(phase))
		paint.Over(sheet, 32*phase, 16, tufts(phase))
	}
	return sheet
}

// shallows draws ripples without the far side of the ring, which the legs would hide.
func shallows(phase int) *image.NRGBA {
	ring := ripples(water(), phase)
	return render(32, 16, func(x, y int) color.NRGBA {
		if ellipseDepth(box(5, -8, 22, 16), x, y) < 100 {
			return color.NRGBA{}
		}
		return ring.NRGBAAt(x, y)
	})
}

func tufts(phase int) *image.NRGBA {
	tuft := paint.Sprite(shades("lgGd", 0xA6DE6A, 0x62B247, 0x3B853F, 0x24573A), `
		.....d.....
		....dld....
		.d..dld....
		dld.dlgd.d.
		dlgddlgddld
		.dlgdlgdlgd
		.dlgdggdlGd
		.dggGggGgd.
		..dgGgGGgd.
		..dGGgGGGd.
		...GGGGGG..`)
	img := paint.New(32, 16)
	for i, at := range []image.Point{{0, 1}, {21, 1}, {5, 4}, {16, 4}, {10, 5}} {
		leaning := tuft
		if (i+phase)%2 == 1 {
			leaning = paint.Mirror(tuft)
		}
		paint.Over(img, at.X, at.Y, leaning)
	}
	return img
}

// doze draws the letter that floats over a sleeper.
func doze() *image.NRGBA {
	return centred(8, 8, paint.Sprite(palette(), `wwwwww ...ww. ..ww.. .ww... ww.... wwwwww`))
}
