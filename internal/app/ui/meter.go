package ui

import "image"

// Meter is a bar that fills as some work goes on, with a line of text on it. It is as high as a button.
type Meter struct {
	Text string
	// Share is how full the bar is, from 0 to 1.
	Share float64
}

func (*Meter) height(c Canvas, _ int) int { return c.Px(controlHeight) }

func (m *Meter) draw(c Canvas, box image.Rectangle, _ widgetState) {
	c.Bar(box, m.Share, primaryFill)
	c.TextIn(c.Fit(m.Text, Body, box.Dx()-c.Px(controlInset)), box, Body, Ink)
}

// Bar draws a dark bar, and fills a share of it from the left.
func (c Canvas) Bar(box image.Rectangle, share float64, fill Colour) {
	c.Fill(box, Night.NRGBA())
	box.Max.X = box.Min.X + int(min(max(share, 0), 1)*float64(box.Dx()))
	c.Fill(box, fill.NRGBA())
}
