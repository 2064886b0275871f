package guide

import (
	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/move"
	"lintel/internal/level"
	"lintel/internal/route"
)

// This file turns the steps of a route into keys.

const (
	// longestRun is the most steps in one direction that are steered as one.
	longestRun = 32
	// doorReach is the most ticks for which a key must be held, from the step before a link, until the link fires.
	doorReach = 2 * move.TicksPerTile
	// arrivalSlack is how far from the planned arrival a door may put the player.
	arrivalSlack geom.Px = 4
)

// follow returns the keys for the step that is being taken, or for a later one if that is done.
func (p *Pilot) follow(g *game.Game) Keys {
	p.helm.look(g, p.guide.scout)
	steps := p.route.Steps
	for {
		if p.guide.through >= p.next {
			p.goOnTo(p.guide.through + 1)
		}
		if p.next == len(steps) {
			return p.endOfRoute(g)
		}
		keys, done := p.take(g, steps[p.next])
		if !done {
			return keys
		}
	}
}

// endOfRoute goes on from a route that has been walked. That is short of the goal if it ended at a door to a level that
// was not known.
func (p *Pilot) endOfRoute(g *game.Game) Keys {
	if p.click != nil {
		return p.nudge(g)
	}
	if p.isThere(g) {
		return p.finish(g)
	}
	p.guide.replan()
	return Keys{Held: KeysToWalkOff(g)}
}

// take returns the keys for a step. It reports done if it has gone on to a later step instead.
func (p *Pilot) take(g *game.Game, step route.Step) (keys Keys, done bool) {
	isClicked := p.click != nil && step.Door != nil
	switch {
	case step.Bar != nil && !step.Bar.MayGive && !isClicked:
		p.lookAgain()
		return Keys{}, false
	case step.Door != nil:
		return p.enter(g, step), false
	case p.mustWaitFor(g, step.Place):
		p.waitOut(g)
		return Keys{}, false
	case step.Act == route.Walk:
		return p.walk(g)
	}
	end, _ := OnArea(g, step.Place)
	if p.helm.targetAt(end).gapFrom(g.Walker().Pos).Keys()&step.Keys == 0 {
		p.goOnTo(p.next + 1)
		return Keys{}, true
	}
	if keys, isLiningUp := p.lineUp(g, step); isLiningUp {
		return keys, false
	}
	if p.countStall(end.Sub(g.Walker().Pos).Length(), longStallTime) {
		p.giveUpOn(step)
		return Keys{}, false
	}
	return p.press(g, step), false
}

// walk steers along the run of steps that starts at the next one.
func (p *Pilot) walk(g *game.Game) (keys Keys, done bool) {
	if p.last < p.next {
		p.last = p.endOfRun(g)
	}
	last := p.last
	goal := p.helm.targetAt(p.endOf(g, last))
	isLast := last == len(p.route.Steps)-1 && p.click == nil && !p.guide.goal.Anywhere
	if isLast {
		goal = p.exactGoal(g, goal)
	}
	pos := g.Walker().Pos
	if goal.isAt(pos) || p.canCutCorner(g, last) {
		p.goOnTo(last + 1)
		return Keys{}, true
	}
	held, ok := p.helm.towards(goal)
	switch isStalled := p.countStall(goal.distanceFrom(pos), stallTime); {
	case ok && !isStalled:
		return Keys{Held: held}, false
	case p.helm.targetAt(goal.pos).isAt(pos): // The last pixel cannot be had.
		p.goOnTo(last + 1)
	case !g.Settled() || g.Level().Map.Awaited(): // An edge link may be about to turn into a seam.
		p.stalled = 0
		p.waitOut(g)
		return Keys{}, false
	case isLast && !p.isRough:
		p.goOnTo(p.next)
		p.isRough = true
	default:
		p.resting = stallTime
		p.guide.replan()
		return Keys{}, false
	}
	return Keys{}, true
}

func (p *Pilot) endOf(g *game.Game, step int) geom.MapPoint {
	pos, _ := OnArea(g, p.route.Steps[step].Place)
	return pos
}

func isPlain(step route.Step) bool {
	return step.Act == route.Walk && step.Door == nil && step.Bar == nil
}

// endOfRun returns the last of the plain steps that go the same way as the next one.
func (p *Pilot) endOfRun(g *game.Game) int {
	steps := p.route.Steps
	last := p.next
	for _, step := range steps[p.next+1 : min(len(steps), p.next+longestRun)] {
		isLastOfAll := last+2 == len(steps) // The last step may end on the goal's own position, and so goes alone.
		if !isPlain(step) || step.Keys != steps[last].Keys || isLastOfAll || awaits(g, step.Place) {
			break
		}
		last++
	}
	return last
}

// exactGoal returns the goal's own position in place of the end of the route, unless the body does not fit there.
func (p *Pilot) exactGoal(g *game.Game, end target) target {
	pos, isNear := OnArea(g, p.guide.goal.Place)
	if isNear && !p.isRough && pos.Sub(end.pos).Length() <= route.Tolerance && move.Clear(g.Area(), pos) {
		return target{pos: pos}
	}
	return target{pos: end.pos}
}

// canCutCorner reports whether a short step, such as the one from wherever the player stood onto the grid, can be left
// out. Without this the player would wobble at the start of every walk.
func (p *Pilot) canCutCorner(g *game.Game, step int) bool {
	steps := p.route.Steps
	if !g.Settled() || p.nearest <= geom.LevelSize || step+1 == len(steps) || !isPlain(steps[step+1]) {
		return false
	}
	isShort := p.endOf(g, step).Sub(g.Walker().Pos).Length() < geom.TileSize-2
	return isShort && p.helm.goesStraightTo(p.helm.targetAt(p.endOf(g, step+1)))
}

// mustWaitFor reports whether the player must stand until a place has come. On a muted link they walk on regardless,
// since standing would wake it.
func (p *Pilot) mustWaitFor(g *game.Game, place level.Place) bool {
	_, isNear := OnArea(g, place)
	walksOn := isNear && p.helm.now.IsOnMutedLink()
	return awaits(g, place) && !walksOn
}

// awaits reports whether a place lies in a segment that has yet to come, or on a gmap whose file has.
func awaits(g *game.Game, place level.Place) bool {
	// Until a warp is confirmed, a segment may pass for a plain level.
	mayJoinMap := !g.Area().IsMap() && (!g.Settled() || g.Level().Map.Awaited())
	end, isNear := OnArea(g, place)
	if !isNear {
		return mayJoinMap
	}
	for point := range move.Body(end).Tiles() {
		name := g.Area().NameAt(point.Cell())
		if g.Area().At(point.Cell()) == nil && (name != "" && !g.Silent(name) || mayJoinMap) {
			return true
		}
	}
	return false
}

// isDoorLate reports whether a door cannot work yet, since something that it needs has still to come.
func isDoorLate(g *game.Game, door *route.Door) bool {
	inItsLevel := level.Place{Level: door.Level, Pos: level.Middle()}
	return awaits(g, inItsLevel) || g.Level().Map.Awaited() || door.IsNPC && !g.Settled()
}

// lineUp puts the player exactly in line for a step that a pixel to one side could spoil. It reports false once that is
// done, or cannot be done.
func (p *Pilot) lineUp(g *game.Game, step route.Step) (keys Keys, isLiningUp bool) {
	if p.lined {
		return Keys{}, false
	}
	start := p.helm.targetAt(p.endOf(g, p.next-1))
	if step.Keys.Has(geom.Up) || step.Keys.Has(geom.Down) {
		start.slack.X = 0
	}
	if step.Keys.Has(geom.Left) || step.Keys.Has(geom.Right) {
		start.slack.Y = 0
	}
	if pos := g.Walker().Pos; !start.isAt(pos) && !p.countStall(start.distanceFrom(pos), stallTime) {
		if held, ok := p.helm.towards(start); ok {
			return Keys{Held: held}, true
		}
	}
	p.goOnTo(p.next)
	p.lined = true
	return Keys{}, false
}

// press holds a step's keys. If the player is up against what the step clears away, it cuts or lifts that. With full
// hands, the same command throws what they hold.
func (p *Pilot) press(g *game.Game, step route.Step) Keys {
	next, touch := p.helm.now.After(step.Keys)
	if touch.Link != nil && !isDoor(touch.Link, step.Door) {
		return Keys{}
	}
	getsOn := next.Body.Pos.Sub(g.Walker().Pos).Keys()&step.Keys != 0
	isAgainst := !getsOn && touch.Link == nil && step.Keys.Has(g.Walker().Facing)
	switch {
	case isAgainst && step.Act == route.Cut:
		return Keys{Commands: []game.Command{game.Swing{}}}
	case isAgainst && step.Act == route.Lift:
		return Keys{Commands: []game.Command{game.Grab{}}}
	}
	return Keys{Held: step.Keys}
}

// enter takes the player through a door.
func (p *Pilot) enter(g *game.Game, step route.Step) Keys {
	if p.mustWaitFor(g, p.route.Steps[p.next-1].Place) || isDoorLate(g, step.Door) {
		p.waitOut(g)
		return Keys{}
	}
	if !p.lined && p.helm.leadsThrough(step) {
		p.lined = true
	}
	if keys, isLiningUp := p.lineUp(g, step); isLiningUp {
		return keys
	}
	if p.countStall(0, longStallTime) || p.click != nil && step.Bar != nil && p.stalled > geom.Second {
		p.giveUpOn(step)
		return Keys{}
	}
	isPast := g.Walker().Pos.Sub(p.endOf(g, p.next-1)).Length() > geom.TileSize+geom.HalfTile
	isMuted := p.helm.now.IsOnMutedLink() && !p.helm.leadsThrough(step)
	if step.Door.IsNPC { // An NPC that comes with a new segment is muted too, if the player is on it by then.
		isMuted = p.stalled == 0 || p.stalled == move.TicksPerTile+1
	}
	if isPast || isMuted {
		return Keys{} // A script may take its time, and a door that the player arrived on fires only for a fresh press.
	}
	return p.press(g, step)
}

// giveUpOn shuts the gate or the door that a step has failed at, and plans again.
func (p *Pilot) giveUpOn(step route.Step) {
	switch {
	case step.Bar != nil && p.click != nil:
		p.end(Barred{step.Bar})
	case step.Gate != nil:
		p.guide.scout.World.Shut(*step.Gate, staysShut)
	case step.Door != nil:
		p.guide.scout.World.Shut(*step.Door, staysShut)
	}
	p.guide.replan()
}
