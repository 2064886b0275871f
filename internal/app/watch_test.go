package app

import (
	"context"
	"image/color"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/play"
	"lintel/internal/tools/check"
	"lintel/internal/tools/explore"
)

// findsSteps stands for an explorer that finds one dead door in b.nw, which some steps lead to.
func findsSteps(steps ...string) Explorer {
	return func(_ context.Context, report *check.Report, _ explore.Options) (*explore.Result, error) {
		return &explore.Result{Findings: []explore.Finding{{
			Finding: check.Finding{Code: check.DeadDoor, File: report.Find("b.nw").File, Message: "the door is dead"},
			Level:   "b.nw",
			Rect:    geom.Rect{X: 8, Y: 8, W: 2, H: 2},
			Steps:   steps,
		}}}, nil
	}
}

func (w *window) chooseToWatch() {
	w.t.Helper()
	w.choose("Explore the world")
	w.untilItSays("the door is dead")
	w.choose("the door is dead", "Watch the play")
}

func (w *window) untilWatching() *watchScreen {
	w.t.Helper()
	var s *watchScreen
	w.until(func() bool {
		s, _ = w.screen.(*watchScreen)
		return s != nil && s.shown != nil
	})
	return s
}

func (w *window) wantStatus(s *watchScreen, want string) {
	w.t.Helper()
	if got, _ := s.status(); got != want {
		w.t.Errorf("the panel says %q, want %q", got, want)
	}
}

func TestAFindingsPlayIsWatchedInANewGameAndLeavesTheBuildersOwnAlone(t *testing.T) {
	d := newDesk(t)
	d.earn().close()
	w := launch(t, Config{
		Target:   &Target{Config: play.Config{Dir: d.dir}, AutoSave: true},
		Platform: d.system,
		Explorer: findsSteps("say pay", "wait 1", "say pay", "goto b.nw", "wait 120", "expect a.nw"),
	})
	w.choose("Continue")
	w.untilPlaying()
	w.press(ebiten.KeyF3)
	w.showFindings()
	own := w.game()
	before := own.Place()
	w.chooseToWatch()
	s := w.untilWatching()
	stoppedAt := own.Now()
	if p := s.shown.Player(); p.Level.Name != "a.nw" || p.Rupees != 0 {
		t.Errorf("the play starts in %s, with %d rupees", p.Level.Name, p.Rupees)
	}

	w.clickChipOf(&s.controls, "Skip to the end")
	w.until(func() bool { return s.ended })
	w.wantStatus(s, "The play has ended at step 6 of 6: expected to be in a.nw, but the player is in b.nw.")
	if rupees := s.shown.Player().Rupees; rupees != 2 || own.Now() != stoppedAt {
		t.Errorf("the play earned %d rupees, and the builder's game went on for %d ticks", rupees, own.Now()-stoppedAt)
	}
	w.until(func() bool { return !s.library.Pending("pics1.png") })
	picture := w.screenshot()
	outline := s.camera.TileBox(geom.Cell{}, s.finding.Rect).Min
	if got := picture.RGBAAt(outline.X-2*s.camera.Zoom, outline.Y); got != color.RGBA(ui.Accent.NRGBA()) {
		t.Errorf("the finding's outline is %v", got)
	}

	w.press(ebiten.KeyEscape)
	w.wantWords("Watch the play that leads to it", true)
	if w.game() != own || own.Place() != before {
		t.Errorf("the builder has gone from %v to %v", before, w.game().Place())
	}
	w.close()
	again := d.launch()
	again.choose("Continue")
	again.wantGame("b.nw", 1, "bow")
}

func watchWorld() fixture.Files {
	return fixture.Files{"a.nw": fixture.Field("b.nw 30 10 2 1 9 9"), "b.nw": fixture.Field()}
}

func TestAFindingsPlayCanBePausedSpedUpAndStartedAgain(t *testing.T) {
	w := openExplorer(t, watchWorld().Dir(t), findsSteps("wait 60", "goto b.nw"))
	w.chooseToWatch()
	s := w.untilWatching()
	ticksInOne := func() geom.Ticks {
		before := s.replay.Ticks
		w.tick()
		return s.replay.Ticks - before
	}
	w.rest()
	w.wantStatus(s, "Step 1 of 2: wait 60")
	w.clickChipOf(&s.controls, "Pause")
	if got := ticksInOne(); got != 0 {
		t.Errorf("paused, it plays %d ticks in one", got)
	}
	w.press(ebiten.KeySpace)
	w.clickChipOf(&s.controls, "Speed ×1")
	w.until(func() bool { return ticksInOne() == 4 })
	w.press(ebiten.KeyArrowRight)
	w.until(func() bool { return ticksInOne() == 8 })

	w.press(ebiten.KeyEnd)
	w.until(func() bool { return s.ended })
	w.wantStatus(s, "The play has ended, in b.nw.")
	w.clickChipOf(&s.controls, "Restart")
	w.until(func() bool { return s.shown.Place().Level == "a.nw" })
	w.clickChipOf(&s.controls, "◄ Your game")
	if w.playing() == nil {
		t.Error("the builder is not back in their game")
	}
}

func TestAFindingsPlayHasTheWorldsArtAndItsLatestEdits(t *testing.T) {
	files := watchWorld()
	files["pics1.png"] = fixture.Read(t, "assets/demo/world/pics1.png")
	dir := files.Dir(t)
	w := openExplorer(t, dir, findsSteps("up 25"))
	w.choose("Explore the world")
	w.untilItSays("the door is dead")
	fixture.Must(t, os.WriteFile(filepath.Join(dir, "a.nw"), []byte(fixture.Field()), 0o644))
	w.untilItSays("out of date")
	w.choose("the door is dead", "Watch the play")
	s := w.untilWatching()
	w.press(ebiten.KeyEnd)
	w.until(func() bool { return s.ended && s.library.Image("pics1.png") != nil })
	w.wantStatus(s, "The play has ended, in a.nw.")
}

func TestAPlayThatIsCancelledOrCannotBePlayedIsNotShown(t *testing.T) {
	dir := watchWorld().Dir(t)
	w := openExplorer(t, dir, findsSteps("wait 80000"))
	w.chooseToWatch()
	w.choose("Cancel")
	(<-w.finished)()
	w.wantWords("Watch the play that leads to it", true)
	w.wantWords("Cannot", false)

	fixture.Must(t, os.Remove(filepath.Join(dir, "a.nw")))
	w.until(func() bool { return w.playing().builder.isExploredOutOfDate() })
	w.choose("Watch the play")
	w.untilItSays("Cannot show the play")
}
