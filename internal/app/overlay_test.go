package app

import (
	"image"
	"image/color"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/fixture/pixels"
	"lintel/internal/server/host"
)

func linkRoom(t *testing.T) string {
	return fixture.Files{"b.nw": fixture.Field("a.nw 1 1 1 1 12 34"), "a.nw": fixture.Field(
		"b.nw 0 0 1 64 61 playery", "b.nw 4 26 4 3 playerx+1 5", "b.nw 12 26 4 3 5 5", "b.nw 20 26 4 3 5 1/0",
	)}.Dir(t)
}

// blend returns the colour of a fill with alpha 100 over another colour.
func blend(under, fill color.RGBA) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8((int(a)*155 + int(b)*100 + 127) / 255) }
	return color.RGBA{mix(under.R, fill.R), mix(under.G, fill.G), mix(under.B, fill.B), 255}
}

// near reports whether no channel differs by more than 1.
func near(a, b color.RGBA) bool {
	return max(a.R-b.R+1, a.G-b.G+1, a.B-b.B+1) <= 2
}

func TestF3DrawsLinksInTheirColours(t *testing.T) {
	w := openWindow(t, linkRoom(t), "a.nw 8 30", host.Options{})
	plain := w.screenshot()
	w.press(ebiten.KeyF3)
	shown := w.screenshot()
	for x, fill := range map[float64]color.RGBA{0.5: {R: 255}, 6: {R: 255, G: 255}, 14: {G: 255}} {
		want := blend(w.colourAt(plain, x, 27.5), fill)
		if got := w.colourAt(shown, x, 27.5); !near(got, want) {
			t.Errorf("the link at column %v is %v, want %v", x, got, want)
		}
	}
	broken := w.area(20.25, 26.25, 3.5, 2.5)
	all := broken.Dx() * broken.Dy()
	if n := pixels.Differing(plain, shown, broken); n < all/8 || n > all/2 {
		t.Errorf("%d of a broken link's %d pixels changed, which is no hatching", n, all)
	}
	if pixels.Differing(plain, shown, w.area(12, 25.3, 4, 0.5)) < 1000 {
		t.Error("the link has no label")
	}
	if body := w.colourAt(shown, 8.5, 31); body != (color.RGBA{255, 255, 255, 255}) {
		t.Errorf("the body's corner is %v", body)
	}
	if tip := w.colourAt(shown, 9.5, 33); tip != (color.RGBA{255, 64, 255, 255}) {
		t.Errorf("the down feeler is %v", tip)
	}
	w.press(ebiten.KeyF3)
	if pixels.Differing(plain, w.screenshot(), w.area(0, 24, 26, 5)) != 0 {
		t.Error("F3 does not switch it off")
	}
}

func TestEachLayerHasItsOwnKey(t *testing.T) {
	w := openWindow(t, fixture.ProvingDir(), "town.nw 29.5 20", host.Options{})
	w.untilKnown("house.nw")
	plain := w.screenshot()
	type changes struct{ Wall, Grass, Doorstep bool }
	for _, c := range []struct {
		name string
		key  ebiten.Key
		want changes
	}{
		{"tile types", ebiten.KeyF4, changes{Wall: true}},
		{"grid", ebiten.KeyF5, changes{Wall: true, Grass: true, Doorstep: true}},
		{"arrivals", ebiten.KeyF6, changes{Doorstep: true}},
	} {
		t.Run(c.name, func(t *testing.T) {
			w.press(c.key)
			defer w.press(c.key)
			shown := w.screenshot()
			changed := func(x, y float64) bool { return pixels.Differing(plain, shown, w.area(x, y, 2, 2)) > 0 }
			got := changes{Wall: changed(40, 11), Grass: changed(22, 28), Doorstep: changed(30, 17)}
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestPointingAtALinkShowsWhereItLeads(t *testing.T) {
	w := openWindow(t, fixture.ProvingDir(), "town.nw 29.5 20", host.Options{})
	w.untilKnown("house.nw")
	w.press(ebiten.KeyF3)
	w.screenshot()
	w.mouse = w.spot(31, 15.5)
	w.press()
	shown := w.screenshot()
	planks := 0
	for y := w.mouse.Y; y < 720; y++ {
		if c := shown.RGBAAt(w.mouse.X+100, y); c.R > c.G+20 && c.G > c.B+20 {
			planks++
		}
	}
	if link := w.playing().overlay.Pointed(); link == nil || link.Level != "house.nw" || planks < 80 {
		t.Errorf("pointing at %v shows %d rows of the house's floor", link, planks)
	}
}

func TestTheSpotOfAServersWarpIsMarked(t *testing.T) {
	w := openWindow(t, fixture.ProvingDir(), "town.nw 9.5 35", host.Options{ServerSide: true})
	w.until(func() bool { return w.game().Place().Pos.X == geom.FromTiles(50) }, ebiten.KeyS)
	w.press(ebiten.KeyMinus)
	w.rest()
	plain := w.screenshot()
	before := w.colourAt(plain, 11, 39)
	w.press(ebiten.KeyF3)
	if got := w.colourAt(w.screenshot(), 11, 39); got.B < before.B+40 {
		t.Errorf("the spot was %v and is %v", before, got)
	}
}

func TestZoomAndCtrlClick(t *testing.T) {
	w := openWindow(t, fixture.ProvingDir(), "field.nw 30 30", host.Options{})
	w.screenshot()
	w.update(ui.Input{Pointer: image.Pt(9, 9), Wheel: 1})
	w.press(ebiten.KeyEqual)
	w.screenshot()
	if w.playing().camera.Zoom != 4 {
		t.Errorf("the zoom is %d", w.playing().camera.Zoom)
	}
	control := ui.Presses[ebiten.Key]{Held: []ebiten.Key{ebiten.KeyControlLeft}}
	w.update(ui.Input{Pointer: w.spot(36.5, 30), Clicked: true, Keys: control})
	w.until(w.game().Settled)
	if w.game().Place().Pos != geom.At(35, 28) {
		t.Errorf("the player is at %v", w.game().Place())
	}
}

func TestF12SavesAScreenshotAndF1ListsTheKeys(t *testing.T) {
	w := openWindow(t, fixture.ProvingDir(), "field.nw 30 30", host.Options{})
	t.Chdir(t.TempDir())
	plain := w.screenshot()
	w.press(ebiten.KeyF12, ebiten.KeyF1)
	if shown := w.screenshot(); pixels.Differing(plain, shown, image.Rect(1000, 20, 1260, 300)) < 50_000 {
		t.Error("the keys are not listed")
	}
	w.until(func() bool { return len(w.notices.Texts()) > 0 })
	if saved, _ := filepath.Glob("lintel-*.png"); len(saved) != 1 || !strings.HasSuffix(w.notices.Texts()[0], saved[0]) {
		t.Errorf("saved %v, and said %q", saved, w.notices.Texts())
	}
}

func TestALocalWorldsLinksShowTheirFindings(t *testing.T) {
	w := openWindow(t, fixture.ProvingDir(), "town.nw 43.5 20", host.Options{})
	w.press(ebiten.KeyF3)
	w.until(func() bool { return w.playing().report != nil })
	with := w.screenshot()
	w.playing().report = nil
	if without := w.screenshot(); pixels.Differing(with, without, w.area(42, 14.3, 6, 0.5)) == 0 {
		t.Error("the link in the wrong letter case is labelled like any other")
	}
}

func TestScriptedDoorsAreOutlinedAndScriptErrorsListed(t *testing.T) {
	room := fixture.Field("a.nw 1 1 1 1 1 1") +
		"NPC x.png 36 30\nif (playertouchsme) setlevel a.nw;\nNPCEND\n" +
		"NPC x.png 26 30\nif (playerchats) while (1) {}\nNPCEND\n"
	w := openWindow(t, fixture.Files{"a.nw": room}.Dir(t), "a.nw 30 30", host.Options{})
	w.press(ebiten.KeyF3)
	before := w.screenshot()
	outline := color.RGBA{0x40, 0x80, 0xFF, 0xFF}
	if w.colourAt(before, 36, 31) != outline || w.colourAt(before, 26, 31) == outline {
		t.Errorf("the door's edge is %v, and the other NPC's %v", w.colourAt(before, 36, 31), w.colourAt(before, 26, 31))
	}
	w.press(ebiten.KeyEnter)
	w.enter("loop")
	w.until(func() bool { return w.game().Level().NPCs[1].Stopped })
	if pixels.Differing(before, w.screenshot(), image.Rect(1000, 180, 1270, 260)) < 1000 {
		t.Error("the error is not listed")
	}
}
