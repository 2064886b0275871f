// Package ui draws text, panels and the few widgets that Lintel needs, in the screen's own pixels.
package ui

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Dp is a length that looks the same on every screen: one pixel at a device scale of 1.
type Dp int

// Canvas draws on one image at a time.
type Canvas struct {
	// Image is what is drawn on, and Scale is its pixels to a Dp.
	Image *ebiten.Image
	Scale float64

	*kit
}

// kit is what canvases share.
type kit struct {
	fonts   fonts
	white   *ebiten.Image
	stripes *ebiten.Image
}

// NewCanvas has no image yet.
func NewCanvas() Canvas {
	const stripePeriod = 8
	white := ebiten.NewImage(3, 3)
	white.Fill(color.White)
	stripes := image.NewAlpha(image.Rect(0, 0, stripePeriod, stripePeriod))
	for i := range stripes.Pix {
		if (i%stripePeriod+i/stripePeriod)%stripePeriod < 2 {
			stripes.Pix[i] = 0xFF
		}
	}
	return Canvas{Scale: 1, kit: &kit{
		fonts: newFonts(), white: Sub(white, image.Rect(1, 1, 2, 2)), stripes: ebiten.NewImageFromImage(stripes),
	}}
}

// Sub is a part of an image, in the same coordinates.
func Sub(img *ebiten.Image, r image.Rectangle) *ebiten.Image {
	sub, _ := img.SubImage(r).(*ebiten.Image)
	return sub
}

// On is the same canvas on another image.
func (c Canvas) On(img *ebiten.Image, scale float64) Canvas { return Canvas{img, scale, c.kit} }

// Clip is the same canvas, drawing only within r.
func (c Canvas) Clip(r image.Rectangle) Canvas { return c.On(Sub(c.Image, r), c.Scale) }

// Bounds is the rectangle that can be drawn on.
func (c Canvas) Bounds() image.Rectangle { return c.Image.Bounds() }

// Px converts a length to pixels.
func (c Canvas) Px(length Dp) int { return int(math.Round(float64(length) * c.Scale)) }

// Pt converts a size to pixels.
func (c Canvas) Pt(x, y Dp) image.Point { return image.Pt(c.Px(x), c.Px(y)) }

// Box is the rectangle with a corner and a size.
func Box(corner, size image.Point) image.Rectangle { return image.Rectangle{corner, corner.Add(size)} }

// Centred is the rectangle with a centre and a size.
func Centred(centre, size image.Point) image.Rectangle { return Box(centre.Sub(size.Div(2)), size) }

// Centre is the middle of a rectangle.
func Centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// Within moves r as little as it must to lie inside bounds.
func Within(r, bounds image.Rectangle) image.Rectangle {
	r = r.Sub(image.Pt(max(0, r.Max.X-bounds.Max.X), max(0, r.Max.Y-bounds.Max.Y)))
	return r.Add(image.Pt(max(0, bounds.Min.X-r.Min.X), max(0, bounds.Min.Y-r.Min.Y)))
}

// Fill blends a colour over a rectangle.
func (c Canvas) Fill(r image.Rectangle, colour color.NRGBA) {
	if r = r.Intersect(c.Bounds()); r.Empty() {
		return
	}
	var options ebiten.DrawImageOptions
	options.GeoM.Scale(float64(r.Dx()), float64(r.Dy()))
	options.GeoM.Translate(float64(r.Min.X), float64(r.Min.Y))
	Tint(&options.ColorScale, colour)
	c.Image.DrawImage(c.white, &options)
}

// Tint multiplies what is drawn by a colour.
func Tint(scale *ebiten.ColorScale, colour color.NRGBA) {
	scale.Scale(float32(colour.R)/0xFF, float32(colour.G)/0xFF, float32(colour.B)/0xFF, 1)
	scale.ScaleAlpha(float32(colour.A) / 0xFF)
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
	visible := r.Intersect(c.Bounds())
	if visible.Empty() {
		return
	}
	var corners [4]ebiten.Vertex
	for i := range corners {
		p := visible.Min.Add(image.Pt(i%2*visible.Dx(), i/2*visible.Dy()))
		from := p.Sub(r.Min)
		corners[i] = ebiten.Vertex{
			DstX: float32(p.X), DstY: float32(p.Y), SrcX: float32(from.X / c.Px(1)), SrcY: float32(from.Y / c.Px(1)),
			ColorR: float32(colour.R) / 0xFF, ColorG: float32(colour.G) / 0xFF, ColorB: float32(colour.B) / 0xFF, ColorA: float32(colour.A) / 0xFF,
		}
	}
	c.Image.DrawTriangles(corners[:], []uint16{0, 1, 2, 1, 2, 3}, c.stripes, &ebiten.DrawTrianglesOptions{Address: ebiten.AddressRepeat})
}

// Plate fills a rectangle but for its corners, which suits pixel art better than a curve.
func (c Canvas) Plate(r image.Rectangle, colour color.NRGBA) {
	cut := c.Px(2)
	c.Fill(image.Rect(r.Min.X+cut, r.Min.Y, r.Max.X-cut, r.Min.Y+cut), colour)
	c.Fill(image.Rect(r.Min.X, r.Min.Y+cut, r.Max.X, r.Max.Y-cut), colour)
	c.Fill(image.Rect(r.Min.X+cut, r.Max.Y-cut, r.Max.X-cut, r.Max.Y), colour)
}

// Panel draws the ground for text, with a border.
func (c Canvas) Panel(r image.Rectangle, border Colour) {
	c.Plate(r, border.NRGBA())
	c.Plate(r.Inset(c.Px(1)), Ground.NRGBA())
}

// Picture draws an image with its corner at a point, each of its pixels a square of zoom.
func (c Canvas) Picture(img *ebiten.Image, at image.Point, zoom int) {
	var options ebiten.DrawImageOptions
	options.GeoM.Scale(float64(zoom), float64(zoom))
	options.GeoM.Translate(float64(at.X), float64(at.Y))
	c.Image.DrawImage(img, &options)
}
