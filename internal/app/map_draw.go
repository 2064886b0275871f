package app

import (
	"image"
	"slices"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/chart"
	"lintel/internal/level"
	"lintel/internal/render"
)

const (
	// mostMarks is the most doors, and the most players, that are marked in one frame.
	mostMarks = 2000
	// mostNames is the most pins and players that are named in one frame.
	mostNames = 60
)

// draw draws the map on the whole canvas, and returns the part of it that is free for notices.
func (m *worldMap) draw(c ui.Canvas) (free ui.Canvas) {
	v := m.viewer
	c.Fill(c.Bounds(), ui.Night.NRGBA())
	m.buttons = m.buttons[:0]
	m.plates = m.plates[:0]
	room := m.drawLegend(c, m.drawBar(c))
	inside := c.Clip(room)
	m.view.room = room
	m.view.scale = c.Scale
	if m.plan != nil && m.view.returnToPlayer {
		m.beginAtPlayer()
	}
	switch {
	case m.showsPicture:
		if at, known := v.renderer.DrawOwnMap(c.Clip(room.Inset(c.Px(10))), v.shown); known {
			drawPlayerMark(inside, at)
		}
	case m.isReady():
		m.drawLevels(inside)
		m.drawDoors(inside)
		m.drawNames(inside)
		m.drawRoute(inside)
		m.drawMarks(inside)
		m.drawCard(inside, m.drawZoomButtons(inside))
	}
	return c.Clip(m.drawStatus(inside))
}

// beginAtPlayer centres the view on the player. It leaves that for later while a plan with their level is on its way.
func (m *worldMap) beginAtPlayer() {
	if at, found := m.locate(m.viewer.shown.Place()); found {
		m.view.begin(at)
	} else if !m.planning {
		m.view.begin(m.view.centre)
	}
}

func (m *worldMap) drawLevels(c ui.Canvas) {
	tiles := m.view.tilesIn(c.Bounds())
	m.inView = m.inView[:0]
	m.squares = m.squares[:0]
	for i := range m.plan.Lots {
		lot := &m.plan.Lots[i]
		if !lot.Box.Overlaps(tiles) {
			continue
		}
		if l := m.levelOf(lot); l != nil {
			m.inView = append(m.inView, lot)
			m.squares = append(m.squares, render.Charted{Level: l, Box: m.view.boxOf(lot.Box)})
		}
	}
	m.viewer.renderer.DrawCharted(c, m.squares)
	if !m.view.isAtLeast(doorZoom / 2) {
		return
	}
	for i, lot := range m.inView {
		if lot.Alone { // An interior is often black round its walls, and would have no edge.
			c.Outline(m.squares[i].Box.Inset(-c.Px(1)), 1, ui.Border.NRGBA())
		}
	}
}

// drawNames names the gmaps and, from near enough, the levels.
func (m *worldMap) drawNames(c ui.Canvas) {
	for _, region := range m.plan.Regions {
		box := m.view.boxOf(region.Box)
		if box.Dx() >= c.Px(80) && region.Name.IsMap() {
			name := c.Fit(region.Name.String(), ui.Strong, box.Dx())
			size := c.TagSize(name, ui.Strong)
			c.Tag(name, ui.Box(box.Min.Sub(image.Pt(0, size.Y+c.Px(2))), size), ui.Strong, ui.Ink)
		}
	}
	if !m.view.isAtLeast(nameZoom) {
		return
	}
	for i, square := range m.squares {
		name := c.Fit(square.Name.String(), ui.Small, square.Box.Dx()-c.Px(14))
		size := c.TagSize(name, ui.Small)
		corner := square.Box.Min.Add(c.Pt(2, 2))
		if m.inView[i].Alone && square.Map == "" {
			corner = square.Box.Min.Sub(image.Pt(c.Px(1), size.Y+c.Px(2)))
		}
		// The name of a level that is partly out of view stays in view, as long as there is room for it on the level.
		tag := ui.Box(corner, size)
		if shown := square.Box.Intersect(c.Bounds().Inset(c.Px(2))); shown.Dx() > size.X && shown.Dy() > 2*size.Y {
			tag = ui.Within(tag, c.Bounds().Inset(c.Px(2)))
		}
		c.Tag(name, tag, ui.Small, ui.Faint)
	}
}

// drawDoors marks the doors, and joins those that have been taken to where they lead.
func (m *worldMap) drawDoors(c ui.Canvas) {
	if !m.view.isAtLeast(doorZoom) {
		return
	}
	_, pointed := m.exitAt(m.aim())
	marks := 0
	for _, lot := range m.inView {
		for i := range lot.Exits[:min(len(lot.Exits), mostMarks-marks)] {
			exit := &lot.Exits[i]
			box := m.tileBox(lot, exit.Rect)
			taken := m.isTaken(lot, exit)
			if (taken || exit == pointed) && m.beyond(lot, exit) != nil {
				alpha := uint8(0x50)
				if exit == pointed {
					alpha = 0xFF
				}
				drawLine(c, ui.Centre(box), m.farEnd(lot, exit), c.Px(2), ui.Ink.Alpha(alpha))
			}
			if box.Inset(-c.Px(reach)).Overlaps(c.Bounds()) {
				marks++
				m.drawDoor(c, box, taken, exit == pointed)
			}
		}
	}
}

// farEnd returns where the line from a door ends: at the door back, if one is close to the arrival, so that the way in
// and the way out make one line. Otherwise it ends at the arrival.
func (m *worldMap) farEnd(lot *chart.Lot, exit *chart.Exit) image.Point {
	const (
		closeBy      = 6 * geom.TileSize
		mostSearched = 64
	)
	for _, back := range exit.Beyond.Exits[:min(len(exit.Beyond.Exits), mostSearched)] {
		if back.Beyond == lot && back.Middle().Sub(exit.Arrival).Length() <= closeBy {
			return ui.Centre(m.tileBox(exit.Beyond, back.Rect))
		}
	}
	return m.view.toScreen(bodyIn(exit.Beyond, exit.Arrival))
}

func (m *worldMap) drawDoor(c ui.Canvas, box image.Rectangle, taken, pointed bool) {
	size := ui.Dp(5)
	if m.view.isAtLeast(farthestAtFirst) {
		size = 7
	}
	if pointed {
		size += 2
	}
	if max(box.Dx(), box.Dy()) > c.Px(3*size) {
		c.Outline(box, 1, doorColour(taken).NRGBA())
	}
	drawDoorMark(c, ui.Centre(box), size, taken)
}

// aim returns the point of the window at which a click, or Enter, would choose.
func (m *worldMap) aim() image.Point {
	if m.aiming {
		return ui.Centre(m.view.room)
	}
	return m.pointer
}

// drawMarks marks what is chosen, the pins, the other players and the player.
func (m *worldMap) drawMarks(c ui.Canvas) {
	v := m.viewer
	m.drawChosen(c)
	var names nameTags
	for _, pin := range v.charts.seen.Pins() {
		if at, shown := m.onScreen(c, pin.Place); shown {
			drawPinMark(c, at)
			names.add(c, pin.Name, at.Sub(c.Pt(0, pinHeight+6)), ui.Ink)
		}
	}
	marks := 0
	for _, other := range v.shown.Others() {
		goal, known := m.whereIs(other)
		if !known || marks == mostMarks {
			continue
		}
		if at, shown := m.onScreen(c, goal.Place); shown {
			marks++
			drawOtherMark(c, at)
			if m.view.isAtLeast(doorZoom) {
				names.add(c, other.Name(), at.Sub(c.Pt(0, 8)), ui.Info)
			}
		}
	}
	names.draw(c)
	if at, shown := m.onScreen(c, v.shown.Place()); shown {
		drawPlayerMark(c, at)
	}
	if m.aiming && m.card.form == nil {
		drawSights(c, m.aim())
	}
}

func (m *worldMap) drawChosen(c ui.Canvas) {
	if m.card.form == nil {
		return
	}
	goal := m.card.goal
	switch lot := m.plan.Find(goal.Level); {
	case lot == nil:
	case goal.Anywhere && !m.card.follows:
		c.Outline(m.view.boxOf(lot.Box).Inset(-c.Px(2)), 2, ui.White.NRGBA())
	default:
		drawSights(c, m.view.toScreen(bodyIn(lot, goal.Pos)))
	}
}

// nameTags collects names to draw over marks. It leaves out any that would cover another.
type nameTags []nameTag

type nameTag struct {
	name   string
	box    image.Rectangle
	colour ui.Colour
}

// add puts a name above a point.
func (tags *nameTags) add(c ui.Canvas, name string, above image.Point, colour ui.Colour) {
	if len(*tags) == mostNames {
		return
	}
	name = c.Fit(name, ui.SmallStrong, c.Px(160))
	size := c.TagSize(name, ui.SmallStrong)
	box := ui.Box(above.Sub(image.Pt(size.X/2, size.Y)), size)
	if !slices.ContainsFunc(*tags, func(other nameTag) bool { return other.box.Overlaps(box) }) {
		*tags = append(*tags, nameTag{name, box, colour})
	}
}

func (tags nameTags) draw(c ui.Canvas) {
	for _, tag := range tags {
		c.Tag(tag.name, tag.box, ui.SmallStrong, tag.colour)
	}
}

// onScreen returns where a place is drawn, and whether that is on the canvas or close to it.
func (m *worldMap) onScreen(c ui.Canvas, place level.Place) (image.Point, bool) {
	at, found := m.locate(place)
	p := m.view.toScreen(at)
	return p, found && p.In(c.Bounds().Inset(-c.Px(2*pinHeight)))
}
