// Package ui draws text, panels and the few widgets that Lintel needs, in the screen's own pixels.
package ui

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Dp is a length that looks the same on every screen: one pixel at a device scale of 1.
type Dp int

// Canvas is a rectangle of a frame to draw in.
type Canvas struct {
	// Scale is the number of pixels in a Dp.
	Scale float64

	painter *Painter
	// target is nil for the screen.
	target *ebiten.Image
	bounds image.Rectangle
}

// On returns a canvas that draws on an image, as part of the same frame, at a scale of 1.
func (c Canvas) On(img *ebiten.Image) Canvas { return Canvas{1, c.painter, img, img.Bounds()} }

// Clip returns a copy of the canvas that draws only within r.
func (c Canvas) Clip(r image.Rectangle) Canvas {
	c.bounds = c.bounds.Intersect(r)
	return c
}

// Bounds returns the rectangle that can be drawn on.
func (c Canvas) Bounds() image.Rectangle { return c.bounds }

// Px converts a length to pixels.
func (c Canvas) Px(length Dp) int { return int(math.Round(float64(length) * c.Scale)) }

// Pt converts a size to pixels.
func (c Canvas) Pt(x, y Dp) image.Point { return image.Pt(c.Px(x), c.Px(y)) }

// Box returns the rectangle with a top-left corner and a size.
func Box(corner, size image.Point) image.Rectangle { return image.Rectangle{corner, corner.Add(size)} }

// Centred returns the rectangle with a centre and a size.
func Centred(centre, size image.Point) image.Rectangle { return Box(centre.Sub(size.Div(2)), size) }

// Centre returns the middle of a rectangle.
func Centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// Within returns r, moved as little as is needed to lie inside bounds.
func Within(r, bounds image.Rectangle) image.Rectangle {
	r = r.Sub(image.Pt(max(0, r.Max.X-bounds.Max.X), max(0, r.Max.Y-bounds.Max.Y)))
	return r.Add(image.Pt(max(0, bounds.Min.X-r.Min.X), max(0, bounds.Min.Y-r.Min.Y)))
}

// Draw stretches a part of a texture over a rectangle, with its colours multiplied by a tint.
func (c Canvas) Draw(dst image.Rectangle, texture *ebiten.Image, src image.Rectangle, tint color.NRGBA, blend Blend) {
	if !dst.Overlaps(c.bounds) || tint.A == 0 {
		return
	}
	to := spanOf(dst)
	from := spanOf(src)
	if !dst.In(c.bounds) {
		to, from = cropped(to, from, spanOf(c.bounds))
	}
	c.painter.add(c.target, texture, blend, quadOf(to, from, tint))
}

// DrawTurned draws as Draw does, but turned anticlockwise about the middle of dst by an angle in radians.
func (c Canvas) DrawTurned(dst image.Rectangle, piece Piece, angle float64, tint color.NRGBA, blend Blend) {
	if angle == 0 {
		c.Draw(dst, piece.Texture, piece.Src, tint, blend)
		return
	}
	q := quadOf(spanOf(dst), spanOf(piece.Src), tint)
	sin, cos := math.Sincos(angle)
	middleX := float64(dst.Min.X+dst.Max.X) / 2
	middleY := float64(dst.Min.Y+dst.Max.Y) / 2
	for i, corner := range q.corners {
		x := float64(corner.dst[0]) - middleX
		y := float64(corner.dst[1]) - middleY
		q.corners[i].dst = [2]float32{float32(middleX + x*cos + y*sin), float32(middleY - x*sin + y*cos)}
	}
	c.fan(q.corners[:], piece.Texture, tint, blend)
}

// fan draws the part of a convex shape that is on the canvas.
func (c Canvas) fan(corners []corner, texture *ebiten.Image, tint color.NRGBA, blend Blend) {
	bounds := spanOf(c.bounds)
	if slices.ContainsFunc(corners, bounds.excludes) {
		corners = clipped(corners, bounds)
	}
	for i := 1; i+1 < len(corners); i += 2 {
		last := corners[min(i+2, len(corners)-1)]
		c.painter.add(c.target, texture, blend, quad{[4]corner{corners[0], corners[i], corners[i+1], last}, tint})
	}
}

// Picture draws all of an image with its corner at a point.
func (c Canvas) Picture(img *ebiten.Image, at image.Point) {
	c.Draw(Box(at, img.Bounds().Size()), img, img.Bounds(), White.NRGBA(), Over)
}

// Fill blends a colour over a rectangle.
func (c Canvas) Fill(r image.Rectangle, colour color.NRGBA) {
	white := c.painter.glyphs.white()
	c.Draw(r.Intersect(c.bounds), white.Texture, white.Src, colour, Over)
}

// Outline draws a line just inside a rectangle.
func (c Canvas) Outline(r image.Rectangle, width Dp, colour color.NRGBA) {
	inner := r.Inset(c.Px(width))
	c.Fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X, inner.Min.Y), colour)
	c.Fill(image.Rect(r.Min.X, inner.Max.Y, r.Max.X, r.Max.Y), colour)
	c.Fill(image.Rect(r.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y), colour)
	c.Fill(image.Rect(inner.Max.X, inner.Min.Y, r.Max.X, inner.Max.Y), colour)
}

// Hatch draws diagonal stripes over a rectangle.
func (c Canvas) Hatch(r image.Rectangle, colour color.NRGBA) {
	const period = 8
	if c.painter.stripes == nil {
		stripes := image.NewAlpha(image.Rect(0, 0, period, period))
		for i := range stripes.Pix {
			if (i%period+i/period)%period < 2 {
				stripes.Pix[i] = 0xFF
			}
		}
		c.painter.stripes = ebiten.NewImageFromImage(stripes)
	}
	visible := r.Intersect(c.bounds)
	from := visible.Sub(r.Min)
	c.Draw(visible, c.painter.stripes, image.Rectangle{from.Min.Div(c.Px(1)), from.Max.Div(c.Px(1))}, colour, repeating)
}

// FillRounded fills a rectangle with its corners cut off, which suits pixel art better than a curve.
func (c Canvas) FillRounded(r image.Rectangle, colour color.NRGBA) {
	cut := c.Px(2)
	c.Fill(image.Rect(r.Min.X+cut, r.Min.Y, r.Max.X-cut, r.Min.Y+cut), colour)
	c.Fill(image.Rect(r.Min.X, r.Min.Y+cut, r.Max.X, r.Max.Y-cut), colour)
	c.Fill(image.Rect(r.Min.X+cut, r.Max.Y-cut, r.Max.X-cut, r.Max.Y), colour)
}

// Panel draws a background for text, with a border.
func (c Canvas) Panel(r image.Rectangle, border Colour) {
	c.FillRounded(r, border.NRGBA())
	c.FillRounded(r.Inset(c.Px(1)), Background.NRGBA())
}
