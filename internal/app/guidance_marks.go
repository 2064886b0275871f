package app

import (
	"image"
	"slices"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/game/move"
	"lintel/internal/level"
	"lintel/internal/render"
	"lintel/internal/route"
	"lintel/internal/route/guide"
)

// longDoor is the most tiles of a door that are marked. A longer one, such as a level's edge, is marked where the way
// meets it.
const longDoor = 4

// drawOver draws what must be read, over the world: the HUD's plate, and the marks of what the way meets.
func (gd *guidance) drawOver(c ui.Canvas) {
	gd.plate = image.Rectangle{}
	gd.ring = image.Rectangle{}
	if gd.trip == nil {
		return
	}
	s := gd.screen
	first := legOf(s.shown, gd.route())
	marks := wayMarks{Canvas: c, camera: s.camera, game: s.shown}
	bar, barBox := marks.barInView(first)
	summary := gd.layOutPlate(c, first, bar != nil)
	gd.plate = summary.box
	if gd.plate.Min.X == s.hud.Min.X { // It lies under the HUD, so notices and labels must keep clear of it.
		s.hud = s.hud.Union(gd.plate)
	}
	if len(first.steps) > 0 {
		marks.hud = s.hud
		marks.drawActs(first)
		gd.ring = marks.drawEnd(first, gd.trip.label)
	}
	if bar != nil {
		drawBarNote(c, drawBarMark(c, barBox), bar.Why, ui.Centre(barBox).Y > marks.playerOnScreen().Y)
	}
	summary.draw(c)
}

// wayMarks draws the marks of a way for one frame.
type wayMarks struct {
	ui.Canvas
	camera render.Camera
	game   *game.Game
	// hud is what labels must keep clear of.
	hud image.Rectangle
}

// boxOf returns where some tiles of a level are on the player's area.
func (m wayMarks) boxOf(name text.Name, tiles geom.Rect) geom.Box {
	corner, _ := guide.OnArea(m.game, level.Place{Level: name, Pos: tiles.Origin()})
	return geom.Box{Corner: corner, Size: tiles.Size()}
}

func (m wayMarks) onScreen(box geom.Box) image.Rectangle { return m.camera.Box(box.Corner, box.Size) }

// drawActs marks what is to be cut, lifted, pushed or hopped. Of several in a row, only the first gets its word.
func (m wayMarks) drawActs(first leg) {
	words := [...]string{route.Cut: "Cut", route.Lift: "Lift", route.Push: "Push", route.Hop: "Hop"}
	const apart = 4
	for i, step := range first.steps {
		if i == 0 || step.Act == route.Walk || step.Bar != nil {
			continue
		}
		from := first.points[i-1]
		at := from.Add(first.points[i].Sub(from).ScaledTo(move.BodySize))
		isSame := func(earlier route.Step) bool { return earlier.Act == step.Act }
		if m.camera.Near(at, 0) && !slices.ContainsFunc(first.steps[max(i-apart, 1):i], isSame) {
			size := m.TagSize(words[step.Act], ui.SmallStrong)
			m.Tag(words[step.Act], ui.Centred(m.camera.ToScreen(at), size), ui.SmallStrong, routeColour)
		}
	}
}

// drawEnd marks the next door with where it leads. If that door or the goal is out of view, it points there instead.
// It returns the ring round the door, if it drew one.
func (m wayMarks) drawEnd(first leg, goal string) (ring image.Rectangle) {
	if first.exit == nil {
		if !m.camera.Near(first.end(), 0) {
			m.drawPointer(m.camera.ToScreen(first.end()), goal)
		}
		return ring
	}
	door := first.exit.Door
	label := "To " + door.To.String()
	box := m.onScreen(m.boxOf(door.Level, door.Rect))
	if max(door.Rect.W, door.Rect.H) > longDoor {
		met := vecOf(m.camera.ToScreen(first.end())).within(box).rounded()
		box = box.Intersect(ui.Centred(met, m.onScreen(geom.Box{Size: geom.Rect{W: longDoor, H: longDoor}.Size()}).Size()))
	}
	if !ui.Centre(box).In(m.Bounds()) {
		m.drawPointer(ui.Centre(box), label)
		return ring
	}
	isMetFromAbove := m.camera.ToScreen(first.end()).Y < box.Min.Y // The label then goes below, off the trail.
	ring = drawRing(m.Canvas, box, routeColour)
	m.drawLabel(label, ring, isMetFromAbove)
	return ring
}

func (m wayMarks) playerOnScreen() image.Point {
	return m.camera.ToScreen(m.game.Player().Box().Centre())
}

// drawLabel draws a label above or below a box, or on its other side if there is no room.
func (m wayMarks) drawLabel(label string, by image.Rectangle, below bool) {
	label = m.Fit(label, ui.Strong, m.Px(240))
	size := m.TagSize(label, ui.Strong)
	view := m.Bounds().Inset(m.Px(4))
	above := ui.Box(image.Pt(ui.Centre(by).X-size.X/2, by.Min.Y-size.Y-m.Px(2)), size)
	under := above.Add(image.Pt(0, by.Dy()+size.Y+m.Px(4)))
	box := above
	if below && under.Max.Y <= view.Max.Y || above.Min.Y < view.Min.Y {
		box = under
	}
	m.Tag(label, m.clearOfHUD(ui.Within(box, view)), ui.Strong, routeColour)
}

// clearOfHUD moves a box off the HUD, downwards or to the right, whichever is less far and stays in view.
func (m wayMarks) clearOfHUD(box image.Rectangle) image.Rectangle {
	hud := m.hud.Inset(-m.Px(4))
	if !box.Overlaps(hud) {
		return box
	}
	aside := box.Add(image.Pt(hud.Max.X-box.Min.X, 0))
	if aside.Min.X-box.Min.X < hud.Max.Y-box.Min.Y && aside.In(m.Bounds()) {
		return aside
	}
	return box.Add(image.Pt(0, hud.Max.Y-box.Min.Y))
}

// drawPointer points from the edge of the view at something beyond it.
func (m wayMarks) drawPointer(target image.Point, label string) {
	const radius ui.Dp = 18
	room := m.Bounds().Inset(m.Px(radius + 6))
	from := ui.Centre(room)
	_, share, _ := clipLine(from, target, room)
	way := vecOf(target.Sub(from))
	if way.length() == 0 {
		return
	}
	box := m.clearOfHUD(ui.Centred(from.Add(way.times(share).rounded()), m.Pt(2*radius, 2*radius)))
	m.Disc(ui.Centre(box), m.Px(radius), ui.Night.NRGBA())
	m.Disc(ui.Centre(box), m.Px(radius-2), routeColour.NRGBA())
	drawArrow(m.Canvas, ui.Centre(box), way)
	m.drawLabel(label, box, ui.Centre(box).Y < from.Y)
}

// drawArrow draws a dark arrow that points some way.
func drawArrow(c ui.Canvas, at image.Point, way vec) {
	along := way.times(c.Scale / way.length())
	across := vec{-along.y, along.x}
	var corners []image.Point
	for _, corner := range [...]vec{{12, 0}, {1, 10}, {1, 3}, {-11, 3}, {-11, -3}, {1, -3}, {1, -10}} {
		corners = append(corners, at.Add(along.times(corner.x).add(across.times(corner.y)).rounded()))
	}
	c.Polygon(corners, 0, ui.Night.NRGBA(), ui.Over)
}

// barInView returns the first thing that bars the leg, and where it is on the screen. It returns nil unless that is in
// view.
func (m wayMarks) barInView(first leg) (*route.Bar, image.Rectangle) {
	if len(first.steps) == 0 {
		return nil, image.Rectangle{}
	}
	bar := (&route.Route{Steps: first.steps[1:]}).FirstBar()
	if bar == nil && first.exit != nil {
		bar = first.exit.Bar
	}
	if bar == nil {
		return nil, image.Rectangle{}
	}
	box := m.onScreen(m.boxOf(bar.Level, bar.Rect))
	if !box.Overlaps(m.Bounds()) {
		return nil, image.Rectangle{}
	}
	return bar, box
}
