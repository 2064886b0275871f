package guide

import (
	"errors"
	"fmt"

	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/level"
	"lintel/internal/route"
)

const (
	// stallTime is how long a step may bring the player no nearer. A step that waits on a script or the server gets
	// longStallTime, and standing frozen or before a level that has not come gets holdUpTime.
	stallTime     = geom.Second / 4
	longStallTime = 5 * geom.Second
	holdUpTime    = 30 * geom.Second

	// lookAgainTime is how long the pilot stands before it looks for a way again, since a level's links and NPCs may
	// still be coming, and an NPC may step aside.
	lookAgainTime = geom.Second / 2
	// mostPlans is how often the route may have to be planned from one place. An NPC that is on the move is likely to get
	// out of the way, so it is given more.
	mostPlans             = 4
	mostPlansAtAMovingBar = 30
)

// ErrNowhere is why a pilot gives up if the player comes no nearer, although there seems to be a way.
var ErrNowhere = errors.New("the player is getting nowhere")

// Barred is why a pilot gives up at something that bars the only way.
type Barred struct{ *route.Bar }

func (e Barred) Error() string { return e.Why }

// Keys is what the pilot presses on one tick.
type Keys struct {
	Held     geom.DirSet
	Commands []game.Command
}

// Pilot holds the keys that take the player along a guide's route.
type Pilot struct {
	guide *Guide
	// route is the guide's route that the pilot is on, and next is the step that it is taking.
	route *route.Route
	next  int
	// last is the last step of the run that starts with the next one, or 0 until that is known.
	last int
	// lined is set once the player has lined up for the next step, and isRough once the goal's exact position has turned
	// out to be beyond them.
	lined, isRough bool
	helm           helm
	held           geom.DirSet

	// nearest is how near the player has come to the step's end, and stalled is for how long that has not changed.
	nearest geom.Px
	stalled geom.Ticks
	// heldUp is how long the player has been unable to walk, and resting is how long they have still to stand.
	heldUp, resting geom.Ticks
	// plansFrom counts the plans that have been made from each place, to two tiles.
	plansFrom map[level.Place]int
	// bar is the last thing that has barred a route, and isBarMoving is set once that has shifted within its level.
	bar         route.Bar
	isBarMoving bool
	// click is nil unless the pilot answers a click.
	click *click

	ended bool
	err   error
}

// NewPilot returns a pilot that follows a guide.
func NewPilot(guide *Guide) *Pilot { return &Pilot{guide: guide, plansFrom: map[level.Place]int{}} }

// Guide returns the guide that the pilot follows.
func (p *Pilot) Guide() *Guide { return p.guide }

// Outcome reports whether the walk has ended. The error says why, if it did not end at the goal.
func (p *Pilot) Outcome() (ended bool, err error) { return p.ended, p.err }

// Observe must be called after every tick, with the tick's events, in place of the guide's Observe.
func (p *Pilot) Observe(g *game.Game, events []event.Event) {
	p.guide.Observe(g, events)
	for _, e := range events {
		if _, entered := e.(event.Entered); entered && p.click != nil {
			p.click.isOver = true
		}
	}
}

// Steer returns the keys for the next tick. It plans by walking at most some number of levels, and stands meanwhile.
func (p *Pilot) Steer(g *game.Game, levels int) Keys {
	keys := p.steer(g, levels)
	p.held = keys.Held
	return keys
}

func (p *Pilot) steer(g *game.Game, levels int) Keys {
	switch {
	case p.ended:
		return Keys{}
	case g.Busy():
		p.stalled++
		return Keys{}
	case !g.CanMove() || g.Frozen():
		p.waitOut(g)
		return Keys{Held: p.held} // Letting go would wake a link that the player arrives on.
	case g.Player().Hopping():
		return Keys{}
	case p.resting > 0:
		p.resting--
		return Keys{}
	case p.isThere(g):
		return p.finish(g)
	}
	p.guide.Plan(g, levels)
	if p.guide.IsPlanning() {
		p.waitOut(g)
		return Keys{Held: KeysToWalkOff(g)}
	}
	if p.route != p.guide.route || p.route == nil {
		if !p.takeRoute(g) {
			return Keys{}
		}
	}
	return p.follow(g)
}

// waitOut counts a tick on which the player cannot walk.
func (p *Pilot) waitOut(g *game.Game) {
	p.heldUp++
	switch {
	case p.click != nil && g.Reading() != "":
		p.end(nil)
	case p.heldUp > holdUpTime:
		p.end(fmt.Errorf("the player has been kept from walking for %v", holdUpTime.Duration()))
	}
}

// isThere reports whether the walk has nothing left to do.
func (p *Pilot) isThere(g *game.Game) bool {
	if p.click != nil {
		return p.click.isOver
	}
	if p.guide.IsWithin(g, 0) {
		return true
	}
	// A route that ends at a door leads into a level that was not known, so the rest of it has yet to be planned.
	isWalked := p.route != nil && p.route == p.guide.route && p.next == len(p.route.Steps)
	return isWalked && p.route.Steps[p.next-1].Door == nil && p.guide.IsWithin(g, route.Tolerance)
}

// finish ends the walk once the server has agreed to it. If any position will do, the player first walks off a link
// that they have arrived on, since it might be hard to leave once they have stopped.
func (p *Pilot) finish(g *game.Game) Keys {
	var held geom.DirSet
	if p.guide.goal.Anywhere {
		held = KeysToWalkOff(g)
	}
	if held == 0 && g.Settled() {
		p.end(nil)
	}
	return Keys{Held: held}
}

// KeysToWalkOff returns the held keys for as long as they take the player off a link that they have arrived on.
func KeysToWalkOff(g *game.Game) geom.DirSet {
	now := g.Foresee()
	next, touch := now.After(g.Held())
	staysInSegment := !g.Area().IsMap() || next.Body.Pos.Cell() == now.Body.Pos.Cell()
	if now.IsOnMutedLink() && touch.Link == nil && next.Body.Pos != now.Body.Pos && staysInSegment {
		return g.Held()
	}
	return 0
}

func (p *Pilot) end(err error) {
	p.ended = true
	p.err = err
}

// takeRoute starts on the route that the guide has just planned, and reports whether there is one to follow.
func (p *Pilot) takeRoute(g *game.Game) bool {
	if noWay, ok := errors.AsType[*route.NoWay](p.guide.err); ok && p.click != nil && noWay.Nearest != nil {
		p.guide.route = noWay.Nearest
		p.guide.err = nil
	}
	here := g.Place()
	here.Pos = geom.Point{X: here.Pos.X &^ (2*geom.TileSize - 1), Y: here.Pos.Y &^ (2*geom.TileSize - 1)}
	p.plansFrom[here]++
	p.route = p.guide.route
	p.goOnTo(1)
	p.watchBar()
	limit := mostPlans
	if p.isBarMoving {
		limit = mostPlansAtAMovingBar
	}
	switch {
	case p.plansFrom[here] > limit:
		p.end(p.whyStuck())
		return false
	case p.route == nil:
		p.lookAgain()
		return false
	}
	return true
}

// watchBar compares what bars the present route with what barred the last.
func (p *Pilot) watchBar() {
	if p.route == nil {
		return
	}
	if bar := p.route.FirstBar(); bar != nil {
		p.isBarMoving = bar.Level == p.bar.Level && (p.isBarMoving || bar.Rect != p.bar.Rect)
		p.bar = *bar
	}
}

// whyStuck returns the reason for getting no further on the present route.
func (p *Pilot) whyStuck() error {
	if p.route == nil {
		return p.guide.err
	}
	if bar := p.route.FirstBar(); bar != nil {
		return Barred{bar}
	}
	start := p.route.Steps[0]
	return fmt.Errorf("%w at %v in %s", ErrNowhere, start.Pos, start.Level)
}

func (p *Pilot) lookAgain() {
	p.resting = lookAgainTime
	p.guide.replan()
}

func (p *Pilot) goOnTo(step int) {
	p.next = step
	p.last = 0
	p.lined = false
	p.nearest = geom.LevelSize * 2
	p.stalled = 0
	p.helm.forget()
}

// countStall notes how far the player is from the step's end, and reports whether they have come no nearer for too
// long.
func (p *Pilot) countStall(distance geom.Px, limit geom.Ticks) bool {
	p.stalled++
	if distance < p.nearest {
		p.nearest = distance
		p.stalled = 0
		p.heldUp = 0
	}
	return p.stalled > limit
}
