package app

import (
	"cmp"

	"lintel/internal/geom"
	"lintel/internal/move"
	"lintel/internal/render"
	"lintel/internal/render/overlay"
	"lintel/internal/ui"
)

// draw draws the game on the whole canvas, and returns the part of it that is free for notices.
func (s *gameScreen) draw(c ui.Canvas) ui.Canvas {
	g, world := s.shown, c.Clip(s.overlay.WorldView(c))
	s.camera = s.renderer.Draw(world, g, cmp.Or(s.app.settings.Zoom, render.DefaultZoom(c.Bounds().Dy())))
	s.renderer.DrawHUD(world, g.Self())
	s.overlay.Draw(overlay.Frame{Canvas: c, Camera: s.camera, Renderer: s.renderer, Game: g, Pointer: s.pointer, Report: s.report})
	s.drawLoading(world)
	s.chat.draw(world)
	s.renderer.DrawDialogs(world, g)
	switch s.panel {
	case keysPanel:
		drawKeys(c, &s.app.keymap)
	case playersPanel:
		drawPlayers(c, g)
	case mapPanel:
		s.renderer.DrawMap(c, g)
	}
	if s.wantScreenshot {
		s.wantScreenshot = false
		s.app.saveScreenshot(c.Image)
	}
	s.retry.draw(world)
	const hudWidth, panelWidth = 100, 320
	free := world.Bounds().Inset(c.Px(hudWidth))
	if free.Min.Y, free.Max.Y = world.Bounds().Min.Y, world.Bounds().Max.Y; s.panel != noPanel {
		free.Max.X = min(free.Max.X, c.Bounds().Max.X-max(c.Px(panelWidth), c.Bounds().Dx()*2/5+c.Px(30)))
	}
	return c.Clip(free)
}

// drawLoading names what the player is waiting for, once the wait is long enough to notice.
func (s *gameScreen) drawLoading(c ui.Canvas) {
	name, waiting := s.shown.Awaited()
	if !waiting || s.waited < geom.Second/10 {
		return
	}
	label := c.Fit("Loading "+name.String()+"…", ui.Body, c.Px(360))
	feet := s.camera.ToScreen(move.Centre(s.shown.Walker().Pos).Add(geom.Offset{Y: move.BodySize / 2}))
	c.Tag(label, ui.Within(ui.Centred(feet.Add(c.Pt(0, 20)), c.TagSize(label, ui.Body)), c.Bounds()), ui.Body, ui.Accent)
}
