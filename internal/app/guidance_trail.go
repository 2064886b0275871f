package app

import (
	"cmp"
	"image"
	"slices"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/game/move"
	"lintel/internal/level"
	"lintel/internal/render"
	"lintel/internal/route"
	"lintel/internal/route/guide"
)

// leg is the part of a way that is walked in the player's area, up to the next door.
type leg struct {
	steps []route.Step
	// points has the middle of the body after each of those steps.
	points []geom.MapPoint
	// exit is the step through the next door, or nil if the leg ends at the goal.
	exit *route.Step
}

// legOf returns the first leg of a way. It has no steps if the way is nil, or starts in another area.
func legOf(g *game.Game, way *route.Route) (first leg) {
	if way == nil {
		return first
	}
	var in text.Name
	var cell geom.Cell
	for i, step := range way.Steps {
		if i > 0 && step.Door != nil {
			first.exit = &way.Steps[i]
			break
		}
		if step.Level != in {
			corner, isInArea := guide.OnArea(g, level.Place{Level: step.Level})
			if !isInArea {
				return leg{}
			}
			in = step.Level
			cell = corner.Cell()
		}
		first.steps = way.Steps[:i+1]
		first.points = append(first.points, move.Centre(step.Pos.On(cell)))
	}
	return first
}

func (l leg) end() geom.MapPoint { return l.points[len(l.points)-1] }

// offDoors moves a click on one of the leg's arrowheads off any link that the arrowhead overlaps, as it does where the
// way runs along a level's edge. It returns any other point as it is.
func (l leg) offDoors(g *game.Game, point geom.MapPoint) geom.MapPoint {
	isOnLink := func(p geom.MapPoint) bool {
		cell, tile := p.Locate()
		in := g.Area().At(cell)
		return in != nil && in.Links.At(tile) != nil
	}
	i := slices.IndexFunc(l.points, func(p geom.MapPoint) bool { return p.Sub(point).Length() <= geom.HalfTile })
	if i < 0 || !isOnLink(point) {
		return point
	}
	// The arrowhead lies where four tiles meet.
	for _, by := range [...]geom.Offset{{}, {X: -1}, {Y: -1}, {X: -1, Y: -1}} {
		if beside := l.points[i].Add(by); !isOnLink(beside) {
			return beside
		}
	}
	return point
}

// drawOnGround draws the way and the mark of a click, under the people.
func (s *gameScreen) drawOnGround(c ui.Canvas, camera render.Camera) {
	if first := legOf(s.shown, s.guide.route()); len(first.steps) > 0 {
		first.drawTrail(c, camera)
	}
	s.pointing.drawMarker(c, camera)
}

// drawTrail draws an arrowhead for each step, and a target at the goal. Steps beyond a bar have the bar's colour.
func (l leg) drawTrail(c ui.Canvas, camera render.Camera) {
	colour := routeColour
	for i := 1; i < len(l.points); i++ {
		if l.steps[i].Bar != nil {
			colour = barColour
		}
		gap := l.points[i].Sub(l.points[i-1])
		// A hop is longer than a tile, and the step onto the grid is often much shorter.
		marks := geom.Ticks((gap.Length() + geom.HalfTile) / geom.TileSize)
		for mark := range marks {
			if at := l.points[i-1].Add(gap.Part(mark+1, marks)); camera.Near(at, geom.TileSize) {
				drawChevron(c, camera.ToScreen(at), gap, colour)
			}
		}
	}
	if l.exit != nil && l.exit.Keys != 0 { // The step before a door stops short of it.
		var ahead geom.Offset
		for dir := range l.exit.Keys.Dirs() {
			ahead.X += dir.Step().X
			ahead.Y += dir.Step().Y
		}
		drawChevron(c, camera.ToScreen(l.end().Add(ahead.Times(geom.TileSize))), ahead, colour)
	}
	if l.exit == nil && camera.Near(l.end(), geom.TileSize) {
		at := camera.ToScreen(l.end())
		c.Disc(at, 9, ui.Night.NRGBA())
		c.Disc(at, 8, routeColour.NRGBA())
		c.Disc(at, 5, ui.Night.NRGBA())
		c.Disc(at, 3, routeColour.NRGBA())
	}
}

// drawChevron draws an arrowhead that points in one of eight directions, with a dark rim that shows on any ground.
func drawChevron(c ui.Canvas, at image.Point, way geom.Offset, colour ui.Colour) {
	ahead := image.Pt(cmp.Compare(way.X, 0), cmp.Compare(way.Y, 0))
	// The arms run back from the tip, an eighth of a turn to each side.
	arms := [...]image.Point{{-ahead.X - ahead.Y, ahead.X - ahead.Y}, {ahead.Y - ahead.X, -ahead.X - ahead.Y}}
	armLength := 4
	if ahead.X != 0 && ahead.Y != 0 { // Each step along an arm is then two pixels long.
		armLength = 3
	}
	tip := at.Add(ahead.Mul(2))
	for _, coat := range [...]struct {
		width  int
		colour ui.Colour
	}{{5, ui.Night}, {3, colour}} {
		for _, arm := range arms {
			for i := range armLength + 1 {
				c.Fill(ui.Centred(tip.Add(arm.Mul(i)), image.Pt(coat.width, coat.width)), coat.colour.NRGBA())
			}
		}
	}
}
