package app

import (
	"fmt"
	"image"

	"lintel/internal/check"
	"lintel/internal/game"
	"lintel/internal/geom"
	"lintel/internal/net"
	"lintel/internal/play"
	"lintel/internal/render"
	"lintel/internal/render/overlay"
	"lintel/internal/settings"
	"lintel/internal/sound"
	"lintel/internal/text"
	"lintel/internal/ui"
)

// gameScreen is the world being played.
type gameScreen struct {
	app    *App
	target Target
	play   *play.Play
	// shown is the game on screen: the last that had a level. It is nil until the first has.
	shown *game.Game
	// failedToEnter is called if play ends before that.
	failedToEnter func(error)
	retry         retry
	over          bool
	// queued is commands for the next tick.
	queued []game.Command

	renderer *render.Renderer
	// wanted is the tileset that the player named, until it is known whether the server has it.
	wanted  text.Name
	overlay overlay.Overlay
	report  *check.Report
	chat    chat
	panel   panel
	camera  render.Camera
	pointer image.Point
	// waited is how long the player has been held up by a level.
	waited geom.Ticks
	// zoomed is set if the zoom has been changed but not saved.
	zoomed, wantScreenshot bool
}

func newGameScreen(a *App, p *play.Play, target Target, tileset render.Tileset) *gameScreen {
	s := &gameScreen{app: a, target: target, play: p, renderer: render.New(p.Library, tileset), wanted: tileset.Name}
	if target.Debug {
		s.overlay.Toggle(overlay.Links)
	}
	return s
}

func (s *gameScreen) close() {
	s.play.Close()
	if zoom := s.app.settings.Zoom; s.zoomed {
		s.app.change(func(all *settings.Settings) { all.Zoom = zoom })
	}
}

func (s *gameScreen) update(in ui.Input) {
	s.chat.now++
	var held geom.Held
	if s.shown != nil {
		held = s.control(in)
	}
	commands := s.queued
	s.queued = nil
	switch {
	case s.over:
	case s.retry.left > 0:
		if s.retry.left--; s.retry.left == 0 {
			s.play.Reconnect()
		}
	case s.play.Stage() == play.Playing:
		s.tick(held, commands)
	default:
		s.tick(0, nil)
	}
}

func (s *gameScreen) tick(held geom.Held, commands []game.Command) {
	events, err := s.play.Tick(held, commands...)
	if err != nil {
		s.end(err)
		return
	}
	g := s.play.Game
	if g != s.shown && g.Level() != nil {
		s.arrive(g)
	}
	s.announce(events)
	if g != s.shown {
		return
	}
	s.retry.steady++
	s.renderer.Observe(g, events)
	s.overlay.Observe(g, events)
	s.announceArt()
	if now := s.app.settings; s.app.speaker != nil && !now.Muted {
		sound.Stage{Speaker: s.app.speaker, Library: s.play.Library, Volume: float64(now.Volume) / settings.MaxVolume}.Observe(g, events)
	}
	if preview := s.play.Preview(); preview != nil && s.overlay.Shows(overlay.Links) {
		s.report = preview.Report()
	}
	s.waited++
	if _, waiting := g.Awaited(); !waiting {
		s.waited = 0
	}
}

func (s *gameScreen) arrive(g *game.Game) {
	if keys := &s.app.keymap; s.shown == nil {
		s.app.entered(s.target, s.play)
		s.app.notices.Add(fmt.Sprintf("%s shows the links, and %s lists all keys.", keys[showLinks].keyNames(), keys[showKeys].keyNames()), ui.Border)
	} else {
		s.app.notices.Add("Connected again.", ui.Good)
	}
	s.shown, s.retry.reason = g, nil
}

func (s *gameScreen) end(reason error) {
	if s.shown != nil && s.play.Preview() == nil && net.Passing(reason) {
		s.app.config.Log.Warn(reason.Error() + "; trying again")
		s.retry.fail(reason)
		return
	}
	s.over, s.retry.reason, s.app.failed = true, nil, true
	s.app.config.Log.Error(reason.Error())
	if s.shown == nil {
		s.failedToEnter(reason)
	} else {
		s.app.showEnding(reason)
	}
}

// announceArt tells of the files that the player can do something about.
func (s *gameScreen) announceArt() {
	library := s.play.Library
	if s.wanted != "" && library.Image(s.wanted) == nil && !library.Pending(s.wanted) {
		s.app.complain(fmt.Errorf("the tileset %s is neither on this computer nor on the server", s.wanted))
		s.wanted = ""
	}
	if s.play.Preview() != nil {
		for _, err := range library.Broken() {
			s.app.notices.Add(ui.Sentence(err.Error()), ui.Trouble)
		}
	}
}

func (s *gameScreen) announce(events []game.Event) {
	for _, event := range events {
		switch e := event.(type) {
		case game.WarpFailed:
			s.app.notices.Add("Could not enter "+e.Level.String()+".", ui.Trouble)
		case game.MapFailed:
			s.app.notices.Add(ui.Sentence(e.String()), ui.Trouble)
		case game.Notice:
			s.app.notices.Add(e.Text, ui.Accent)
		case game.Said:
			s.chat.hear(e)
		}
	}
}
