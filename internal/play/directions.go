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
// The finder only guesses what scripts do. So each route is rehearsed: its steps are played against the preview server's
// rules, knowing no more than a client of a real server would. If they fail, the finder is told what was seen, and plans
// again.
type Directions struct {
	known   *route.World
	files   *source.World
	options server.Options
	games   *game.Series
}

// direction is a line of a walk, and the last door that the player has taken by its end.
type direction struct {
	line string
	door *route.Door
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
	var tried []string
	for range mostRehearsals {
		way, err := d.known.Find(route.Query{From: d.options.Start, Goal: goal, Player: route.NewPlayer()})
		if err != nil {
			return nil, &NoRouteError{goal, err}
		}
		directions := d.write(way, goal)
		lines := make([]string, len(directions))
		for i, each := range directions {
			lines[i] = each.line
		}
		failed, err := d.rehearse(ctx, lines)
		noRoute, isNoRoute := errors.AsType[*NoRouteError](err)
		switch {
		case !isNoRoute:
			return lines, err
		case !slices.Equal(lines, tried): // What was seen on the way may change the route.
			tried = lines
		case way.FirstBar() != nil:
			return nil, &NoRouteError{goal, way.Barred()}
		case directions[failed].door == nil:
			return nil, &NoRouteError{goal, noRoute.Cause}
		default:
			d.known.Shut(*directions[failed].door, "when it was tried, "+noRoute.Cause.Error())
			tried = nil
		}
	}
	return nil, &NoRouteError{goal, fmt.Errorf("scripts spoilt each of the %d routes that were tried", mostRehearsals)}
}

// rehearse plays some steps in a new game. If one fails, it returns its index, and tells the finder about the levels that
// the player has been in.
func (d *Directions) rehearse(ctx context.Context, lines []string) (failed int, err error) {
	rules, err := server.New(d.files, d.options)
	if err != nil {
		return 0, err
	}
	config := Config{Server: net.Config{Account: "player"}, Layout: d.options.Layout}
	p := Local(d.games, rules, config, slog.New(slog.DiscardHandler))
	defer p.Close()
	w := newWalk(p, Fast(ctx), io.Discard)
	for i, line := range lines {
		if strings.Contains(line, ";") {
			return i, fmt.Errorf("the step %q cannot be written, since a semicolon ends a step", line)
		}
		step, err := parseStep(line)
		if err == nil {
			err = w.run([]Step{step})
		}
		if err != nil {
			d.learnFrom(w)
			return i, err
		}
	}
	return 0, nil
}

func (d *Directions) learnFrom(w *walk) {
	if w.game().Level() == nil {
		return
	}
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
	add := func(line string) {
		if len(directions) == 0 || directions[len(directions)-1].line != line {
			directions = append(directions, direction{line, door})
		}
	}
	steps := way.Steps
	segment := steps[0].Level
	for i, step := range steps {
		isSentOn := i+1 < len(steps) && steps[i+1].Door != nil && steps[i+1].Keys == 0 && steps[i+1].Bar == nil
		switch place, isInside := d.known.Locate(step.Place); {
		case step.Door != nil && isSentOn && step.Keys != 0:
			// A script sends the player on at once, so no goto could end beyond this door.
			before, _ := d.known.Locate(steps[i-1].Place)
			add(gotoLine(before))
			door = step.Door
			add(holdLine(step.Keys))
		case step.Door != nil && !isSentOn:
			door = step.Door
			end, _ := d.known.Locate(offDoor(steps[i:]).Place)
			add(gotoLine(end))
			segment = step.Level
		case step.Door == nil && isInside && !place.Level.Is(segment) && step.Act == route.Walk && i+1 < len(steps):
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
