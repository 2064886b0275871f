package check

import (
	"slices"
	"strings"

	"lintel/internal/level"
	"lintel/internal/text"
)

const (
	// neighbours is how many names on each side, in each order, are compared with a missing one.
	neighbours = 12
	// maxEdits is how different a name may be and still be suggested.
	maxEdits = 2
)

// suggester finds the level whose name is nearest to a missing one. A typo leaves either the start or the end
// of a name intact, so it compares only the names that sort close to it, spelt forwards or backwards.
type suggester struct {
	world               *level.World
	forwards, backwards []string
}

func reversed(s string) string {
	bytes := []byte(s)
	slices.Reverse(bytes)
	return string(bytes)
}

func (s *suggester) hint(missing text.Name) string {
	if s.forwards == nil {
		for _, file := range s.world.Levels() {
			key := string(file.Name.Key())
			s.forwards = append(s.forwards, key)
			s.backwards = append(s.backwards, reversed(key))
		}
		slices.Sort(s.forwards)
		slices.Sort(s.backwards)
	}
	wanted := string(missing.Key())
	wanted = wanted[strings.LastIndexAny(wanted, `/\`)+1:] // Real links hold whole paths.
	candidates := slices.Clone(beside(s.forwards, wanted))
	for _, name := range beside(s.backwards, reversed(wanted)) {
		candidates = append(candidates, reversed(name))
	}
	best := ""
	fewest := maxEdits + 1
	for _, name := range candidates {
		edits := editDistance(wanted, name)
		if stem(wanted) == stem(name) {
			edits = min(edits, 1) // Another extension counts as one edit.
		}
		if edits < fewest {
			best = name
			fewest = edits
		}
	}
	if file, ok := s.world.Find(text.Name(best)); ok {
		return "; did you mean " + file.Name.String() + "?"
	}
	return ""
}

func stem(name string) string { return strings.TrimSuffix(name, text.Name(name).Ext()) }

func beside(sorted []string, name string) []string {
	i, _ := slices.BinarySearch(sorted, name)
	return sorted[max(0, i-neighbours):min(len(sorted), i+neighbours)]
}

// editDistance is Levenshtein's, but may give any larger number for one above maxEdits.
func editDistance(a, b string) int {
	if max(len(a)-len(b), len(b)-len(a)) > maxEdits {
		return maxEdits + 1
	}
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			substitution := diagonal
			if a[i] != b[j] {
				substitution++
			}
			diagonal = row[j+1]
			row[j+1] = min(substitution, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
