package app

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/ui"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/route"
)

func rgba(c ui.Colour) color.RGBA { return color.RGBA(c.NRGBA()) }

func (w *window) viewer() *viewer {
	if s, ok := w.screen.(*replayScreen); ok {
		return s.viewer
	}
	return w.playing().viewer
}

func (w *window) worldMap() *worldMap { return &w.viewer().worldMap }

// frame ticks once and prepares a frame, without showing it.
func (w *window) frame() {
	w.tick()
	w.paint(image.Rectangle{Max: w.size}, w.scale)
}

// openMap presses the map's key, and waits for the map to settle.
func (w *window) openMap() {
	w.t.Helper()
	w.press(ebiten.KeyM)
	w.untilMapSettles()
}

// untilMapSettles waits until the map has loaded and laid out all that it has, and has stopped gliding.
func (w *window) untilMapSettles() {
	w.t.Helper()
	w.until(func() bool {
		w.frame()
		m := w.worldMap()
		charts := &m.viewer.charts
		loading := charts.store != nil && charts.store.IsLoading() ||
			charts.folder != nil && (charts.folder.chart == nil || charts.folder.reading)
		return !loading && m.isReady() && m.view.centre == m.view.target &&
			m.planned == planSource{charts.shown(), charts.shown().Shape()}
	})
}

// picture returns a screenshot, once the map has had time to make its thumbnails.
func (w *window) picture() *image.RGBA {
	for range 2 * len(w.worldMap().squares) {
		w.frame()
	}
	return w.screenshot()
}

// onMap returns where the map draws a point of a level, which is given as "LEVEL X Y".
func (w *window) onMap(point string) image.Point {
	w.t.Helper()
	var name text.Name
	var at vec
	_, err := fmt.Sscan(point, &name, &at.x, &at.y)
	fixture.Must(w.t, err)
	m := w.worldMap()
	lot := m.plan.Find(name)
	if lot == nil {
		w.t.Fatalf("the map lacks %s", name)
	}
	return m.view.toScreen(vecOf(lot.Box.Min).add(at))
}

// clickMapAt presses the mouse's button on one tick, and releases it on the next.
func (w *window) clickMapAt(p image.Point) {
	w.mouse = p
	w.update(ui.Input{Pointer: p, Clicked: true, Dragging: true})
	w.frame()
}

// touch puts fingers down, moves them through some positions, and lifts them.
func (w *window) touch(positions ...[]image.Point) {
	for i, fingers := range positions {
		w.update(ui.Input{Pointer: fingers[0], Fingers: fingers, Clicked: i == 0, Dragging: true})
	}
	w.frame()
}

func (w *window) tap(p image.Point) { w.touch([]image.Point{p}) }

// buttonAt returns the middle of a button of the top menu or, if no menu is open, of the map or its card.
func (w *window) buttonAt(label string) image.Point {
	w.t.Helper()
	w.frame()
	m := w.worldMap()
	form := m.card.form
	if top := w.top(); top != nil {
		form = &top.Form
	} else if i := slices.IndexFunc(m.buttons, func(b mapButton) bool { return b.label == label }); i >= 0 {
		return ui.Centre(m.buttons[i].box)
	}
	if form != nil {
		for _, widget := range slices.Concat(form.Rows...) {
			if _, ok := widget.(*ui.Button); ok && labelOf(widget) == label {
				return ui.Centre(form.Box(widget))
			}
		}
	}
	w.t.Fatalf("there is no button %q; the card says %q, and the rest %q", label, w.card(), w.words())
	return image.Point{}
}

func (w *window) clickButton(label string) {
	w.t.Helper()
	w.clickMapAt(w.buttonAt(label))
}

// card returns the words of the map's card, with bars between them, or "" if it is closed.
func (w *window) card() string {
	var words []string
	if form := w.worldMap().card.form; form != nil {
		for _, widget := range slices.Concat(form.Rows...) {
			if label := labelOf(widget); label != "" {
				words = append(words, label)
			}
		}
	}
	return strings.Join(words, " | ")
}

// search returns what the map's search lists for some text, and leaves the search.
func (w *window) search(typed string) (found []string) {
	w.press(ebiten.KeySlash)
	w.update(ui.Input{Chars: []rune(typed), Pointer: w.mouse})
	for _, widget := range slices.Concat(w.top().Rows...) {
		if b, ok := widget.(*ui.Button); ok && b.Note != "" {
			found = append(found, labelOf(b))
		}
	}
	w.press(ebiten.KeyEscape)
	return found
}

// has reports whether any pixel within some distance of a point has a colour.
func has(picture *image.RGBA, colour ui.Colour, near image.Point, distance int) bool {
	for y := near.Y - distance; y <= near.Y+distance; y++ {
		for x := near.X - distance; x <= near.X+distance; x++ {
			if picture.RGBAAt(x, y) == rgba(colour) {
				return true
			}
		}
	}
	return false
}

// fakeGuide notes what the map asks of it, and shows the route that a test gives it.
type fakeGuide struct {
	shown, walked []destination
	way           *route.Route
	words         string
}

func (g *fakeGuide) show(to destination) { g.shown = append(g.shown, to) }
func (g *fakeGuide) walk(to destination) { g.walked = append(g.walked, to) }
func (g *fakeGuide) route() *route.Route { return g.way }
func (g *fakeGuide) status() string      { return g.words }

func (g *fakeGuide) stop() {
	g.way = nil
	g.words = ""
}
