package render

import (
	"lintel/internal/game"
	"lintel/internal/gani"
	"lintel/internal/geom"
	"lintel/internal/text"
	"lintel/internal/ui"
)

func (r *Renderer) drawThings(c ui.Canvas, camera Camera, g *game.Game) {
	const hopHeight = 20
	pos := g.Walker().Pos
	if progress, hopping := g.Walker().Hopping(); hopping {
		pos.Y -= geom.Px(4 * hopHeight * progress * (1 - progress))
	}
	r.addPlayer(g, pos)
	r.sprites.draw(c, camera)
}

func (r *Renderer) addPlayer(g *game.Game, pos geom.MapPoint) {
	name := text.Name("idle")
	if g.Held().Net() != 0 && g.CanMove() {
		name = "walk"
	}
	animation := r.art.library.Gani(name)
	if animation == nil {
		return
	}
	r.sprites.parts = animation.AppendParts(r.sprites.parts[:0], g.Now(), g.Walker().Facing, nil)
	for _, part := range r.sprites.parts {
		if source := r.art.library.Image(part.Image); source != nil {
			texture := r.art.texture(textureKey{source, gani.DefaultColours(), part.Source == gani.Body})
			r.sprites.sprites = append(r.sprites.sprites, sprite{texture, part.Rect, pos.Add(part.At), part.Tint, part.Zoom, pos.Y})
		}
	}
}
