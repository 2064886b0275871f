package chart

import (
	"cmp"
	"slices"
	"strings"
)

// Query is the words that a player has typed, to find something by its name.
type Query []string

// NewQuery splits typed text into words.
func NewQuery(typed string) Query { return strings.Fields(strings.ToLower(typed)) }

// rank reports whether a name in lower case has every word. The lower the rank, the better the match: names that
// start with the first word come before the others, and short names before long ones.
func (q Query) rank(name string) (rank int, matches bool) {
	const laterStart = 1 << 20
	for _, word := range q {
		if !strings.Contains(name, word) {
			return 0, false
		}
	}
	switch {
	case len(q) == 0:
		return 0, true
	case strings.HasPrefix(name, q[0]):
		return len(name), true
	}
	return laterStart + len(name), true
}

// Matching returns the things whose names have every word of a query, in any letter case, best first.
func Matching[T any](q Query, things []T, nameOf func(T) string) []T {
	type match struct {
		thing T
		name  string
		rank  int
	}
	var matches []match
	for _, thing := range things {
		name := strings.ToLower(nameOf(thing))
		if rank, ok := q.rank(name); ok {
			matches = append(matches, match{thing, name, rank})
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int {
		return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.name, b.name))
	})
	found := make([]T, len(matches))
	for i, m := range matches {
		found[i] = m.thing
	}
	return found
}
