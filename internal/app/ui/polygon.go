package ui

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
)

// Polygon fills a shape, which need not be convex. With only two corners, it draws a line of lineWidth.
func (c Canvas) Polygon(corners []image.Point, lineWidth int, colour color.NRGBA, blend Blend) {
	white := c.painter.glyphs.white()
	if len(corners) == 2 {
		along := corners[1].Sub(corners[0])
		length := int(math.Round(math.Hypot(float64(along.X), float64(along.Y))))
		line := Centred(corners[0].Add(corners[1]).Div(2), image.Pt(length, lineWidth))
		c.DrawTurned(line, white, math.Atan2(float64(-along.Y), float64(along.X)), colour, blend)
		return
	}
	src := [2]float32{float32(white.Src.Min.X) + 0.5, float32(white.Src.Min.Y) + 0.5}
	rows := make([]int, len(corners))
	for i, p := range corners {
		rows[i] = p.Y
	}
	slices.Sort(rows)
	rows = slices.Compact(rows)
	for i := 1; i < len(rows); i++ {
		top := float32(rows[i-1])
		bottom := float32(rows[i])
		for pair := range slices.Chunk(edgesAcross(corners, rows[i-1], rows[i]), 2) {
			left := pair[0]
			right := pair[1]
			c.fan([]corner{
				{[2]float32{left.top, top}, src},
				{[2]float32{right.top, top}, src},
				{[2]float32{right.bottom, bottom}, src},
				{[2]float32{left.bottom, bottom}, src},
			}, white.Texture, colour, blend)
		}
	}
}

// edge is the x of a polygon's side at the top and the bottom of a band.
type edge struct{ top, bottom float32 }

// edgesAcross lists, from left to right, the polygon's sides that cross a horizontal band. The band must have no corner
// inside it. The sides come in pairs, and the polygon lies between the two of each pair.
func edgesAcross(corners []image.Point, top, bottom int) (edges []edge) {
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		if min(a.Y, b.Y) <= top && max(a.Y, b.Y) >= bottom {
			x := func(y int) float32 { return float32(a.X) + float32(b.X-a.X)*float32(y-a.Y)/float32(b.Y-a.Y) }
			edges = append(edges, edge{x(top), x(bottom)})
		}
	}
	slices.SortFunc(edges, func(a, b edge) int { return cmp.Compare(a.top+a.bottom, b.top+b.bottom) })
	return edges
}

// Diamond fills a square that stands on one corner. The radius reaches from its centre to each corner.
func (c Canvas) Diamond(centre image.Point, radius int, colour color.NRGBA) {
	c.regular(centre, radius, 4, colour)
}

// Disc fills a small circle.
func (c Canvas) Disc(centre image.Point, radius int, colour color.NRGBA) {
	c.regular(centre, radius, 16, colour)
}

// regular fills a regular polygon.
func (c Canvas) regular(centre image.Point, radius, sides int, colour color.NRGBA) {
	white := c.painter.glyphs.white()
	src := [2]float32{float32(white.Src.Min.X) + 0.5, float32(white.Src.Min.Y) + 0.5}
	corners := make([]corner, sides)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
		x := float64(centre.X) + cos*float64(radius)
		y := float64(centre.Y) + sin*float64(radius)
		corners[i] = corner{[2]float32{float32(x), float32(y)}, src}
	}
	c.fan(corners, white.Texture, colour, Over)
}
