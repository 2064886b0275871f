package gs1

import "iter"

// Path is the nodes that enclose a node, the outermost first. A walk reuses its Path, so copy one to keep it.
type Path []Node

// Parent returns the innermost node, or nil.
func (p Path) Parent() Node {
	if len(p) == 0 {
		return nil
	}
	return p[len(p)-1]
}

// Walk visits a node and all that is within it, in the order in which they are written. If visit returns false, the
// children of that node are passed over.
func Walk(root Node, visit func(node Node, within Path) bool) {
	const usualDepth = 16
	w := walker{visit: visit, path: make(Path, 0, usualDepth)}
	w.walk(root)
}

// All yields every node of one type, whether or not it would ever run, with the nodes that enclose it.
func All[N Node](tree *Tree) iter.Seq2[N, Path] {
	return func(yield func(N, Path) bool) {
		var wanted N
		_, wantsStmts := Node(wanted).(Stmt)
		goesOn := true
		Walk(tree.Root, func(node Node, within Path) bool {
			if found, isWanted := node.(N); isWanted && goesOn {
				goesOn = yield(found, within)
			}
			if wantsStmts { // No statement lies within an expression.
				return goesOn && holdsStmts(node)
			}
			return goesOn
		})
	}
}

func holdsStmts(node Node) bool {
	switch node.(type) {
	case *BlockStmt, *IfStmt, *WhileStmt, *ForStmt, *WithStmt, *FuncStmt, *BadStmt:
		return true
	}
	return false
}

type walker struct {
	visit func(Node, Path) bool
	path  Path
}

func (w *walker) walk(node Node) {
	if node == nil || !w.visit(node, w.path) {
		return
	}
	w.path = append(w.path, node)
	w.children(node)
	w.path = w.path[:len(w.path)-1]
}

func (w *walker) children(node Node) {
	switch n := node.(type) {
	case *BlockStmt:
		for _, s := range n.List {
			w.walk(s)
		}
	case *IfStmt:
		w.each(n.Test, n.Then, n.Else)
	case *WhileStmt:
		w.each(n.Test, n.Body)
	case *ForStmt:
		w.forLoop(n)
	case *WithStmt:
		w.each(n.Object, n.Body)
	case *FuncStmt:
		w.walk(n.Body)
	case *AssignStmt:
		w.each(n.To, n.Value)
	case *CommandStmt:
		w.exprs(n.Args)
	case *BadStmt:
		w.exprs(n.Parts)
		if n.Body != nil {
			w.walk(n.Body)
		}
	case *TextExpr:
		w.codes(n.Codes)
	case *NameExpr:
		w.codes(n.Codes)
	case *IndexExpr:
		w.each(n.Array, n.Index)
	case *WordExpr:
		w.exprs(n.Args)
	case *MemberExpr:
		w.each(n.Object, n.Member)
	case *UnknownExpr:
		w.exprs(n.Parts)
	case *UnaryExpr:
		w.walk(n.Operand)
	case *BinaryExpr:
		w.each(n.Left, n.Right)
	case *InExpr:
		w.exprs(n.Values)
		w.each(n.Array, n.Low, n.High)
	case *ChoiceExpr:
		w.each(n.Test, n.Yes, n.No)
	case *ArrayExpr:
		w.exprs(n.Items)
	case *ParenExpr:
		w.walk(n.Inner)
	}
}

func (w *walker) forLoop(s *ForStmt) {
	if s.Init != nil {
		w.walk(s.Init)
	}
	w.walk(s.Test)
	if s.Step != nil {
		w.walk(s.Step)
	}
	w.walk(s.Body)
}

func (w *walker) each(nodes ...Node) {
	for _, node := range nodes {
		w.walk(node)
	}
}

func (w *walker) exprs(list []Expr) {
	for _, e := range list {
		w.walk(e)
	}
}

func (w *walker) codes(list []CodeInText) {
	for _, each := range list {
		w.walk(each.Code)
	}
}
