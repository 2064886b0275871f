package ui

import (
	"bytes"
	"image"
	"math"
	"sort"
	"strings"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
)

// maxTextLength is the most of a text that is ever laid out. Servers choose much of what is shown.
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

type fonts [fontCount]*text.GoTextFace

func newFonts() fonts {
	load := func(ttf []byte) *text.GoTextFaceSource {
		source, err := text.NewGoTextFaceSource(bytes.NewReader(ttf))
		if err != nil {
			panic(err) // The fonts are compiled in.
		}
		return source
	}
	regular, bold, mono := load(goregular.TTF), load(gobold.TTF), load(gomono.TTF)
	return fonts{
		Body: {Source: regular}, Strong: {Source: bold}, Small: {Source: regular}, SmallStrong: {Source: bold},
		Mono: {Source: mono}, Large: {Source: regular}, Title: {Source: bold},
	}
}

func (c Canvas) face(font Font) *text.GoTextFace {
	face := c.fonts[font]
	face.Size = float64(c.Px(font.size()))
	return face
}

// Line is the height of a line of text.
func (c Canvas) Line(font Font) int { return c.Px(font.size()) * 7 / 5 }

// Width is the width of one line of text.
func (c Canvas) Width(s string, font Font) int {
	return int(math.Ceil(text.AdvanceAt(s, len(s), c.face(font))))
}

// Text draws one line with its top-left corner at a point.
func (c Canvas) Text(s string, at image.Point, font Font, colour Colour) {
	var options text.DrawOptions
	options.GeoM.Translate(float64(at.X), float64(at.Y+c.Px(font.size())/8))
	Tint(&options.ColorScale, colour.NRGBA())
	text.Draw(c.Image, s, c.face(font), &options)
}

// TextIn draws one line in the middle of a rectangle.
func (c Canvas) TextIn(s string, r image.Rectangle, font Font, colour Colour) {
	c.Text(s, Centred(Centre(r), image.Pt(c.Width(s, font), c.Line(font))).Min, font, colour)
}

// TagSize is the size that Tag needs for a text.
func (c Canvas) TagSize(s string, font Font) image.Point {
	return image.Pt(c.Width(s, font), c.Line(font)).Add(c.Pt(10, 2))
}

// Tag draws one line on a dark plate, so that it can be read over anything.
func (c Canvas) Tag(s string, r image.Rectangle, font Font, colour Colour) {
	c.Plate(r, Night.Alpha(0xD8))
	c.TextIn(s, r, font, colour)
}

// prefix is the length in bytes of the most of s that fits a width, and at least one character.
func (c Canvas) prefix(s string, font Font, width int) int {
	var ends []int
	for i := range s {
		if ends = append(ends, i); len(ends) > width { // No character is narrower than a pixel.
			break
		}
	}
	if len(ends) <= width {
		ends = append(ends, len(s))
	}
	face := c.face(font)
	s = s[:ends[len(ends)-1]]
	over := sort.Search(len(ends), func(i int) bool { return text.AdvanceAt(s, ends[i], face) > float64(width) })
	return ends[min(max(over-1, 1), len(ends)-1)]
}

func bounded(s string) string { return strings.ToValidUTF8(s[:min(len(s), maxTextLength)], "") }

// Fit shortens a line to a width, with an ellipsis.
func (c Canvas) Fit(s string, font Font, width int) string {
	if s = bounded(s); c.Width(s, font) <= width {
		return s
	}
	return s[:c.prefix(s, font, max(1, width-c.Width("…", font)))] + "…"
}

// Wrap breaks text into lines of a width: at its line breaks, at spaces, and within a word if it must.
func (c Canvas) Wrap(s string, font Font, width int) []string {
	var lines []string
	for rest := range strings.SplitSeq(bounded(s), "\n") {
		for c.Width(rest, font) > width && rest != "" {
			end := c.prefix(rest, font, max(1, width))
			if space := strings.LastIndexByte(rest[:min(end+1, len(rest))], ' '); space > 0 {
				end = space
			}
			lines, rest = append(lines, rest[:end]), strings.TrimLeft(rest[end:], " ")
		}
		lines = append(lines, rest)
	}
	return lines
}

// Sentence makes an error's text fit to stand alone: a capital, and a full stop.
func Sentence(s string) string {
	if s == "" {
		return s
	}
	if first, _, _ := strings.Cut(s, " "); !strings.Contains(first, ".") && s[0] < 0x80 { // A file's name keeps its case.
		s = strings.ToUpper(s[:1]) + s[1:]
	}
	if !strings.ContainsAny(s[len(s)-1:], ".!?") {
		s += "."
	}
	return s
}
