package survey

import (
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// NamesSet lists, in lower case, the flags and variables that a script sets, and the events that it raises.
func NamesSet(tree *gs1.Tree) []string {
	var names []string
	for command := range gs1.All[*gs1.CommandStmt](tree) {
		if name, ok := command.Text(0); ok && command.Does(effect.SetsFlag|effect.MakesArray) {
			names = append(names, strings.ToLower(name))
		}
		if list, ok := command.Named(effect.EventArg); ok {
			event, _, _ := strings.Cut(list, ",")
			names = append(names, strings.ToLower(text.Trim(event)))
		}
	}
	walkStatements(tree.Root, func(s gs1.Stmt, _ gs1.Path) bool {
		if assignment, ok := s.(*gs1.AssignStmt); ok {
			names = append(names, assignment.Name)
		}
		return true
	})
	return names
}

// JoinsClass reports whether a script has a server add another script to it.
func JoinsClass(tree *gs1.Tree) (joins bool) {
	walkStatements(tree.Root, func(s gs1.Stmt, _ gs1.Path) bool {
		command, ok := s.(*gs1.CommandStmt)
		joins = joins || ok && command.Does(effect.JoinsClass)
		return !joins
	})
	return joins
}
