package app

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/level"
	"lintel/internal/route"
	"lintel/internal/route/guide"
)

// This file leads up to a door that was chosen on the map, and through it.

// firstGoal returns the goal to plan for. A door to a level that is not known is best found by where it leads. Any
// other door must be come up to first, since there may be a quicker way to its other side.
func (gd *guidance) firstGoal() route.Goal {
	world := gd.known.scout.World
	door := gd.trip.door
	if door != nil && !world.Complete && world.Level(door.To.Level) == nil && !door.To.Level.IsMap() {
		return route.Goal{Place: door.To}
	}
	return gd.trip.goal
}

// watchDoor leads through the chosen door once nothing else lies before it, and ends the trip beyond it.
func (gd *guidance) watchDoor(g *game.Game, events []event.Event) {
	t := gd.trip
	if slices.ContainsFunc(events, t.isThroughDoor) {
		gd.arrive()
		return
	}
	pos, isInArea := t.playerByGoal(g)
	isNear := isInArea && t.distanceTo(pos) < geom.LevelSize
	way := t.guide.Ahead()
	isClear := !t.guide.IsPlanning() && way != nil && way.Doors() == 0 && way.FirstBar() == nil
	switch {
	case !g.CanMove():
	case t.isAtDoor && !isNear:
		gd.restart()
	case t.stopsShortOfDoor() && isNear && isClear:
		gd.approachDoor(g)
	}
}

// stopsShortOfDoor reports whether the guide leads only up to the chosen door.
func (t *trip) stopsShortOfDoor() bool {
	return t.door != nil && !t.isAtDoor && t.guide.Goal().Place != t.door.To
}

// isThroughDoor reports whether an event is the player's coming through the chosen door or, if the way was planned by
// where that leads, through any door to the same level.
func (t *trip) isThroughDoor(e event.Event) bool {
	entered, ok := e.(event.Entered)
	if !ok || entered.Way == event.Back {
		return false
	}
	leftByIt := entered.From.Level.Is(t.goal.Level) && t.distanceTo(entered.From.Pos) <= meetingReach
	return leftByIt || t.guide.Goal().Place == t.door.To && entered.Place.Level.Is(t.door.To.Level)
}

// playerByGoal returns the player's position, counted from the corner of the goal's level. It reports false if that
// level is in another area.
func (t *trip) playerByGoal(g *game.Game) (geom.Point, bool) {
	corner, isInArea := guide.OnArea(g, level.Place{Level: t.goal.Level})
	return g.Walker().Pos.In(corner.Cell()), isInArea
}

// approachDoor takes the last leg to a chosen door as a click on it would.
func (gd *guidance) approachDoor(g *game.Game) {
	t := gd.trip
	pos, _ := t.playerByGoal(g)
	point, _ := guide.OnArea(g, level.Place{Level: t.goal.Level, Pos: t.nearestOnDoor(pos)})
	pilot := guide.Click(g, gd.screen.charts.reader, point)
	t.isAtDoor = true
	t.guide = pilot.Guide()
	if t.walks {
		t.pilot = pilot
	}
}
