package site

import (
	"regexp"
	"slices"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/game/survey"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// serverSigns finds the signs that a script with no mark is meant for a server.
//
// It searches the script's text as well as its tree. The tree lacks whatever the parser passed over, such as the
// arguments of an unknown word, and a sign that is missed there would publish a server's secrets.
type serverSigns struct {
	language *gs1.Language
	// words has the class of each word that only a server has, by its spelling.
	words map[string]gs1.Class
	// privileged matches a change to a flag that only a server may change, or an action sent to a client's weapon.
	privileged *regexp.Regexp
}

func newServerSigns(language *gs1.Language) *serverSigns {
	anyWordThat := func(effects effect.Set) string { return strings.Join(language.KeywordsFor(effects), "|") }
	// A server may have commands for a flag's text that Lintel does not know, so any name that ends in "string" counts.
	changesFlag := `\b(` + anyWordThat(effect.SetsFlag|effect.ChangesFlag) + `|\w+string)\s+(clientr|serverr)\.`
	callsClient := `\b(` + anyWordThat(effect.SendsAction) + `)\b[^,;]*,[^,;]*,\s*clientside\b`
	s := &serverSigns{
		language:   language,
		words:      map[string]gs1.Class{},
		privileged: regexp.MustCompile(changesFlag + "|" + callsClient),
	}
	for _, word := range language.Words() {
		if !word.ServerOnly || word.Effects.Has(effect.JoinsClass) {
			continue
		}
		for _, name := range word.Spellings() {
			s.words[name] = word.Class
		}
	}
	return s
}

// foundIn reports whether a script does something that only a server's can, or has a keyword of GS2 or JavaScript,
// which servers run.
func (s *serverSigns) foundIn(tree *gs1.Tree) bool {
	code := []byte(text.Name(tree.Code).Key())
	if slices.ContainsFunc(tree.Problems, s.language.NeedsServer) || s.privileged.Match(code) {
		return true
	}
	// A server's events and variables parse as flags, so they are always looked for by name. Its other words are looked
	// for only if the parser passed over something.
	hasGaps := slices.ContainsFunc(tree.Problems, func(problem gs1.Problem) bool {
		return problem.Kind == gs1.Unreadable || problem.Kind == gs1.UnknownWord
	})
	ownNames := survey.NamesSet(tree)
	for _, name := range namesOutsideText(tree, code) {
		class, isServers := s.words[name]
		readsAsFlag := class == gs1.Condition || class == gs1.Variable
		isLaterLanguage := slices.Contains([]string{"public", "const", "let", "var"}, name)
		if (isServers && readsAsFlag || hasGaps && (isServers || isLaterLanguage)) && !slices.Contains(ownNames, name) {
			return true
		}
	}
	return false
}

// namesOutsideText lists the names in a script's lower-case code, except for those within a word's text argument. It
// overwrites those arguments in the code.
func namesOutsideText(tree *gs1.Tree, code []byte) []string {
	for argument := range gs1.All[*gs1.TextExpr](tree) {
		clear(code[argument.At:argument.End()])
	}
	return strings.FieldsFunc(string(code), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9') && r != '_' && r != '.'
	})
}
