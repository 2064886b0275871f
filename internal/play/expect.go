package play

import (
	"fmt"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/level"
)

const (
	// belongingWait is how long expect waits for a flag or a weapon.
	belongingWait = 10 * geom.Second
	// warpWait is how long await waits for a script to take the player somewhere.
	warpWait = 3 * 60 * geom.Second
)

type (
	expectStep struct {
		// level is the whole argument. If the argument ends in two numbers, place also has it as a level and a position.
		level string
		place *level.Place
	}
	// awaitStep waits until the player is in a level.
	awaitStep struct{ level string }
)

func parseExpect(argument string) (Step, error) {
	step := expectStep{level: argument}
	if place, err := level.ParsePlace(argument); err == nil {
		step.place = &place
	}
	return step, wantName("a level", argument)
}

// isIn reports whether the player is in a level, whose name is given as its bytes or as it is shown.
func (w *walk) isIn(name text.Name) bool {
	here := w.game().Place().Level
	return here.Is(name) || text.Name(here.String()).Is(name)
}

func (s expectStep) run(w *walk) error {
	if err := w.settle(); err != nil {
		return err
	}
	here := w.game().Place()
	kind, name := text.CutField(s.level)
	kind = strings.ToLower(kind)
	name = text.Trim(name)
	switch {
	case w.isIn(text.Name(s.level)): // A level's own name may start with "flag ".
		return nil
	case s.place != nil && w.isIn(s.place.Level):
		return s.expectPosition(here)
	case kind == "flag" && name != "":
		return w.expectBelonging(kind, name, w.game().Scripts().HasFlag)
	case kind == "weapon" && name != "":
		return w.expectBelonging(kind, name, w.game().Player().Inventory.Has)
	case s.place != nil:
		return &UnexpectedLevelError{Want: string(s.place.Level), Got: here.Level}
	}
	return &UnexpectedLevelError{Want: s.level, Got: here.Level}
}

func (s expectStep) expectPosition(here level.Place) error {
	if here.Pos.Sub(s.place.Pos).Length() > geom.HalfTile {
		return fmt.Errorf("expected to be at %v in %s, but the player is at %v", s.place.Pos, here.Level, here.Pos)
	}
	return nil
}

// expectBelonging waits until the player has a flag or a weapon, whose name is given as its bytes or as it is shown.
func (w *walk) expectBelonging(kind, name string, has func(name string) bool) error {
	encoded := text.Encode(name)
	hasCome, err := w.waitFor(func() bool { return has(name) || has(encoded) }, belongingWait)
	if err == nil && !hasCome {
		return fmt.Errorf("expected the %s %.80s, but the player does not have it", kind, text.Line(name))
	}
	return err
}

func (s awaitStep) run(w *walk) error {
	isThere := func() bool { return w.game().Settled() && w.isIn(text.Name(s.level)) }
	switch hasCome, err := w.waitFor(isThere, warpWait); {
	case err != nil:
		return err
	case !hasCome:
		return &UnexpectedLevelError{Want: s.level, Got: w.game().Place().Level}
	}
	return nil
}

// UnexpectedLevelError is a failed expect or await step.
type UnexpectedLevelError struct {
	Want string
	Got  text.Name
}

func (e *UnexpectedLevelError) Error() string {
	return fmt.Sprintf("expected to be in %s, but the player is in %s", text.Line(e.Want), e.Got)
}
