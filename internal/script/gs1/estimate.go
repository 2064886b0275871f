package gs1

import "math"

// Estimate works out an expression without running its script. It knows numbers, arithmetic, comparisons, ranges, abs
// and int, and asks valueOf for anything else. It reports false if any part is not known. It recurses, so the caller
// must keep the expression short.
func Estimate(e Expr, valueOf func(Expr) (float64, bool)) (n float64, isKnown bool) {
	switch e := e.(type) {
	case *NumberExpr:
		return e.Value, true
	case *ParenExpr:
		return Estimate(e.Inner, valueOf)
	case *UnaryExpr:
		if e.Op.isArithmetic() {
			n, isKnown = Estimate(e.Operand, valueOf)
			return calculate(e.Op[0], 0, n), isKnown
		}
	case *BinaryExpr:
		return estimateOperation(e, valueOf)
	case *InExpr:
		return estimateRange(e, valueOf)
	case *WordExpr:
		if len(e.Args) == 1 && e.Spelling() == "abs" {
			n, isKnown = Estimate(e.Args[0], valueOf)
			return math.Abs(n), isKnown
		}
		if len(e.Args) == 1 && e.Spelling() == "int" {
			n, isKnown = Estimate(e.Args[0], valueOf)
			return math.Trunc(n), isKnown
		}
	}
	return valueOf(e)
}

func estimateOperation(e *BinaryExpr, valueOf func(Expr) (float64, bool)) (n float64, isKnown bool) {
	a, isLeftKnown := Estimate(e.Left, valueOf)
	b, isRightKnown := Estimate(e.Right, valueOf)
	switch {
	case !isLeftKnown || !isRightKnown || e.Op == And || e.Op == Or:
		return 0, false
	case e.Op.isArithmetic():
		return calculate(e.Op[0], a, b), true
	}
	return oneIf(e.Op.Holds(a, b)), true
}

// Holds reports whether a comparison is true of two numbers. It is false for any other operator.
func (op Operator) Holds(a, b float64) bool {
	switch {
	case equal(a, b):
		return op == Equal || op == LessOrEqual || op == GreaterOrEqual
	case a < b:
		return op == NotEqual || op == LessOrEqual || op == Less
	}
	return op == NotEqual || op == GreaterOrEqual || op == Greater
}

func estimateRange(e *InExpr, valueOf func(Expr) (float64, bool)) (n float64, isKnown bool) {
	if e.Array != nil {
		return 0, false
	}
	low, isLowKnown := Estimate(e.Low, valueOf)
	high, isHighKnown := Estimate(e.High, valueOf)
	isKnown = isLowKnown && isHighKnown
	isWithin := true
	for _, value := range e.Values {
		v, ok := Estimate(value, valueOf)
		isKnown = isKnown && ok
		isOnOpenEnd := e.LowOpen && v == low || e.HighOpen && v == high
		isWithin = isWithin && min(low, high) <= v && v <= max(low, high) && !isOnOpenEnd
	}
	return oneIf(isWithin), isKnown
}
