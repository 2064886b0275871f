package ui

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

// quad is a convex shape with four corners, in order round it. A triangle repeats its last corner.
type quad struct {
	corners [4]corner
	tint    color.NRGBA
}

// corner is a point of the target, and the point of the texture that is drawn there.
type corner struct{ dst, src [2]float32 }

// span is a rectangle that need not lie on whole pixels.
type span struct{ left, top, right, bottom float32 }

func spanOf(r image.Rectangle) span {
	return span{float32(r.Min.X), float32(r.Min.Y), float32(r.Max.X), float32(r.Max.Y)}
}

func (s span) excludes(c corner) bool {
	return c.dst[0] < s.left || c.dst[0] > s.right || c.dst[1] < s.top || c.dst[1] > s.bottom
}

func quadOf(dst, src span, tint color.NRGBA) quad {
	return quad{tint: tint, corners: [4]corner{
		{[2]float32{dst.left, dst.top}, [2]float32{src.left, src.top}},
		{[2]float32{dst.right, dst.top}, [2]float32{src.right, src.top}},
		{[2]float32{dst.right, dst.bottom}, [2]float32{src.right, src.bottom}},
		{[2]float32{dst.left, dst.bottom}, [2]float32{src.left, src.bottom}},
	}}
}

func (q quad) appendCorners(vertices []ebiten.Vertex) []ebiten.Vertex {
	v := ebiten.Vertex{
		ColorR: float32(q.tint.R) / 0xFF,
		ColorG: float32(q.tint.G) / 0xFF,
		ColorB: float32(q.tint.B) / 0xFF,
		ColorA: float32(q.tint.A) / 0xFF,
	}
	for _, c := range q.corners {
		v.DstX = c.dst[0]
		v.DstY = c.dst[1]
		v.SrcX = c.src[0]
		v.SrcY = c.src[1]
		vertices = append(vertices, v)
	}
	return vertices
}

// cropped returns the part of dst within some bounds, and the part of src that is drawn there.
func cropped(dst, src, bounds span) (to, from span) {
	to = span{
		left:   max(dst.left, bounds.left),
		top:    max(dst.top, bounds.top),
		right:  min(dst.right, bounds.right),
		bottom: min(dst.bottom, bounds.bottom),
	}
	scaleX := (src.right - src.left) / (dst.right - dst.left)
	scaleY := (src.bottom - src.top) / (dst.bottom - dst.top)
	from = span{
		left:   src.left + (to.left-dst.left)*scaleX,
		top:    src.top + (to.top-dst.top)*scaleY,
		right:  src.right + (to.right-dst.right)*scaleX,
		bottom: src.bottom + (to.bottom-dst.bottom)*scaleY,
	}
	return to, from
}

// clipped returns the part of a convex shape within some bounds.
func clipped(corners []corner, bounds span) []corner {
	corners = cut(corners, func(c corner) float32 { return c.dst[0] - bounds.left })
	corners = cut(corners, func(c corner) float32 { return c.dst[1] - bounds.top })
	corners = cut(corners, func(c corner) float32 { return bounds.right - c.dst[0] })
	return cut(corners, func(c corner) float32 { return bounds.bottom - c.dst[1] })
}

// cut returns the part of a convex shape on one side of a line: the side where distance is not negative.
func cut(corners []corner, distance func(corner) float32) []corner {
	kept := make([]corner, 0, len(corners)+1)
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		near := distance(from)
		far := distance(to)
		if near >= 0 {
			kept = append(kept, from)
		}
		if near*far < 0 {
			kept = append(kept, from.towards(to, near/(near-far)))
		}
	}
	return kept
}

func (c corner) towards(other corner, fraction float32) corner {
	for axis := range c.dst {
		c.dst[axis] += (other.dst[axis] - c.dst[axis]) * fraction
		c.src[axis] += (other.src[axis] - c.src[axis]) * fraction
	}
	return c
}
