package survey

import (
	"slices"

	"lintel/internal/script/gs1"
)

// This file is the logic of conditions. A condition is a choice of terms, and a term is some clauses that all hold.

const (
	// maxTerms is the most terms in a condition, and maxTermClauses the most clauses in a term. One doubtful clause
	// stands for any more.
	maxTerms       = 8
	maxTermClauses = 12
	// bytesPerStep is how much text can be read or written for one step.
	bytesPerStep = 8
)

type clauseKind uint8

const (
	// unknownClause cannot be judged without running the script.
	unknownClause clauseKind = iota
	// flagClause tests one of the player's flags, as that was before the script ran.
	flagClause
	// eventClause names the event that the script runs for. It is never false.
	eventClause
)

// clause says that a test holds, or that it does not.
type clause struct {
	// test is nil if the clause is nowhere in the script.
	test gs1.Expr
	// name is the flag or the event. For an unknown clause that has no test, it is the clause in plain words.
	name  string
	kind  clauseKind
	holds bool
	// listens is set for an unknown clause that waits for an event of its own, as a test of the player's chat does.
	listens bool
	// guess is what an unknown clause's test most likely gives when a new player arrives.
	guess guess
}

// isAbout reports whether two clauses test the same thing.
func (c *clause) isAbout(other *clause) bool {
	return c.kind == other.kind && (c.kind != unknownClause || c.test == other.test) && c.name == other.name
}

// doubt makes a clause for something that the script does not test.
func doubt(words string) clause { return clause{name: words, holds: true} }

type term []clause

// event returns the name of the event that the term waits for, or "".
func (t term) event() string {
	if i := slices.IndexFunc(t, func(c clause) bool { return c.kind == eventClause }); i >= 0 {
		return t[i].name
	}
	return ""
}

func (t term) isDoubtful() bool {
	return slices.ContainsFunc(t, func(c clause) bool { return c.kind == unknownClause })
}

func (t term) has(wanted clause) bool {
	for i := range t {
		if t[i].holds == wanted.holds && t[i].isAbout(&wanted) {
			return true
		}
	}
	return false
}

// excludes reports whether two terms cannot both hold.
func (t term) excludes(other term) bool {
	for i := range t {
		for j := range other {
			a := &t[i]
			b := &other[j]
			if a.holds != b.holds && a.isAbout(b) || a.kind == eventClause && b.kind == eventClause && a.name != b.name {
				return true
			}
		}
	}
	return false
}

// implies reports whether the other term holds whenever this one does.
func (t term) implies(other term) bool {
	return !slices.ContainsFunc(other, func(c clause) bool { return !t.has(c) })
}

// and returns the clauses of two terms, neither of which excludes the other.
func (t term) and(other term) term {
	both := append(make(term, 0, len(t)+len(other)), t...)
	for _, c := range other {
		switch {
		case t.has(c):
		case len(both) < maxTermClauses || c.kind == eventClause:
			both = append(both, c)
		case !both.has(doubt(moreConditions)):
			both = append(both, doubt(moreConditions))
		}
	}
	return both
}

// condition holds if any of its terms does, so a nil condition never holds. No operation changes its operands.
type condition []term

func always() condition { return condition{nil} }

func only(c clause) condition { return condition{{c}} }

func (c condition) isAlways() bool { return len(c) == 1 && len(c[0]) == 0 }

// logic combines conditions, within a budget of steps.
type logic struct{ steps int }

func (l *logic) isSpent() bool { return l.steps < 0 }

func (l *logic) giveUp() { l.steps = -1 }

// payFor charges for reading a part of the script.
func (l *logic) payFor(node gs1.Node) { l.steps -= node.Where().Length / bytesPerStep }

func (l *logic) or(a, b condition) condition {
	if len(a) == 0 {
		return b
	}
	for _, t := range b {
		a = l.withTerm(a, t)
	}
	return a
}

// withTerm adds a term to a condition, and leaves out the terms that others make needless.
func (l *logic) withTerm(c condition, added term) condition {
	l.steps -= 1 + len(c)*(1+len(added))
	if slices.ContainsFunc(c, added.implies) {
		return c
	}
	kept := make(condition, 0, len(c)+1)
	for _, t := range c {
		if !t.implies(added) {
			kept = append(kept, t)
		}
	}
	if len(kept) < maxTerms {
		return append(kept, added)
	}
	// The last term gives way to one that has what it shares with the new one.
	shared := slices.DeleteFunc(slices.Clone(kept[maxTerms-1]), func(c clause) bool { return !added.has(c) })
	kept[maxTerms-1] = shared.and(term{doubt(moreConditions)})
	return kept
}

func (l *logic) and(a, b condition) (both condition) {
	switch {
	case a.isAlways():
		return b
	case b.isAlways():
		return a
	}
	for _, first := range a {
		for _, second := range b {
			l.steps -= 1 + len(first) + len(second)
			if !first.excludes(second) {
				both = l.withTerm(both, first.and(second))
			}
		}
	}
	return both
}

// without returns a condition for when the first holds and the second does not. A term that is doubtful already gains
// no more clauses, since they would only make its words longer.
func (l *logic) without(c, excluded condition) condition {
	for _, other := range excluded {
		var left condition
		for _, t := range c {
			left = l.or(left, l.termWithout(t, other))
		}
		c = left
	}
	return c
}

func (l *logic) termWithout(t, excluded term) (left condition) {
	l.steps -= 1 + len(t) + len(excluded)
	if t.excludes(excluded) {
		return condition{t}
	}
	for _, c := range excluded {
		if t.has(c) || c.kind == eventClause {
			continue
		}
		if t.isDoubtful() {
			return condition{t}
		}
		c.holds = !c.holds
		left = l.withTerm(left, t.and(term{c}))
	}
	return left
}
