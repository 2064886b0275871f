package app

import (
	"image"
	"image/color"
	"log/slog"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/fixture"
	"lintel/internal/fixture/screen"
	"lintel/internal/game"
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/play"
	"lintel/internal/server"
	"lintel/internal/text"
	"lintel/internal/ui"
)

func TestMain(m *testing.M) { screen.Main(m) }

// window drives the game screen as the real loop does, on the preview server.
type window struct {
	*gameScreen
	t      *testing.T
	canvas ui.Canvas
	size   image.Point
	scale  float64
	mouse  image.Point
}

func openWindow(t *testing.T, dir, start string, options server.Options) *window {
	t.Helper()
	var err error
	options.Start, err = level.ParsePlace(start)
	fixture.Must(t, err)
	config := Config{Where: play.Where{Dir: dir, Preview: options}, Log: slog.New(slog.DiscardHandler)}
	p, err := play.Start(config.Where, config.Log)
	fixture.Must(t, err)
	t.Cleanup(p.Close)
	w := &window{gameScreen: newGameScreen(p, config), t: t, canvas: ui.NewCanvas(), size: image.Pt(1280, 720), scale: 1, mouse: image.Pt(-1, -1)}
	w.until(w.game().Settled)
	w.rest()
	w.notices = ui.Notices{}
	return w
}

func (w *window) game() *game.Game { return w.play.Game }

// until ticks in real time, with some keys held, until a condition holds.
func (w *window) until(done func() bool, down ...ebiten.Key) {
	w.t.Helper()
	pace, deadline := play.RealTime(w.t.Context()), time.Now().Add(30*time.Second)
	for !done() {
		if fixture.Must(w.t, pace()); time.Now().After(deadline) {
			w.t.Fatalf("it never happened; the player is at %v, and play ended with %v", w.game().Place(), w.ended)
		}
		w.update(input{down: down, pointer: w.mouse})
	}
}

func (w *window) untilIn(name text.Name, down ...ebiten.Key) {
	w.t.Helper()
	w.until(func() bool { return w.game().Place().Level == name }, down...)
}

func (w *window) untilKnown(name text.Name) {
	w.t.Helper()
	w.until(func() bool { return w.game().World().Find(name).Arrived() })
}

// rest lets any fade or slide run out.
func (w *window) rest() {
	for range geom.Second / 2 {
		w.update(input{pointer: w.mouse})
	}
}

func (w *window) press(keys ...ebiten.Key) {
	w.update(input{down: keys, pressed: keys, pointer: w.mouse})
}

func (w *window) look() *image.RGBA {
	return screen.Capture(w.size.X, w.size.Y, func(img *ebiten.Image) { w.draw(w.canvas.On(img, w.scale)) })
}

// spot is where a position in the player's level was last drawn.
func (w *window) spot(x, y float64) image.Point {
	_, cell := w.game().Level().Area()
	return w.camera.ToScreen(geom.At(x, y).On(cell))
}

func (w *window) colourAt(picture *image.RGBA, x, y float64) color.RGBA {
	at := w.spot(x, y)
	return picture.RGBAAt(at.X, at.Y)
}

func (w *window) area(x, y, width, height float64) image.Rectangle {
	return image.Rectangle{w.spot(x, y), w.spot(x+width, y+height)}
}
