package render

import (
	"image"
	"maps"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/content"
	"lintel/internal/gani"
	"lintel/internal/ui"
)

const (
	// textureLife is how many frames a texture is kept after it was last drawn.
	textureLife = 300
	// maxCutoutSide is the largest cutout that goes on the sheet, and maxPages bounds the sheet.
	maxCutoutSide = 128
	maxPages      = 16
)

// art turns the library's images into textures, and keeps them only while they are in use.
type art struct {
	library  *content.Library
	standIns *image.NRGBA
	builtIns map[string]*image.NRGBA
	textures map[*image.NRGBA]*cachedPiece
	sheet    ui.Sheet
	pieces   map[cutout]*cachedPiece
	frame    int
}

// cutout is a part of an image. The colours count only for a body.
type cutout struct {
	source  *image.NRGBA
	part    image.Rectangle
	isBody  bool
	colours gani.Colours
}

// cachedPiece is a piece, and the frame in which it was last drawn.
type cachedPiece struct {
	ui.Piece
	drawn int
}

func newArt(library *content.Library) art {
	a := art{library: library, builtIns: map[string]*image.NRGBA{}, textures: map[*image.NRGBA]*cachedPiece{}}
	a.startSheet()
	return a
}

func (a *art) startSheet() {
	a.sheet = ui.Sheet{PageSize: image.Pt(1024, 512)}
	a.pieces = map[cutout]*cachedPiece{}
}

func (a *art) nextFrame() {
	a.frame++
	if a.frame%textureLife != 0 {
		return
	}
	if a.sheet.Pages() > 1 { // Starting again packs what is still in use onto fewer pages.
		a.startSheet()
	}
	stale := func(k *cachedPiece) bool { return a.frame-k.drawn > textureLife }
	maps.DeleteFunc(a.pieces, func(_ cutout, k *cachedPiece) bool { return stale(k) })
	for source, k := range a.textures {
		if stale(k) {
			k.Texture.Deallocate()
			delete(a.textures, source)
		}
	}
}

func (a *art) standInSheet() *ebiten.Image {
	if a.standIns == nil {
		a.standIns = content.StandInSheet()
	}
	return a.texture(a.standIns)
}

func (a *art) builtIn(name string) *image.NRGBA {
	if a.builtIns[name] == nil {
		a.builtIns[name] = content.BuiltIn(name)
	}
	return a.builtIns[name]
}

func (a *art) texture(source *image.NRGBA) *ebiten.Image {
	t := a.textures[source]
	if t == nil {
		texture := ebiten.NewImageFromImageWithOptions(source, &ebiten.NewImageFromImageOptions{Unmanaged: true})
		t = &cachedPiece{Piece: ui.Piece{Texture: texture}}
		a.textures[source] = t
	}
	t.drawn = a.frame
	return t.Texture
}

// piece is where to draw a cutout from. One that finds no room on the sheet keeps its image's own colours.
func (a *art) piece(c cutout) ui.Piece {
	p := a.pieces[c]
	if p == nil {
		if max(c.part.Dx(), c.part.Dy()) > maxCutoutSide || a.sheet.Pages() == maxPages {
			return ui.Piece{Texture: a.texture(c.source), Src: c.part}
		}
		pixels := c.source.SubImage(c.part)
		if c.isBody {
			pixels = gani.Recolour(pixels, c.colours)
		}
		p = &cachedPiece{Piece: a.sheet.Add(pixels, c.part)}
		a.pieces[c] = p
	}
	p.drawn = a.frame
	return p.Piece
}
