package render

import (
	"image"
	"image/draw"
	"maps"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/ui"
	"lintel/internal/media/content"
	"lintel/internal/media/gani"
)

const (
	// textureLife is how many frames a texture is kept after it was last drawn.
	textureLife = 300
	// maxCutoutSide is the longest side of a cutout that goes on the shared sheet, and maxPages limits that sheet's size.
	maxCutoutSide = 128
	maxPages      = 16
	// maxDroppedBytes is how many bytes of files the library may drop before every texture that is out of view is freed. A
	// texture would otherwise keep its dropped image in memory.
	maxDroppedBytes = 16 << 20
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
	// dropped is the library's DroppedBytes at the start of the last frame. released is what that was when the textures
	// were last freed.
	dropped, released int64
}

// cutout is a part of an image. The colours apply only to a body.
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
	return art{
		library:  library,
		builtIns: map[string]*image.NRGBA{},
		textures: map[*image.NRGBA]*cachedPiece{},
		sheet:    ui.Sheet{PageSize: image.Pt(1024, 512)},
		pieces:   map[cutout]*cachedPiece{},
	}
}

func (a *art) nextFrame() {
	if a.dropped-a.released > maxDroppedBytes { // The last frame drew none of the dropped images.
		a.released = a.dropped
		a.release(a.frame)
	}
	a.dropped = a.library.DroppedBytes()
	a.frame++
	if a.frame%textureLife != 0 {
		return
	}
	if a.sheet.Pages() > 1 { // Starting again packs what is still in use onto fewer pages.
		a.sheet.Clear()
		clear(a.pieces)
	}
	a.release(a.frame - textureLife)
}

// release frees the textures and pieces that have not been drawn since a frame, so that their images can be freed too.
func (a *art) release(since int) {
	stale := func(k *cachedPiece) bool { return k.drawn < since }
	maps.DeleteFunc(a.pieces, func(_ cutout, k *cachedPiece) bool { return stale(k) })
	for source, k := range a.textures {
		if stale(k) {
			k.Texture.Deallocate()
			delete(a.textures, source)
		}
	}
}

func (a *art) standInImage() *image.NRGBA {
	if a.standIns == nil {
		a.standIns = content.StandInSheet()
	}
	return a.standIns
}

func (a *art) standInSheet() *ebiten.Image { return a.texture(a.standInImage()) }

func (a *art) builtIn(name string) *image.NRGBA {
	if a.builtIns[name] == nil {
		a.builtIns[name] = content.BuiltIn(name)
	}
	return a.builtIns[name]
}

func (a *art) texture(source *image.NRGBA) *ebiten.Image {
	t := a.textures[source]
	if t == nil {
		t = &cachedPiece{Piece: ui.Piece{Texture: upload(source)}}
		a.textures[source] = t
	}
	t.drawn = a.frame
	return t.Texture
}

// upload makes a texture from an image. It converts a band of rows at a time, since a second copy of a large image
// would take 64 MiB.
func upload(source *image.NRGBA) *ebiten.Image {
	const bandRows = 64
	texture := ebiten.NewImageWithOptions(source.Rect, &ebiten.NewImageOptions{Unmanaged: true})
	band := image.NewRGBA(image.Rect(0, 0, source.Rect.Dx(), bandRows))
	for top := source.Rect.Min.Y; top < source.Rect.Max.Y; top += bandRows {
		rows := ui.Box(image.Pt(source.Rect.Min.X, top), band.Rect.Size()).Intersect(source.Rect)
		draw.Draw(band, band.Rect, source, rows.Min, draw.Src)
		if part, ok := texture.SubImage(rows).(*ebiten.Image); ok {
			part.WritePixels(band.Pix[:rows.Dy()*band.Stride])
		}
	}
	return texture
}

// piece returns the texture and the rectangle to draw a cutout from. A cutout that does not fit on the sheet is drawn
// straight from its image, and so is not recoloured.
func (a *art) piece(c cutout) ui.Piece {
	p := a.pieces[c]
	if p == nil {
		if max(c.part.Dx(), c.part.Dy()) > maxCutoutSide || a.sheet.Pages() == maxPages {
			return ui.Piece{Texture: a.texture(c.source), Src: c.part}
		}
		pixels := c.source.SubImage(c.part)
		if c.isBody {
			pixels = gani.Recolour(gani.CutBody(c.source, c.part), c.colours)
		}
		p = &cachedPiece{Piece: a.sheet.Add(pixels, c.part)}
		a.pieces[c] = p
	}
	p.drawn = a.frame
	return p.Piece
}
