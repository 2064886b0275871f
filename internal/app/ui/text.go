package ui

import (
	"image"
	"strings"
	"unicode/utf8"

	"golang.org/x/image/math/fixed"
)

// maxTextLength is how many bytes of a text are laid out, at most. The limit is needed because servers choose much of
// what is shown.
const maxTextLength = 2000

// Font is a typeface at a size.
type Font uint8

// The fonts.
const (
	Body Font = iota
	Strong
	Small
	SmallStrong
	Mono
	Large
	Title
	fontCount
)

func (f Font) size() Dp {
	return [...]Dp{Body: 14, Strong: 14, Small: 12, SmallStrong: 12, Mono: 12, Large: 19, Title: 26}[f]
}

func (c Canvas) face(font Font) *face { return c.painter.glyphs.face(font, c.Px(font.size())) }

// Line returns the height of a line of text.
func (c Canvas) Line(font Font) int { return c.Px(font.size()) * 7 / 5 }

// Width returns the width of one line of text.
func (c Canvas) Width(s string, font Font) int {
	face := c.face(font)
	width := fixed.Int26_6(0)
	for _, r := range s {
		width += face.letter(r).advance
	}
	return width.Ceil()
}

// Text draws one line with its top-left corner at a point.
func (c Canvas) Text(s string, at image.Point, font Font, colour Colour) {
	face := c.face(font)
	pen := fixed.Int26_6(0)
	at.Y += face.size * 17 / 16 // Move down to the baseline.
	for _, r := range s {
		glyph := c.painter.glyphs.glyph(face, r, int(pen%64)*subpixels/64)
		corner := at.Add(glyph.offset).Add(image.Pt(pen.Floor(), 0))
		c.Draw(Box(corner, glyph.Src.Size()), glyph.Texture, glyph.Src, colour.NRGBA(), Over)
		pen += face.letter(r).advance
	}
}

// TextIn draws one line in the middle of a rectangle.
func (c Canvas) TextIn(s string, r image.Rectangle, font Font, colour Colour) {
	c.Text(s, Centred(Centre(r), image.Pt(c.Width(s, font), c.Line(font))).Min, font, colour)
}

// TagSize returns the size that Tag needs for a text.
func (c Canvas) TagSize(s string, font Font) image.Point {
	return image.Pt(c.Width(s, font), c.Line(font)).Add(c.Pt(10, 2))
}

// Tag draws one line on a dark plate, so that it can be read over anything.
func (c Canvas) Tag(s string, r image.Rectangle, font Font, colour Colour) {
	c.FillRounded(r, Night.Alpha(0xD8))
	c.TextIn(s, r, font, colour)
}

// fittingLength returns the length in bytes of the longest start of s that fits a width. That is at least one
// character.
func (c Canvas) fittingLength(s string, font Font, width int) int {
	face := c.face(font)
	used := fixed.Int26_6(0)
	for i, r := range s {
		used += face.letter(r).advance
		if i > 0 && used.Ceil() > width {
			return i
		}
	}
	return len(s)
}

func truncated(s string) string { return strings.ToValidUTF8(s[:min(len(s), maxTextLength)], "") }

// Fit shortens a line to a width, with an ellipsis.
func (c Canvas) Fit(s string, font Font, width int) string {
	s = truncated(s)
	if c.Width(s, font) <= width {
		return s
	}
	return s[:c.fittingLength(s, font, max(1, width-c.Width("…", font)))] + "…"
}

// Wrap breaks text into lines that fit a width. It breaks at line breaks, at spaces, and within a word if it must.
func (c Canvas) Wrap(s string, font Font, width int) []string {
	return c.WrapAll(truncated(s), font, width)
}

// WrapAll wraps as Wrap does, but does not cut the text at maxTextLength. Keep the result, since a long text is too
// slow to wrap on every frame.
func (c Canvas) WrapAll(s string, font Font, width int) []string {
	var lines []string
	for rest := range strings.SplitSeq(s, "\n") {
		for {
			end := c.fittingLength(rest, font, max(1, width))
			if end == len(rest) {
				break
			}
			if space := strings.LastIndexByte(rest[:end+1], ' '); space > 0 {
				end = space
			}
			lines = append(lines, rest[:end])
			rest = strings.TrimLeft(rest[end:], " ")
		}
		lines = append(lines, rest)
	}
	return lines
}

// Sentence turns an error's text into a sentence, with a capital and a full stop. A leading file name keeps its case.
func Sentence(s string) string {
	if s == "" {
		return s
	}
	first, _, _ := strings.Cut(s, " ")
	isFileName := strings.Contains(first, ".")
	if !isFileName && s[0] < utf8.RuneSelf {
		s = strings.ToUpper(s[:1]) + s[1:]
	}
	if last, _ := utf8.DecodeLastRuneInString(s); !strings.ContainsRune(".!?…", last) {
		s += "."
	}
	return s
}
