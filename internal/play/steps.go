package play

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"lintel/internal/game"
	"lintel/internal/geom"
	"lintel/internal/move"
	"lintel/internal/text"
)

// longestStep keeps a slip of the finger from overflowing the count of ticks.
const longestStep = 24 * 60 * 60 * geom.Second

// Step is one instruction of a walk.
type Step interface{ run(*walk) error }

type (
	holdStep struct {
		held  geom.DirSet
		ticks geom.Ticks
	}
	waitStep   struct{ ticks geom.Ticks }
	sayStep    struct{ line string }
	swingStep  struct{}
	expectStep struct{ level string }
)

// ParseSteps reads steps that are separated by semicolons or line breaks.
func ParseSteps(script string) ([]Step, error) {
	var steps []Step
	for lines := text.NewLines(script); lines.Next(); {
		for source := range strings.SplitSeq(lines.Text, ";") {
			source = text.Trim(source)
			if source == "" {
				continue
			}
			step, err := parseStep(source)
			if err != nil {
				return nil, fmt.Errorf("line %d, step %.60q: %w", lines.Number, source, err)
			}
			steps = append(steps, step)
		}
	}
	return steps, nil
}

func parseStep(source string) (Step, error) {
	verb, argument := text.CutField(source)
	verb = strings.ToLower(verb)
	argument = text.Trim(argument)
	switch verb {
	case "wait":
		ticks, err := parseTicks(argument, geom.Second, "seconds")
		return waitStep{ticks}, err
	case "say":
		return sayStep{argument}, nil
	case "swing":
		if argument != "" {
			return nil, errors.New("swing takes nothing after it")
		}
		return swingStep{}, nil
	case "expect":
		if argument == "" {
			return nil, errors.New("want the name of a level")
		}
		return expectStep{argument}, nil
	}
	var held geom.DirSet
	for key := range strings.SplitSeq(verb, "+") {
		dirs := geom.Dirs()
		i := slices.IndexFunc(dirs[:], func(d geom.Dir) bool { return d.String() == key })
		if i < 0 {
			return nil, errors.New("a step starts with up, down, left, right, wait, say, swing or expect")
		}
		held |= geom.SetOf(dirs[i])
	}
	ticks, err := parseTicks(argument, move.TicksPerTile, "tiles")
	return holdStep{held, ticks}, err
}

func parseTicks(argument string, perUnit geom.Ticks, units string) (geom.Ticks, error) {
	amount, err := strconv.ParseFloat(argument, 64)
	ticks := math.Round(amount * float64(perUnit))
	if err != nil || math.IsNaN(ticks) || ticks < 0 || ticks > float64(longestStep) {
		return 0, fmt.Errorf("want a number of %s, such as 2.5", units)
	}
	return geom.Ticks(ticks), nil
}

func (s holdStep) run(w *walk) error {
	for left := s.ticks; left > 0; {
		before := w.game().Walker().Pos
		couldMove := w.game().CanMove()
		if err := w.tick(s.held); err != nil {
			return err
		}
		// The tick of a touch is walked, and so is the one on which the level comes.
		_, waiting := w.game().Awaited()
		if !waiting || couldMove && (!w.game().CanMove() || w.game().Walker().Pos != before) {
			left--
		} else if err := w.countWait(); err != nil {
			return err
		}
	}
	return w.tick(0)
}

func (s waitStep) run(w *walk) error {
	for range s.ticks {
		if err := w.tick(0); err != nil {
			return err
		}
	}
	return nil
}

func (s sayStep) run(w *walk) error {
	command, err := w.game().ParseChat(s.line)
	if err != nil {
		return fmt.Errorf("cannot say %.40q: %w", s.line, err)
	}
	return w.tick(0, command)
}

func (swingStep) run(w *walk) error {
	err := w.tick(0, game.Swing{})
	for err == nil && w.game().Busy() {
		err = w.tick(0)
	}
	return err
}

func (s expectStep) run(w *walk) error {
	if err := w.settle(); err != nil {
		return err
	}
	if here := w.game().Place().Level; !here.Is(text.Name(s.level)) && !text.Name(here.String()).Is(text.Name(s.level)) {
		return &UnexpectedLevelError{Want: s.level, Got: here}
	}
	return nil
}

// UnexpectedLevelError is a failed expect step.
type UnexpectedLevelError struct {
	Want string
	Got  text.Name
}

func (e *UnexpectedLevelError) Error() string {
	return fmt.Sprintf("expected to be in %s, but the player is in %s", text.Line(e.Want), e.Got)
}
