package gs1

import (
	"slices"
	"strings"

	"lintel/internal/script/effect"
)

// ParseClient reads the part of a script that is a client's to run. Lines still count from the first of the whole.
// If that part is GS2, the program says so, and is otherwise empty.
func (l *Language) ParseClient(source string) *Program {
	source, isSplit := clientPart(source)
	source, _, marked := strings.Cut(source, GS2Mark)
	program := l.Parse(source)
	if program.GS2 || marked && len(program.code) == 0 {
		return &Program{Language: l, GS2: true}
	}
	// Servers that run no scripts still put a class in place of a join.
	isServers := func(p Problem) bool { return p.Kind == ServerWord && !l.joinsClass(p.Word) }
	program.ServerSide = !isSplit && slices.ContainsFunc(program.Problems, isServers)
	return program
}

func (l *Language) joinsClass(name string) bool {
	command := l.commands[name]
	return command != nil && command.Effects.Has(effect.JoinsClass)
}

// clientPart leaves only the line breaks of what a server runs. A mark within another comment parts nothing.
func clientPart(source string) (part string, isSplit bool) {
	if !strings.Contains(source, ClientMark) {
		return source, false
	}
	for _, code := range [...]string{source, withoutWildcards(source)} {
		for comment := range comments(code) {
			if strings.HasPrefix(strings.TrimLeft(comment.In(code), "/"), ClientMark[len("//"):]) {
				return strings.Repeat("\n", strings.Count(source[:comment.At], "\n")) + source[comment.At:], true
			}
		}
	}
	return source, false
}

// hasEventFunction reports whether a function has a name such as onCreated, and is never called. GS2 calls it
// for the event.
func (p *parser) hasEventFunction() bool {
	called := map[string]bool{}
	for _, name := range p.pending {
		called[name] = true
	}
	for name := range p.functions {
		name = name[strings.LastIndexByte(name, '.')+1:]
		if strings.HasPrefix(name, "on") && !called[name] {
			return true
		}
	}
	return false
}
