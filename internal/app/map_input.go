package app

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
)

const (
	// panSpeed is how far a held key moves the map on each tick, in Dp.
	panSpeed = 12
	// tapSlack is how far a pointer may move while it is down, and still make a click and not a drag, in Dp.
	tapSlack = 8
)

// The gamepad's buttons that only the map uses.
const (
	padSearch  = ui.PadErase
	padPicture = ebiten.StandardGamepadButtonCenterLeft
	padHome    = ebiten.StandardGamepadButtonRightStick
	padStop    = ebiten.StandardGamepadButtonLeftStick
)

// gesture is a press on the map by the mouse or by fingers, from when it starts until it ends.
type gesture struct {
	// points is where the pointers were on the last tick. It is empty between gestures.
	points []image.Point
	start  image.Point
	// moves is set once the gesture is a drag or a pinch, and no longer a click.
	moves bool
}

// update takes all of one tick's input, while the map is open.
func (m *worldMap) update(in ui.Input) {
	m.refresh()
	m.view.glide()
	if in.Pointer != m.pointer && !m.viewer.app.touching && in.Pointer != offScreen() && m.pointer != offScreen() {
		m.aiming = false
	}
	m.pointer = in.Pointer
	if m.viewer.app.touching {
		m.pointer = offScreen()
	}
	if m.handleKeys(in) || m.pressButton(in) || !m.isReady() || m.showsPicture || m.updateCard(in) {
		return
	}
	m.moveByKeys(in)
	m.followGesture(in)
	if in.Wheel != 0 {
		m.view.zoomBy(in.Pointer, in.Wheel)
	}
}

// isReady reports whether the levels have been laid out and drawn, so that the view means something.
func (m *worldMap) isReady() bool { return m.plan != nil && m.view.zoom > 0 }

// handleKeys acts on the keys that do something once, and reports whether one was pressed.
func (m *worldMap) handleKeys(in ui.Input) bool {
	v := m.viewer
	keys := &v.app.keymap
	pressed := func(button ui.PadButton, some ...ebiten.Key) bool {
		return in.Pad.JustPressed(button) || in.Keys.JustPressed(some...)
	}
	switch {
	case keys.pressed(in, showMap):
		m.close()
	case in.Back() && m.card.form != nil:
		m.card = mapCard{}
	case in.Back():
		m.close()
	case in.Pad.JustPressed(ui.PadStart):
		v.app.showPause()
	case pressed(padSearch, ebiten.KeySlash) || in.Control() && in.Keys.JustPressed(ebiten.KeyF) ||
		slices.Contains(in.Chars, '/'):
		m.showSearch()
	case pressed(padHome, ebiten.KeyHome):
		m.backToPlayer()
	case pressed(padPicture, ebiten.KeyTab) && v.renderer.HasOwnMap(v.shown):
		m.togglePicture()
	case pressed(padStop, keys[stopGuide].keys...) && m.isGuiding():
		v.guide.stop()
	default:
		for _, act := range [...]action{takeScreenshot, mute, quieter, louder} {
			if keys.pressed(in, act) {
				v.do(act)
			}
		}
		return false
	}
	return true
}

func (m *worldMap) backToPlayer() {
	m.showsPicture = false
	if m.isReady() {
		m.goTo(m.viewer.shown.Place())
	}
}

func (m *worldMap) togglePicture() {
	m.showsPicture = !m.showsPicture
	m.card = mapCard{}
}

func (m *worldMap) pressButton(in ui.Input) bool {
	i := slices.IndexFunc(m.buttons, func(b mapButton) bool { return in.Clicked && in.Pointer.In(b.box) })
	if i >= 0 {
		m.buttons[i].press()
	}
	return i >= 0
}

func (m *worldMap) zoomByStep(steps int) {
	if m.isReady() {
		m.view.zoomBy(ui.Centre(m.view.room), steps)
	}
}

func (m *worldMap) moveByKeys(in ui.Input) {
	keys := &m.viewer.app.keymap
	for _, dir := range geom.Dirs() {
		if keys.down(in, action(dir)) && !m.card.hasKeys {
			step := dir.Step()
			m.view.drag(vec{float64(step.X), float64(step.Y)}.times(-panSpeed * m.view.scale))
			m.aiming = true
			m.card = mapCard{}
		}
	}
	switch {
	case keys.typed(in, zoomIn):
		m.zoomByStep(1)
	case keys.typed(in, zoomOut):
		m.zoomByStep(-1)
	case in.Accepts():
		m.aiming = true
		m.view.centre = m.view.target
		m.chooseAt(ui.Centre(m.view.room), true)
	}
}

// followGesture pans with one pointer, zooms with two, and chooses what a click or a tap is on.
func (m *worldMap) followGesture(in ui.Input) {
	g := &m.gesture
	points := in.Fingers
	if len(points) == 0 && in.Dragging {
		points = []image.Point{in.Pointer}
	}
	if len(g.points) == 0 {
		if !in.Clicked || slices.ContainsFunc(m.plates, in.Pointer.In) {
			return
		}
		*g = gesture{points: []image.Point{in.Pointer}, start: in.Pointer}
		m.aiming = false
	}
	switch {
	case len(points) == 0 && !g.moves:
		m.chooseAt(g.start, false)
	case len(points) != len(g.points):
		g.moves = true
	case len(points) > 1:
		m.pinch(g.points, points)
	case g.moves || vecOf(points[0].Sub(g.start)).length() > tapSlack*m.view.scale:
		g.moves = true
		m.view.drag(vecOf(points[0].Sub(g.points[0])))
	default:
		return // The picture stays where the press began, so that a drag loses none of its length.
	}
	g.points = slices.Clone(points)
}

// pinch moves the picture so that what was under two fingers stays under them.
func (m *worldMap) pinch(before, now []image.Point) {
	middle := func(points []image.Point) image.Point { return points[0].Add(points[1]).Div(2) }
	spread := func(points []image.Point) float64 { return max(vecOf(points[0].Sub(points[1])).length(), 1) }
	m.view.zoomAbout(middle(before), spread(now)/spread(before))
	m.view.drag(vecOf(middle(now).Sub(middle(before))))
}
