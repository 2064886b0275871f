package ui

import (
	"image"
	"image/color"
	"math"
	"strings"

	"lintel/internal/media/typeface"
)

const (
	// largestGlyph is the largest size at which glyphs are made. Larger letters are stretched from that size.
	largestGlyph = 96
	// maxNewGlyphs is how many glyphs may be made in one frame. The rest appear in the next frames.
	maxNewGlyphs = 300
	// maxLetteringPages is how many pages the sheet may grow to before it is cleared.
	maxLetteringPages = 32
)

// lettering caches the glyphs of scripts' text, which can have any size.
type lettering struct {
	glyphs glyphs
	faces  map[sizedFace]*face
	ruler  typeface.Ruler
	made   int
}

type sizedFace struct {
	face typeface.Face
	size int
}

func (l *lettering) nextFrame() {
	l.made = 0
	if l.faces == nil || l.glyphs.sheet.Pages() > maxLetteringPages {
		l.glyphs.sheet.Clear()
		l.faces = map[sizedFace]*face{}
	}
}

func (l *lettering) glyph(key sizedFace, r rune, shift int) (made *glyph, ok bool) {
	if l.faces[key] == nil {
		l.faces[key] = newFace(key.face.TTF(), key.size)
	}
	if l.faces[key].letter(r).shifted[shift].Texture == nil {
		if l.made == maxNewGlyphs {
			return nil, false
		}
		l.made++
	}
	return l.glyphs.glyph(l.faces[key], r, shift), true
}

// Lettering is a script's text. At a Zoom of 1 it has the size that package typeface measures.
type Lettering struct {
	Text  string
	Style typeface.Style
	Zoom  float64
}

// LetteringBox returns the rectangle that a text fills. The point at is on its top edge: at the left, the middle or the
// right, by the text's alignment.
func (c Canvas) LetteringBox(l Lettering, at image.Point) image.Rectangle {
	width := c.painter.lettering.ruler.Width(l.Style.Face, l.Text) * l.Zoom
	height := float64((strings.Count(l.Text, "\n")+1)*typeface.LineHeight) * l.Zoom
	at.X -= int(width * float64(l.Style.Alignment) / 2)
	return Box(at, image.Pt(int(math.Ceil(width)), int(math.Ceil(height))))
}

// Letter draws a script's text in the rectangle that LetteringBox gives.
func (c Canvas) Letter(l Lettering, at image.Point, colour color.NRGBA, blend Blend) {
	const baseline, underline, strike = 19, 21, 13
	for row, line := range strings.Split(l.Text, "\n") {
		down := func(y int) int { return at.Y + int(math.Round(float64(row*typeface.LineHeight+y)*l.Zoom)) }
		l.Text = line
		box := c.LetteringBox(l, at)
		c.letterLine(l, image.Pt(box.Min.X, down(baseline)), colour, blend)
		rule := func(y int) {
			white := c.painter.glyphs.white()
			bar := Box(image.Pt(box.Min.X, down(y)), image.Pt(box.Dx(), max(1, int(1.5*l.Zoom))))
			c.Draw(bar, white.Texture, white.Src, colour, blend)
		}
		if l.Style.Underline {
			rule(underline)
		}
		if l.Style.Strike {
			rule(strike)
		}
	}
}

func (c Canvas) letterLine(l Lettering, start image.Point, colour color.NRGBA, blend Blend) {
	all := &c.painter.lettering
	size := max(1, int(math.Round(typeface.Size*l.Zoom)))
	key := sizedFace{l.Style.Face, min(size, largestGlyph)}
	stretch := func(p image.Point) image.Point { return p.Mul(size).Div(key.size) }
	pen := 0.0
	for _, r := range l.Text {
		whole, fraction := math.Modf(pen)
		if g, ok := all.glyph(key, r, int(fraction*subpixels)); ok {
			corner := start.Add(stretch(g.offset)).Add(image.Pt(int(whole), 0))
			c.Draw(Box(corner, stretch(g.Src.Size())), g.Texture, g.Src, colour, blend)
		}
		pen += all.ruler.Advance(l.Style.Face, r) * l.Zoom
	}
}
