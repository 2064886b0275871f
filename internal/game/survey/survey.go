// Package survey reads a script's tree without running it, to learn where the script can take the player, what it
// changes, and what would open a gate. It knows the game's words only by their declared effects. Only RoleOf and
// ConductOf ask whether a statement would run.
package survey

import (
	"iter"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// Commands yields the uses of the commands that Lintel carries out and that have any of some effects. It includes
// those that a mistake keeps from running, since a server, or the script once it is mended, may run them.
func Commands(tree *gs1.Tree, effects effect.Set) iter.Seq[*gs1.CommandStmt] {
	return func(yield func(*gs1.CommandStmt) bool) {
		for command := range gs1.All[*gs1.CommandStmt](tree) {
			if effectsOf(command).Has(effects) && !yield(command) {
				return
			}
		}
	}
}

// FilesNamed lists the files that a script's commands name in arguments of some kinds.
func FilesNamed(tree *gs1.Tree, kinds ...effect.Arg) []text.Name {
	var names []text.Name
	for command := range gs1.All[*gs1.CommandStmt](tree) {
		for _, kind := range kinds {
			if name, ok := command.Named(kind); ok {
				names = append(names, nameOf(name))
			}
		}
	}
	return names
}

// nameOf copies a name out of a script. Without the copy, the name would keep the script's whole file in memory.
func nameOf(written string) text.Name { return text.Name(strings.Clone(written)) }

// effectsOf returns the effects of a command, or of the word that an assignment changes. A word that Lintel does not
// carry out has none.
func effectsOf(node gs1.Node) effect.Set {
	var word *gs1.Word
	switch s := node.(type) {
	case *gs1.CommandStmt:
		word = s.Word()
	case *gs1.AssignStmt:
		word = s.Word
	}
	if word == nil || word.Unsupported != "" {
		return 0
	}
	return word.Effects
}

// walkStatements visits the statements that can run, as gs1.Walk does. It passes over all that is within a statement
// that cannot be read, and over the counting in the heading of a for loop.
func walkStatements(root gs1.Node, visit func(s gs1.Stmt, within gs1.Path) bool) {
	gs1.Walk(root, func(node gs1.Node, within gs1.Path) bool {
		s, isStatement := node.(gs1.Stmt)
		_, isBad := node.(*gs1.BadStmt)
		loop, isInLoop := within.Parent().(*gs1.ForStmt)
		if !isStatement || isBad || isInLoop && s != loop.Body {
			return false
		}
		return visit(s, within)
	})
}
