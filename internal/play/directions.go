package play

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/level"
	"lintel/internal/net"
	"lintel/internal/route"
	"lintel/internal/server"
	"lintel/internal/server/source"
)

// mostRehearsals is how many different routes are tried for one goal.
const mostRehearsals = 50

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
}

// direction is a line of a walk. door is the last door that the player has taken by its end, and doors counts all
// those.
type direction struct {
	line  string
	door  *route.Door
	doors int
}

// isHold reports whether the direction only holds a key. A script may have sent the player on by its end.
func (d direction) isHold() bool { return !strings.HasPrefix(d.line, "goto ") }

// rehearsal is how the playing of some directions went.
type rehearsal struct {
	// fault is the first thing that did not go as planned, or nil, and at is the direction that it happened in.
	fault error
	at    direction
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
	}
}

// To returns the steps that lead from the start to a goal. Each goes through at most one door. If there is no way, the
// error is a *NoRouteError.
func (d *Directions) To(ctx context.Context, goal route.Goal) ([]string, error) {
	// roundabout has steps that get there in spite of a surprise. They are better than none.
	var tried, roundabout []string
	failure := fmt.Errorf("scripts spoilt each of the %d routes that were tried", mostRehearsals)
	for range mostRehearsals {
		way, err := d.known.Find(route.Query{From: d.options.Start, Goal: goal, Player: route.NewPlayer(), Thorough: true})
		if err != nil {
			failure = err
			break
		}
		directions := d.write(way, goal)
		lines := linesOf(directions)
		played, err := d.rehearse(ctx, directions)
		if err != nil || played.fault == nil {
			return lines, err
		}
		if played.arrived && roundabout == nil {
			roundabout = lines
		}
		if !slices.Equal(lines, tried) { // What was seen on the way may change the route.
			tried = lines
			continue
		}
		if err := d.avoid(way, played); err != nil {
			failure = err
			break
		}
		tried = nil
	}
	if roundabout != nil {
		return roundabout, nil
	}
	return nil, &NoRouteError{goal, failure}
}

// avoid shuts the door of a direction that has failed twice. If there can be no other way, it returns why.
func (d *Directions) avoid(way *route.Route, played rehearsal) error {
	switch {
	case way.FirstBar() != nil:
		return way.Barred()
	case played.at.door == nil:
		return played.fault
	}
	d.known.Shut(*played.at.door, "when it was tried, "+played.fault.Error())
	return nil
}

func linesOf(directions []direction) []string {
	lines := make([]string, len(directions))
	for i, each := range directions {
		lines[i] = each.line
	}
	return lines
}

// rehearse plays some directions in a new game. If all does not go as planned, it tells the finder about the levels
// that the player has been in. The error is for a game that cannot be played at all.
func (d *Directions) rehearse(ctx context.Context, directions []direction) (played rehearsal, err error) {
	rules, err := server.New(d.files, d.options)
	if err != nil {
		return played, err
	}
	config := Config{Server: net.Config{Account: "player"}, Layout: d.options.Layout}
	p := Local(d.games, rules, config, slog.New(slog.DiscardHandler))
	defer p.Close()
	w := newWalk(p, Fast(ctx), io.Discard)
	if err := w.settle(); err != nil {
		return played, err
	}
	w.moves = 0
	played.arrived = true
	for _, each := range directions {
		fault, err := w.follow(each)
		if err != nil {
			return played, err
		}
		played.arrived = fault == nil
		if fault == nil && w.moves > each.doors && !each.isHold() {
			fault = errors.New("a script sent the player somewhere else")
		}
		if fault != nil && played.fault == nil {
			played.fault = fault
			played.at = each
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

// follow plays one direction, as a walk would read it. The fault says why the player did not get there.
func (w *walk) follow(each direction) (fault, err error) {
	steps, err := ParseSteps(each.line)
	if err != nil || len(steps) != 1 {
		return nil, fmt.Errorf("the step %q cannot be written, because of the name of its level", each.line)
	}
	err = w.run(steps)
	if noRoute, ok := errors.AsType[*NoRouteError](err); ok {
		return noRoute.Cause, nil
	}
	return nil, err
}

func (d *Directions) learnFrom(w *walk) {
	w.scout.Look(w.game())
	for _, name := range w.scout.World.Names() {
		if seen := w.scout.World.Level(name); seen != nil && w.game().World().Find(name).Entered() {
			d.known.Put(seen)
		}
	}
}

// write turns a route into steps: one for each door, one for each segment of a gmap, and one for the goal.
func (d *Directions) write(way *route.Route, goal route.Goal) (directions []direction) {
	var door *route.Door
	doors := 0
	add := func(line string) {
		if len(directions) == 0 || directions[len(directions)-1].line != line {
			directions = append(directions, direction{line, door, doors})
		}
	}
	steps := way.Steps
	segment := steps[0].Level
	for i, step := range steps {
		isSentOn := i+1 < len(steps) && steps[i+1].Door != nil && steps[i+1].Keys == 0 && steps[i+1].Bar == nil
		switch place, _ := d.known.Locate(step.Place); {
		case step.Door != nil && isSentOn && step.Keys != 0:
			// A script sends the player on at once, so no goto could end beyond this door.
			before, _ := d.known.Locate(steps[i-1].Place)
			add(gotoLine(before))
			door = step.Door
			doors++
			add(holdLine(step.Keys))
		case step.Door != nil && isSentOn:
			doors++
		case step.Door != nil:
			door = step.Door
			doors++
			end, _ := d.known.Locate(offDoor(steps[i:]).Place)
			add(gotoLine(end))
			segment = step.Level
		case !place.Level.Is(segment) && i+1 < len(steps) && d.isGoodStop(steps[i:]):
			add(gotoLine(place))
			segment = place.Level
		}
	}
	switch {
	case !goal.Anywhere:
		add(gotoLine(goal.Place))
	case len(directions) == 0 || !segment.Is(goal.Level):
		add("goto " + goal.Level.String())
	}
	return directions
}

// isGoodStop reports whether the first of some steps is where to stop in a new segment. One that lies off the edge of
// the map cannot be named exactly, so it is taken only if no better one follows.
func (d *Directions) isGoodStop(steps []route.Step) bool {
	first, _ := d.known.Locate(steps[0].Place)
	for i, step := range steps {
		place, moved := d.known.Locate(step.Place)
		if step.Door != nil || place.Level != first.Level {
			break
		}
		if moved <= route.Tolerance && step.Act == route.Walk {
			return i == 0
		}
	}
	return true
}

// offDoor returns the first of some steps at which the player can stop, without being on a door that they arrived on.
func offDoor(steps []route.Step) route.Step {
	i := 0
	for steps[i].IsOnDoor && i+1 < len(steps) && steps[i+1].Door == nil {
		i++
	}
	return steps[i]
}

func gotoLine(place level.Place) string {
	return fmt.Sprintf("goto %s %v %v", place.Level, place.Pos.X, place.Pos.Y)
}

// holdLine returns the step that walks through a door from just in front of it.
func holdLine(keys geom.DirSet) string {
	var names []string
	for dir := range keys.Dirs() {
		names = append(names, dir.String())
	}
	return strings.Join(names, "+") + " 1.5"
}
