package survey

import (
	"strings"

	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// maxFollowedWrites is how many of a script's writes are described by the conditions of their function's calls. Each
// such description takes a walk over the whole script.
const maxFollowedWrites = 64

// FlagWrite is a statement that sets a flag, or gives a variable a number. A test of the name cannot tell the
// two apart.
type FlagWrite struct {
	Name     string
	IsNumber bool
	// When is the conditions round the statement in plain words, or "" if there are none. It is Windows-1252.
	When string
	// Line counts within the script.
	Line int
}

// NamePattern stands for the names that start and end with some text.
type NamePattern struct{ Start, End string }

// Fits reports whether a name is one of those that the pattern stands for.
func (p NamePattern) Fits(name string) bool {
	rest, starts := strings.CutPrefix(name, p.Start)
	return starts && strings.HasSuffix(rest, p.End)
}

// FlagUses is what a script does with the flags and variables that other scripts can see.
type FlagUses struct {
	Writes []FlagWrite
	// Computed has the names that the script works out as it sets them.
	Computed []NamePattern
	// Broken has the names that are set by a statement which cannot be read, and so never runs in Lintel.
	Broken []string
	// Read has the names that the script reads, once for each use.
	Read []string
	// Texts has the script's other constant texts, from which a name could be computed.
	Texts []string
}

// FlagUsesOf reads a script for its FlagUses.
func FlagUsesOf(tree *gs1.Tree) FlagUses {
	var uses FlagUses
	gs1.Walk(tree.Root, func(node gs1.Node, within gs1.Path) bool {
		if name, isNumber, isWrite := writtenName(node, within.Parent()); isWrite {
			uses.noteWrite(tree, name, isNumber, within)
		} else if name, isRead := readName(node); isRead {
			uses.Read = append(uses.Read, strings.Clone(name))
		} else if arg, isText := node.(*gs1.TextExpr); isText && arg.Names == effect.PlainArg && len(arg.Codes) == 0 {
			uses.Texts = append(uses.Texts, strings.Clone(arg.Tail))
		}
		return true
	})
	return uses
}

// writtenName returns the name that a node gives, if its parent sets that name.
func writtenName(node, parent gs1.Node) (name gs1.Template, isNumber, isWrite bool) {
	switch n := node.(type) {
	case *gs1.TextExpr:
		if command, ok := parent.(*gs1.CommandStmt); ok && command.Does(effect.MakesArray) && command.Args[0] == node {
			return n.Template, true, true
		}
		return n.Template, false, n.Names == effect.FlagArg && n.Word.Effects.Has(effect.SetsFlag)
	case *gs1.NameExpr:
		assignment, isAssignment := parent.(*gs1.AssignStmt)
		return n.Template, true, isAssignment && assignment.To == gs1.Expr(n)
	}
	return name, false, false
}

// readName returns the constant name of the flag or the variable that a node reads.
func readName(node gs1.Node) (name string, isRead bool) {
	switch n := node.(type) {
	case *gs1.NameExpr:
		return n.Tail, len(n.Codes) == 0 && !gs1.IsOwn(n.Tail)
	case *gs1.TextExpr:
		name, isConstant := n.Constant()
		return name, isConstant && n.Names == effect.FlagArg && n.Word.Class != gs1.Command && !gs1.IsOwn(name)
	}
	return "", false
}

// noteWrite takes in a name that is set by the innermost of some nodes.
func (u *FlagUses) noteWrite(tree *gs1.Tree, written gs1.Template, isNumber bool, within gs1.Path) {
	if len(written.Codes) > 0 {
		if start := written.Codes[0].Before; !gs1.IsOwn(start) {
			u.Computed = append(u.Computed, NamePattern{strings.Clone(start), strings.Clone(written.Tail)})
		}
		return
	}
	name := strings.Clone(keptName(written.Tail))
	s, isStatement := within.Parent().(gs1.Stmt)
	switch {
	case gs1.IsOwn(name):
	case !isStatement || liesInBadStatement(within):
		u.Broken = append(u.Broken, name)
	default:
		words := describer{tree: tree, followsCalls: !isNumber && len(u.Writes) < maxFollowedWrites}
		when := strings.Clone(words.when(s, within[:len(within)-1]))
		u.Writes = append(u.Writes, FlagWrite{name, isNumber, when, tree.Line(s.Where().At)})
	}
}

// keptName returns the name under which a server keeps a flag. It takes what follows an equals sign for the value.
func keptName(written string) string {
	name, _, _ := strings.Cut(written, "=")
	return name
}

func liesInBadStatement(within gs1.Path) bool {
	for _, node := range within {
		if _, isBad := node.(*gs1.BadStmt); isBad {
			return true
		}
	}
	return false
}
