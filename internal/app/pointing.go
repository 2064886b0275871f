package app

import (
	"errors"
	"image"
	"math"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/net/packet"
	"lintel/internal/render"
	"lintel/internal/route/guide"
)

const (
	// holdTime is how long the button must stay down, if the pointer keeps still, before it steers.
	holdTime = geom.Second / 2
	// dragReach is how far the pointer must move, in the world's pixels, for it to steer at once.
	dragReach = geom.TileSize
	// markerTime is how long a click is marked on the ground.
	markerTime = geom.Second / 2
)

// pointing walks the player to where they click, and steers them towards the pointer while its button stays down.
type pointing struct {
	screen *gameScreen
	// pilot is nil unless the player is on their way to a click.
	pilot *guide.Pilot
	// hold is nil unless the button has stayed down since a click that walks.
	hold *hold
	// marked is the last click, and markerLeft is how much longer it is marked.
	marked     geom.MapPoint
	markerLeft geom.Ticks
	scripts    mouseScripts
	// toldOfScripts is set once the player has been told that a script takes their clicks.
	toldOfScripts bool
}

// hold is a press of the button that has not ended.
type hold struct {
	start  image.Point
	age    geom.Ticks
	steers bool
}

// press starts a walk to a point, unless the click is for a script. pointer is where in the window the click is.
func (p *pointing) press(g *game.Game, pointer image.Point, point geom.MapPoint) {
	s := p.screen
	p.stop()
	if s.app.settings.NoPointerWalking || !g.CanMove() || g.Player().Is(packet.StatusPaused|packet.StatusDead) {
		return
	}
	switch p.scripts.claimOn(g, s.camera.ToWorld(pointer)) {
	case claimsEveryClick:
		if !p.toldOfScripts {
			p.toldOfScripts = true
			s.app.notices.Add("A script here uses the mouse, so clicks and taps go to it and do not walk.", ui.Accent)
		}
	case noClaim:
		p.pilot = guide.Click(g, s.charts.reader, point)
		p.hold = &hold{start: pointer}
		p.marked = point
		p.markerLeft = markerTime
	}
}

func (p *pointing) stop() {
	p.pilot = nil
	p.hold = nil
}

// steer returns the keys for the next tick.
func (p *pointing) steer(g *game.Game, in ui.Input) guide.Keys {
	camera := p.screen.camera
	p.markerLeft = max(p.markerLeft-1, 0)
	if p.hold != nil && (!in.Clicked && !in.Dragging || len(in.Fingers) > 1) {
		p.hold = nil
	}
	if h := p.hold; h != nil {
		h.age++
		moved := camera.ToWorld(in.Pointer).Sub(camera.ToWorld(h.start)).Length()
		h.steers = h.steers || h.age > holdTime || moved > dragReach
		if h.steers {
			p.pilot = nil
			p.markerLeft = 0
			return guide.Keys{Held: keysTowards(camera.ToWorld(in.Pointer).Sub(g.Player().Box().Centre()), g.Held())}
		}
	}
	if p.pilot == nil {
		return guide.Keys{}
	}
	keys := p.pilot.Steer(g, math.MaxInt) // A click's search keeps to the levels round the player.
	if ended, err := p.pilot.Outcome(); ended {
		p.pilot = nil
		if barred, ok := errors.AsType[guide.Barred](err); ok {
			p.screen.app.notices.Add(ui.Sentence(barred.Why), ui.Accent)
		}
	}
	return keys
}

// keysTowards returns the nearest of eight directions to a displacement, or none if that is short. A key that is held
// already stays so for a little longer, so that the player does not waver between two directions.
func keysTowards(gap geom.Offset, held geom.DirSet) (keys geom.DirSet) {
	for dir := range gap.Keys().Dirs() {
		step := dir.Step()
		least := max(gap.Length()/2, geom.HalfTile)
		if held.Has(dir) {
			least = max(gap.Length()/3, geom.HalfTile/2)
		}
		if gap.X*step.X+gap.Y*step.Y > least {
			keys |= geom.SetOf(dir)
		}
	}
	return keys
}

func (p *pointing) observe(g *game.Game, events []event.Event) {
	if p.pilot != nil {
		p.pilot.Observe(g, events)
	}
	for _, e := range events {
		if _, entered := e.(event.Entered); entered {
			p.markerLeft = 0
		}
	}
}

// drawMarker draws four corners that close in on the last click.
func (p *pointing) drawMarker(c ui.Canvas, camera render.Camera) {
	if p.markerLeft == 0 {
		return
	}
	at := camera.ToScreen(p.marked)
	reach := 3 + int(6*p.markerLeft/markerTime)
	for _, way := range [...]image.Point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
		corner := at.Add(way.Mul(reach))
		c.Fill(ui.Centred(corner, image.Pt(4, 4)), ui.Night.NRGBA())
		c.Fill(ui.Centred(corner, image.Pt(2, 2)), ui.White.NRGBA())
	}
	c.Diamond(at, 4, ui.Night.NRGBA())
	c.Diamond(at, 3, ui.White.NRGBA())
}
