package app

import (
	"image"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/chart"
	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/render"
	"lintel/internal/server/host"
)

// seenAll returns a window whose player has seen all 3,000 levels of a world, no two of which have the same tiles.
func seenAll(b *testing.B) *window {
	files := fixture.BigWorld(3000)
	files["world/pics1.png"] = fixture.Read(b, "assets/demo/world/pics1.png")
	w := openWindow(b, files.Dir(b), "isle0_5_5.nw 30 32", host.Options{})
	w.openMap()
	charts := &w.playing().charts
	var packer chart.Packer
	var mark level.TileID
	for l := range charts.folder.chart.Levels() {
		seen := *l
		board, layers := packer.Unpack(l.Tiles)
		mark++
		board[0] = mark
		seen.Tiles = packer.Pack(board, layers)
		fixture.Must(b, charts.seen.Put(&seen, 1))
		if l.Map != "" {
			fixture.Must(b, charts.seen.PutGmap(chart.Gmap{Name: l.Map, Layout: charts.folder.chart.Gmap(l.Map)}))
		}
	}
	charts.folder = nil
	w.untilMapSettles()
	return w
}

// BenchmarkMapPan measures our part of a frame at 1280×720, tick included, while the map of 3,000 levels is dragged
// round in a circle. It starts with no thumbnails. With "relaying", the levels are laid out again all the while.
func BenchmarkMapPan(b *testing.B) {
	w := seenAll(b)
	m := w.worldMap()
	screen := ebiten.NewImage(1280, 720)
	for _, c := range []struct {
		name     string
		zoom     float64
		relaying bool
	}{
		{"all", m.view.zoomForAll(), false},
		{"level=96px", 1.5, false},
		{"level=256px", 4, false},
		{"tiles", 9, false},
		{"all/relaying", m.view.zoomForAll(), true},
	} {
		b.Run(c.name, func(b *testing.B) {
			w.playing().renderer = render.New(w.playing().library, render.Tileset{})
			m.view.zoom = c.zoom
			at, _ := m.locate(w.game().Place())
			if c.zoom < 1 {
				at = vecOf(ui.Centre(m.view.bounds))
			}
			m.view.jumpTo(at)
			var times []time.Duration
			for b.Loop() {
				screen.At(0, 0) // This waits for the graphics driver, whose time is not ours.
				sin, cos := math.Sincos(float64(len(times)) * math.Pi / float64(geom.Second))
				pointer := image.Pt(640, 360).Add(vec{cos, sin}.times(250).rounded())
				if c.relaying {
					m.planned.shape--
				}
				start := time.Now()
				w.update(ui.Input{Pointer: pointer, Clicked: len(times) == 0, Dragging: true})
				w.paint(screen.Bounds(), 1)
				w.painter.Show(screen)
				times = append(times, time.Since(start))
			}
			w.tick()
			slices.Sort(times)
			b.ReportMetric(float64(times[len(times)/2].Nanoseconds()), "ns/op")
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "ms-at-99%")
			b.ReportMetric(float64(len(m.squares)), "levels-in-view")
		})
	}
}

// BenchmarkMapLayOut measures the work that is done in the background when a map of 3,000 levels changes.
func BenchmarkMapLayOut(b *testing.B) {
	seen := seenAll(b).playing().charts.seen
	for b.Loop() {
		seen.Draft().LayOut(func() {})
	}
}
