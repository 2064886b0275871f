package ui

import (
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

const (
	sheetSide = 512
	// shifts is how many positions within a pixel a glyph is drawn at, which keeps small text evenly spaced.
	shifts = 4
)

// glyphs has the faces in use, and a sheet of their glyphs. The sheet also has a white spot for
// fills, so that panels and their text are one run.
type glyphs struct {
	faces [fontCount]*face
	sheet *ebiten.Image
	// free is the rest of the sheet's current row.
	free image.Rectangle
}

// face is a font at a size in pixels.
type face struct {
	font.Face
	size   int
	ascii  [128]*letter
	others map[rune]*letter
}

type letter struct {
	advance fixed.Int26_6
	shifted [shifts]glyph
}

// glyph is a part of a sheet, and where that goes from the pen. Its sheet is nil until it has been drawn.
type glyph struct {
	sheet  *ebiten.Image
	src    image.Rectangle
	offset image.Point
}

func (g *glyphs) face(f Font, size int) *face {
	if g.faces[f] == nil || g.faces[f].size != size {
		ttf := [...][]byte{Body: goregular.TTF, Strong: gobold.TTF, Small: goregular.TTF, SmallStrong: gobold.TTF, Mono: gomono.TTF, Large: goregular.TTF, Title: gobold.TTF}[f]
		parsed, _ := opentype.Parse(ttf) // The fonts are compiled in.
		sized, _ := opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(size), DPI: 72})
		g.faces[f] = &face{Face: sized, size: size, others: map[rune]*letter{}}
	}
	return g.faces[f]
}

func (f *face) letter(r rune) *letter {
	var l *letter
	if int(r) < len(f.ascii) {
		l = f.ascii[r]
	} else {
		l = f.others[r]
	}
	if l == nil {
		l = &letter{}
		if l.advance, _ = f.GlyphAdvance(r); int(r) < len(f.ascii) {
			f.ascii[r] = l
		} else {
			f.others[r] = l
		}
	}
	return l
}

func (g *glyphs) glyph(f *face, r rune, shift int) *glyph {
	made := &f.letter(r).shifted[shift]
	if made.sheet == nil {
		box, mask, from, _, _ := f.Glyph(fixed.Point26_6{X: fixed.Int26_6(shift * 64 / shifts)}, r)
		src := g.place(box.Size())
		*made = glyph{g.sheet, src, box.Min}
		if !src.Empty() {
			pixels := image.NewRGBA(src)
			draw.DrawMask(pixels, src, image.White, image.Point{}, mask, from, draw.Src)
			g.write(pixels)
		}
	}
	return made
}

// white is the sheet, and a pixel of it that is white.
func (g *glyphs) white() (*ebiten.Image, image.Rectangle) {
	if g.sheet == nil {
		g.startSheet()
	}
	return g.sheet, image.Rect(1, 1, 2, 2)
}

func (g *glyphs) startSheet() {
	spot := image.NewRGBA(image.Rect(0, 0, 3, 3))
	draw.Draw(spot, spot.Rect, image.White, image.Point{}, draw.Src)
	g.sheet, g.free = ebiten.NewImage(sheetSide, sheetSide), image.Rect(4, 0, sheetSide, 4)
	g.write(spot)
}

// place finds room for a glyph. A sheet that is full lives on for as long as a face has glyphs on it.
func (g *glyphs) place(size image.Point) image.Rectangle {
	size = image.Pt(min(size.X, sheetSide/2), min(size.Y, sheetSide/2))
	if size.X > g.free.Dx() {
		g.free = image.Rect(0, g.free.Max.Y, sheetSide, g.free.Max.Y)
	}
	if g.sheet == nil || g.free.Min.Y+size.Y > sheetSide {
		g.startSheet()
	}
	room := Box(g.free.Min, size)
	g.free.Min.X, g.free.Max.Y = min(room.Max.X+1, sheetSide), max(g.free.Max.Y, room.Max.Y+1)
	return room
}

func (g *glyphs) write(pixels *image.RGBA) {
	if part, ok := g.sheet.SubImage(pixels.Rect).(*ebiten.Image); ok {
		part.WritePixels(pixels.Pix)
	}
}
