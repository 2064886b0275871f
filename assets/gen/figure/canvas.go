package figure

import (
	"image"
	"image/color"
	"maps"

	"lintel/assets/gen/paint"
)

// cell is the side of a square on a head, body or item sheet.
const cell = 32

func pt(x, y int) image.Point { return image.Pt(x, y) }

func box(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }

func ink() color.NRGBA { return paint.RGB(0x261B2D) }

// shades returns a palette that gives the first character the first colour, and so on.
func shades(characters string, colours ...uint32) paint.Palette {
	palette := paint.Palette{}
	for i, hex := range colours {
		palette[characters[i]] = paint.RGB(hex)
	}
	return palette
}

// palette returns the extras together with the colours that all the art shares: ink, white, gold, steel and wood.
func palette(extras ...paint.Palette) paint.Palette {
	all := shades("wzyYnmMotT", 0xFFFDF5,
		0xFFF0A0, 0xF5C542, 0xC2862B,
		0xE9F0F7, 0xAEBBD0, 0x6F7C9B,
		0xD19A5B, 0xA56B3C, 0x6E4230)
	all['k'] = ink()
	for _, extra := range extras {
		maps.Copy(all, extra)
	}
	return all
}

// render makes a picture by asking for the colour of each pixel.
func render(width, height int, colourAt func(x, y int) color.NRGBA) *image.NRGBA {
	img := paint.New(width, height)
	for y := range height {
		for x := range width {
			img.SetNRGBA(x, y, colourAt(x, y))
		}
	}
	return img
}

func solid(img *image.NRGBA, x, y int) bool { return img.NRGBAAt(x, y).A != 0 }

// outlined returns a copy of src with ink on every clear pixel beside a solid one.
func outlined(src *image.NRGBA) *image.NRGBA {
	return render(src.Rect.Dx(), src.Rect.Dy(), func(x, y int) color.NRGBA {
		if !solid(src, x, y) && (solid(src, x-1, y) || solid(src, x+1, y) || solid(src, x, y-1) || solid(src, x, y+1)) {
			return ink()
		}
		return src.NRGBAAt(x, y)
	})
}

// centred returns src, outlined, in the middle of a picture of the given size.
func centred(width, height int, src *image.NRGBA) *image.NRGBA {
	img := paint.New(width, height)
	paint.Over(img, (width-src.Rect.Dx())/2, (height-src.Rect.Dy())/2, src)
	return outlined(img)
}

// symmetric returns a left half beside its reflection.
func symmetric(half *image.NRGBA) *image.NRGBA { return strip(half, paint.Mirror(half)) }

// strip lays pictures side by side.
func strip(pictures ...*image.NRGBA) *image.NRGBA {
	var size image.Point
	for _, picture := range pictures {
		size = pt(size.X+picture.Rect.Dx(), max(size.Y, picture.Rect.Dy()))
	}
	img := paint.New(size.X, size.Y)
	x := 0
	for _, picture := range pictures {
		paint.Over(img, x, 0, picture)
		x += picture.Rect.Dx()
	}
	return img
}

// rotated returns src after a quarter turn clockwise.
func rotated(src *image.NRGBA) *image.NRGBA {
	height := src.Rect.Dy()
	return render(height, src.Rect.Dx(), func(x, y int) color.NRGBA { return src.NRGBAAt(y, height-1-x) })
}

// stamp draws src with its middle on a point.
func stamp(dst *image.NRGBA, at image.Point, src *image.NRGBA) {
	paint.Over(dst, at.X-src.Rect.Dx()/2, at.Y-src.Rect.Dy()/2, src)
}

// stroke drags a brush along a line.
func stroke(dst *image.NRGBA, from, to image.Point, brush *image.NRGBA) {
	span := to.Sub(from)
	steps := max(abs(span.X), abs(span.Y), 1)
	for i := range steps + 1 {
		// The start is added before the division. That keeps the sum positive, so it rounds to the nearest pixel.
		stamp(dst, from.Mul(2*steps).Add(span.Mul(2*i)).Add(pt(steps, steps)).Div(2*steps), brush)
	}
}

// ellipseDepth measures how far out a pixel lies in the ellipse that fills r: 0 at the centre, and 100 on the edge.
func ellipseDepth(r image.Rectangle, x, y int) int {
	dx, dy := 2*x+1-r.Min.X-r.Max.X, 2*y+1-r.Min.Y-r.Max.Y
	return 100*dx*dx/(r.Dx()*r.Dx()) + 100*dy*dy/(r.Dy()*r.Dy())
}

func abs(n int) int { return max(n, -n) }
