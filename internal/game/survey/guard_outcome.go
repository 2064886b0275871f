package survey

import (
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// outcomeOf works out a test that unset flags decide, and returns the uses of those flags. If they do not decide it,
// guards is nil.
func (g *guardFinder) outcomeOf(test gs1.Expr) (holds bool, guards []Guard) {
	switch e := test.(type) {
	case *gs1.ParenExpr:
		return g.outcomeOf(e.Inner)
	case *gs1.UnaryExpr:
		if e.Op == gs1.Not {
			holds, guards = g.outcomeOf(e.Operand)
			return !holds, guards
		}
	case *gs1.NameExpr:
		return false, g.guardOf(e)
	case *gs1.BinaryExpr:
		if e.Op == gs1.And || e.Op == gs1.Or {
			return g.outcomeOfChain(e)
		}
		return g.outcomeOfComparison(e)
	case *gs1.WordExpr:
		if e.Does(effect.ComparesTexts) && len(e.Args) == 2 {
			return g.outcomeOfTexts(e)
		}
	}
	return false, nil
}

func (g *guardFinder) outcomeOfChain(chain *gs1.BinaryExpr) (holds bool, guards []Guard) {
	deciding := chain.Op == gs1.Or // One operand with this outcome decides the whole chain.
	var ofDeciding, ofOthers []Guard
	areAllKnown := true
	for _, operand := range operandsOf(chain, chain.Op) {
		switch outcome, by := g.outcomeOf(operand); {
		case by == nil:
			areAllKnown = false
		case outcome == deciding:
			ofDeciding = addGuards(ofDeciding, by)
		default:
			ofOthers = addGuards(ofOthers, by)
		}
	}
	if ofDeciding != nil || !areAllKnown {
		return deciding, ofDeciding
	}
	return !deciding, ofOthers
}

// outcomeOfComparison works out a test such as "keys>=3" or "strtofloat(#s(keys))>=3".
func (g *guardFinder) outcomeOfComparison(e *gs1.BinaryExpr) (holds bool, guards []Guard) {
	guards = g.guardOf(e.Left)
	if use, isWord := e.Left.(*gs1.WordExpr); isWord && use.Does(effect.ReadsNumber) && len(use.Args) == 1 {
		guards = g.guardOfText(use.Args[0])
	}
	right, isConstant := gs1.NumberOf(e.Right)
	if guards == nil || !isConstant {
		return false, nil
	}
	withZero := &gs1.BinaryExpr{Op: e.Op, Left: &gs1.NumberExpr{}, Right: &gs1.NumberExpr{Value: right}}
	outcome, _ := gs1.Evaluate(withZero, nil) // It has only numbers.
	return outcome != 0, guards
}

// outcomeOfTexts works out a test such as "strequals(#s(door),open)".
func (g *guardFinder) outcomeOfTexts(use *gs1.WordExpr) (holds bool, guards []Guard) {
	for i, arg := range use.Args {
		if other, isConstant := use.Text(1 - i); isConstant {
			return other == "", g.guardOfText(arg)
		}
	}
	return false, nil
}

// guardOfText returns the use of an unset flag, if a text is nothing but that flag's text.
func (g *guardFinder) guardOfText(e gs1.Expr) []Guard {
	arg, isText := e.(*gs1.TextExpr)
	if !isText || len(arg.Codes) != 1 || arg.Codes[0].Before+arg.Tail != "" {
		return nil
	}
	if code := arg.Codes[0].Code; code.Does(effect.GivesFlagText) && len(code.Args) == 1 {
		return g.guardOf(code.Args[0])
	}
	return nil
}

// guardOf returns the use of an unset flag, if an expression is just that flag's name.
func (g *guardFinder) guardOf(e gs1.Expr) []Guard {
	if name, isRead := readName(e); isRead && g.isUnset(name) {
		return []Guard{{name, g.tree.Line(e.Where().At)}}
	}
	return nil
}
