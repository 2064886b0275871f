package gs1

import (
	"iter"
	"slices"
	"strings"

	"lintel/internal/base/text"
)

// comments yields a script's comments; a line comment ends before its line feed. Like GServer, it finds them within
// text too, but spares the // of a URL.
func comments(source string) iter.Seq[text.Span] {
	return func(yield func(text.Span) bool) {
		for at := 0; at+1 < len(source); at++ {
			length := commentLength(source, at)
			if length == 0 {
				continue
			}
			if !yield(text.Span{At: at, Length: length}) {
				return
			}
			at += length - 1
		}
	}
}

// commentLength is 0 if no comment starts at an offset. One that is never closed takes the rest of the script.
func commentLength(source string, at int) int {
	rest := source[at:]
	switch {
	case rest[0] != '/':
		return 0
	case rest[1] == '/' && (at == 0 || source[at-1] != ':'):
		line, _, _ := strings.Cut(rest, "\n")
		return len(line)
	case rest[1] == '*':
		within, _, _ := strings.Cut(rest[2:], "*/")
		return min(len(within)+len("/**/"), len(rest))
	}
	return 0
}

// BlankComments replaces comments with spaces. Line breaks stay, and every other byte keeps its offset.
func BlankComments(source string) string {
	code := []byte(source)
	for comment := range comments(source) {
		for i := comment.At; i < comment.End(); i++ {
			if code[i] != '\n' {
				code[i] = ' '
			}
		}
	}
	return string(code)
}

// CodeAndMarks removes comments, other than those that part a script.
func CodeAndMarks(source string) string {
	var removals []text.Splice
	for comment := range comments(source) {
		isMark := func(mark string) bool { return strings.HasPrefix(comment.In(source), mark) }
		if !slices.ContainsFunc([]string{ClientMark, GS1Mark, GS2Mark}, isMark) {
			removals = append(removals, text.Splice{Span: comment, With: " "})
		}
	}
	return text.Spliced(source, removals...)
}
