package script

import (
	"regexp"
	"strings"

	"lintel/internal/text"
)

// The comments that part a script. ClientMark ends the part that a server runs, and the others choose a language.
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
	// Mentioned is a script that has the mark's word only within a sentence, a string or another comment.
	Mentioned
	// Careless is a comment that is meant as the mark, and is not spelt exactly so or does not end there.
	Careless
	// Trailing is the exact mark, after some code on its line.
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

// NewMarkFinder makes one.
func NewMarkFinder() *MarkFinder {
	return &MarkFinder{
		mention:  regexp.MustCompile(`(?i)#[ \t]*clientside`),
		careless: regexp.MustCompile(`(?i)^//([ \t]*#[ \t]*clientside|[/@ \t]*clientside[; \t\r]*$)`),
	}
}

// Find returns the first exact mark, since servers part a script there. Without one it returns the last of the
// plainest kind, which leaves the least to the client.
func (f *MarkFinder) Find(source string) Mark {
	var best Mark
	if !strings.Contains(string(text.Name(source).Key()), "clientside") {
		return best
	}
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
