package ui

import (
	"image"

	"lintel/internal/base/geom"
)

const (
	controlHeight Dp = 36
	controlInset  Dp = 12

	primaryFill Colour = 0x35543C
)

// Widget is a part of a Form.
type Widget interface {
	height(c Canvas, width int) int
	draw(c Canvas, box image.Rectangle, state widgetState)
}

// Control is a widget that can have the focus.
type Control interface {
	Widget
	// update is called on each tick while the control has the focus, and reports whether the control used the input.
	update(in Input, box image.Rectangle) bool
}

// widgetState is the state that a widget is drawn in.
type widgetState struct{ focused, hovered bool }

func (s widgetState) frame(c Canvas, box image.Rectangle, fill Colour) {
	border := Border
	if s.hovered {
		border = Faint
	}
	width := c.Px(1)
	if s.focused {
		border = Accent
		width = c.Px(2)
	}
	c.FillRounded(box, border.NRGBA())
	c.FillRounded(box.Inset(width), fill.NRGBA())
}

// Label is a widget of wrapped text. An empty label takes no room.
type Label Paragraph

func (l *Label) height(c Canvas, width int) int {
	if l.Text == "" {
		return 0
	}
	return len(c.Wrap(l.Text, l.Font, width)) * c.Line(l.Font)
}

func (l *Label) draw(c Canvas, box image.Rectangle, _ widgetState) {
	c.Column(box).Paragraph(l.Text, l.Font, l.Colour)
}

// Button is a control that calls Press. With a Note or a Detail, it is drawn as an entry of a list.
type Button struct {
	Label string
	// Note is on the right, and Detail on a second line.
	Note, Detail string
	// Primary highlights the button that most players want next.
	Primary bool
	Press   func()
}

func (b *Button) height(c Canvas, _ int) int {
	if b.Detail != "" {
		return c.Px(controlHeight) + c.Line(Small)
	}
	return c.Px(controlHeight)
}

func (b *Button) draw(c Canvas, box image.Rectangle, state widgetState) {
	fill := Raised
	if b.Primary {
		fill = primaryFill
	}
	state.frame(c, box, fill)
	inset := c.Px(controlInset)
	inner := image.Rect(box.Min.X+inset, box.Min.Y, box.Max.X-inset, box.Min.Y+c.Px(controlHeight))
	if b.Note == "" && b.Detail == "" {
		c.TextIn(c.Fit(b.Label, Strong, inner.Dx()), inner, Strong, Ink)
		return
	}
	drawPair(c, inner, b.Label, b.Note)
	c.Text(c.Fit(b.Detail, Small, inner.Dx()), image.Pt(inner.Min.X, inner.Max.Y-c.Px(8)), Small, Faint)
}

func (b *Button) update(in Input, box image.Rectangle) bool {
	return pressIfActivated(in, box, b.Press)
}

func pressIfActivated(in Input, box image.Rectangle, press func()) bool {
	if in.activates(box) {
		press()
		return true
	}
	return false
}

// drawPair puts a name on the left of a line and its value on the right.
func drawPair(c Canvas, line image.Rectangle, name, value string) {
	y := Centre(line).Y - c.Line(Body)/2
	value = c.Fit(value, Body, line.Dx()*3/5)
	width := c.Width(value, Body)
	c.Text(c.Fit(name, Strong, line.Dx()-width-c.Px(8)), image.Pt(line.Min.X, y), Strong, Ink)
	c.Text(value, image.Pt(line.Max.X-width, y), Body, Accent)
}

// Choice is a value that is stepped through with left and right.
type Choice struct {
	Label string
	Value func() string
	// Step changes the value. It is called with 1 for the next value, or -1 for the previous one.
	Step func(by int)

	// back is the part of the control where a click steps backwards.
	back image.Rectangle
}

func (*Choice) height(c Canvas, _ int) int { return c.Px(controlHeight) }

func (h *Choice) draw(c Canvas, box image.Rectangle, state widgetState) {
	state.frame(c, box, Raised)
	inner := image.Rect(box.Min.X+c.Px(controlInset), box.Min.Y, box.Max.X-c.Px(controlInset), box.Max.Y)
	value := "◄  " + h.Value() + "  ►"
	drawPair(c, inner, h.Label, value)
	width := c.Width(value, Body)
	h.back = image.Rect(inner.Max.X-width-c.Px(16), box.Min.Y, inner.Max.X-width/2, box.Max.Y)
}

func (h *Choice) update(in Input, box image.Rectangle) bool {
	switch {
	case in.Arrow(geom.Left) || in.clickedIn(h.back):
		h.Step(-1)
	case in.Arrow(geom.Right) || in.activates(box):
		h.Step(1)
	default:
		return false
	}
	return true
}

// Switch returns a Choice between No and Yes.
func Switch(label string, isOn func() bool, set func(on bool)) *Choice {
	return Either(label, "No", "Yes", isOn, set)
}

// Either returns a Choice between two values.
func Either(label, first, second string, isSecond func() bool, set func(second bool)) *Choice {
	value := func() string {
		if isSecond() {
			return second
		}
		return first
	}
	return &Choice{Label: label, Value: value, Step: func(int) { set(!isSecond()) }}
}
