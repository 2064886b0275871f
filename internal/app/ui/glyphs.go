package ui

import (
	"image"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// subpixels is how many positions within a pixel a glyph is drawn at, which keeps small text evenly spaced.
const subpixels = 4

// glyphs holds the faces in use, and a sheet of their glyphs. Fills are drawn from a white pixel on the same sheet, so
// that a panel and its text take one draw call.
type glyphs struct {
	faces      [fontCount]*face
	sheet      Sheet
	whitePixel Piece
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
	shifted [subpixels]glyph
}

// glyph is a letter's picture, and its offset from the pen. It has no texture until it is first drawn.
type glyph struct {
	Piece
	offset image.Point
}

func (f Font) ttf() []byte {
	switch f {
	case Strong, SmallStrong, Title:
		return gobold.TTF
	case Mono:
		return gomono.TTF
	default:
		return goregular.TTF
	}
}

func (g *glyphs) face(f Font, size int) *face {
	if g.faces[f] == nil || g.faces[f].size != size {
		g.faces[f] = newFace(f.ttf(), size)
	}
	return g.faces[f]
}

func newFace(ttf []byte, size int) *face {
	parsed, _ := opentype.Parse(ttf) // The fonts are compiled in, so this cannot fail.
	sized, _ := opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(size), DPI: 72})
	return &face{Face: sized, size: size, others: map[rune]*letter{}}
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
		l.advance, _ = f.GlyphAdvance(r)
		if int(r) < len(f.ascii) {
			f.ascii[r] = l
		} else {
			f.others[r] = l
		}
	}
	return l
}

func (g *glyphs) glyph(f *face, r rune, shift int) *glyph {
	made := &f.letter(r).shifted[shift]
	if made.Texture == nil {
		box, mask, from, _, _ := f.Glyph(fixed.Point26_6{X: fixed.Int26_6(shift * 64 / subpixels)}, r)
		*made = glyph{g.add(mask, Box(from, box.Size())), box.Min}
	}
	return made
}

// white returns a white pixel on the sheet's newest page.
func (g *glyphs) white() Piece {
	if g.whitePixel.Texture == nil || g.whitePixel.Texture != g.sheet.page {
		g.whitePixel = g.add(image.White, image.Rect(0, 0, 3, 3))
		g.whitePixel.Src = g.whitePixel.Src.Inset(1)
	}
	return g.whitePixel
}

func (g *glyphs) add(picture image.Image, part image.Rectangle) Piece {
	g.sheet.PageSize = image.Pt(512, 512)
	return g.sheet.Add(picture, part)
}
