package app

import (
	"cmp"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/check"
	"lintel/internal/content"
	"lintel/internal/game"
	"lintel/internal/geom"
	"lintel/internal/move"
	"lintel/internal/play"
	"lintel/internal/render"
	"lintel/internal/render/overlay"
	"lintel/internal/ui"
)

// gameScreen is the world being played.
type gameScreen struct {
	play     *play.Play
	where    play.Where
	renderer *render.Renderer
	overlay  overlay.Overlay
	notices  ui.Notices
	report   *check.Report
	// ended is why play is over, or nil.
	ended error

	// zoom is in steps from the default for the window's size.
	zoom     int
	camera   render.Camera
	pointer  image.Point
	keysOpen bool
	// waited is how long the player has been held up by a level.
	waited geom.Ticks

	wantScreenshot bool
	screenshots    chan ui.Paragraph
}

func newGameScreen(p *play.Play, config Config) *gameScreen {
	s := &gameScreen{play: p, where: config.Where, renderer: render.New(content.NewLibrary()), screenshots: make(chan ui.Paragraph, 16)}
	if config.Debug {
		s.overlay.Toggle(overlay.Links)
	}
	return s
}

func (s *gameScreen) update(in input) (quit bool) {
	s.notices.Tick()
	s.adjustView(in)
	if s.ended != nil {
		return in.isPressed(ebiten.KeyEscape, ebiten.KeyEnter)
	}
	var events []game.Event
	events, s.ended = s.play.Tick(in.held(), s.commands(in)...)
	s.renderer.Observe(s.play.Game, events)
	s.overlay.Observe(s.play.Game, events)
	s.announce(events)
	if preview := s.play.Preview(); preview != nil && s.overlay.Shows(overlay.Links) {
		s.report = preview.Report()
	}
	if s.waited++; !s.isWaiting() {
		s.waited = 0
	}
	return false
}

func (s *gameScreen) isWaiting() bool {
	_, waiting := s.play.Game.Awaited()
	return waiting
}

func (s *gameScreen) adjustView(in input) {
	s.pointer = in.pointer
	for a, layer := range map[action]overlay.Layer{
		showLinks: overlay.Links, showTileTypes: overlay.TileTypes, showGrid: overlay.Grid, showArrivals: overlay.Arrivals,
	} {
		if in.did(a) {
			s.overlay.Toggle(layer)
		}
	}
	switch {
	case in.did(zoomIn):
		s.zoom++
	case in.did(zoomOut):
		s.zoom--
	case in.pointer.In(s.camera.View):
		s.zoom += cmp.Compare(in.wheel, 0)
	default:
		s.overlay.Scroll(-in.wheel)
	}
	s.keysOpen = s.keysOpen != in.did(showKeys) && !in.isPressed(ebiten.KeyEscape)
	s.wantScreenshot = s.wantScreenshot || in.did(takeScreenshot)
	select {
	case result := <-s.screenshots:
		s.notices.Add(result.Text, result.Colour)
	default:
	}
}

func (s *gameScreen) commands(in input) []game.Command {
	var commands []game.Command
	if link := s.overlay.Pointed(); link != nil && !s.play.Game.World().Find(link.Level).Arrived() {
		commands = append(commands, game.Peek{Level: link.Level})
	}
	// On someone else's server, this would be cheating.
	if in.clicked && in.control() && in.pointer.In(s.camera.View) && s.play.Preview() != nil {
		commands = append(commands, game.Jump{Centre: s.camera.ToWorld(in.pointer)})
	}
	return commands
}

func (s *gameScreen) announce(events []game.Event) {
	for _, event := range events {
		switch e := event.(type) {
		case game.Entered:
			if e.Way == game.ByLogin {
				s.notices.Add("Walk with the arrow keys. F3 shows the links, and F1 lists all keys.", ui.Border)
			}
		case game.WarpFailed:
			s.notices.Add("Could not enter "+e.Level.String()+".", ui.Trouble)
		case game.MapFailed:
			s.notices.Add(ui.Sentence(e.String()), ui.Trouble)
		case game.Notice:
			s.notices.Add(e.Text, ui.Accent)
		}
	}
}

func (s *gameScreen) draw(c ui.Canvas) {
	g, world := s.play.Game, c
	if g.Level() == nil {
		c.Fill(c.Bounds(), ui.Night.NRGBA())
		if s.ended == nil {
			c.TextIn("Connecting to "+cmp.Or(s.where.Server.Address, "the preview server")+"…", c.Bounds(), ui.Large, ui.Faint)
		}
	} else {
		world = c.Clip(s.overlay.WorldView(c))
		usual := render.DefaultZoom(c.Bounds().Dy())
		s.zoom = min(max(usual+s.zoom, 1), render.MaxZoom) - usual
		s.camera = s.renderer.Draw(world, g, usual+s.zoom)
		s.overlay.Draw(overlay.Frame{Canvas: c, Camera: s.camera, Renderer: s.renderer, Game: g, Pointer: s.pointer, Report: s.report})
		s.drawLoading(world)
	}
	if s.keysOpen {
		drawKeys(c)
	}
	if s.wantScreenshot {
		s.wantScreenshot = false
		saveScreenshot(c.Image, s.screenshots)
	}
	s.notices.Draw(world)
	if s.ended != nil {
		drawEnding(c, s.ended)
	}
}

// drawLoading names what the player is waiting for, once the wait is long enough to notice.
func (s *gameScreen) drawLoading(c ui.Canvas) {
	name, waiting := s.play.Game.Awaited()
	if !waiting || s.waited < geom.Second/10 {
		return
	}
	label := c.Fit("Loading "+name.String()+"…", ui.Body, c.Px(360))
	feet := s.camera.ToScreen(s.play.Game.Walker().Pos.Add(geom.Offset{X: move.BodyLeft + move.BodySize/2, Y: move.BodyTop + move.BodySize}))
	c.Tag(label, ui.Within(ui.Centred(feet.Add(c.Pt(0, 20)), c.TagSize(label, ui.Body)), c.Bounds()), ui.Body, ui.Accent)
}

func drawEnding(c ui.Canvas, reason error) {
	c.Fill(c.Bounds(), ui.Night.Alpha(0xA0))
	card := ui.Card{Border: ui.Trouble, Width: min(c.Px(560), c.Bounds().Dx())}
	card.Add(ui.Sentence(reason.Error()), ui.Large, ui.Ink)
	card.Add("Press Esc to close the window.", ui.Body, ui.Faint)
	c.Card(card, ui.Centred(ui.Centre(c.Bounds()), c.CardSize(card)))
}
