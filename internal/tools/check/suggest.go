package check

import (
	"slices"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/level"
)

const (
	// neighbours is how many names on each side, in each order, are compared with a missing one.
	neighbours = 12
	// maxEdits is how different a name may be and still be suggested.
	maxEdits = 2
)

// suggester finds the file whose name is nearest to a missing one. A typo leaves either the start or the end
// of a name intact, so it compares only the names that sort close to it, spelt forwards or backwards.
type suggester struct {
	world *level.World
	// files lists the files that may be suggested.
	files               func() []level.File
	forwards, backwards []string
}

// textFiles lists the files that may hold a class, or a script for putnpc.
func (r *Report) textFiles() []level.File {
	return slices.DeleteFunc(slices.Clone(r.World.Files()), func(f level.File) bool { return f.Name.Ext() != ".txt" })
}

func reversed(s string) string {
	bytes := []byte(s)
	slices.Reverse(bytes)
	return string(bytes)
}

// nearest returns the file that a missing name may be a misspelling of, or "". It never suggests the file that has the
// missing name in it.
func (s *suggester) nearest(missing text.Name, in level.File) text.Name {
	if s.forwards == nil {
		s.sortNames()
	}
	wanted := string(bareName(missing).Key())
	candidates := slices.Clone(beside(s.forwards, wanted))
	for _, name := range beside(s.backwards, reversed(wanted)) {
		candidates = append(candidates, reversed(name))
	}
	best := ""
	fewest := editsAllowedIn(stem(wanted)) + 1
	for _, name := range candidates {
		// Levels are numbered in series, so a name with another number is another level and not a misspelling.
		if name == string(in.Name.Key()) || !haveSameDigits(wanted, name) {
			continue
		}
		if edits := editDistance(stem(wanted), stem(name)); edits < fewest || name == wanted {
			best = name
			fewest = edits
		}
	}
	file, _ := s.world.Find(text.Name(best))
	return file.Name
}

// editsAllowedIn returns how many edits can still be a misspelling of a name. In a short name, any edit makes a
// different name.
func editsAllowedIn(name string) int {
	const short, long = 4, 12
	switch {
	case len(name) < short:
		return 0
	case len(name) < long:
		return 1
	}
	return maxEdits
}

func (s *suggester) sortNames() {
	s.forwards = []string{} // It is not nil even if there is no file, so the files are listed only once.
	for _, file := range s.files() {
		key := string(file.Name.Key())
		s.forwards = append(s.forwards, key)
		s.backwards = append(s.backwards, reversed(key))
	}
	slices.Sort(s.forwards)
	slices.Sort(s.backwards)
}

// bareName drops the folders or the URL that real links sometimes have before a name.
func bareName(name text.Name) text.Name { return name[strings.LastIndexAny(string(name), `/\`)+1:] }

func haveSameDigits(a, b string) bool {
	fromDigit := func(s string) string { return strings.TrimLeftFunc(s, func(r rune) bool { return r < '0' || r > '9' }) }
	for {
		a = fromDigit(a)
		b = fromDigit(b)
		if a == "" || b == "" || a[0] != b[0] {
			return a == b
		}
		a = a[1:]
		b = b[1:]
	}
}

func stem(name string) string { return strings.TrimSuffix(name, text.Name(name).Ext()) }

func beside(sorted []string, name string) []string {
	i, _ := slices.BinarySearch(sorted, name)
	return sorted[max(0, i-neighbours):min(len(sorted), i+neighbours)]
}

// editDistance counts the letters that are added, left out, changed or swapped. If there are more than maxEdits, it
// returns maxEdits+1.
func editDistance(a, b string) int { return editsWithin(a, b, maxEdits) }

func editsWithin(a, b string, most int) int {
	for a != "" && b != "" && a[0] == b[0] {
		a = a[1:]
		b = b[1:]
	}
	switch gap := max(len(a)-len(b), len(b)-len(a)); {
	case a == "" || b == "":
		return min(gap, most+1)
	case most == 0 || gap > most:
		return most + 1
	}
	fewest := min(editsWithin(a[1:], b[1:], most-1), editsWithin(a[1:], b, most-1), editsWithin(a, b[1:], most-1))
	if len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] {
		fewest = min(fewest, editsWithin(a[2:], b[2:], most-1))
	}
	return 1 + fewest
}

// Nearest returns the one of some names that a missing name may be a misspelling of, or "".
func Nearest(missing string, names []string) string {
	spellings := make([]string, len(names))
	for i, name := range names {
		spellings[i] = plainSpelling(name)
	}
	return nearestSpelling(missing, editsAllowedIn(missing), names, spellings)
}

// nearestSpelling returns the name that is fewest edits from a missing one, or "" if all take more than mostEdits.
// spellings has the plainSpelling of each name.
func nearestSpelling(missing string, mostEdits int, names, spellings []string) (best string) {
	wanted := plainSpelling(missing)
	fewest := mostEdits + 1
	for i, name := range names {
		// Flags and weapons are numbered in series, so a name with another number is not a misspelling.
		if !haveSameDigits(missing, name) {
			continue
		}
		if edits := editDistance(wanted, spellings[i]); edits < fewest {
			best = name
			fewest = edits
		}
	}
	return best
}
