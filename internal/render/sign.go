package render

import (
	"fmt"
	"image"
	"strings"

	"lintel/internal/ui"
)

const (
	signWidth ui.Dp = 560
	// signPadding is what a card takes on either side of its text.
	signPadding ui.Dp = 10
	// signPageLines is the most lines on a page: two of the original client's.
	signPageLines = 6
)

// Sign shows the text that the player is reading, a page at a time.
type Sign struct {
	text string
	// lines is the text, wrapped to hold lineSize.
	lines    []string
	lineSize image.Point
	// first is the top line of the page, and perPage how many lines fitted when it was last drawn.
	first, perPage int
}

// Show sets the text, which is "" for none. A new text starts on its first page.
func (s *Sign) Show(text string) {
	if text != s.text {
		*s = Sign{text: text}
	}
}

// NextPage reports false if there is none.
func (s *Sign) NextPage() bool {
	if s.first+s.perPage >= len(s.lines) {
		return false
	}
	s.first += s.perPage
	return true
}

// PreviousPage does nothing on the first page.
func (s *Sign) PreviousPage() { s.first = max(0, s.first-s.perPage) }

// Draw draws the page below the player or, if there is too little room, above. The key is the one that turns it.
func (s *Sign) Draw(c ui.Canvas, player image.Rectangle, key string) {
	if s.text == "" {
		return
	}
	view := c.Bounds().Inset(c.Px(12))
	card := ui.Card{Border: ui.Accent, Width: min(c.Px(signWidth), view.Dx())}
	line := c.Line(ui.Large)
	s.wrap(c, image.Pt(card.Width-2*c.Px(signPadding), line))

	frame := 2*c.Px(signPadding) + c.Px(4) + c.Line(ui.Small)
	roomBelow := view.Max.Y - player.Max.Y
	roomAbove := player.Min.Y - view.Min.Y
	below := roomBelow >= min(frame+min(len(s.lines), signPageLines)*line, roomAbove)
	room := roomAbove
	if below {
		room = roomBelow
	}
	s.perPage = min(max((room-frame)/line, 1), signPageLines)

	// Every page has the same size, so that the box keeps still.
	page := make([]string, min(len(s.lines), s.perPage))
	copy(page, s.lines[s.first:])
	card.Add(strings.Join(page, "\n"), ui.Large, ui.Ink)
	card.Add(s.footer(key), ui.Small, ui.Faint)
	size := c.CardSize(card)
	if len(s.lines) > s.perPage {
		size.X = card.Width
	}
	margin := min(view.Dy()/12, room-size.Y)
	corner := image.Pt(ui.Centre(view).X-size.X/2, view.Min.Y+margin)
	if below {
		corner.Y = view.Max.Y - margin - size.Y
	}
	c.Card(card, ui.Within(ui.Box(corner, size), view))
}

// wrap breaks the text anew if the window has changed, and keeps the reader's place in it.
func (s *Sign) wrap(c ui.Canvas, lineSize image.Point) {
	if lineSize == s.lineSize {
		return
	}
	lines := c.WrapAll(s.text, ui.Large, lineSize.X)
	s.first = s.first * len(lines) / max(1, len(s.lines))
	s.lines = lines
	s.lineSize = lineSize
}

func (s *Sign) footer(key string) string {
	pagesOf := func(lines int) int { return (lines + s.perPage - 1) / s.perPage }
	before := pagesOf(s.first)
	left := pagesOf(len(s.lines) - s.first)
	advice := "Walk away, or press " + key
	if left > 1 {
		advice = "Press " + key + " for more"
	}
	if before+left == 1 {
		return advice
	}
	return fmt.Sprintf("Page %d of %d  ·  %s", before+1, before+left, advice)
}
