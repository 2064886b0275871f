package app

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/sound"
	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/media/content"
	"lintel/internal/play"
	"lintel/internal/render"
)

// replayScreen is a recording being shown.
type replayScreen struct {
	*viewer
	replay        *play.Replay
	paused, ended bool
	// diverged is set once a tick has differed from the recording. Only the first difference is reported.
	diverged bool
}

func (a *App) openReplay() error {
	options := content.Options{
		AssetsDir:   cmp.Or(a.config.AssetsDir, a.settings.AssetsDir),
		DecodeSound: sound.Decode,
	}
	replay, err := play.OpenReplay(a.config.Recording, options, a.config.Log)
	if err != nil {
		return err
	}
	a.closeScreen()
	s := &replayScreen{viewer: newViewer(a, replay.Library, render.Tileset{}, true), replay: replay}
	a.screen = s
	s.screenKeys = s.keys
	return nil
}

// measureRecording counts the recording's ticks in the background. It is called once, and not on each restart.
func (a *App) measureRecording() {
	a.inBackground(func() func() {
		length := play.Length(a.ctx, a.config.Recording)
		return func() { a.recordingLength = length }
	})
}

func (s *replayScreen) keys() []tableRow {
	m := &s.app.keymap
	return []tableRow{
		{"Pause, or go on", m[swing].keyNames()},
		{"Step one tick", "→"},
		{"Wind forward", m[walkUp].keyNames()},
		{"Start again", "Home"},
	}
}

func (s *replayScreen) close() {
	s.replay.Close()
	s.viewer.close()
}

func (s *replayScreen) update(in ui.Input) {
	const fastForward = 8
	keys := &s.app.keymap
	if s.worldMap.isOpen {
		s.worldMap.update(in)
		in = ui.Input{Pointer: offScreen()}
	}
	ticks := 1
	switch {
	case in.Keys.JustPressed(ebiten.KeyHome):
		s.app.warn(s.app.openReplay())
		return
	case keys.pressed(in, swing):
		s.paused = !s.paused
	case in.Arrow(geom.Right):
		s.paused = true
		s.tick()
	}
	if keys.down(in, walkUp) {
		ticks = fastForward
	} else if s.paused {
		ticks = 0
	}
	for range ticks {
		s.tick()
	}
	if s.paused || s.ended {
		s.library.Tick(nil) // Files that are being decoded still show.
	}
	s.handleViewKeys(in)
}

func (s *replayScreen) tick() {
	if s.ended {
		return
	}
	wasOverruled := s.replay.Overruled()
	events, err := s.replay.Tick()
	if s.replay.Overruled() && !wasOverruled {
		s.app.notices.Add(ui.Sentence(play.OtherRules), ui.Accent)
	}
	s.chat.now++
	if s.shown != nil && s.shown != s.replay.Game && s.replay.Game.Level() != nil {
		s.app.notices.Add("The connection was lost here, and made again.", ui.Accent)
	}
	s.observe(s.replay.Game, events)
	_, diverged := errors.AsType[*play.DivergedError](err)
	s.ended = err != nil && !diverged
	switch {
	case diverged && !s.diverged:
		s.diverged = true
		s.paused = true
		s.app.warn(err)
	case s.ended && !errors.Is(err, io.EOF):
		s.app.failed = true
		s.app.config.Log.Error(err.Error())
		s.app.showStopped("Replay", err)
	}
}

func (s *replayScreen) draw(c ui.Canvas) (free ui.Canvas, drawn bool) {
	free, drawn = s.viewer.draw(c)
	if !drawn || s.worldMap.isOpen {
		return free, drawn
	}
	state := "Playing"
	next := "pauses"
	if s.ended {
		state = "Ended"
	} else if s.paused {
		state = "Paused"
		next = "plays"
	}
	card := ui.Card{Border: ui.Accent, Width: s.camera.View.Dx()}
	clock := fmt.Sprintf("%.2f", s.replay.Ticks.Duration().Seconds())
	if length := s.app.recordingLength; length > 0 {
		clock += fmt.Sprintf(" of %.2f", length.Duration().Seconds())
	}
	card.Add(fmt.Sprintf("%s · %s s · tick %d", state, clock, s.replay.Ticks), ui.Strong, ui.Ink)
	card.Add(s.app.keymap[swing].keyNames()+" "+next+" · → steps · ↑ winds · Home restarts", ui.Small, ui.Faint)
	size := c.CardSize(card)
	corner := s.camera.View.Max.Sub(size).Sub(c.Pt(10, 10))
	c.Card(card, ui.Box(corner, size))
	return free, true
}
