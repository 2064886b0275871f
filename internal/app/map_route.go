package app

import (
	"image"
	"slices"

	"lintel/internal/app/ui"
	"lintel/internal/base/text"
	"lintel/internal/chart"
	"lintel/internal/route"
)

// stroke is a straight piece of a route, in the window.
type stroke struct {
	from, to image.Point
	// jumps is set if it goes through a door.
	jumps bool
}

// drawRoute draws the way that the guide is showing: a line where it is walked, and dots where it goes through a door.
func (m *worldMap) drawRoute(c ui.Canvas) {
	way, _ := m.wayShown()
	if way == nil || len(way.Steps) == 0 {
		return
	}
	strokes := m.strokesOf(way.Steps, c.Px(4))
	for _, s := range strokes {
		if !s.jumps {
			drawStroke(c, s, c.Px(7), ui.Night)
		}
	}
	for _, s := range strokes {
		if s.jumps {
			drawDots(c, s.from, s.to, routeColour)
		} else {
			drawStroke(c, s, c.Px(3), routeColour)
		}
	}
	if at, shown := m.onScreen(c, way.End()); shown {
		c.Disc(at, c.Px(8), ui.Night.NRGBA())
		c.Disc(at, c.Px(6), routeColour.NRGBA())
		c.Disc(at, c.Px(2), ui.Night.NRGBA())
	}
	m.drawNextDoor(c, way.Steps)
	m.drawBars(c, way.Steps)
}

// drawStroke draws a line, with a square at its end that closes the gap at a bend.
func drawStroke(c ui.Canvas, s stroke, width int, colour ui.Colour) {
	drawLine(c, s.from, s.to, width, colour.NRGBA())
	c.Fill(ui.Centred(s.to, image.Pt(width-1, width-1)), colour.NRGBA())
}

// strokesOf turns steps into strokes. It joins steps until they make a stroke of some length, and leaves a gap for any
// in a level that the map lacks.
func (m *worldMap) strokesOf(steps []route.Step, shortest int) (strokes []stroke) {
	var in text.Name
	var lot *chart.Lot
	var pen image.Point
	penIsDown := false
	for i, step := range steps {
		if step.Level != in {
			in = step.Level
			lot = m.plan.Find(in)
		}
		if lot == nil {
			penIsDown = false
			continue
		}
		at := m.view.toScreen(bodyIn(lot, step.Pos))
		jumps := step.Door != nil
		endsAWalk := i+1 == len(steps) || steps[i+1].Door != nil
		if penIsDown && !jumps && !endsAWalk && vecOf(at.Sub(pen)).length() < float64(shortest) {
			continue
		}
		if penIsDown {
			strokes = append(strokes, stroke{pen, at, jumps})
		}
		pen = at
		penIsDown = true
	}
	return strokes
}

func (m *worldMap) drawNextDoor(c ui.Canvas, steps []route.Step) {
	i := slices.IndexFunc(steps[1:], func(step route.Step) bool { return step.Door != nil })
	if i < 0 {
		return
	}
	door := steps[1+i].Door
	if lot := m.plan.Find(door.Level); lot != nil {
		box := drawRing(c, m.tileBox(lot, door.Rect.Clip()), routeColour)
		size := c.TagSize("Next door", ui.SmallStrong)
		corner := image.Pt(ui.Centre(box).X-size.X/2, box.Min.Y-size.Y-c.Px(2))
		c.Tag("Next door", ui.Box(corner, size), ui.SmallStrong, routeColour)
	}
}

// drawBars marks what is in the way. The first is explained above the map, and any other while the pointer is by it.
func (m *worldMap) drawBars(c ui.Canvas, steps []route.Step) {
	var pointed *route.Bar
	var pointedRing image.Rectangle
	for _, step := range steps {
		if step.Bar == nil {
			continue
		}
		if lot := m.plan.Find(step.Bar.Level); lot != nil {
			ring := drawBarMark(c, m.tileBox(lot, step.Bar.Rect))
			if m.pointer.In(ring.Inset(-c.Px(8))) {
				pointed = step.Bar
				pointedRing = ring
			}
		}
	}
	if pointed != nil {
		drawBarNote(c, pointedRing, pointed.Why, false)
	}
}

// drawBarMark hatches a box, and returns the outside of the ring round it.
func drawBarMark(c ui.Canvas, box image.Rectangle) image.Rectangle {
	ring := drawRing(c, box, barColour)
	c.Hatch(ring.Inset(c.Px(3)), barColour.NRGBA())
	return ring
}

// drawBarNote says, below or above a box, why that bars the way.
func drawBarNote(c ui.Canvas, box image.Rectangle, why string, below bool) {
	card := ui.Card{Border: barColour, Width: min(c.Px(240), c.Bounds().Dx())}
	card.Add(ui.Sentence(why), ui.Small, ui.Ink)
	size := c.CardSize(card)
	corner := image.Pt(ui.Centre(box).X-size.X/2, box.Max.Y+c.Px(4))
	if !below {
		corner.Y = box.Min.Y - size.Y - c.Px(4)
	}
	c.Card(card, ui.Within(ui.Box(corner, size), c.Bounds()))
}

// drawRing draws a frame round a box, large enough to be seen from afar, and returns the frame's outside.
func drawRing(c ui.Canvas, box image.Rectangle, colour ui.Colour) image.Rectangle {
	box = box.Union(ui.Centred(ui.Centre(box), c.Pt(14, 14))).Inset(-c.Px(4))
	c.Outline(box, 4, ui.Night.NRGBA())
	c.Outline(box.Inset(c.Px(1)), 2, colour.NRGBA())
	return box
}
