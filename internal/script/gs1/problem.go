package gs1

import (
	"cmp"
	"slices"
)

// MaxProblems is how many of each kind are listed for one script.
const MaxProblems = 100

// ProblemKind is why a part of a script does nothing.
type ProblemKind uint8

// The kinds.
const (
	// Unreadable is a statement that is skipped, with all that lies within it.
	Unreadable ProblemKind = iota
	// UnknownWord is a command or a function that the language does not have.
	UnknownWord
	// UnsupportedWord is one that it has, but does not carry out.
	UnsupportedWord
	// ServerWord is one that only a server carries out.
	ServerWord
)

// Problem is a part of a script that does nothing. The rest of the script runs.
type Problem struct {
	Kind ProblemKind
	// Line counts from the script's first.
	Line int
	// Word is empty for an Unreadable. An unknown function's ends in "()", and an unknown array's has "[]".
	Word string
	// Cause is what could not be read, or why the word is not carried out.
	Cause string
}

// report lists a problem. A word is listed where it is first used.
func (p *parser) report(problem Problem) {
	if p.reported[problem.Kind] == MaxProblems {
		return
	}
	sameWord := func(other Problem) bool { return other.Word == problem.Word }
	if problem.Word == "" || !slices.ContainsFunc(p.program.Problems, sameWord) {
		p.reported[problem.Kind]++
		p.program.Problems = append(p.program.Problems, problem)
	}
}

func (p *parser) sortProblems() {
	slices.SortStableFunc(p.program.Problems, func(a, b Problem) int { return cmp.Compare(a.Line, b.Line) })
}

// unknown reports a word that the language does not have, and gives what stands for it.
func (p *parser) unknown(word string, line int) unknown {
	const longest = 40
	word = word[:min(len(word), longest)]
	p.report(Problem{Kind: UnknownWord, Line: line, Word: word})
	return unknown{}
}

// call starts a use of a word of the table.
func (p *parser) call(word *entry) *call {
	if word.On != "" && !p.program.ListensFor(word.On) {
		p.program.events = append(p.program.events, word.On)
	}
	p.namedEvent = p.namedEvent || word.On != "" && word.Class != Function && word.Class != Code
	if word.Unsupported != "" {
		problem := Problem{Kind: UnsupportedWord, Line: p.line(), Word: word.name, Cause: word.Unsupported}
		if word.ServerOnly {
			problem.Kind = ServerWord
		}
		p.report(problem)
	}
	return &call{word: word}
}
