package app

import (
	"image"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/fixture/pixels"
	"lintel/internal/play"
)

func TestAReplayIsShownWithItsArtAndCanBePausedSteppedAndWound(t *testing.T) {
	w := launch(t, Config{Recording: fixture.Path("internal/play/testdata/tour.rec")})
	s, _ := w.screen.(*replayScreen)
	w.until(func() bool {
		return s.shown != nil && s.library.Image("pics1.png") != nil && s.replay.Ticks > geom.Second
	})
	w.press(ebiten.KeySpace)
	paused := w.screenshot()
	at := s.replay.Ticks
	w.rest()
	if s.replay.Ticks != at || pixels.Differing(paused, w.screenshot(), paused.Rect) != 0 {
		t.Error("it does not keep still")
	}
	w.press(ebiten.KeyArrowRight)
	if s.replay.Ticks != at+1 || pixels.Differing(paused, w.screenshot(), image.Rect(700, 650, 990, 720)) == 0 {
		t.Errorf("a step leads from tick %d to %d", at, s.replay.Ticks)
	}
	for !s.ended {
		w.tick(ebiten.KeyArrowUp)
	}
	w.until(func() bool { return w.recordingLength > 0 })
	if w.recordingLength != s.replay.Ticks {
		t.Errorf("it has %d ticks, but %d were counted", s.replay.Ticks, w.recordingLength)
	}
	if s.diverged || w.failed || s.shown.Place().Level != "isle_b2.nw" || s.camera.View.Dx() == 1280 {
		t.Errorf("it ended at %v, and says %q", s.shown.Place(), w.words())
	}
	w.press(ebiten.KeyHome)
	if w.screen == screen(s) {
		t.Error("Home does not start again")
	}
}

func TestAReplayPausesWhereItDiffers(t *testing.T) {
	changed := strings.Replace(fixture.Read(t, "internal/play/testdata/tour.rec"), `{"held":1,`, `{"held":2,`, 1)
	w := launch(t, Config{Recording: fixture.Files{"a.rec": changed}.Dir(t) + "/a.rec"})
	w.untilItSays("differs from the recording")
	if s, _ := w.screen.(*replayScreen); !s.paused {
		t.Error("it plays on")
	}
}

func TestThePlayerIsToldWhenRecordingStartsAndEnds(t *testing.T) {
	w := launch(t, Config{Target: &Target{Config: play.Config{Record: filepath.Join(t.TempDir(), "a.rec")}}})
	w.untilItSays("a.rec, chat included")
	w.press(ebiten.KeyEscape)
	w.choose("Leave")
	w.untilItSays("The recording has ended")
}
