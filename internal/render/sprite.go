package render

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"lintel/internal/gani"
	"lintel/internal/geom"
	"lintel/internal/ui"
)

// sprite is a cutout in the world.
type sprite struct {
	cutout
	at   geom.MapPoint
	tint color.NRGBA
	zoom float64
	// depth orders sprites from back to front. It is the bottom edge of the thing that they are part of.
	depth geom.Px
	blend ui.Blend
}

// spriteBatch collects the sprites of a frame.
type spriteBatch struct {
	sprites []sprite
	parts   []gani.Part
}

func (b *spriteBatch) add(s sprite) {
	if len(b.sprites) < maxSprites {
		b.sprites = append(b.sprites, s)
	}
}

func (b *spriteBatch) addPlain(source *image.NRGBA, part image.Rectangle, at geom.MapPoint, depth geom.Px) {
	b.add(sprite{
		cutout: cutout{source: source, part: part},
		at:     at,
		tint:   ui.White.NRGBA(),
		zoom:   1,
		depth:  depth,
		blend:  ui.Over,
	})
}

func (b *spriteBatch) draw(c ui.Canvas, camera Camera, art *art) {
	slices.SortStableFunc(b.sprites, func(a, b sprite) int { return cmp.Compare(a.depth, b.depth) })
	for _, s := range b.sprites {
		corner := s.part.Min
		s.part = s.part.Intersect(s.source.Rect)
		dst := ui.Box(camera.ToScreen(s.at).Add(s.part.Min.Sub(corner).Mul(camera.Zoom)), s.part.Size().Mul(camera.Zoom))
		if s.zoom != 1 {
			dst = ui.Centred(ui.Centre(dst), image.Pt(int(float64(dst.Dx())*s.zoom), int(float64(dst.Dy())*s.zoom)))
		}
		if dst.Overlaps(c.Bounds()) {
			piece := art.piece(s.cutout)
			c.Draw(dst, piece.Texture, piece.Src, s.tint, s.blend)
		}
	}
	b.sprites = b.sprites[:0]
}
