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
	// rotation turns it anticlockwise about its middle, in radians.
	rotation float64
	// depth orders sprites from back to front. It is the bottom edge of the thing that they are part of.
	depth geom.Px
	blend ui.Blend
}

// spriteBatch collects the sprites of a frame.
type spriteBatch struct {
	sprites []sprite
	parts   []gani.Part
	// partsSeen counts the figures' parts, since those with no image cost time too.
	partsSeen int
	order     []rank
}

// rank is a sprite's place in the order of drawing. It is much cheaper to sort than the sprite.
type rank struct {
	depth geom.Px
	index int
}

func (b *spriteBatch) full() bool { return max(len(b.sprites), b.partsSeen) >= maxSprites }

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
	b.order = b.order[:0]
	for i := range b.sprites {
		b.order = append(b.order, rank{b.sprites[i].depth, i})
	}
	slices.SortFunc(b.order, func(a, b rank) int { return cmp.Or(cmp.Compare(a.depth, b.depth), a.index-b.index) })
	for _, next := range b.order {
		s := b.sprites[next.index]
		corner := s.part.Min
		s.part = s.part.Intersect(s.source.Rect)
		dst := ui.Box(camera.ToScreen(s.at).Add(s.part.Min.Sub(corner).Mul(camera.Zoom)), s.part.Size().Mul(camera.Zoom))
		if s.zoom != 1 {
			dst = ui.Centred(ui.Centre(dst), image.Pt(int(float64(dst.Dx())*s.zoom), int(float64(dst.Dy())*s.zoom)))
		}
		reach := dst
		if s.rotation != 0 {
			reach = dst.Inset(-max(dst.Dx(), dst.Dy()) / 2)
		}
		if !dst.Empty() && reach.Overlaps(c.Bounds()) {
			c.DrawTurned(dst, art.piece(s.cutout), s.rotation, s.tint, s.blend)
		}
	}
	clear(b.sprites) // They would keep their images in memory.
	b.sprites = b.sprites[:0]
	b.partsSeen = 0
}
