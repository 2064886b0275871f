package play

import (
	"errors"
	"fmt"
	"strconv"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/level"
	"lintel/internal/net/dialect"
	"lintel/internal/route"
	"lintel/internal/route/guide"
)

const (
	// mostArrivals is how often a goto gets to its goal, only to be sent on, before it gives up.
	mostArrivals = 3
	// linkTime is how long a server that follows links itself may take to fire one.
	linkTime = geom.Second * 2 / 3
)

// gotoStep walks to a place by what is known of the world.
type gotoStep struct {
	// whole is the whole argument, which may be the name of a level even if it ends in two numbers.
	whole text.Name
	// goal has no level if the step gives only a position.
	goal route.Goal
}

func parseGoto(argument string) (Step, error) {
	if argument == "" {
		return nil, errors.New("want a position, a level, or both, such as town.nw 30 30.5")
	}
	step := gotoStep{whole: text.Name(argument)}
	fields := text.Fields(argument)
	if len(fields) < 2 || !isNumber(fields[len(fields)-2]) || !isNumber(fields[len(fields)-1]) {
		step.goal = route.Goal{Place: level.Place{Level: step.whole}, Anywhere: true}
		return step, nil
	}
	var err error
	if len(fields) == 2 {
		step.goal.Pos, err = level.ParsePosition(argument)
	} else {
		step.goal.Place, err = level.ParsePlace(argument)
	}
	return step, err
}

func isNumber(field string) bool {
	_, err := strconv.ParseFloat(field, 64)
	return err == nil
}

func (s gotoStep) run(w *walk) error {
	if err := w.settle(); err != nil {
		return err
	}
	w.learnWorld()
	w.scout.Look(w.game())
	goal := s.goalIn(w.scout.World, w.game().Level().Name)
	if err := w.awaitSegments(goal.Level); err != nil {
		return err
	}
	way := guide.New(w.scout, goal)
	for range mostArrivals {
		if err := w.pilot(way); err != nil {
			return err
		}
		if err := w.waitForServersLinks(); err != nil || way.IsWithin(w.game(), route.Tolerance) {
			return err
		}
		way.Refresh(w.game(), 0)
	}
	here := w.game().Place()
	cause := fmt.Errorf("each time that the player gets there, they are sent on to %v in %s", here.Pos, here.Level)
	return &NoRouteError{goal, cause}
}

// pilot walks where a guide leads.
func (w *walk) pilot(way *guide.Guide) error {
	pilot := guide.NewPilot(way)
	for {
		if err := w.follow(pilot); err != nil {
			return err
		}
		if ended, err := pilot.Outcome(); err != nil {
			return &NoRouteError{way.Goal(), err}
		} else if ended {
			return nil
		}
	}
}

// waitForServersLinks gives a server that may follow links itself the time to fire one that the player has ended on.
func (w *walk) waitForServersLinks() error {
	if !w.game().HasGotLinks() {
		if err := (waitStep{linkTime}).run(w); err != nil {
			return err
		}
	}
	return w.settle()
}

// goalIn returns the step's goal, with its level named as the world knows it.
func (s gotoStep) goalIn(known *route.World, here text.Name) route.Goal {
	goal := s.goal
	if name, ok := known.NameOf(s.whole); ok {
		return route.Goal{Place: level.Place{Level: name}, Anywhere: true}
	}
	if goal.Level == "" {
		goal.Level = here
	} else if name, ok := known.NameOf(goal.Level); ok {
		goal.Level = name
	}
	return goal
}

// learnWorld gives the scout of an offline walk the whole world. Only a walk that has a goto pays for reading it.
func (w *walk) learnWorld() {
	if preview := w.play.Preview(); preview != nil && !w.knowsWorld {
		w.knowsWorld = true
		w.scout.World = preview.Check().Routes()
	}
}

// awaitSegments asks for the segments round the player that are not known, and waits for them and for their gmap's
// file. The way may lead through any of them, but only the goal's is worth a long wait, since the others may not exist.
func (w *walk) awaitSegments(goal text.Name) error {
	g := w.game()
	for waited := range 2 * dialect.Patience {
		isWorthWaiting := g.Level().Map.Awaited()
		var peeks []game.Command
		for cell := range g.Player().Cell.Around() {
			name := g.Area().NameAt(cell)
			if name != "" && g.Area().At(cell) == nil && w.scout.World.Level(name) == nil && !g.Silent(name) {
				peeks = append(peeks, game.Peek{Level: name})
				isWorthWaiting = isWorthWaiting || route.SameLevel(name, goal) || waited < geom.Second/2
			}
		}
		if !isWorthWaiting {
			break
		}
		if err := w.tick(0, peeks...); err != nil {
			return err
		}
	}
	return nil
}

// NoRouteError is the failure to get to a goal.
type NoRouteError struct {
	Goal  route.Goal
	Cause error
}

func (e *NoRouteError) Error() string { return fmt.Sprintf("cannot go to %v: %v", e.Goal, e.Cause) }

func (e *NoRouteError) Unwrap() error { return e.Cause }
