package render

import (
	"image"
	"image/color"
	"strings"

	"lintel/internal/app/ui"
	"lintel/internal/level"
)

// A world's image of letters has the glyphs of signs in rows of cells. Below them are the parts of the sign's frame.
const (
	letterWidth, letterHeight = 16, 32
	lettersAcross             = 16
	// paperX and paperY locate a pixel of the sign's background, which gives the colour of the paper.
	paperX, paperY = 72, 212
	// letterGap is the space after each letter, and spaceWidth is the width of an empty cell.
	letterGap, spaceWidth = 2, 8
)

// letters is a world's own font for signs. The texts that its methods take have one byte for each glyph's number.
type letters struct {
	source *image.NRGBA
	paper  color.NRGBA
	widths [level.SignGlyphs]int
}

// newLetters measures the glyphs in an image. It returns nil if the image is missing, or too small to hold them all.
func newLetters(source *image.NRGBA) *letters {
	if source == nil || !letterCell(level.SignGlyphs-1).In(source.Rect) {
		return nil
	}
	l := &letters{source: source, paper: color.NRGBA{0xFF, 0xF7, 0xCE, 0xFF}}
	space := letterCell(level.SpaceGlyph).Min
	blank := source.NRGBAAt(space.X, space.Y)
	for _, paper := range [...]color.NRGBA{source.NRGBAAt(paperX, paperY), blank} {
		if paper.A == 0xFF {
			l.paper = paper
		}
	}
	for glyph := range l.widths {
		l.widths[glyph] = l.measure(letterCell(byte(glyph)), blank)
	}
	return l
}

func letterCell(glyph byte) image.Rectangle {
	corner := image.Pt(int(glyph)%lettersAcross*letterWidth, int(glyph)/lettersAcross*letterHeight)
	return ui.Box(corner, image.Pt(letterWidth, letterHeight))
}

// measure returns how far a cell's glyph advances the pen. The halves of a wide symbol fill their cells, and so meet
// with no gap.
func (l *letters) measure(cell image.Rectangle, blank color.NRGBA) int {
	for x := cell.Max.X - 1; x >= cell.Min.X; x-- {
		for y := cell.Min.Y; y < cell.Max.Y; y++ {
			if pixel := l.source.NRGBAAt(x, y); pixel.A != 0 && pixel != blank {
				return min(x+1-cell.Min.X+letterGap, letterWidth)
			}
		}
	}
	return spaceWidth
}

// letterZoom returns the zoom for a world's letters. It is a whole number, so that they stay sharp.
func letterZoom(c ui.Canvas) int { return max(c.Px(1), 1) }

func (l *letters) width(glyphs string) (width int) {
	for _, glyph := range []byte(glyphs) {
		width += l.widths[glyph]
	}
	return width
}

// wrap breaks the lines that are wider than most, which is in the image's pixels. It breaks at a space where it can.
func (l *letters) wrap(lines []string, most int) (wrapped []string) {
	for _, line := range lines {
		var start, width int
		for at := 0; at < len(line); at++ {
			width += l.widths[line[at]]
			if width <= most || at == start {
				continue
			}
			end := at
			next := at
			if space := strings.LastIndexByte(line[start:at+1], level.SpaceGlyph); space > 0 {
				end = start + space
				next = end + 1
			}
			wrapped = append(wrapped, line[start:end])
			start = next
			width = l.width(line[start : at+1])
		}
		wrapped = append(wrapped, line[start:])
	}
	return wrapped
}

// draw fills a rectangle with paper, and writes lines on it within a margin.
func (l *letters) draw(c ui.Canvas, art *art, lines []string, sheet image.Rectangle, margin int) {
	c.FillRounded(sheet, l.paper)
	zoom := letterZoom(c)
	for row, line := range lines {
		at := sheet.Min.Add(image.Pt(margin, margin+row*letterHeight*zoom))
		for _, glyph := range []byte(line) {
			cell := letterCell(glyph)
			cell.Max.X = cell.Min.X + l.widths[glyph]
			c.Draw(ui.Box(at, cell.Size().Mul(zoom)), art.texture(l.source), cell, ui.White.NRGBA(), ui.Over)
			at.X += cell.Dx() * zoom
		}
	}
}
