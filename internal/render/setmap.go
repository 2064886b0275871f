package render

import (
	"image"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/actors"
	"lintel/internal/game/move"
)

// ownMap returns the map that the world's scripts have set or, failing that, their minimap. The image is nil if neither
// has come.
func (r *Renderer) ownMap(g *game.Game) (actors.MapPicture, *image.NRGBA) {
	scene := g.Scripts().Scene()
	if source := r.art.library.Image(scene.Map.Image); source != nil {
		return scene.Map, source
	}
	return scene.Minimap, r.art.library.Image(scene.Minimap.Image)
}

// HasOwnMap reports whether the world has a map picture of its own.
func (r *Renderer) HasOwnMap(g *game.Game) bool {
	_, source := r.ownMap(g)
	return source != nil
}

// DrawOwnMap draws the world's own map picture as large as the canvas allows. It returns where the player is on it, if
// that is known. Each level covers an equal share of the picture.
func (r *Renderer) DrawOwnMap(c ui.Canvas, g *game.Game) (player image.Point, known bool) {
	picture, source := r.ownMap(g)
	if source == nil {
		return player, false
	}
	whole := source.Rect.Size()
	scale := min(float64(c.Bounds().Dx())/float64(whole.X), float64(c.Bounds().Dy())/float64(whole.Y))
	scaled := func(x, y float64) image.Point { return image.Pt(int(x*scale), int(y*scale)) }
	room := ui.Centred(ui.Centre(c.Bounds()), scaled(float64(whole.X), float64(whole.Y)))
	c.Draw(room, r.art.texture(source), source.Rect, ui.White.NRGBA(), ui.Over)
	levels := picture.Levels
	if levels == nil {
		return player, false
	}
	at := scaled(float64(picture.Elsewhere.X), float64(picture.Elsewhere.Y))
	if cell, found := levels.Find(g.Level().Name); found {
		centre := move.Centre(g.Place().Pos.On(cell))
		at = scaled(
			centre.X.Tiles()/float64(levels.Width*geom.LevelTiles)*float64(whole.X),
			centre.Y.Tiles()/float64(levels.Height*geom.LevelTiles)*float64(whole.Y),
		)
	}
	player = room.Min.Add(at)
	return player, player.In(room)
}
