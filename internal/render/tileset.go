package render

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/content"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/text"
)

// Tileset is the player's choice: a picture of their own or, if that is nil, the name to look for.
type Tileset struct {
	Image *image.NRGBA
	Name  text.Name
}

// baseTileset is the one that a script chose for a level, or else the player's, or else the stock one.
// It is nil if there is none, and pending if one may yet come.
func (r *Renderer) baseTileset(l *world.Level) (base *image.NRGBA, pending bool) {
	library := r.art.library
	name := l.Tileset.Image
	switch {
	case library.Image(name) != nil || library.Pending(name):
	case r.chosen.Image != nil:
		return r.chosen.Image, false
	case r.chosen.Name != "":
		name = r.chosen.Name
	case name == "" || l.Tileset.Layout == level.ClassicLayout:
		name = content.StockTileset
	}
	return library.Image(name), library.Pending(name)
}

// patch is an image that a script lays over a tileset, and patched is a tileset with all its patches applied.
type (
	patch struct {
		image *image.NRGBA
		at    image.Point
	}
	patched struct {
		patches []patch
		texture *ebiten.Image
	}
)

// tileset is the texture to draw a level from, or nil.
func (r *Renderer) tileset(l *world.Level) *ebiten.Image {
	const mostKept = 8
	base, _ := r.baseTileset(l)
	if base == nil {
		return nil
	}
	patches := []patch{{image: base}}
	for def := range l.Patches() {
		if img := r.art.library.Image(def.Image); img != nil {
			patches = append(patches, patch{img, def.At})
		}
	}
	if len(patches) == 1 {
		return r.art.texture(base)
	}
	if i := slices.IndexFunc(r.patched, func(p patched) bool { return slices.Equal(p.patches, patches) }); i >= 0 {
		return r.patched[i].texture
	}
	if len(r.patched) == mostKept {
		r.patched[0].texture.Deallocate()
		r.patched = r.patched[1:]
	}
	texture := ebiten.NewImage(min(base.Rect.Dx(), 2048), min(base.Rect.Dy(), 512))
	for _, p := range patches {
		var options ebiten.DrawImageOptions
		options.GeoM.Translate(float64(p.at.X), float64(p.at.Y))
		texture.DrawImage(r.art.texture(p.image), &options)
	}
	r.patched = append(r.patched, patched{patches, texture})
	return texture
}
