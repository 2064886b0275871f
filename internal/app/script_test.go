package app

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/ui"
	"lintel/internal/fixture"
	"lintel/internal/fixture/pixels"
	"lintel/internal/play"
	"lintel/internal/server/host"
)

// openScripted plays a field that has NPCs at 36, 30, each with a script, and some other files.
func openScripted(t *testing.T, files fixture.Files, scripts ...string) *window {
	t.Helper()
	files["a.nw"] = fixture.Field()
	for _, source := range scripts {
		files["a.nw"] += "NPC - 36 30\n" + source + "\nNPCEND\n"
	}
	return openWindow(t, files.Dir(t), "a.nw 30 30", host.Options{})
}

func palettePNG(t *testing.T, width, height int, colours ...color.Color) string {
	var file bytes.Buffer
	fixture.Must(t, png.Encode(&file, image.NewPaletted(image.Rect(0, 0, width, height), colours)))
	return file.String()
}

func TestScriptsTintSwapThePaletteAndTakeTheCamera(t *testing.T) {
	red := color.RGBA{R: 255, A: 255}
	green := color.RGBA{G: 255, A: 255}
	files := fixture.Files{"pics1.png": palettePNG(t, 2048, 512, red), "dusk.png": palettePNG(t, 1, 1, green)}
	w := openScripted(t, files, `if (keypressed) {
		if (strequals(#p(1),b)) setbackpal dusk.png;
		if (strequals(#p(1),t)) { seteffect 0,0,1,1; showpoly 1,{20,28,24,28,24,32,20,32}; changeimgvis 1,3; }
		if (strequals(#p(1),c)) setfocus 40,45;
	}`)
	press := func(key ebiten.Key, typed rune) {
		w.update(ui.Input{Keys: ui.Presses[ebiten.Key]{Pressed: []ebiten.Key{key}}, Chars: []rune{typed}})
	}
	w.untilColour(25, 25, red)
	press(ebiten.KeyB, 'b')
	w.untilColour(25, 25, green)
	press(ebiten.KeyT, 't')
	w.untilColour(25, 25, color.RGBA{B: 255, A: 255})
	w.untilColour(22, 30, color.RGBA{255, 255, 255, 255})
	press(ebiten.KeyC, 'c')
	w.screenshot()
	if at := w.spot(40, 45); at != image.Pt(640, 360) {
		t.Errorf("the focus is drawn at %v", at)
	}
}

func TestAServersOwnHUDTakesThePlaceOfOurs(t *testing.T) {
	files := fixture.Files{"blue.png": plainPNG(t, 8, 8, color.RGBA{B: 255, A: 255})}
	w := openScripted(t, files,
		"if (playerchats) { showstats 1024; disablemap; showimg 200,blue.png,screenwidth-8,0; changeimgvis 200,4; }")
	heart := image.Pt(26, 24)
	before := w.screenshot()
	w.press(ebiten.KeyEnter)
	w.enter("now")
	w.until(func() bool { return w.screenshot().RGBAAt(1279, 0) == color.RGBA{B: 255, A: 255} })
	was := before.RGBAAt(heart.X, heart.Y)
	is := w.screenshot().RGBAAt(heart.X, heart.Y)
	if was.R < was.G || is.R > is.G {
		t.Errorf("the first heart was %v, and is %v", was, is)
	}
	w.press(ebiten.KeyM)
	w.untilItSays("This world has switched off the map.")
}

func TestTheWorldsOwnPictureIsOneKeyOrButtonFromTheMap(t *testing.T) {
	blue := color.RGBA{B: 255, A: 255}
	files := fixture.Files{"map.png": plainPNG(t, 200, 100, blue), "map.txt": "other.nw,a.nw\n"}
	w := openScripted(t, files, "setmap map.png,map.txt,0,0;")
	w.until(func() bool { return w.playing().renderer.HasOwnMap(w.game()) })
	w.openMap()
	w.press(ebiten.KeyTab)
	// The player is in the middle of the right half.
	w.until(func() bool {
		picture := w.screenshot()
		return picture.RGBAAt(300, 300) == blue && picture.RGBAAt(942, 371) == rgba(playerColour)
	})
	for _, step := range []struct {
		button string
		isBlue bool
	}{{"Your map", false}, {"World’s map", true}} {
		w.clickButton(step.button)
		if got := w.screenshot().RGBAAt(300, 300) == blue; got != step.isBlue {
			t.Errorf("after %s, the picture is shown: %v", step.button, got)
		}
	}
}

func TestAClickReachesTheNPCUnderThePointer(t *testing.T) {
	w := openScripted(t, fixture.Files{}, "setshape 1,32,32; if (actionleftmouse) say2 #v(mousex),#v(mousey);")
	w.screenshot()
	w.update(ui.Input{Pointer: w.spot(37, 31.5), Clicked: true})
	if got := w.game().Reading(); got != "37,31.5" {
		t.Errorf("it says %q", got)
	}
}

func TestScriptsDoNotSeeWhatIsTypedInTheChat(t *testing.T) {
	w := openScripted(t, fixture.Files{}, "if (keypressed) setstring keys,#s(keys)#p(0),; if (playerchats) say2 #s(keys);")
	w.press(ebiten.KeyEnter)
	w.press(ebiten.KeyK)
	w.enter("hi")
	if got := w.game().Reading(); got != "13," {
		t.Errorf("it saw %q", got)
	}
}

func TestMusicPlaysOnceItHasComeAndGoesOnThroughDoors(t *testing.T) {
	files := fixture.Files{
		"a.nw": fixture.Field("b.nw 30 27 3 1 30 40") + "NPC - 1 1\nplay tune.ogg; playlooped rain.wav;\nNPCEND\n",
		"b.nw": fixture.Field() +
			"NPC - 1 1\nif (playerenters) { play tune.ogg; setmusicvolume .5,.5; } if (playerchats) stopmidi;\nNPCEND\n",
		"tune.ogg": fixture.Read(t, "internal/app/sound/testdata/long.ogg"),
		"rain.wav": fixture.Read(t, "internal/app/sound/testdata/tone.wav"),
	}
	w := openWindow(t, files.Dir(t), "a.nw 30 30", host.Options{})
	playing := func() (all []string) {
		for _, v := range w.voices {
			if v.IsPlaying() {
				all = append(all, fmt.Sprint("music ", v.Sound.IsMusic, " at ", v.volume))
			}
		}
		slices.Sort(all)
		return all
	}
	until := func(want ...string) {
		t.Helper()
		w.until(func() bool { return slices.Equal(playing(), want) })
	}
	until("music false at 0.6", "music true at 0.6")
	music := w.voices[slices.IndexFunc(w.voices, func(v *voice) bool { return v.Sound.IsMusic })]
	w.untilIn("b.nw", ebiten.KeyArrowUp)
	until("music true at 0.3")
	if music.stopped {
		t.Error("the music started again")
	}
	w.press(ebiten.KeyF8)
	until("music true at 0")
	w.press(ebiten.KeyEnter)
	w.enter("hush")
	until()
}

func TestAPageOpensOnlyAtThePlayersYes(t *testing.T) {
	system := &diskless{files: map[string]string{}}
	dir := fixture.Files{"a.nw": fixture.Field() + "NPC - 1 1\nif (playerchats) openurl example.com/#c;\nNPCEND\n"}.Dir(t)
	w := launch(t, Config{Platform: system, Target: &Target{Config: play.Config{Dir: dir}}})
	w.untilPlaying()
	offer := func(page string) {
		w.rest()
		w.press(ebiten.KeyEnter)
		w.enter(page)
		w.untilItSays("http://example.com/" + page)
	}
	offer("first")
	w.press(ebiten.KeyArrowRight) // Keys that were meant for the game choose nothing.
	w.press(ebiten.KeySpace)
	w.rest()
	w.press(ebiten.KeyEnter)
	offer("second")
	w.rest()
	if page := system.stored()["page"]; page != "" {
		t.Fatalf("it opened %s", page)
	}
	w.choose("Open it")
	w.until(func() bool { return system.stored()["page"] == "http://example.com/second" })
}

func TestABuilderSetsAndClearsFlags(t *testing.T) {
	w := openScripted(t, fixture.Files{}, "if (playerenters) { if (haskey) hide; else show; }")
	door := w.game().Level().NPCs[0]
	w.press(ebiten.KeyEscape)
	w.choose("Flags…")
	w.enter("haskey", "client.name = Ann")
	w.untilItSays("client.name Ann\nhaskey set")
	if !door.Hidden {
		t.Error("the door has not opened")
	}
	w.choose("haskey")
	w.until(func() bool { return !door.Hidden && !strings.Contains(w.words(), "haskey") })
}

func TestAFaultyNPCIsMarkedAndInspectedUntilItIsFixed(t *testing.T) {
	w := openScripted(t, fixture.Files{}, "setshape 1,32,32;\nsetlevle2 b.nw,1,1;")
	isMarked := func() bool { return w.colourAt(w.screenshot(), 37, 30) == color.RGBA(ui.Trouble.NRGBA()) }
	w.press(ebiten.KeyF3)
	w.until(isMarked)

	before := w.screenshot()
	w.mouse = w.spot(37, 31)
	w.tick()
	if card := image.Rect(20, 20, 430, 200); pixels.Differing(before, w.screenshot(), card) < card.Dx()*card.Dy()*9/10 {
		t.Error("no card is drawn")
	}
	npc := w.game().Level().NPCs[0]
	origin, found := w.playing().report.OriginOf("a.nw", "setshape 1,32,32;\nsetlevle2 b.nw,1,1;\n", npc.Home)
	if !found || origin.File.Path != "a.nw" || origin.Line != 66 {
		t.Errorf("it is said to be at %+v", origin)
	}

	w.mouse = offScreen()
	path := filepath.Join(w.playing().target.Dir, "a.nw")
	fixture.Must(t, os.WriteFile(path, []byte(fixture.Field()+"NPC - 36 30\nsetshape 1,32,32;\nNPCEND\n"), 0o644))
	w.until(func() bool { return !isMarked() })
}
