package app

import (
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/fixture"
	"lintel/internal/geom"
	"lintel/internal/server"
	"lintel/internal/settings"
	"lintel/internal/ui"
)

func TestTheMouseAloneReachesTheDemoWorld(t *testing.T) {
	w := launch(t, Config{})
	w.look()
	w.update(ui.Input{Pointer: ui.Centre(w.top().Box(w.top().Focused())), Clicked: true})
	w.untilPlaying()
	if w.world().Place().Level != "town.nw" {
		t.Errorf("at %v", w.world().Place())
	}
}

func TestAGamepadAloneTypesWalksAndQuits(t *testing.T) {
	w := launch(t, Config{})
	up := ui.PadArrow(geom.Up)
	down := ui.PadArrow(geom.Down)
	right := ui.PadArrow(geom.Right)
	w.pad(down, ui.PadAccept, ui.PadAccept, ui.PadAccept, right, down, ui.PadAccept, ui.PadAccept, ui.PadErase, ui.PadBack)
	if field, _ := w.top().Focused().(*ui.Field); field == nil || field.Text() != "ao" {
		t.Errorf("typed %v", field)
	}
	w.pad(ui.PadBack, up, ui.PadAccept)
	w.untilPlaying()
	before := w.world().Place()
	w.pad(down, down)
	if w.world().Place().Pos.Y <= before.Pos.Y {
		t.Error("the direction pad does not walk")
	}
	w.pad(ui.PadStart, up, ui.PadAccept)
	if !w.quitting() {
		t.Errorf("it says %q", w.words())
	}
}

func TestAFolderIsPlayedWhenTypedOrDropped(t *testing.T) {
	dir := fixture.Files{"my world/a.nw": fixture.Field()}.Dir(t)
	w := launch(t, Config{})
	w.choose("Open a world folder")
	w.enter(filepath.Join(dir, "nowhere"))
	w.untilItSays("does not exist.")
	w.press(ebiten.KeyControlLeft, ebiten.KeyA)
	w.update(ui.Input{Chars: []rune(`"` + dir + `"`)})
	w.choose("my world", "Play this folder")
	w.untilPlaying()

	w = launch(t, Config{})
	w.update(ui.Input{Dropped: filepath.Join(dir, "my world", "a.nw")})
	w.untilPlaying()
	if w.world().Place().Level != "a.nw" || w.settings.WorldDir != filepath.Join(dir, "my world") {
		t.Errorf("at %v in %s", w.world().Place(), w.settings.WorldDir)
	}
}

func TestSettingsAndKeysApplyAtOnceAndLast(t *testing.T) {
	w := openWindow(t, fixture.ProvingDir(), "field.nw 30 30", server.Options{})
	w.press(ebiten.KeyEscape)
	w.choose("Settings")
	w.enter("Zoë")
	w.choose("Volume", "Zoom", "Keys", "Walk left")
	w.press(ebiten.KeyD)
	w.untilItSays("Walk left D  ·  pad Left\nWalk down ↓ or S  ·  pad Down\nWalk right →  ·")
	for range 3 {
		w.press(ebiten.KeyEscape)
	}
	w.press(ebiten.KeyD)
	w.look()
	if w.world().Place().Pos.X >= geom.FromTiles(30) || w.world().Player().Nickname != "Zoë" || w.playing().camera.Zoom != 1 {
		t.Errorf("%s is at %v, at zoom %d", w.world().Player().Nickname, w.world().Place(), w.playing().camera.Zoom)
	}
	again := launch(t, Config{SettingsDir: w.config.SettingsDir})
	if s := again.settings; s.Nickname != "Zoë" || s.Volume != 70 || !slices.Equal(again.keymap[walkLeft].keys, []ebiten.Key{ebiten.KeyD}) {
		t.Errorf("the next run has %+v", s.Settings)
	}
}

func TestBadSettingsAreReportedOnTheStartScreen(t *testing.T) {
	for stored, want := range map[string]string{
		"{\n,": "settings.json:2",
		`{"keys": {"map": ["Banana"], "mop": []}}`: `there is no key "Banana", for map; there is no action "mop"`,
		`{"width": "wide"}`:                        "width cannot be a string",
	} {
		if w := launch(t, Config{SettingsDir: fixture.Files{settings.FileName: stored}.Dir(t)}); !strings.Contains(w.words(), want) || w.keymap[showMap].keys[0] != ebiten.KeyM {
			t.Errorf("%q gives %q", stored, w.words())
		}
	}
}

func TestTheFocusIsInViewOnEveryScreenOfASmallWindow(t *testing.T) {
	w := launch(t, Config{})
	w.size = image.Pt(settings.MinWidth, settings.MinHeight)
	for _, show := range []func(){w.showStart, func() { w.showConnect(settings.Server{}) }, w.showServerList, w.showSettings, w.showBindings, w.showPause} {
		show()
		for range len(w.top().Rows) {
			w.press(ebiten.KeyTab)
			w.look()
			if !w.top().Box(w.top().Focused()).In(image.Rectangle{Max: w.size}) {
				t.Errorf("%s: %s is out of view", w.top().title, labelOf(w.top().Focused()))
			}
		}
	}
}
