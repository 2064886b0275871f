package app

import (
	"fmt"
	"image"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/platform"
	"lintel/internal/fixture"
	"lintel/internal/play"
	"lintel/internal/server/host"
)

// withEditor is a platform whose editor only notes what it is asked to open.
type withEditor struct {
	testPlatform
	opened chan string
}

func (p withEditor) OpenInEditor(path string, line int) (platform.Editing, error) {
	p.opened <- fmt.Sprintf("%s:%d", path, line)
	return platform.Editing{Editor: "ed", IsAtLine: true}, nil
}

// inspectIn plays a folder with the overlay on, and points at a spot.
func inspectIn(t *testing.T, dir, start string, x, y float64) (*window, chan string) {
	t.Helper()
	system := withEditor{settingsIn(t.TempDir()), make(chan string, 1)}
	target := Target{Config: play.Config{Dir: dir, Preview: host.Options{Start: place(t, start)}}}
	w := launch(t, Config{Target: &target, Platform: system})
	w.untilPlaying()
	w.press(ebiten.KeyF3)
	w.until(func() bool { return w.playing().report != nil })
	w.screenshot()
	w.mouse = w.spot(x, y)
	w.frame()
	return w, system.opened
}

func (w *window) untilOffered(places int) {
	w.t.Helper()
	w.until(func() bool {
		w.frame()
		return len(w.playing().overlay.Offers()) == places
	})
}

func (w *window) wantOpened(opened chan string, key ebiten.Key, want string) {
	w.t.Helper()
	w.press(ebiten.KeyControlLeft, key)
	w.until(func() bool { return len(opened) > 0 })
	if got := <-opened; got != want {
		w.t.Errorf("the editor opened %s, and not %s", got, want)
	}
}

func TestTheInspectorOpensAScriptAndWhereItsFlagIsSet(t *testing.T) {
	dir := fixture.Files{
		"a.nw":         fixture.Field() + "NPC - 36 30\nsetshape 1,32,32;\njoin gate;\nNPCEND\n",
		"lib/gate.txt": "// A gate.\nif (haskey) hide;\njuggle;\n",
		"cellar.nw":    fixture.Field() + "NPC - 1 1\n\nif (playertouchsme) set haskey;\nNPCEND\n",
	}.Dir(t)
	w, opened := inspectIn(t, dir, "a.nw 30 30", 37, 31)
	w.untilOffered(1)
	w.wantOpened(opened, ebiten.KeyDigit1, filepath.Join(dir, "cellar.nw:68"))
	w.wantOpened(opened, ebiten.KeyO, filepath.Join(dir, "lib", "gate.txt:3"))
	w.untilItSays("Opened lib/gate.txt:3 in ed.")
}

func TestABarredLinkSaysWhereItsFlagIsSet(t *testing.T) {
	const gate = "NPC - 34 28\nsetshape 1,96,96;\nif (haskey) hide;\nif (other) say 1;\nNPCEND\n"
	dir := fixture.Files{
		"a.nw": fixture.Field("b.nw 36 30 2 2 5 5") + gate + "NPC - 1 1\nif (washit) { set haskey; set other; }\nNPCEND\n",
		"b.nw": fixture.Field(),
	}.Dir(t)
	w, opened := inspectIn(t, dir, "a.nw 28 30", 37, 31)
	w.mouse = image.Pt(1100, 228) // This is the link's row in the panel, where no NPC is pointed at.
	w.untilOffered(1)
	w.wantOpened(opened, ebiten.KeyDigit1, filepath.Join(dir, "a.nw:73"))
}

func TestAScriptInABinaryLevelCannotBeOpened(t *testing.T) {
	dir := fixture.Files{"a.graal": fixture.Binary("GR-V1.03", "setshape 1,32,32;")}.Dir(t)
	w, _ := inspectIn(t, dir, "a.graal 5 5", 0, 0)
	home := w.game().Level().NPCs[0].Pos
	w.mouse = w.spot(home.X.Tiles()+1, home.Y.Tiles()+1)
	w.frame()
	w.press(ebiten.KeyControlLeft, ebiten.KeyO)
	w.untilItSays("a.graal is a binary level")
}
