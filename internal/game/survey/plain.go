package survey

import (
	"slices"
	"strings"

	"lintel/internal/script/gs1"
)

const (
	// maxClauses is the most blocks round a statement, or callers of a function, that are put into words.
	maxClauses = 6
	// maxTest is the longest condition that is. A longer one is quoted, and cut short.
	maxTest = 200
)

// when puts the conditions of a block, and of those round it, into plain words. For a function it gives
// the conditions of its calls among some statements.
func (r reader) when(block *gs1.Block, statements []gs1.Statement) string {
	var clauses []string
	for ; block != nil && len(clauses) < maxClauses; block = block.Outer {
		switch {
		case block.Kind == gs1.FunctionBlock:
			clauses = append(clauses, r.whenCalled(block.Text, statements))
		case block.Kind == gs1.IfBlock:
			clauses = append(clauses, r.plain(block.Text, true))
		case block.Kind == gs1.ElseBlock && !r.isEvent(block.Text): // Events come one at a time anyway.
			clauses = append(clauses, r.plain(block.Text, false))
		}
	}
	if block != nil {
		clauses = append(clauses, "more conditions hold")
	}
	slices.Reverse(clauses)
	return allOf(clauses)
}

func (r reader) whenCalled(function string, statements []gs1.Statement) string {
	var callers []string
	for _, s := range statements {
		if s.Word != function || s.Assigns {
			continue
		}
		if s.Within == nil || len(callers) == maxClauses {
			return function + "() is called"
		}
		callers = append(callers, r.when(s.Within, nil))
	}
	if len(callers) == 0 {
		return function + "() is called"
	}
	return strings.Join(slices.Compact(callers), " or ")
}

// allOf joins clauses with "and", and brackets those that have an "or".
func allOf(clauses []string) string {
	for i, clause := range clauses {
		if len(clauses) > 1 && len(split(clause, " or ")) > 1 {
			clauses[i] = "(" + clause + ")"
		}
	}
	return strings.Join(clauses, " and ")
}

// plain says that a condition holds, or that it does not.
func (r reader) plain(test string, holds bool) string {
	test = strings.Join(strings.Fields(test), " ")
	if len(test) > maxTest {
		return quoted(test[:maxTest]+"...", holds)
	}
	for _, sign := range []string{"||", "&&"} {
		parts := split(test, sign)
		if len(parts) == 1 {
			continue
		}
		for i, part := range parts {
			parts[i] = r.plain(part, holds)
		}
		if (sign == "&&") == holds {
			return allOf(parts)
		}
		return strings.Join(parts, " or ")
	}
	name, args, isOperand := operand(strings.TrimLeft(test, "! "))
	switch {
	case !isOperand:
		return quoted(test, holds)
	case test[0] == '!':
		return r.plain(test[1:], !holds)
	case name == "":
		return r.plain(args, holds)
	}
	return r.plainWord(test, name, args, holds)
}

func (r reader) plainWord(test, name, args string, holds bool) string {
	lower := strings.ToLower(name)
	word, known := r.valueWord(lower)
	phrase := strings.ReplaceAll(word.Phrase, "%s", args)
	known = known && !strings.ContainsAny(word.Usage, " ([")
	isFlag := !known && phrase == "" && name == test && !strings.HasPrefix(lower, "this.") &&
		strings.Trim(name, "0123456789.") != ""
	switch {
	case isFlag && holds:
		return "the flag " + name + " is set"
	case isFlag:
		return "the flag " + name + " is not set"
	case holds && phrase != "":
		return phrase
	case holds && known && word.Class == gs1.Condition:
		return word.Doc + " (" + lower + ")"
	}
	return quoted(test, holds)
}

func quoted(test string, holds bool) string {
	if holds {
		return `"` + test + `" is true`
	}
	return `"` + test + `" is false`
}

// valueWord finds a word that can stand in a condition, by any of its spellings.
func (r reader) valueWord(name string) (gs1.Word, bool) {
	for _, word := range r.Language.Words() {
		if word.Class != gs1.Command && slices.Contains(word.Spellings(), name) {
			return word, true
		}
	}
	return gs1.Word{}, false
}

func (r reader) isEvent(test string) bool {
	word, _ := r.valueWord(strings.ToLower(test))
	return word.On != ""
}

// operand takes apart "name", "name(args)" or "(args)".
func operand(test string) (name, args string, ok bool) {
	name, rest, bracketed := strings.Cut(test, "(")
	name = strings.TrimSpace(name)
	if test == "" || strings.ContainsAny(name, " =<>!+-*/%^[#?,{") {
		return "", "", false
	}
	if !bracketed {
		return name, "", true
	}
	// The first bracket must be the one that the last closes.
	parts := split(rest, ")")
	return name, strings.TrimSpace(parts[0]), len(parts) == 2 && parts[1] == ""
}

// split cuts a text at each sign that is outside all brackets.
func split(text, sign string) []string {
	var parts []string
	start := 0
	depth := 0
	for i := 0; i < len(text); i++ {
		switch {
		case depth == 0 && strings.HasPrefix(text[i:], sign):
			parts = append(parts, text[start:i])
			start = i + len(sign)
			i = start - 1
		case text[i] == '(':
			depth++
		case text[i] == ')':
			depth--
		}
	}
	return append(parts, text[start:])
}
