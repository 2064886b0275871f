package ui

import (
	"fmt"
	"image"
	"slices"

	"lintel/internal/base/geom"
)

const (
	maxNotices = 3
	noticeTime = 5 * geom.Second
)

// Notices shows short messages along the top of the view. They take no input, and disappear by themselves.
type Notices struct{ shown []notice }

type notice struct {
	text   string
	colour Colour
	left   geom.Ticks
}

// Add shows a message, for longer if there is more to read.
func (n *Notices) Add(text string, colour Colour) {
	text = fmt.Sprintf("%.300s", text)
	n.shown = slices.DeleteFunc(n.shown, func(old notice) bool { return old.text == text })
	n.shown = append(n.shown, notice{text, colour, noticeTime + geom.Ticks(2*len(text))})
	n.shown = n.shown[max(0, len(n.shown)-maxNotices):]
}

// Texts lists what is shown, oldest first.
func (n *Notices) Texts() []string {
	var texts []string
	for _, each := range n.shown {
		texts = append(texts, each.text)
	}
	return texts
}

// Tick ages the messages.
func (n *Notices) Tick() {
	for i := range n.shown {
		n.shown[i].left--
	}
	n.shown = slices.DeleteFunc(n.shown, func(old notice) bool { return old.left <= 0 })
}

// Draw draws the messages, newest first. It stops before they would cover the middle of the view.
func (n *Notices) Draw(c Canvas) {
	view := c.Bounds().Inset(c.Px(10))
	top := view.Min.Y
	for _, each := range slices.Backward(n.shown) {
		card := Card{Border: each.colour, Width: min(view.Dx(), c.Px(620))}
		card.Add(each.text, Body, Ink)
		size := c.CardSize(card)
		if top > view.Min.Y && top+size.Y > view.Min.Y+view.Dy()/3 {
			return
		}
		c.Card(card, Box(image.Pt(Centre(view).X-size.X/2, top), size))
		top += size.Y + c.Px(6)
	}
}
