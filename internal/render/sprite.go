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
	// light adds its colour to what is behind it.
	light bool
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
	b.add(sprite{texture, src, at, ui.White.NRGBA(), 1, depth, false})
}

func (b *spriteBatch) draw(c ui.Canvas, camera Camera) {
	slices.SortStableFunc(b.sprites, func(a, b sprite) int { return cmp.Compare(a.depth, b.depth) })
	for _, s := range b.sprites {
		src := s.src.Intersect(s.texture.Bounds())
		if src.Empty() {
			continue
		}
		at, half := camera.ToScreen(s.at), float64(camera.Zoom)/2
		var options ebiten.DrawImageOptions
		options.GeoM.Translate(-float64(s.src.Dx())/2, -float64(s.src.Dy())/2)
		options.GeoM.Scale(s.zoom*float64(camera.Zoom), s.zoom*float64(camera.Zoom))
		options.GeoM.Translate(float64(at.X)+float64(s.src.Dx())*half, float64(at.Y)+float64(s.src.Dy())*half)
		ui.Tint(&options.ColorScale, s.tint)
		if s.light {
			options.Blend = ebiten.BlendLighter
		}
		c.Image.DrawImage(ui.Sub(s.texture, src), &options)
	}
	b.sprites = b.sprites[:0]
}
