package app

import (
	"image"
	"image/color"
	"math"

	"lintel/internal/app/ui"
)

// The colours of the map's marks. Each mark also has a shape of its own.
const (
	untakenColour           = ui.Accent
	takenColour             = ui.Ink
	otherColour             = ui.Info
	pinColour     ui.Colour = 0xF0525A
	playerColour  ui.Colour = 0x2F7BFF
	routeColour   ui.Colour = 0xFF6BE6
	barColour               = ui.Trouble
)

// pinHeight is how far a pin's head is above its point.
const pinHeight ui.Dp = 14

func doorColour(taken bool) ui.Colour {
	if taken {
		return takenColour
	}
	return untakenColour
}

// drawDoorMark draws a diamond for a door that has not been taken, and a small square for one that has.
func drawDoorMark(c ui.Canvas, at image.Point, size ui.Dp, taken bool) {
	if taken {
		square := ui.Centred(at, c.Pt(size, size))
		c.Fill(square.Inset(-c.Px(2)), ui.Night.NRGBA())
		c.Fill(square, takenColour.NRGBA())
		return
	}
	c.Diamond(at, c.Px(size+2), ui.Night.NRGBA())
	c.Diamond(at, c.Px(size-1), untakenColour.NRGBA())
}

func drawPlayerMark(c ui.Canvas, at image.Point) {
	c.Disc(at, c.Px(10), ui.Night.NRGBA())
	c.Disc(at, c.Px(8), ui.White.NRGBA())
	c.Disc(at, c.Px(5), playerColour.NRGBA())
}

func drawOtherMark(c ui.Canvas, at image.Point) {
	c.Disc(at, c.Px(6), ui.Night.NRGBA())
	c.Disc(at, c.Px(4), otherColour.NRGBA())
}

// drawPinMark draws a pin with its point at a spot.
func drawPinMark(c ui.Canvas, at image.Point) {
	head := at.Sub(c.Pt(0, pinHeight-2))
	needle := image.Rect(at.X-c.Px(1), head.Y, at.X+c.Px(1), at.Y)
	c.Fill(needle.Inset(-c.Px(1)), ui.Night.NRGBA())
	c.Disc(head, c.Px(7), ui.Night.NRGBA())
	c.Fill(needle, ui.Ink.NRGBA())
	c.Disc(head, c.Px(5), pinColour.NRGBA())
}

// drawSights draws four short lines that point at a spot.
func drawSights(c ui.Canvas, at image.Point) {
	for _, way := range [...]image.Point{{0, -1}, {-1, 0}, {0, 1}, {1, 0}} {
		line := image.Rectangle{at.Add(way.Mul(c.Px(7))), at.Add(way.Mul(c.Px(15)))}.Canon().Inset(-c.Px(1))
		c.Fill(line.Inset(-c.Px(1)), ui.Night.NRGBA())
		c.Fill(line, ui.White.NRGBA())
	}
}

// drawLine draws the part of a line that is on the canvas.
func drawLine(c ui.Canvas, from, to image.Point, width int, colour color.NRGBA) {
	if first, last, shown := clipLine(from, to, c.Bounds().Inset(-width)); shown {
		way := vecOf(to.Sub(from))
		ends := []image.Point{from.Add(way.times(first).rounded()), from.Add(way.times(last).rounded())}
		c.Polygon(ends, width, colour, ui.Over)
	}
}

// drawDots draws the part of a dotted line that is on the canvas.
func drawDots(c ui.Canvas, from, to image.Point, colour ui.Colour) {
	first, last, shown := clipLine(from, to, c.Bounds())
	way := vecOf(to.Sub(from))
	if !shown || from == to {
		return
	}
	step := float64(c.Px(10)) / way.length()
	for along := math.Ceil(first/step) * step; along <= last; along += step {
		dot := ui.Centred(from.Add(way.times(along).rounded()), c.Pt(4, 4))
		c.Fill(dot.Inset(-c.Px(1)), ui.Night.NRGBA())
		c.Fill(dot, colour.NRGBA())
	}
}

// clipLine returns the shares of a line's length between which it is within a rectangle, if any of it is.
func clipLine(from, to image.Point, r image.Rectangle) (first, last float64, shown bool) {
	last = 1
	for _, axis := range [...]struct{ from, to, low, high int }{
		{from.X, to.X, r.Min.X, r.Max.X},
		{from.Y, to.Y, r.Min.Y, r.Max.Y},
	} {
		if max(axis.from, axis.to) < axis.low || min(axis.from, axis.to) > axis.high {
			return 0, 0, false
		}
		if length := float64(axis.to - axis.from); length != 0 {
			low := float64(axis.low-axis.from) / length
			high := float64(axis.high-axis.from) / length
			first = max(first, min(low, high))
			last = min(last, max(low, high))
		}
	}
	return first, last, first <= last
}
