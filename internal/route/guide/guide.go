// Package guide keeps a route fresh while the player walks, and can hold the keys that follow it. It only looks at the
// game, so whatever it does, a player could have done.
package guide

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/level"
	"lintel/internal/route"
	"lintel/internal/route/scout"
)

const (
	// strayDistance is how far from its steps a player can be and still be on a route. Two positions on either side of a
	// wall are further apart.
	strayDistance = 2 * geom.TileSize
	// lookAhead is how many steps ahead the player is looked for.
	lookAhead = 12
)

// These are the reasons for which a guide shuts a door or a gate. Each new goal tries those again.
const (
	refused   = "the server refused it"
	misleads  = "it did not take the player where it leads"
	staysShut = "it did not open"
)

// Guide keeps a route from the player to a goal.
type Guide struct {
	scout *scout.Scout
	goal  route.Goal
	// nearby keeps the route to the player's area.
	nearby bool

	// wanted is set if the route must be planned again, and search is the planning while that goes on.
	wanted bool
	search *route.Search
	// isThorough is set if the next search need not be quick, since there is a route to show meanwhile.
	isThorough bool
	// route and err are the result of the last search.
	route *route.Route
	err   error
	// passed is the last step that the player has taken, and through is the last of those that went through a door.
	passed, through int
	// plannedAt is when the last search began.
	plannedAt geom.Ticks

	// lastDoor is the door that the player last went through, and surprises counts how often the server or a script has
	// sent them somewhere else after each door.
	lastDoor  route.Door
	surprises map[route.Door]int
}

// New returns a guide to a goal, which goes by what a scout knows. It has no route until Plan has found one.
func New(s *scout.Scout, goal route.Goal) *Guide {
	s.World.Reopen(refused, misleads, staysShut)
	return &Guide{scout: s, goal: goal, wanted: true, surprises: map[route.Door]int{}}
}

// Goal returns where the guide leads.
func (gd *Guide) Goal() route.Goal { return gd.goal }

// MoveGoal changes the goal, as when following another player. The route changes when it is next planned.
func (gd *Guide) MoveGoal(goal route.Goal) { gd.goal = goal }

// Ahead returns what is left of the route, from the last step that the player has taken. It returns nil if there is
// no route.
func (gd *Guide) Ahead() *route.Route {
	if gd.route == nil {
		return nil
	}
	return gd.route.From(gd.passed)
}

// Err returns why there is no route, or nil. It is a *route.NoWay.
func (gd *Guide) Err() error { return gd.err }

// IsPlanning reports whether the route is out of date, and another is still to be found.
func (gd *Guide) IsPlanning() bool { return gd.wanted || gd.search != nil }

// Refresh has the route planned again if it is older than some age. That takes in all that has changed meanwhile, and
// looks harder for a quicker way.
func (gd *Guide) Refresh(g *game.Game, age geom.Ticks) {
	if gd.search == nil && g.Now()-gd.plannedAt >= age {
		gd.wanted = true
		gd.isThorough = gd.route != nil && !gd.nearby
	}
}

// CanPlan reports whether Plan has work that it can do now. A search cannot begin in mid-air, or before a warp is
// confirmed, since the level may lack its NPCs and its gmap until then.
func (gd *Guide) CanPlan(g *game.Game) bool {
	return gd.search != nil || gd.wanted && g.Settled() && !g.Level().Map.Awaited() && !g.Player().Hopping()
}

// Plan does some of the work of planning, if any is due: it walks at most some number of levels.
func (gd *Guide) Plan(g *game.Game, levels int) {
	if gd.wanted && gd.CanPlan(g) {
		gd.wanted = false
		gd.plannedAt = g.Now()
		gd.scout.Look(g)
		query := route.Query{From: g.Place(), Goal: gd.goal, Player: scout.AbilitiesOf(g), Nearby: gd.nearby}
		query.Thorough = gd.isThorough
		if g.Foresee().IsOnMutedLink() {
			query.Held = g.Held()
		}
		gd.search = gd.scout.World.Search(query)
	}
	if gd.search != nil && gd.search.Advance(levels) {
		gd.route, gd.err = gd.search.Result()
		gd.search = nil
		gd.passed = 0
		gd.through = 0
	}
}

// replan drops the search that is under way, if any, since it starts from where the player no longer is.
func (gd *Guide) replan() {
	gd.wanted = true
	gd.isThorough = false
	gd.search = nil
}

// IsWithin reports whether the player is in the goal's level and, if it has a position, within some distance of that.
func (gd *Guide) IsWithin(g *game.Game, distance geom.Px) bool {
	if gd.goal.Anywhere {
		return route.SameLevel(g.Place().Level, gd.goal.Level)
	}
	pos, isNear := OnArea(g, gd.goal.Place)
	return isNear && pos.Sub(g.Walker().Pos).Length() <= distance
}

// OnArea returns the position of a place on the player's area. It reports false if the place is in another area.
func OnArea(g *game.Game, place level.Place) (geom.MapPoint, bool) {
	if route.SameLevel(place.Level, g.Level().Name) {
		return place.Pos.On(g.Player().Cell), true
	}
	if !g.Area().IsMap() {
		return geom.MapPoint{}, false
	}
	cell, listed := g.Level().Map.Layout.Find(place.Level)
	return place.Pos.On(cell), listed
}

// Observe must be called after every tick, with the tick's events. It follows the player along the route, and has the
// route planned again if they stray or a door fails them.
func (gd *Guide) Observe(g *game.Game, events []event.Event) {
	for _, e := range events {
		switch e := e.(type) {
		case event.Touched:
			gd.lastDoor = route.Door{Level: e.Level, Rect: e.Link.Rect.Clip(), To: e.Link.Level}
		case event.Entered:
			gd.entered(e)
		case event.WarpFailed:
			gd.warpFailed(e.Level)
		}
	}
	if gd.route != nil && !gd.IsPlanning() && g.CanMove() && !g.Player().Hopping() {
		gd.track(g)
	}
}

// nextDoor returns the index of the next step that goes through a door, or -1.
func (gd *Guide) nextDoor() int {
	if gd.route == nil {
		return -1
	}
	i := slices.IndexFunc(gd.route.Steps[gd.passed+1:], func(step route.Step) bool { return step.Door != nil })
	if i < 0 {
		return -1
	}
	return gd.passed + 1 + i
}

func (gd *Guide) entered(e event.Entered) {
	if i := gd.nextDoor(); i >= 0 && !gd.IsPlanning() && e.Way != event.Back {
		step := gd.route.Steps[i]
		if route.SameLevel(step.Level, e.Place.Level) && step.Pos.Sub(e.Place.Pos).Length() <= strayDistance {
			gd.passed = i
			gd.through = i
			gd.lastDoor = *step.Door
			return
		}
	}
	// A server that follows links itself also sends the player through doors that they did not mean to take, so one
	// surprise proves little.
	if e.Way == event.ByScript || e.Way == event.ByServer {
		gd.blameDoor()
	}
	gd.replan()
}

// blameDoor counts a surprise against the NPC's door that the player was at, or else against the last door that they
// took. The second one shuts that door.
func (gd *Guide) blameDoor() {
	door := gd.lastDoor
	if i := gd.nextDoor(); i >= 0 && i-gd.passed <= 2 {
		door = *gd.route.Steps[i].Door
	}
	gd.surprises[door]++
	if gd.surprises[door] >= 2 && door != (route.Door{}) {
		gd.scout.World.Shut(door, misleads)
	}
}

func (gd *Guide) warpFailed(name text.Name) {
	if i := gd.nextDoor(); !gd.lastDoor.To.Is(name) && i >= 0 {
		gd.lastDoor = *gd.route.Steps[i].Door // An NPC's door has no event until the player is through it.
	}
	if gd.lastDoor.To.Is(name) {
		gd.scout.World.Shut(gd.lastDoor, refused)
	}
	gd.replan()
}

// track finds the step that the player is nearest to, up to the next door.
func (gd *Guide) track(g *game.Game) {
	steps := gd.route.Steps
	least := strayDistance + 1
	for i := gd.passed; i < min(gd.passed+lookAhead, len(steps)); i++ {
		if i > gd.passed && (steps[i].Door != nil || steps[i].Bar != nil) {
			break
		}
		pos, isNear := OnArea(g, steps[i].Place)
		if distance := pos.Sub(g.Walker().Pos).Length(); isNear && distance < least {
			least = distance
			gd.passed = i
		}
	}
	if least > strayDistance {
		gd.replan()
	}
}
