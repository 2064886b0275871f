package gs1

import (
	"cmp"
	"math"
	"slices"
)

type arithmetic struct {
	sign        byte
	left, right expr
}

func (e *arithmetic) number(t *Thread) float64 {
	return calculate(e.sign, e.left.number(t), e.right.number(t))
}

func calculate(sign byte, a, b float64) float64 {
	switch sign {
	case '+':
		return finite(a + b)
	case '-':
		return finite(a - b)
	case '*':
		return finite(a * b)
	case '/':
		return finite(a / b)
	case '%':
		return finite(a - float64(b*math.Trunc(a/b))) // The conversion rounds, so that every processor agrees.
	default:
		return finite(math.Pow(a, b))
	}
}

// relation is the set of outcomes for which a comparison is true: "<=" is less|same.
type relation uint8

const (
	less relation = 1 << iota
	same
	greater
)

func (r relation) isEquality() bool { return r == same || r == less|greater }

type comparison struct {
	holds       relation
	left, right expr
}

func (e *comparison) number(t *Thread) float64 {
	if e.holds.isEquality() {
		if a := arrayOf(t, e.left); a != nil {
			equalArrays := slices.EqualFunc(a, arrayOf(t, e.right), equal)
			if e.holds == same {
				return oneIf(equalArrays)
			}
			return oneIf(!equalArrays)
		}
	}
	a := e.operand(t, e.left)
	b := e.operand(t, e.right)
	var outcome relation
	switch order := cmp.Compare(a, b); {
	case order == 0 || equal(a, b):
		outcome = same
	case order < 0:
		outcome = less
	default:
		outcome = greater
	}
	return oneIf(e.holds&outcome != 0)
}

// operand works out one side of the comparison. A flag that is set counts as 1, so that "flag == true" works.
func (*comparison) operand(t *Thread, e expr) float64 {
	n := e.number(t)
	if _, named := e.(*variable); named && n == 0 {
		return oneIf(truth(t, e))
	}
	return n
}

// membership is the "in" operator: whether the values are all in an array or, if there is none, in a range.
type membership struct {
	values            []expr
	array, low, high  expr
	lowOpen, highOpen bool
}

func (e *membership) number(t *Thread) float64 {
	var array []float64
	var low, high float64
	if e.array != nil {
		array = arrayOf(t, e.array)
	} else {
		low = e.low.number(t)
		high = e.high.number(t)
	}
	for _, value := range e.values {
		n := value.number(t)
		inRange := min(low, high) <= n && n <= max(low, high)
		atOpenEnd := e.lowOpen && n == low || e.highOpen && n == high
		in := inRange && !atOpenEnd
		t.spend(len(array) / itemsPerStep)
		if e.array != nil {
			in = indexIn(array, n) >= 0
		}
		if !in {
			return 0
		}
	}
	return 1
}

func indexIn(array []float64, n float64) int {
	return slices.IndexFunc(array, func(item float64) bool { return equal(item, n) })
}

type logic struct {
	or          bool
	left, right expr
}

func (e *logic) number(t *Thread) float64 {
	left := truth(t, e.left)
	if e.or {
		return oneIf(left || truth(t, e.right))
	}
	return oneIf(left && truth(t, e.right))
}

type negation struct{ of expr }

func (e *negation) number(t *Thread) float64 { return oneIf(!truth(t, e.of)) }

type choice struct{ test, yes, no expr }

func (e *choice) number(t *Thread) float64 {
	if truth(t, e.test) {
		return e.yes.number(t)
	}
	return e.no.number(t)
}
