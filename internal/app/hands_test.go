package app

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/settings"
	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/fixture/pixels"
	"lintel/internal/game"
	"lintel/internal/game/player"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
	"lintel/internal/server/host"
)

func openField(t testing.TB) *window {
	t.Helper()
	w := openWindow(t, fixture.Files{"a.nw": fixture.Field()}.Dir(t), "a.nw 30 30", host.Options{})
	w.until(func() bool { return w.game().Player().Inventory.Has("bow") })
	return w
}

// receive gives the game packets that the preview server has no reason to send.
func (w *window) receive(packets ...packet.FromServer) {
	w.t.Helper()
	_, err := w.game().Step(game.Input{Packets: packets})
	fixture.Must(w.t, err)
}

func (w *window) weapon() string {
	chosen, _ := w.game().Player().Inventory.Selected()
	return chosen.Name
}

func (w *window) click(label string) {
	w.t.Helper()
	w.screenshot()
	widgets := slices.Concat(w.top().Rows...)
	i := slices.IndexFunc(widgets, func(widget ui.Widget) bool { return labelOf(widget) == label })
	if i < 0 {
		w.t.Fatalf("there is no %q in %q", label, w.words())
	}
	w.update(ui.Input{Pointer: ui.Centre(w.top().Box(widgets[i])), Clicked: true})
}

func number(id packet.PlayerKey, n int) packet.PlayerProp {
	return packet.PlayerProp{ID: id, Number: n}
}

func hudCorner() image.Rectangle { return image.Rect(0, 0, 320, 200) }

func TestEveryDeviceChoosesAWeapon(t *testing.T) {
	for name, choose := range map[string]func(*window){
		"the next weapon's key": func(w *window) { w.press(ebiten.KeyR) },
		"keys": func(w *window) {
			w.press(ebiten.KeyQ)
			w.press(ebiten.KeyArrowRight)
			w.press(ebiten.KeyEnter)
		},
		"the mouse": func(w *window) {
			w.press(ebiten.KeyQ)
			w.click("Bow")
		},
		"a gamepad": func(w *window) { w.pad(buttonNamed("R3"), ui.PadArrow(geom.Right), ui.PadAccept) },
	} {
		t.Run(name, func(t *testing.T) {
			w := openField(t)
			before := w.screenshot()
			choose(w)
			if w.weapon() != "bow" || w.top() != nil {
				t.Fatalf("the weapon is %q, and the screen says %q", w.weapon(), w.words())
			}
			if pixels.Differing(before, w.screenshot(), image.Rect(14, 48, 60, 94)) < 100 {
				t.Error("the HUD has the same weapon")
			}
			w.press(ebiten.KeyF)
			if arrows := w.game().Player().Arrows; arrows != 9 {
				t.Errorf("a shot leaves %d arrows", arrows)
			}
		})
	}
}

func TestTheInventoryFollowsTheServerUpToTheLimit(t *testing.T) {
	w := openField(t)
	w.press(ebiten.KeyQ)
	w.press(ebiten.KeyArrowRight)
	for i := range player.MaxWeapons - 2 {
		w.receive(packet.WeaponAdd{Name: fmt.Sprint("Wand ", i)})
	}
	w.tick()
	if focused := labelOf(w.top().Focused()); focused != "Bow" {
		t.Errorf("the focus went to %q", focused)
	}
	w.press(ebiten.KeyArrowUp) // The focus wraps round to the things that can be dropped.
	w.press(ebiten.KeyArrowUp)
	w.screenshot()
	if box := w.top().Box(w.top().Focused()); !box.In(image.Rectangle{Max: w.size}) {
		t.Errorf("the focus is at %v", box)
	}
	w.press(ebiten.KeyEnter)
	if w.weapon() != "Wand 994" {
		t.Errorf("the weapon is %q", w.weapon())
	}
}

func TestOnlyWhatCanBeSparedIsDropped(t *testing.T) {
	w := openField(t)
	w.press(ebiten.KeyQ)
	w.click("5 bombs")
	w.press(ebiten.KeyQ)
	if words := w.words(); w.game().Player().Bombs != 0 || strings.Contains(words, "5 bombs") {
		t.Errorf("%d bombs are left, and it says %q", w.game().Player().Bombs, words)
	}
	w.press(ebiten.KeyQ)
	w.press(ebiten.KeyP)
	w.press(ebiten.KeyQ)
	w.click("5 arrows")
	w.untilItSays("cannot drop")
}

func TestTheHUDShowsEachNumber(t *testing.T) {
	w := openField(t)
	for name, id := range map[string]packet.PlayerKey{
		"rupees":    packet.Rupees,
		"bombs":     packet.Bombs,
		"arrows":    packet.Arrows,
		"magic":     packet.Magic,
		"alignment": packet.Alignment,
	} {
		before := w.screenshot()
		w.receive(packet.Set(number(id, 87)))
		if pixels.Differing(before, w.screenshot(), hudCorner()) < 20 {
			t.Errorf("it does not show %s", name)
		}
	}
}

func TestOthersAreDrawnWithWhatTheyCarryAndRide(t *testing.T) {
	for _, c := range []struct {
		name string
		prop packet.PlayerProp
		// top is the top edge of the tiles that must change, which are three wide and one high.
		top float64
	}{
		{"a vase", packet.CarryVase.Prop(), 29},
		{"a horse", packet.Named(packet.Horse, "ride.png"), 32},
		{"a pause", number(packet.Status, packet.StatusPaused), 33},
	} {
		t.Run(c.name, func(t *testing.T) {
			w := openField(t)
			there := packet.Exactly(geom.At(20, 30), packet.Named(packet.InLevel, "a.nw"))
			w.receive(packet.OtherPlayerProps{Player: 9, Props: there.Props})
			before := w.screenshot()
			w.receive(packet.OtherPlayerProps{Player: 9, Props: packet.Set(c.prop).Props})
			if n := pixels.Differing(before, w.screenshot(), w.area(20, c.top, 3, 1)); n < 300 {
				t.Errorf("%d pixels changed", n)
			}
		})
	}
}

func TestALiftedBombIsOverheadAndAThrownOneHasAShadow(t *testing.T) {
	w := openField(t)
	bare := w.screenshot()
	w.press(ebiten.KeyF)
	w.press(ebiten.KeyE)
	w.rest()
	if pixels.Differing(bare, w.screenshot(), w.area(30, 29, 3, 1)) < 300 {
		t.Error("nothing is overhead")
	}
	w.press(ebiten.KeyE)
	for range geom.Second / 4 {
		w.tick()
	}
	shadow := w.colourAt(w.screenshot(), 31.5, 36.8)
	if floor := w.colourAt(bare, 31.5, 36.8); brightness(shadow) >= brightness(floor) || shadow.G <= shadow.B {
		t.Errorf("the ground under it is %v, and was %v", shadow, floor)
	}
}

func TestACarriedNPCIsInFrontOfItsCarrier(t *testing.T) {
	red := color.RGBA{R: 0xFF, A: 0xFF}
	files := fixture.Files{"a.nw": fixture.Field() + "NPC box.gif 30.5 33\nNPCEND\n", "box.gif": blinkingGIF(t, red)}
	w := openWindow(t, files.Dir(t), "a.nw 30 30", host.Options{})
	w.untilLoaded("box.gif")
	w.game().Level().NPCs[0].Handling = world.CanBeCarried
	w.press(ebiten.KeyE)
	w.rest()
	if overHair := w.colourAt(w.screenshot(), 31.5, 30.5); overHair != red {
		t.Errorf("the top of the head is %v", overHair)
	}
}

func TestThePlayerShowsHowTheyAre(t *testing.T) {
	// looks counts the pictures that a still player has within a quarter of a second.
	looks := func(w *window, down ...ebiten.Key) int {
		var seen []*image.RGBA
		for range geom.Second / 4 {
			w.tick(down...)
			now := w.screenshot()
			isSame := func(old *image.RGBA) bool { return pixels.Differing(old, now, w.area(28, 28, 7, 7)) == 0 }
			if !slices.ContainsFunc(seen, isSame) {
				seen = append(seen, now)
			}
		}
		return len(seen)
	}
	t.Run("blinking after a hit", func(t *testing.T) {
		w := openField(t)
		w.receive(packet.HurtPlayer{Player: 9, Damage: 1})
		w.rest()
		blinking := looks(w)
		w.rest()
		if diff := cmp.Diff([]int{2, 1}, []int{blinking, looks(w)}); diff != "" {
			t.Error(diff)
		}
	})
	t.Run("pulsing with a spin", func(t *testing.T) {
		w := openField(t)
		w.receive(packet.Set(number(packet.Status, packet.StatusWeapons|packet.StatusSpin)))
		w.until(w.game().SpinCharged, ebiten.KeySpace)
		if n := looks(w, ebiten.KeySpace); n != 2 {
			t.Errorf("there are %d looks", n)
		}
	})
	t.Run("a hidden sword", func(t *testing.T) {
		swing := func(status int) (*window, *image.RGBA) {
			w := openField(t)
			w.receive(packet.Set(number(packet.Status, packet.StatusWeapons|status)))
			w.press(ebiten.KeySpace)
			w.untilLoaded("sword.gani", "sword1.png")
			w.rest()
			w.press(ebiten.KeySpace)
			return w, w.screenshot()
		}
		w, shown := swing(0)
		if _, hidden := swing(packet.StatusSwordHidden); pixels.Differing(shown, hidden, w.area(28, 28, 7, 7)) < 100 {
			t.Error("it is drawn")
		}
	})
	for name, prop := range map[string]packet.PlayerProp{
		"dead":   number(packet.HalfHearts, 0),
		"paused": number(packet.Status, packet.StatusPaused),
	} {
		t.Run(name, func(t *testing.T) {
			w := openField(t)
			w.receive(packet.Set(prop))
			if card := w.screenshot().RGBAAt(640, 509); card != color.RGBA(ui.Background.NRGBA()) {
				t.Errorf("where its card should be is %v", card)
			}
		})
	}
}

func TestThePlayerIsDrawnWhenNPCsUseUpTheSprites(t *testing.T) {
	crowd := strings.Repeat("NPC - 14 22\nshowcharacter;\nsetcharani many,;\nNPCEND\n", 400)
	many := "SPRITE 1 HEAD 0 0 2 2\nSINGLEDIRECTION\nANI\n" + strings.Repeat("1 0 0, ", 99) + "1 0 0\n"
	files := fixture.Files{"a.nw": fixture.Field() + crowd, "many.gani": many}
	w := openWindow(t, files.Dir(t), "a.nw 30 30", host.Options{})
	w.screenshot()
	w.untilLoaded("many.gani")
	if pixels.Differing(openField(t).screenshot(), w.screenshot(), w.area(30, 30, 3, 3)) != 0 {
		t.Error("the player looks different in a crowd")
	}
}

func TestACrowdIsNoLouderThanAFew(t *testing.T) {
	w := openField(t)
	var crowd []packet.FromServer
	for id := range 50 {
		walker := packet.Exactly(geom.At(28, 30), packet.Named(packet.InLevel, "a.nw"), packet.Named(packet.Gani, "walk"))
		crowd = append(crowd, packet.OtherPlayerProps{Player: packet.PlayerID(10 + id), Props: walker.Props})
	}
	w.receive(crowd...)
	most := 0
	w.until(func() bool {
		most = max(most, len(w.heard))
		w.heard = nil
		return most > 0 && w.game().Now() > 2*geom.Second
	})
	if most != 4 {
		t.Errorf("%d sounds started at once", most)
	}
}

func TestTheBuildersAidsApplyOnlyInTheirOwnFolder(t *testing.T) {
	for name, c := range map[string]struct {
		open func() *window
		want player.Buttons
		says string
	}{
		"a folder":       {func() *window { return openField(t) }, player.Unharmed | player.Ghost, ""},
		"the demo world": {func() *window { return openTarget(t, Target{}) }, 0, "cheating"},
	} {
		w := c.open()
		w.press(ebiten.KeyF3)
		before := w.screenshot()
		w.press(ebiten.KeyF7)
		if c.want != 0 && pixels.Differing(before, w.screenshot(), hudCorner()) < 1000 {
			t.Errorf("in %s, there is no sign", name)
		}
		w.press(ebiten.KeyEscape)
		w.tick()
		if got := w.game().Player().Buttons; got != c.want || !strings.Contains(w.words(), c.says) {
			t.Errorf("in %s, under a menu, the buttons are %b and it says %q", name, got, w.words())
		}
	}
}

func TestOlderSettingsKeepTheMeaningOfTheirKeys(t *testing.T) {
	const stored = `{"format": 1, "keys": {"map": ["E"]}, "gamepad": {"sword": "rt"}}`
	w := launch(t, Config{Target: &Target{}, Platform: settingsIn(fixture.Files{settings.FileName: stored}.Dir(t))})
	w.untilItSays("the usual key of “Grab, lift or throw”")
	w.press(ebiten.KeyE)
	if !w.playing().worldMap.isOpen || w.game().Player().Buttons != 0 {
		t.Errorf("E leaves the map open: %v, and holds %b", w.playing().worldMap.isOpen, w.game().Player().Buttons)
	}
	w.press(ebiten.KeyE)
	w.pad(buttonNamed("RT"))
	if held := w.game().Player().Buttons; held != player.SwordButton {
		t.Errorf("RT holds %b", held)
	}
}

func TestAChosenKeyOrButtonWinsOverEveryUsualOne(t *testing.T) {
	usual := defaultKeymap()
	for owner := range actionCount {
		taker := (owner + 1) % actionCount
		s := settings.Default()
		for _, key := range usual[owner].keys {
			s.Keys[usual[taker].name] = append(s.Keys[usual[taker].name], key.String())
		}
		s.Buttons[usual[taker].name] = usual[owner].button
		want := usual
		want[taker].keys = usual[owner].keys
		want[taker].button = usual[owner].button
		want[owner].keys = []ebiten.Key{}
		want[owner].button = ""

		got, err := newKeymap(&s)
		fixture.Must(t, err)
		if diff := cmp.Diff(want, got, cmp.AllowUnexported(binding{})); diff != "" {
			t.Errorf("taking the keys of %s: %s", usual[owner].name, diff)
		}
		if told := got.displaced(&s); len(told) != 1 || !strings.Contains(told[0], usual[owner].label) {
			t.Errorf("%s has no key, and the player is told of %q", usual[owner].name, told)
		}
	}
}

func TestTheOriginalLayoutIsOneClickEachWay(t *testing.T) {
	w := openField(t)
	w.showBindings()
	w.choose("Map")
	w.press(ebiten.KeyN)
	before := w.keymap
	w.choose("Use the original layout")
	w.pop()
	w.tick(ebiten.KeyA, ebiten.KeyS, ebiten.KeyD, ebiten.KeyW)
	all := player.GrabButton | player.SwordButton | player.WeaponButton
	if self := w.game().Player(); self.Buttons != all || self.Keys != 0 {
		t.Errorf("WASD holds %b, and walks %b", self.Buttons, self.Keys)
	}
	w.showBindings()
	w.click("Back to the usual layout")
	if diff := cmp.Diff(before, w.keymap, cmp.AllowUnexported(binding{})); diff != "" {
		t.Error(diff)
	}
}
