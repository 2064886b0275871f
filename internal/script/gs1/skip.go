package gs1

import (
	"cmp"
	"maps"
	"slices"
)

const (
	// maxSkips is how many different words are counted for a game, and maxOwnSkips for one NPC.
	maxSkips    = 200
	maxOwnSkips = 20
	// longestSkip is how much of a word's name is kept.
	longestSkip = 40
)

// Skip is a word that a script used to no effect.
type Skip struct {
	Word string
	// Reason is the word's Unsupported. It is empty for a word that the language does not have.
	Reason string
	// Line is where in the script it was first used.
	Line int
	Uses int
}

// Skips lists the words that were skipped in the script whose own scope this is, by line.
func (s *Scope) Skips() []Skip {
	return slices.SortedFunc(maps.Values(s.skips), func(a, b Skip) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Word, b.Word))
	})
}

// skip counts a use of a word that does nothing, for the game and for the NPC.
func (t *Thread) skip(word, reason string) {
	word = word[:min(len(word), longestSkip)]
	m := t.machine
	if m.Skipped == nil {
		m.Skipped = map[string]int{}
	}
	if len(m.Skipped) < maxSkips || m.Skipped[word] > 0 {
		m.Skipped[word]++
	}

	own := t.own.This()
	if own.skips == nil {
		own.skips = map[string]Skip{}
	}
	skip, known := own.skips[word]
	if !known {
		skip = Skip{Word: word, Reason: reason, Line: t.code[t.next].line}
	}
	skip.Uses++
	if known || len(own.skips) < maxOwnSkips {
		own.skips[word] = skip
	}
}

// unknown is the use of a word that the language does not have. It is counted, and is 0.
type unknown string

func (e unknown) number(t *Thread) float64 {
	t.skip(string(e), "")
	return 0
}

func (e unknown) assign(t *Thread, _ float64) { e.number(t) }
