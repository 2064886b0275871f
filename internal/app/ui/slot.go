package ui

import (
	"image"
	"strings"
)

const (
	slotHeight Dp = 72
	iconSide   Dp = 32
)

// Icon draws a picture in a box.
type Icon func(c Canvas, box image.Rectangle)

// Slot is a button with a picture above its label.
type Slot struct {
	Label string
	Icon  Icon
	// Chosen is set for the slot that is in use.
	Chosen bool
	Press  func()
}

func (*Slot) height(c Canvas, _ int) int { return c.Px(slotHeight) }

func (s *Slot) draw(c Canvas, box image.Rectangle, state widgetState) {
	fill := Raised
	if s.Chosen {
		fill = primaryFill
	}
	state.frame(c, box, fill)
	column := c.Column(box.Inset(c.Px(4)))
	width := column.Free.Dx()
	lines := c.Wrap(s.Label, Small, width)
	if len(lines) == 1 {
		column.Space(7)
	} else {
		lines = []string{lines[0], c.Fit(strings.Join(lines[1:], " "), Small, width)}
	}
	s.Icon(c, column.Take(c.Px(iconSide)))
	for _, line := range lines {
		c.TextIn(line, column.Take(c.Line(Small)), Small, Ink)
	}
}

func (s *Slot) update(in Input, box image.Rectangle) bool { return pressIfActivated(in, box, s.Press) }

// Exhibit is a picture with two lines of text beside it. It cannot be focused or pressed.
type Exhibit struct {
	Label, Detail string
	Icon          Icon
}

func (*Exhibit) height(c Canvas, _ int) int { return c.Px(controlHeight) }

func (e *Exhibit) draw(c Canvas, box image.Rectangle, _ widgetState) {
	e.Icon(c, Box(box.Min, image.Pt(c.Px(iconSide), box.Dy())))
	box.Min.X += c.Px(iconSide + 6)
	column := c.Column(box)
	column.Row(e.Label, Strong, Ink)
	column.Row(e.Detail, Small, Faint)
}
