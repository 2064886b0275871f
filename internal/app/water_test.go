package app

import (
	"image"
	"image/color"
	"testing"

	"lintel/assets/gen/paint"
	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/fixture/pixels"
	"lintel/internal/server/host"
)

// stripedTileset returns a tileset with stripes, on which any sideways movement shows.
func stripedTileset() string {
	img := paint.New(2048, 512)
	paint.Fill(img, 0, 0, 2048, 512, color.NRGBA{0x20, 0x50, 0x90, 0xFF})
	for x := 0; x < 2048; x += 4 {
		paint.Fill(img, x, 0, 2, 512, color.NRGBA{0x30, 0x70, 0xB0, 0xFF})
	}
	return string(paint.PNG(img))
}

func pond() string {
	return fixture.NW(fixture.Board(fixture.Patch{Tile: fixture.Water, X: 18, Y: 24, W: 8, H: 8}))
}

func TestWaterMovesAndItsBanksDoNot(t *testing.T) {
	for name, files := range map[string]fixture.Files{
		"stand-ins":          {"a.nw": pond()},
		"a server's tileset": {"a.nw": pond(), "pics1.png": stripedTileset()},
	} {
		t.Run(name, func(t *testing.T) {
			w := openWindow(t, files.Dir(t), "a.nw 30 30", host.Options{})
			before := w.screenshot()
			for range geom.Second {
				w.tick()
			}
			after := w.screenshot()
			moved := func(r image.Rectangle) int { return pixels.Differing(before, after, r) }
			inPond := moved(w.area(18, 24, 8, 8))
			if inPond < 500 {
				t.Errorf("only %d pixels of the pond changed", inPond)
			}
			if outside := moved(w.area(15, 22, 14, 12)) - inPond; outside != 0 {
				t.Errorf("%d pixels changed round the pond", outside)
			}
			if bank := w.area(18, 24, 8, 1); moved(bank) > bank.Dx()*bank.Dy()/20 {
				t.Errorf("%d pixels of the bank changed, which is more than a glint", moved(bank))
			}
		})
	}
}

func TestWaterCostsFewFramesAndOnlyInView(t *testing.T) {
	for start, want := range map[string]int{"a.nw 30 30": 3, "a.nw 55 55": 0} {
		t.Run(start, func(t *testing.T) {
			w := openWindow(t, fixture.Files{"a.nw": pond()}.Dir(t), start, host.Options{})
			w.screenshot()
			frames := 0
			for range 2 * geom.Second {
				w.tick()
				w.paint(image.Rectangle{Max: w.size}, w.scale)
				if w.painter.Changed() {
					frames++
				}
			}
			if frames != want {
				t.Errorf("%d new frames in two seconds, want %d", frames, want)
			}
		})
	}
}
