package render

import (
	"image"
	"maps"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/content"
	"lintel/internal/gani"
)

// textureLife is how many frames a texture is kept after it was last drawn.
const textureLife = 300

// art turns the library's images into textures, and keeps them only while they are in use.
type art struct {
	library  *content.Library
	standIns *ebiten.Image
	builtIns map[string]*ebiten.Image
	textures map[textureKey]*texture
	frame    int
}

type textureKey struct {
	source *image.NRGBA
	// colours count only if recoloured is set.
	colours    gani.Colours
	recoloured bool
}

type texture struct {
	*ebiten.Image
	drawn int
}

func newArt(library *content.Library) art {
	return art{library: library, builtIns: map[string]*ebiten.Image{}, textures: map[textureKey]*texture{}}
}

func (a *art) nextFrame() {
	if a.frame++; a.frame%textureLife != 0 {
		return
	}
	maps.DeleteFunc(a.textures, func(_ textureKey, t *texture) bool {
		stale := a.frame-t.drawn > textureLife
		if stale {
			t.Deallocate()
		}
		return stale
	})
}

func (a *art) standInSheet() *ebiten.Image {
	if a.standIns == nil {
		a.standIns = ebiten.NewImageFromImage(content.StandInSheet())
	}
	return a.standIns
}

func (a *art) builtIn(name string) *ebiten.Image {
	if a.builtIns[name] == nil {
		a.builtIns[name] = ebiten.NewImageFromImage(content.BuiltIn(name))
	}
	return a.builtIns[name]
}

func (a *art) plain(source *image.NRGBA) *ebiten.Image { return a.texture(textureKey{source: source}) }

// body is an image in a figure's colours. Each set of colours takes a copy, so a huge image keeps its own.
func (a *art) body(source *image.NRGBA, colours gani.Colours) *ebiten.Image {
	const largest = 4 * 512 * 1024
	if len(source.Pix) > largest {
		return a.plain(source)
	}
	return a.texture(textureKey{source, colours, true})
}

func (a *art) texture(key textureKey) *ebiten.Image {
	t := a.textures[key]
	if t == nil {
		source := key.source
		if key.recoloured {
			source = gani.Recolour(source, key.colours)
		}
		t = &texture{Image: ebiten.NewImageFromImage(source)}
		a.textures[key] = t
	}
	t.drawn = a.frame
	return t.Image
}
