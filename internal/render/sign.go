package render

import (
	"fmt"
	"image"
	"strings"

	"lintel/internal/app/ui"
	"lintel/internal/game"
	"lintel/internal/game/player"
	"lintel/internal/level"
)

const (
	signWidth ui.Dp = 560
	// signPadding is what a card takes on either side of its text.
	signPadding ui.Dp = 10
	// signGap lies between the text and the footer.
	signGap ui.Dp = 4
	// signPageLines is the most lines on a page. It equals two of the original client's pages.
	signPageLines = 6
)

// Sign shows the text that the player is reading, a page at a time.
type Sign struct {
	text string
	// glyphs is the text as lines of glyph numbers, or nil if the text has a character with no glyph.
	glyphs []string
	// letters is the world's font that lines was wrapped for, or nil for Lintel's own font.
	letters *letters
	// lines is the text, wrapped so that each line fits lineSize.
	lines    []string
	lineSize image.Point
	// first is the top line of the page, and perPage how many lines fitted when it was last drawn.
	first, perPage int
}

// Show sets the text that is being read, which may be empty. A new text starts on its first page.
func (s *Sign) Show(reading player.Reading) {
	if reading.Text != s.text {
		*s = Sign{text: reading.Text}
		s.glyphs, _ = level.GlyphLines(reading.Spelt)
	}
}

// NextPage turns to the next page, and reports whether there was one.
func (s *Sign) NextPage() bool {
	if s.first+s.perPage >= len(s.lines) {
		return false
	}
	s.first += s.perPage
	return true
}

// PreviousPage turns back a page, unless the first page is showing.
func (s *Sign) PreviousPage() { s.first = max(0, s.first-s.perPage) }

// DrawSign draws a sign's page above or below the player's figure. how says what turns the page, as
// "press Space" does.
func (r *Renderer) DrawSign(c ui.Canvas, g *game.Game, s *Sign, figure image.Rectangle, how string) {
	font := r.lettersOf(g) // This comes first, so that the font is fetched before any sign is read.
	switch {
	case s.text == "":
	case font != nil && s.glyphs != nil:
		s.drawInLetters(c, &r.art, font, figure, how)
	default:
		s.drawPlain(c, figure, how)
	}
}

func (s *Sign) drawPlain(c ui.Canvas, figure image.Rectangle, how string) {
	box := newSignBox(c)
	padding := c.Px(signPadding)
	s.wrap(c, nil, image.Pt(box.width-2*padding, c.Line(ui.Large)))
	page := s.fit(&box, figure, 2*padding+footerHeight(c))
	card := ui.Card{Border: ui.Accent, Width: box.width}
	card.Add(strings.Join(page, "\n"), ui.Large, ui.Ink)
	card.Add(s.footer(how), ui.Small, ui.Faint)
	c.Card(card, box.place(c.CardSize(card)))
}

func (s *Sign) drawInLetters(c ui.Canvas, art *art, font *letters, figure image.Rectangle, how string) {
	box := newSignBox(c)
	padding := c.Px(signPadding)
	s.wrap(c, font, image.Pt(box.width-4*padding, letterHeight*letterZoom(c)))
	frame := 4*padding + footerHeight(c)
	page := s.fit(&box, figure, frame)
	size := image.Pt(c.Width(s.footer(how), ui.Small)+2*padding, frame+len(page)*s.lineSize.Y)
	for _, line := range page {
		size.X = max(size.X, font.width(line)*letterZoom(c)+4*padding)
	}
	sheet := c.Card(ui.Card{Border: ui.Accent}, box.place(size))
	sheet.Max.Y -= footerHeight(c)
	font.draw(c, art, page, sheet, padding)
	c.Text(s.footer(how), image.Pt(sheet.Min.X, sheet.Max.Y+c.Px(signGap)), ui.Small, ui.Faint)
}

func footerHeight(c ui.Canvas) int { return c.Px(signGap) + c.Line(ui.Small) }

// signBox is where a sign may be drawn.
type signBox struct {
	view image.Rectangle
	// width is the widest that the sign may be, and room is the free height on its side of the player.
	width, room int
	// isBelow is set if the sign goes below the player, and isPaged if it has several pages.
	isBelow, isPaged bool
}

func newSignBox(c ui.Canvas) signBox {
	view := c.Bounds().Inset(c.Px(12))
	return signBox{view: view, width: min(c.Px(signWidth), view.Dx())}
}

// fit puts the box below a figure or, if there is too little room, above, and returns the lines of the current page.
// frame is the height of everything in the box but those lines.
func (s *Sign) fit(box *signBox, figure image.Rectangle, frame int) []string {
	roomBelow := box.view.Max.Y - figure.Max.Y
	roomAbove := figure.Min.Y - box.view.Min.Y
	box.isBelow = roomBelow >= min(frame+min(len(s.lines), signPageLines)*s.lineSize.Y, roomAbove)
	box.room = roomAbove
	if box.isBelow {
		box.room = roomBelow
	}
	s.perPage = min(max((box.room-frame)/s.lineSize.Y, 1), signPageLines)
	box.isPaged = len(s.lines) > s.perPage

	// Every page has the same size, so that the box keeps still.
	page := make([]string, min(len(s.lines), s.perPage))
	copy(page, s.lines[s.first:])
	return page
}

func (b signBox) place(size image.Point) image.Rectangle {
	if b.isPaged {
		size.X = b.width
	}
	margin := min(b.view.Dy()/12, b.room-size.Y)
	corner := image.Pt(ui.Centre(b.view).X-size.X/2, b.view.Min.Y+margin)
	if b.isBelow {
		corner.Y = b.view.Max.Y - margin - size.Y
	}
	return ui.Within(ui.Box(corner, size), b.view)
}

// lettersOf returns the font that scripts have chosen for signs, or nil if there is no usable one.
func (r *Renderer) lettersOf(g *game.Game) *letters {
	name := g.Scripts().Scene().Letters
	if name == "" {
		return nil
	}
	if source := r.art.library.Image(name); r.letters == nil || r.letters.source != source {
		r.letters = newLetters(source)
	}
	return r.letters
}

// wrap breaks the text anew if the window or the font has changed, and keeps the reader's place in it.
func (s *Sign) wrap(c ui.Canvas, font *letters, lineSize image.Point) {
	if lineSize == s.lineSize && font == s.letters {
		return
	}
	lines := c.WrapAll(s.text, ui.Large, lineSize.X)
	if font != nil {
		lines = font.wrap(s.glyphs, lineSize.X/letterZoom(c))
	}
	s.first = s.first * len(lines) / max(1, len(s.lines))
	s.lines = lines
	s.lineSize = lineSize
	s.letters = font
}

func (s *Sign) footer(how string) string {
	pagesOf := func(lines int) int { return (lines + s.perPage - 1) / s.perPage }
	before := pagesOf(s.first)
	left := pagesOf(len(s.lines) - s.first)
	advice := "Walk away, or " + how
	if left > 1 {
		advice = strings.ToUpper(how[:1]) + how[1:] + " for more"
	}
	if before+left == 1 {
		return advice
	}
	return fmt.Sprintf("Page %d of %d  ·  %s", before+1, before+left, advice)
}
