package app

import (
	"cmp"
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/game"
	"lintel/internal/geom"
	"lintel/internal/render/overlay"
	"lintel/internal/settings"
	"lintel/internal/ui"
)

// control acts on one tick's input, and returns the keys that walk.
func (s *gameScreen) control(in ui.Input) geom.Held {
	s.pointer = in.Pointer
	if s.chat.form != nil {
		if sent := s.chat.update(in, s.shown); sent != nil {
			s.queued = append(s.queued, sent)
		}
		return 0
	}
	keys := &s.app.keymap
	reading := s.shown.Reading() != "" && s.retry.reason == nil
	switch {
	case reading && (keys.did(in, swing) || keys.did(in, openChat) || in.Back()):
		s.queued = append(s.queued, game.Dismiss{})
	case s.panel != noPanel && in.Back():
		s.show(noPanel)
	case in.Keys.Hit(ebiten.KeyEscape) || in.Pad.Hit(ui.PadStart):
		s.app.showPause()
	case keys.did(in, swing):
		s.queued = append(s.queued, game.Swing{})
	case keys.did(in, openChat):
		s.chat.open()
	}
	for act := range actionCount {
		if keys.did(in, act) {
			s.do(act)
		}
	}
	s.point(in)
	return keys.held(in)
}

func (s *gameScreen) do(act action) {
	a := s.app
	switch act {
	case showKeys:
		s.show(keysPanel)
	case showPlayers:
		s.show(playersPanel)
	case showMap:
		s.show(mapPanel)
	case showLinks:
		s.overlay.Toggle(overlay.Links)
	case showTileTypes:
		s.overlay.Toggle(overlay.TileTypes)
	case showGrid:
		s.overlay.Toggle(overlay.Grid)
	case showArrivals:
		s.overlay.Toggle(overlay.Arrivals)
	case zoomIn:
		s.zoomBy(1)
	case zoomOut:
		s.zoomBy(-1)
	case takeScreenshot:
		s.wantScreenshot = true
	case mute:
		muted := !a.settings.Muted
		a.change(func(all *settings.Settings) { all.Muted = muted })
		a.notices.Add(map[bool]string{true: "Sound off.", false: "Sound on."}[muted], ui.Border)
	case quieter, louder:
		a.stepVolume(map[action]int{quieter: -1, louder: 1}[act])
		a.notices.Add(fmt.Sprintf("Volume %d%%.", a.settings.Volume), ui.Border)
	}
}

// show opens a panel, or closes it if it is open.
func (s *gameScreen) show(p panel) {
	if p == s.panel {
		p = noPanel
	}
	s.panel = p
	s.renderer.CloseMap()
}

// zoomBy saves nothing yet, since a wheel makes many steps.
func (s *gameScreen) zoomBy(steps int) {
	s.app.settings.Zoom = min(max(cmp.Or(s.app.settings.Zoom, s.camera.Zoom)+steps, 1), settings.MaxZoom)
	s.zoomed = true
}

func (s *gameScreen) point(in ui.Input) {
	inWorld := in.Pointer.In(s.camera.View)
	if inWorld && in.Wheel != 0 {
		s.zoomBy(cmp.Compare(in.Wheel, 0))
	} else {
		s.overlay.Scroll(-in.Wheel)
	}
	if link := s.overlay.Pointed(); link != nil && !s.shown.World().Find(link.Level).Arrived() {
		s.queued = append(s.queued, game.Peek{Level: link.Level})
	}
	// On someone else's server, this would be cheating.
	if inWorld && in.Clicked && in.Control() && s.play.Preview() != nil {
		s.queued = append(s.queued, game.Jump{Centre: s.camera.ToWorld(in.Pointer)})
	}
}
