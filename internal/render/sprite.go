package render

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/gani"
	"lintel/internal/geom"
	"lintel/internal/ui"
)

// sprite is a piece of a texture in the world.
type sprite struct {
	texture *ebiten.Image
	src     image.Rectangle
	at      geom.MapPoint
	tint    color.NRGBA
	zoom    float64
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

func (b *spriteBatch) addPlain(texture *ebiten.Image, src image.Rectangle, at geom.MapPoint, depth geom.Px) {
	b.add(sprite{texture, src, at, ui.White.NRGBA(), 1, depth, ui.Over})
}

func (b *spriteBatch) draw(c ui.Canvas, camera Camera) {
	slices.SortStableFunc(b.sprites, func(a, b sprite) int { return cmp.Compare(a.depth, b.depth) })
	for _, s := range b.sprites {
		src := s.src.Intersect(s.texture.Bounds())
		if src.Empty() {
			continue
		}
		dst := ui.Box(camera.ToScreen(s.at).Add(src.Min.Sub(s.src.Min).Mul(camera.Zoom)), src.Size().Mul(camera.Zoom))
		if s.zoom != 1 {
			dst = ui.Centred(ui.Centre(dst), image.Pt(int(float64(dst.Dx())*s.zoom), int(float64(dst.Dy())*s.zoom)))
		}
		c.Draw(dst, s.texture, src, s.tint, s.blend)
	}
	b.sprites = b.sprites[:0]
}
