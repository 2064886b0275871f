package app

import (
	"image"
	"image/color"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/fixture/pixels"
	"lintel/internal/server/host"
)

func TestTileTypesAloneTellFloorWaterAndWallApart(t *testing.T) {
	dir := fixture.Files{"a.nw": fixture.NW(fixture.Board(
		fixture.Patch{Tile: fixture.Water, X: 20, Y: 24, W: 6, H: 6},
		fixture.Patch{Tile: fixture.Wall, X: 36, Y: 24, W: 6, H: 6},
	)) + "BOARD 30 36 2 1 AEAE\n"}.Dir(t)
	w := openWindow(t, dir, "a.nw 30 30", host.Options{})
	picture := w.screenshot()
	floor := w.colourAt(picture, 30, 25)
	water := w.colourAt(picture, 23, 27)
	wall := w.colourAt(picture, 39, 26)
	if floor.G < floor.R+30 || water.B < water.R+60 || max(wall.R, wall.G, wall.B)-min(wall.R, wall.G, wall.B) > 30 {
		t.Errorf("floor is %v, water %v and wall %v", floor, water, wall)
	}
	if edge := w.colourAt(picture, 36, 26); edge.R > wall.R/2 {
		t.Errorf("the wall's edge is %v", edge)
	}
	if layer := w.colourAt(picture, 31, 36.5); layer.B < floor.B+30 {
		t.Errorf("the layer's wall is %v on %v", layer, floor)
	}
}

func TestPixelsAreWholeAtAnySizeAndScale(t *testing.T) {
	w := openWindow(t, fixture.ProvingDir(), "town.nw 29.5 20", host.Options{})
	for _, c := range []struct {
		size  image.Point
		scale float64
		zoom  int
	}{
		{image.Pt(1280, 720), 1, 2},
		{image.Pt(803, 601), 1, 2},
		{image.Pt(1600, 1080), 1.5, 3},
		{image.Pt(2560, 1440), 2, 4},
	} {
		w.size = c.size
		w.scale = c.scale
		picture := w.screenshot()
		body := w.area(29, 20, 4, 3)
		for y := body.Min.Y; y < body.Max.Y; y++ {
			for x := body.Min.X; x < body.Max.X; x++ {
				if w.playing().camera.Zoom != c.zoom || picture.RGBAAt(x, y) != picture.RGBAAt(x-x%c.zoom, y-y%c.zoom) {
					t.Fatalf("at %v and zoom %d, the pixel at %d, %d is split", c.size, w.playing().camera.Zoom, x, y)
				}
			}
		}
	}
}

func TestTheCameraFollowsButStaysInsideTheLevel(t *testing.T) {
	w := openWindow(t, fixture.ProvingDir(), "field.nw 30 30", host.Options{})
	w.screenshot()
	if w.spot(31.5, 32) != image.Pt(640, 360) {
		t.Errorf("the body's centre is drawn at %v", w.spot(31.5, 32))
	}
	w = openWindow(t, fixture.ProvingDir(), "field.nw 61 0", host.Options{})
	w.screenshot()
	if w.spot(64, 0) != image.Pt(1280, 0) {
		t.Errorf("the level's corner is drawn at %v", w.spot(64, 0))
	}
}

func TestTheFigureIsDrawnAndTurns(t *testing.T) {
	w := openWindow(t, fixture.ProvingDir(), "town.nw 24 15", host.Options{})
	front := w.screenshot()
	w.press(ebiten.KeyW) // The player faces a wall, so only their figure changes.
	w.rest()
	back := w.screenshot()
	if pixels.Differing(front, back, w.area(24, 15, 3, 3)) < 500 {
		t.Error("the figure did not turn")
	}
	if pixels.Differing(front, back, w.area(28, 12, 9, 9)) != 0 {
		t.Error("turning round changed more than the figure")
	}
}

func brightness(c color.RGBA) int { return int(c.R) + int(c.G) + int(c.B) }

func TestADoorFadesAndAnEdgeSlidesWithoutHoldingUpInput(t *testing.T) {
	w := openWindow(t, fixture.ProvingDir(), "town.nw 29.5 16", host.Options{})
	w.untilKnown("house.nw")
	w.untilIn("house.nw", ebiten.KeyArrowUp)
	dim := w.colourAt(w.screenshot(), 25, 30)
	w.press(ebiten.KeyArrowUp)
	if w.game().Place().Pos.Y >= geom.FromTiles(36) {
		t.Error("the fade held the player")
	}
	w.rest()
	if brightness(dim) > brightness(w.colourAt(w.screenshot(), 25, 30))/2 {
		t.Errorf("the floor was %v as the fade began", dim)
	}

	w = openWindow(t, fixture.ProvingDir(), "town.nw 59 33", host.Options{})
	w.untilKnown("field.nw")
	w.untilIn("field.nw", ebiten.KeyD)
	if behind := w.colourAt(w.screenshot(), -10, 33); w.spot(0, 0).X != 1280 || behind.G < 100 {
		t.Errorf("the slide began with the field at %v, and %v behind it", w.spot(0, 0), behind)
	}
	w.rest()
	w.screenshot()
	if w.spot(0, 0).X != 0 {
		t.Errorf("the slide ended with the field at %v", w.spot(0, 0))
	}
}

func TestAGmapIsDrawnAcrossItsSeams(t *testing.T) {
	w := openWindow(t, fixture.ProvingDir(), "isle_b2.nw 62 62", host.Options{})
	w.untilKnown("isle_c3.nw")
	w.untilKnown("isle_b3.nw")
	w.untilKnown("isle_c2.nw")
	picture := w.screenshot()
	for _, at := range [][2]float64{{55, 58}, {70, 58}, {55, 70}, {70, 70}} {
		if c := w.colourAt(picture, at[0], at[1]); c.G < 140 {
			t.Errorf("%v is %v", at, c)
		}
	}
}

func TestARefusalAndAWaitAreShown(t *testing.T) {
	w := openWindow(t, fixture.ProvingDir(), "town.nw 37.5 15", host.Options{Latency: 600 * time.Millisecond})
	before := w.screenshot()
	w.until(func() bool { return w.playing().waited > geom.Second/5 }, ebiten.KeyArrowUp)
	if pixels.Differing(before, w.screenshot(), w.area(36, 18.2, 6, 1)) < 1000 {
		t.Error("nothing says that a level is loading")
	}
	w.until(func() bool { return slices.Contains(w.notices.Texts(), "Could not enter gone.nw.") })
	if after := w.screenshot(); pixels.Differing(before, after, image.Rect(560, 10, 720, 45)) < 4000 {
		t.Error("the notice is not drawn")
	}
}

func TestAFrameIsNewOnlyIfSomethingHasChanged(t *testing.T) {
	w := openWindow(t, fixture.Files{"a.nw": fixture.Field()}.Dir(t), "a.nw 30 30", host.Options{})
	w.press(ebiten.KeyF3)
	w.until(func() bool { return w.playing().report != nil }) // The report changes the count of findings.
	changedBy := func(keys ...ebiten.Key) bool {
		w.screenshot()
		w.tick(keys...)
		w.screenshot()
		return w.painter.Changed()
	}
	if changedBy() {
		t.Error("standing still changes the frame")
	}
	if !changedBy(ebiten.KeyD) {
		t.Error("walking does not change the frame")
	}
}
