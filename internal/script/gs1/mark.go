package gs1

import (
	"regexp"
	"strings"

	"lintel/internal/base/text"
)

// The marks are comments that divide a script. ClientMark ends the part that a server runs, and the others choose a
// language.
const (
	ClientMark = "//#CLIENTSIDE"
	GS1Mark    = "//#GS1"
	GS2Mark    = "//#GS2"
)

// Marking is how plainly a script says where its client's part starts.
type Marking uint8

// The markings, from the least plain to the plainest.
const (
	Unmarked Marking = iota
	// Mentioned means that the mark's word is only within a sentence, a string or another comment.
	Mentioned
	// Careless means that a comment is meant as the mark, but is misspelt or has more after it.
	Careless
	// Trailing means that the exact mark follows some code on its line.
	Trailing
	Exact
)

// Mark is where a script's client-side part starts.
type Mark struct {
	Marking Marking
	// Span is empty unless the marking is at least Careless.
	text.Span
}

// MarkFinder finds marks. It is safe for use by many goroutines.
type MarkFinder struct{ mention, careless *regexp.Regexp }

// NewMarkFinder compiles the patterns that a MarkFinder needs.
func NewMarkFinder() *MarkFinder {
	const word = `cl[a-z]{2,5}[ _-]?side` // It allows for misspellings such as CLIENSIDE and CLIENT SIDE.
	return &MarkFinder{
		mention:  regexp.MustCompile(`(?i)#[ \t]*` + word),
		careless: regexp.MustCompile(`(?i)^//([ \t]*#[ \t]*` + word + `|[/@ \t]*client ?side[; \t\r]*$)`),
	}
}

// Find returns the first exact mark, since servers divide a script there. If there is none, it returns the last mark of
// the plainest kind, because that gives the least of the script to the client.
func (f *MarkFinder) Find(source string) Mark {
	if !strings.Contains(string(text.Name(source).Key()), "side") {
		return Mark{}
	}
	mark := f.amongComments(source)
	if mark.Marking == Mentioned {
		if hidden := f.amongComments(withoutWildcards(source)); hidden.Marking == Exact {
			return hidden
		}
	}
	return mark
}

// withoutWildcards blanks each /* that is a part of a path, as in "levels/*.nw", and is not meant as a comment.
func withoutWildcards(source string) string {
	code := []byte(source)
	for i := 1; i+1 < len(code); i++ {
		if code[i] == '/' && code[i+1] == '*' && (isNameByte(code[i-1]) || code[i-1] == '"') {
			code[i] = ' '
		}
	}
	return string(code)
}

func (f *MarkFinder) amongComments(source string) Mark {
	var best Mark
	if f.mention.MatchString(source) {
		best.Marking = Mentioned
	}
	for comment := range comments(source) {
		found := f.markIn(source, comment)
		if found.Marking == Exact {
			return found
		}
		if found.Marking >= max(best.Marking, Careless) {
			best = found
		}
	}
	return best
}

func (f *MarkFinder) markIn(source string, comment text.Span) Mark {
	// Old tools save a whole script on one line, with the byte 0xA7 for each line break.
	line, _, _ := strings.Cut(comment.In(source), "\xa7")
	written := text.Span{At: comment.At, Length: len(strings.TrimRight(line, "\r"))}
	if strings.TrimRight(line, "; \t\r") == ClientMark {
		before := strings.TrimRight(text.TrimBOM(source[:comment.At]), " \t")
		if before == "" || before[len(before)-1] == '\n' {
			return Mark{Exact, written}
		}
		return Mark{Trailing, written}
	}
	if f.careless.MatchString(line) {
		return Mark{Careless, comment}
	}
	return Mark{}
}
