package ui

import (
	"image"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Blend is how new pixels are combined with those beneath.
type Blend uint8

// The blends.
const (
	Over Blend = iota
	// Replace is for opaque pictures. It is quicker than Over when rendering is done in software.
	Replace
	// Light adds its colour.
	Light
	// repeating is Over, with the texture repeated.
	repeating
)

// Painter collects a frame as a list of rectangles. That takes few calls to draw, and shows cheaply
// whether the frame is the same as the last.
type Painter struct {
	frame, last frame
	glyphs      glyphs
	stripes     *ebiten.Image

	vertices []ebiten.Vertex
	indices  []uint32
}

type frame struct {
	bounds image.Rectangle
	runs   []run
	quads  []quad
}

// run is a count of quads that one call draws. A nil target is the screen.
type run struct {
	target, texture *ebiten.Image
	blend           Blend
	quads           int
}

func (r run) uses(target, texture *ebiten.Image, blend Blend) bool {
	return r.texture == texture && r.target == target && r.blend == blend
}

type quad struct {
	dst, src span
	tint     color.NRGBA
}

// span is a rectangle that need not lie on whole pixels.
type span struct{ left, top, right, bottom float32 }

func spanOf(r image.Rectangle) span {
	return span{float32(r.Min.X), float32(r.Min.Y), float32(r.Max.X), float32(r.Max.Y)}
}

// Screen is where a frame is shown: an image, or Ebitengine's final screen.
type Screen interface {
	DrawTriangles32(vertices []ebiten.Vertex, indices []uint32, img *ebiten.Image, options *ebiten.DrawTrianglesOptions)
}

// Begin starts a frame of some size, at a scale of pixels to a Dp.
func (p *Painter) Begin(bounds image.Rectangle, scale float64) Canvas {
	p.frame, p.last = p.last, p.frame // The older frame's memory is used again.
	p.frame = frame{bounds: bounds, runs: p.frame.runs[:0], quads: p.frame.quads[:0]}
	return Canvas{Scale: scale, painter: p, bounds: bounds}
}

// Changed reports whether the frame differs from the one before. Textures must not be changed in place.
func (p *Painter) Changed() bool {
	same := p.frame.bounds == p.last.bounds &&
		slices.Equal(p.frame.runs, p.last.runs) &&
		slices.Equal(p.frame.quads, p.last.quads)
	return !same
}

func (p *Painter) add(target, texture *ebiten.Image, blend Blend, q quad) {
	f := &p.frame
	if len(f.runs) == 0 || !f.runs[len(f.runs)-1].uses(target, texture, blend) {
		f.runs = append(f.runs, run{target, texture, blend, 0})
	}
	f.runs[len(f.runs)-1].quads++
	f.quads = append(f.quads, q)
}

// Show draws the frame.
func (p *Painter) Show(screen Screen) {
	quads := p.frame.quads
	for _, r := range p.frame.runs {
		p.vertices = p.vertices[:0]
		for _, q := range quads[:r.quads] {
			p.vertices = q.appendCorners(p.vertices)
		}
		quads = quads[r.quads:]
		for n := uint32(len(p.indices) / 6 * 4); len(p.indices) < 6*r.quads; n += 4 {
			p.indices = append(p.indices, n, n+1, n+2, n+1, n+2, n+3)
		}
		var options ebiten.DrawTrianglesOptions
		switch r.blend {
		case Replace:
			options.Blend = ebiten.BlendCopy
		case Light:
			options.Blend = ebiten.BlendLighter
		case repeating:
			options.Address = ebiten.AddressRepeat
		}
		if r.target != nil {
			r.target.DrawTriangles32(p.vertices, p.indices[:6*r.quads], r.texture, &options)
		} else {
			screen.DrawTriangles32(p.vertices, p.indices[:6*r.quads], r.texture, &options)
		}
	}
}

func (q quad) appendCorners(vertices []ebiten.Vertex) []ebiten.Vertex {
	r := float32(q.tint.R) / 0xFF
	g := float32(q.tint.G) / 0xFF
	b := float32(q.tint.B) / 0xFF
	a := float32(q.tint.A) / 0xFF
	corner := func(dstX, dstY, srcX, srcY float32) ebiten.Vertex {
		return ebiten.Vertex{DstX: dstX, DstY: dstY, SrcX: srcX, SrcY: srcY, ColorR: r, ColorG: g, ColorB: b, ColorA: a}
	}
	return append(vertices,
		corner(q.dst.left, q.dst.top, q.src.left, q.src.top),
		corner(q.dst.right, q.dst.top, q.src.right, q.src.top),
		corner(q.dst.left, q.dst.bottom, q.src.left, q.src.bottom),
		corner(q.dst.right, q.dst.bottom, q.src.right, q.src.bottom),
	)
}

// cropped is the part of a quad within some bounds.
func (q quad) cropped(to span) quad {
	dst := span{
		left:   max(q.dst.left, to.left),
		top:    max(q.dst.top, to.top),
		right:  min(q.dst.right, to.right),
		bottom: min(q.dst.bottom, to.bottom),
	}
	scaleX := (q.src.right - q.src.left) / (q.dst.right - q.dst.left)
	scaleY := (q.src.bottom - q.src.top) / (q.dst.bottom - q.dst.top)
	src := span{
		left:   q.src.left + (dst.left-q.dst.left)*scaleX,
		top:    q.src.top + (dst.top-q.dst.top)*scaleY,
		right:  q.src.right + (dst.right-q.dst.right)*scaleX,
		bottom: q.src.bottom + (dst.bottom-q.dst.bottom)*scaleY,
	}
	return quad{dst, src, q.tint}
}
