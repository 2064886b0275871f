// Package typeface measures the text that scripts show. The fonts are compiled in and the sums are in whole numbers,
// so a script gets the same widths on every machine, with or without a window.
package typeface

import (
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/gofont/gomonobolditalic"
	"golang.org/x/image/font/gofont/gomonoitalic"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

const (
	// LineHeight is the height of a line of text at a zoom of 1, in pixels.
	LineHeight = 24
	// Size is the font's size at a zoom of 1, in pixels.
	Size = 20
)

// Face is a set of the bits below. The zero Face is plain.
type Face uint8

// The bits of a Face.
const (
	Bold Face = 1 << iota
	Italic
	Mono
	faceCount
)

// TTF returns the face's font file.
func (f Face) TTF() []byte {
	return [faceCount][]byte{
		goregular.TTF, gobold.TTF, goitalic.TTF, gobolditalic.TTF,
		gomono.TTF, gomonobold.TTF, gomonoitalic.TTF, gomonobolditalic.TTF,
	}[f]
}

// Alignment says where a line lies about its position. Its value is the number of half-widths to the left.
type Alignment uint8

// The alignments.
const (
	Left Alignment = iota
	Centred
	Right
)

// Style is the face, alignment and decoration of a text.
type Style struct {
	Face              Face
	Alignment         Alignment
	Underline, Strike bool
}

// Parse returns the style for a font's name and a script's style letters. The name only decides whether the face has a
// fixed width.
func Parse(name, letters string) Style {
	var s Style
	name = strings.ToLower(name)
	for _, mono := range []string{"courier", "mono", "consol", "fixedsys", "terminal"} {
		if strings.Contains(name, mono) {
			s.Face = Mono
		}
	}
	for _, letter := range strings.ToLower(letters) {
		switch letter {
		case 'b':
			s.Face |= Bold
		case 'i':
			s.Face |= Italic
		case 'c':
			s.Alignment = Centred
		case 'r':
			s.Alignment = Right
		case 'u':
			s.Underline = true
		case 's':
			s.Strike = true
		}
	}
	return s
}

// Ruler measures text. The zero value is ready to use.
type Ruler struct {
	fonts    [faceCount]*sfnt.Font
	advances [faceCount]map[rune]fixed.Int26_6
}

// Advance returns how far a letter moves the pen at a zoom of 1, in pixels.
func (r *Ruler) Advance(face Face, letter rune) float64 {
	if r.fonts[face] == nil {
		r.fonts[face], _ = sfnt.Parse(face.TTF()) // The fonts are compiled in, so this cannot fail.
		r.advances[face] = map[rune]fixed.Int26_6{}
	}
	advance, known := r.advances[face][letter]
	if !known {
		glyph, _ := r.fonts[face].GlyphIndex(nil, letter)
		advance, _ = r.fonts[face].GlyphAdvance(nil, glyph, fixed.I(Size), font.HintingNone)
		r.advances[face][letter] = advance
	}
	return float64(advance) / 64
}

// Width returns the width of a text's longest line at a zoom of 1, in pixels.
func (r *Ruler) Width(face Face, s string) (widest float64) {
	for line := range strings.SplitSeq(s, "\n") {
		width := 0.0
		for _, letter := range line {
			width += r.Advance(face, letter)
		}
		widest = max(widest, width)
	}
	return widest
}
