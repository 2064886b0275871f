package app

import (
	"errors"
	"fmt"
	"image"
	"io"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/content"
	"lintel/internal/geom"
	"lintel/internal/play"
	"lintel/internal/render"
	"lintel/internal/sound"
	"lintel/internal/ui"
)

// replayScreen is a recording being shown.
type replayScreen struct {
	viewer
	path   string
	replay *play.Replay
	// diverged is set after the first tick that came out differently, which is the only one to matter.
	paused, ended, diverged bool
}

func (a *App) openReplay(path string) error {
	replay, err := play.OpenReplay(path, content.Options{AssetsDir: a.settings.AssetsDir, DecodeSound: sound.Decode}, a.config.Log)
	if err != nil {
		return err
	}
	a.leave()
	a.screen = &replayScreen{viewer: newViewer(a, replay.Library, render.Tileset{}, true), path: path, replay: replay}
	return nil
}

func (s *replayScreen) close() {
	s.replay.Close()
	s.viewer.close()
}

func (s *replayScreen) update(in ui.Input) {
	const windSpeed = 8
	keys, ticks := &s.app.keymap, 1
	switch {
	case in.Keys.Hit(ebiten.KeyHome):
		s.app.complain(s.app.openReplay(s.path))
		return
	case keys.did(in, swing):
		s.paused = !s.paused
	case in.Arrow(geom.Right):
		s.paused = true
		s.tick()
	}
	if keys.held(in).Has(geom.Up) {
		ticks = windSpeed
	} else if s.paused {
		ticks = 0
	}
	for range ticks {
		s.tick()
	}
	if s.paused || s.ended {
		s.library.Tick(nil) // Files that are being decoded still show.
	}
	s.look(in)
}

func (s *replayScreen) tick() {
	if s.ended {
		return
	}
	events, err := s.replay.Tick()
	s.chat.now++
	s.observe(s.replay.Game, events)
	_, diverged := errors.AsType[*play.DivergedError](err)
	switch s.ended = err != nil && !diverged; {
	case diverged && !s.diverged:
		s.diverged, s.paused = true, true
		s.app.complain(err)
	case s.ended && s.shown == nil && errors.Is(err, io.EOF):
		s.app.showEnding("Replay", errors.New("the recording ends before its first level"))
	case s.ended && !errors.Is(err, io.EOF):
		s.app.failed = true
		s.app.config.Log.Error(err.Error())
		s.app.showEnding("Replay", err)
	}
}

func (s *replayScreen) draw(c ui.Canvas) (free ui.Canvas, drawn bool) {
	if free, drawn = s.viewer.draw(c); !drawn {
		return free, false
	}
	state := "Playing"
	if s.ended {
		state = "Ended"
	} else if s.paused {
		state = "Paused"
	}
	card := ui.Card{Border: ui.Accent, Width: s.camera.View.Dx()}
	card.Add(fmt.Sprintf("%s · %.2f s · tick %d", state, s.replay.Ticks.Duration().Seconds(), s.replay.Ticks), ui.Strong, ui.Ink)
	card.Add(s.app.keymap[swing].keyNames()+" pauses · → steps · ↑ winds · Home restarts", ui.Small, ui.Faint)
	c.Card(card, image.Rectangle{Min: s.camera.View.Max.Sub(c.CardSize(card)), Max: s.camera.View.Max}.Sub(c.Pt(10, 10)))
	return free, true
}
