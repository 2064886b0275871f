package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/level"
	"lintel/internal/route"
	"lintel/internal/route/scout"
	"lintel/internal/server"
	"lintel/internal/server/source"
)

const (
	// mostRehearsals is how many different routes are tried for one goal.
	mostRehearsals = 50
	// introTime is how long a script at the start is given to send a new player elsewhere, and introStep waits that long.
	introTime = geom.Second
	introStep = "wait 1"
)

// Directions writes routes through a world's files as the steps of a walk, for a new account on a real server.
//
// The finder only guesses what scripts do. So each route is rehearsed: its steps are played against the preview
// server's rules, knowing no more than a client of a real server would. If they fail, the finder is told what was seen,
// and plans again.
type Directions struct {
	known   *route.World
	files   *source.World
	options server.Options
	games   *game.Series
	reader  *scout.Reader
}

// rehearsal is how the playing of some steps went.
type rehearsal struct {
	// fault is the first thing that did not go as planned, or nil, and at is the step that it happened in.
	fault error
	at    plannedStep
	// arrived is set if the player got to the goal, whether or not all went as planned.
	arrived bool
}

// NewDirections returns the Directions for a world, which the finder knows all of. Players start at a place, and the
// layout is that of the tileset.
func NewDirections(world *level.World, known *route.World, start level.Place, layout level.Layout) *Directions {
	return &Directions{
		known:   known,
		files:   source.New(world),
		options: server.Options{Start: start, Layout: layout},
		games:   game.NewLibrary().NewSeries(),
		reader:  scout.NewReader(),
	}
}

// To returns the steps that lead from the start to a goal. Each goes through at most one door. If there is no way, the
// error is a *NoRouteError.
func (d *Directions) To(ctx context.Context, goal route.Goal) ([]string, error) {
	from, intro, err := d.begin(ctx)
	if err != nil {
		return nil, err
	}
	// fallback has steps that arrived in spite of a warp that was not planned. spoilt is why the first route failed.
	var tried, fallback []string
	var spoilt, failure error
	for range mostRehearsals {
		way, err := d.known.Find(route.Query{From: from, Goal: goal, Player: route.NewPlayer(), Thorough: true})
		if err != nil || slices.ContainsFunc(way.Steps, isShut) {
			failure = cmp.Or(spoilt, err, whatBars(way))
			break
		}
		steps := append(slices.Clone(intro), writeSteps(d.known, way, goal)...)
		played, err := d.rehearse(ctx, steps)
		lines := linesOf(steps)
		if err != nil || played.fault == nil {
			return lines, err
		}
		if played.arrived && fallback == nil {
			fallback = lines
		}
		if !slices.Equal(lines, tried) { // What was seen on the way may change the route.
			tried = lines
			continue
		}
		if way.FirstBar() != nil || played.at.door == nil {
			failure = cmp.Or(whatBars(way), played.fault)
			break
		}
		d.known.Shut(*played.at.door, "its route failed")
		spoilt = cmp.Or(spoilt, fmt.Errorf("when %q was tried, %w", played.at.line, played.fault))
		tried = nil
	}
	if fallback != nil {
		return fallback, nil
	}
	tooMany := fmt.Errorf("scripts spoilt each of the %d routes that were tried", mostRehearsals)
	return nil, &NoRouteError{goal, cmp.Or(failure, tooMany)}
}

// isShut reports whether a step is through a door that a real server would refuse, or whose route has failed. No
// rehearsal can clear it.
func isShut(step route.Step) bool { return step.Bar != nil && step.Bar.IsShut }

// whatBars returns how far a route gets and what bars it there, or nil. It accepts a nil route.
func whatBars(way *route.Route) error {
	if way == nil || way.FirstBar() == nil {
		return nil
	}
	return way.Barred()
}

// begin returns where a new player can first walk from. If a script has sent them there, it also returns a step that
// waits for that.
func (d *Directions) begin(ctx context.Context) (from level.Place, intro []plannedStep, err error) {
	w, err := d.logIn(ctx)
	if err != nil {
		return from, nil, err
	}
	defer w.play.Close()
	if err := w.run([]Step{waitStep{introTime}}); err != nil {
		return from, nil, err
	}
	if w.moves == 0 {
		return d.options.Start, nil, nil
	}
	return w.game().Place(), []plannedStep{{line: introStep, mayWarp: true}}, nil
}

// logIn starts a new game, and plays until the player has been put at the start.
func (d *Directions) logIn(ctx context.Context) (*walk, error) {
	rules, err := server.New(d.files, d.options)
	if err != nil {
		return nil, err
	}
	walker, err := NewWalker(ctx, d.games, d.reader, rules, Config{Layout: d.options.Layout})
	if err != nil {
		return nil, err
	}
	return walker.walk, nil
}

// rehearse plays some steps in a new game. If all does not go as planned, it tells the finder about the levels that the
// player has been in. The error is for a game that cannot be played at all.
func (d *Directions) rehearse(ctx context.Context, steps []plannedStep) (played rehearsal, err error) {
	w, err := d.logIn(ctx)
	if err != nil {
		return played, err
	}
	defer w.play.Close()
	for _, step := range steps {
		before := w.moves
		fault, err := w.try(step.line)
		if err != nil {
			return played, err
		}
		played.arrived = fault == nil
		if fault == nil && w.moves-before > 1 && !step.mayWarp {
			fault = errors.New("a script sent the player somewhere else")
		}
		if fault != nil && played.fault == nil {
			played.fault = fault
			played.at = step
		}
		if !played.arrived {
			break
		}
	}
	if played.fault != nil {
		d.learnFrom(w)
	}
	return played, nil
}

// try plays one line, as a walk would read it. The fault says why the player did not get there.
func (w *walk) try(line string) (fault, err error) {
	steps, err := ParseSteps(line)
	if err != nil || len(steps) != 1 {
		return errors.New("it turned out that the level's name cannot be written in a step"), nil
	}
	err = w.run(steps)
	if noRoute, ok := errors.AsType[*NoRouteError](err); ok {
		return noRoute.Cause, nil
	}
	return nil, err
}

func (d *Directions) learnFrom(w *walk) {
	w.scout.Look(w.game())
	for seen := range w.scout.World.Levels() {
		if w.game().World().Find(seen.Name).Entered() {
			d.known.Put(seen)
		}
	}
}
