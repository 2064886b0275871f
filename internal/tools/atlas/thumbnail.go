package atlas

import (
	"image"
	"image/color"
	"math"

	"lintel/internal/base/geom"
)

// thumbnailPx is the side of the picture that stands for a level when it is seen from afar.
const thumbnailPx = 16

// thumbnails is one image that holds the thumbnails of all levels, row by row.
type thumbnails struct {
	*image.RGBA
	columns int
}

func newThumbnails(levels int) thumbnails {
	columns := int(math.Sqrt(float64(levels))) + 1
	return thumbnails{image.NewRGBA(image.Rect(0, 0, columns*thumbnailPx, columns*thumbnailPx)), columns}
}

// draw paints the thumbnail of one level. It may be called for several levels at once.
func (t thumbnails) draw(index int, planes []*plane, s *sheet) {
	const tilesPerPx = geom.LevelTiles / thumbnailPx
	corner := image.Pt(index%t.columns, index/t.columns).Mul(thumbnailPx)
	for i := range thumbnailPx * thumbnailPx {
		x, y := i%thumbnailPx, i/thumbnailPx
		var sum colourSum
		for tile := range (geom.Rect{X: x * tilesPerPx, Y: y * tilesPerPx, W: tilesPerPx, H: tilesPerPx}).Tiles() {
			colour := color.RGBA{A: 0xFF}
			for _, p := range planes {
				if sprite := p.sprites[tile.Index()]; sprite != 0 {
					colour = over(colour, s.means[sprite], p.opacity)
				}
			}
			sum.add(colour)
		}
		t.SetRGBA(corner.X+x, corner.Y+y, sum.mean())
	}
}

// over lays a colour on an opaque one.
func over(below, above color.RGBA, opacity uint8) color.RGBA {
	share := uint32(opacity)
	rest := 0xFF - uint32(above.A)*share/0xFF
	mix := func(b, a uint8) uint8 { return uint8((uint32(b)*rest + uint32(a)*share) / 0xFF) }
	return color.RGBA{mix(below.R, above.R), mix(below.G, above.G), mix(below.B, above.B), 0xFF}
}

type colourSum struct{ r, g, b, a, count uint32 }

func (s *colourSum) add(c color.RGBA) {
	s.r += uint32(c.R)
	s.g += uint32(c.G)
	s.b += uint32(c.B)
	s.a += uint32(c.A)
	s.count++
}

func (s *colourSum) mean() color.RGBA {
	return color.RGBA{uint8(s.r / s.count), uint8(s.g / s.count), uint8(s.b / s.count), uint8(s.a / s.count)}
}
