package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/content"
	"lintel/internal/gani"
)

// art turns the library's images into textures.
type art struct {
	library  *content.Library
	standIns *ebiten.Image
	textures map[textureKey]*ebiten.Image
}

type textureKey struct {
	source image.Image
	// colours count only if recoloured is set.
	colours    gani.Colours
	recoloured bool
}

func newArt(library *content.Library) art {
	return art{library: library, textures: map[textureKey]*ebiten.Image{}}
}

func (a *art) standInSheet() *ebiten.Image {
	if a.standIns == nil {
		a.standIns = ebiten.NewImageFromImage(content.StandInSheet())
	}
	return a.standIns
}

func (a *art) texture(key textureKey) *ebiten.Image {
	texture := a.textures[key]
	if texture == nil {
		source := key.source
		if key.recoloured {
			source = gani.Recolour(source, key.colours)
		}
		texture = ebiten.NewImageFromImage(source)
		a.textures[key] = texture
	}
	return texture
}
