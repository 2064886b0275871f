package gs1

// Evaluate works out an expression that has only numbers, plain variables, arithmetic, comparisons and Not. It reports
// false for any other, and for one with a variable whose value is not known.
func Evaluate(e Expr, valueOf func(name string) (n float64, isKnown bool)) (n float64, isKnown bool) {
	switch e := e.(type) {
	case *NumberExpr:
		return e.Value, true
	case *NameExpr:
		if len(e.Codes) == 0 {
			return valueOf(e.Tail)
		}
	case *ParenExpr:
		return Evaluate(e.Inner, valueOf)
	case *UnaryExpr:
		n, isKnown = Evaluate(e.Operand, valueOf)
		if e.Op == Not {
			return oneIf(n == 0), isKnown
		}
		return calculate(e.Op[0], 0, n), isKnown
	case *BinaryExpr:
		links := e.appendChain(make([]*BinaryExpr, 0, usualChain))
		n, isKnown = Evaluate(links[0].Left, valueOf)
		for _, link := range links {
			right, hasRight := Evaluate(link.Right, valueOf)
			if !isKnown || !hasRight || link.Op == And || link.Op == Or {
				return 0, false
			}
			if link.Op.isArithmetic() {
				n = calculate(link.Op[0], n, right)
			} else {
				n = operate(link.Op, literal(n), literal(right)).number(&Thread{})
			}
		}
		return n, true
	}
	return 0, false
}
