package gs1

import (
	"slices"
	"strings"

	"lintel/internal/script/effect"
)

// Keywords is the spellings of some of a language's words. A script that uses one of the words has one of these in its
// text, and searching a text is far quicker than parsing it.
type Keywords []string

// Keywords lists the spellings of the words that pass a test, with their names in GS2.
func (l *Language) Keywords(wanted func(Word) bool) Keywords {
	var found Keywords
	for _, word := range l.words {
		if !wanted(word) {
			continue
		}
		found = append(found, word.Spellings()...)
		if word.GS2Name != "" {
			found = append(found, word.GS2Name)
		}
	}
	return found
}

// KeywordsFor lists the spellings of the words that have any of some effects.
func (l *Language) KeywordsFor(effects effect.Set) Keywords {
	return l.Keywords(func(word Word) bool { return word.Effects.Has(effects) })
}

// Shortest leaves out each keyword that holds another. In gives the same answer for the result, and sooner.
func (k Keywords) Shortest() Keywords {
	return slices.DeleteFunc(slices.Clone(k), func(long string) bool {
		return slices.ContainsFunc(k, func(short string) bool { return short != long && strings.Contains(long, short) })
	})
}

// In reports whether a text holds any of the keywords, even within a comment or a longer name. The text must be in
// lower case.
func (k Keywords) In(lower string) bool {
	return slices.ContainsFunc(k, func(keyword string) bool { return strings.Contains(lower, keyword) })
}
