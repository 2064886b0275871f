package survey

import (
	"slices"

	"lintel/internal/script/gs1"
)

// This file guesses at tests of a script's own variables, for the moment when a new player arrives. A variable is then
// 0 until the script assigns to it, unless another script has come first. Only a Setup goes by such guesses.

type guess int8

const (
	likelyFalse guess = iota - 1
	noGuess
	likelyTrue
)

// is returns the guess that a test has a certain outcome.
func (g guess) is(holds bool) guess {
	if holds {
		return g
	}
	return -g
}

// guess guesses whether the unknown clauses of a term all hold.
func (t term) guess() guess {
	all := likelyTrue
	for _, c := range t {
		if c.kind == unknownClause {
			all = min(all, c.guess.is(c.holds))
		}
	}
	return all
}

// guessAtAny guesses whether a condition holds for a player who has no flags.
func guessAtAny(c condition) guess {
	best := likelyFalse
	for _, t := range c {
		if !slices.ContainsFunc(t, func(c clause) bool { return c.kind == flagClause && c.holds }) {
			best = max(best, t.guess())
		}
	}
	return best
}

// likelyNumber is the guess at a variable. The zero likelyNumber is a variable that nothing has assigned to.
type likelyNumber struct {
	value     float64
	isUnknown bool
}

func (t *tracer) guessAt(test gs1.Expr) guess {
	if t.on != OnArrival {
		return noGuess
	}
	n, isKnown := t.likelyValue(test)
	if !isKnown {
		return noGuess
	}
	return likelyTrue.is(n != 0)
}

// likelyValue works out an expression that has only constants and the script's own variables.
func (t *tracer) likelyValue(e gs1.Expr) (n float64, isKnown bool) {
	return gs1.Evaluate(e, func(name string) (float64, bool) {
		_, isChanged := t.changed[name]
		likely := t.guesses[name]
		isSetAsFlag := isChanged && !t.isNumber[name]
		return likely.value, !likely.isUnknown && !isSetAsFlag
	})
}

// noteGuess takes in an assignment to a variable.
func (t *tracer) noteGuess(name string, s *gs1.AssignStmt, flow condition) {
	runs := guessAtAny(flow)
	if t.on != OnArrival || runs == likelyFalse {
		return
	}
	value, isKnown := t.likelyValue(s.Value)
	if t.guesses == nil {
		t.guesses = map[string]likelyNumber{}
	}
	t.guesses[name] = likelyNumber{value, !isKnown || runs == noGuess || s.Op != "" || t.loops > 0}
}
