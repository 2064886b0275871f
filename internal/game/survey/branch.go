package survey

import (
	"iter"
	"slices"

	"lintel/internal/script/gs1"
)

// branch is a part of a script that does not simply run in its turn: one side of an if, or the body of a while loop, a
// with or a function. The zero branch is the top level of the script.
type branch struct {
	owner  gs1.Node
	isElse bool
}

// branchesRound yields the branches that a statement lies in, the innermost first. A function is the last, since the
// place of its definition does not decide when it runs.
func branchesRound(s gs1.Node, within gs1.Path) iter.Seq[branch] {
	return func(yield func(branch) bool) {
		for _, outer := range slices.Backward(within) {
			goesOn := true
			switch owner := outer.(type) {
			case *gs1.IfStmt:
				goesOn = yield(branch{owner, gs1.Node(owner.Else) == s})
			case *gs1.WhileStmt, *gs1.WithStmt:
				goesOn = yield(branch{owner: owner})
			case *gs1.FuncStmt:
				yield(branch{owner: owner})
				return
			}
			if !goesOn {
				return
			}
			s = outer
		}
	}
}

func innermostBranch(s gs1.Node, within gs1.Path) branch {
	for b := range branchesRound(s, within) {
		return b
	}
	return branch{}
}

func liesInTwoBranches(s gs1.Node, within gs1.Path) bool {
	count := 0
	for range branchesRound(s, within) {
		count++
		if count == 2 {
			return true
		}
	}
	return false
}

// test returns the condition that decides whether the branch runs. It is nil unless the owner is an if or a while.
func (b branch) test() gs1.Expr {
	switch owner := b.owner.(type) {
	case *gs1.IfStmt:
		return owner.Test
	case *gs1.WhileStmt:
		return owner.Test
	}
	return nil
}

// operandsOf takes apart a chain such as "a || b || c". It does not look within brackets.
func operandsOf(e gs1.Expr, op gs1.Operator) []gs1.Expr {
	var operands []gs1.Expr
	for {
		link, ok := e.(*gs1.BinaryExpr)
		if !ok || link.Op != op {
			break
		}
		operands = append(operands, link.Right)
		e = link.Left
	}
	operands = append(operands, e)
	slices.Reverse(operands)
	return operands
}
