// Package gs1 is GS1, the language of NPCs: a lexer, a parser, and an interpreter that can be paused.
//
// It knows nothing of the game. The game adds its words to the Language as a table, and a running
// script reaches them through Host alone. Text is Windows-1252 bytes throughout.
package gs1

import (
	"fmt"
	"slices"
	"strings"

	"lintel/internal/script/effect"
)

// Host is all that a script can reach.
type Host interface {
	// Do runs a command, or gives the value of a function, variable or message code.
	Do(word WordID, args Args) Value
	// Assign sets a variable.
	Assign(word WordID, args Args, value float64)
	// With is the host for the object that a word stands for, or nil if there is none.
	With(word WordID, args Args) Host
	// This is the variables whose names start with "this.".
	This() *Scope
	Flag(name string) (value string, set bool)
	SetFlag(name, value string, set bool)
	// FlagRead and FlagChanged say what a script does with flags, also with those that the host does not keep.
	FlagRead(name string)
	FlagChanged(name string, before, after Flag)
	// NumberChanged says that a script has given one of the level's numbers another value.
	NumberChanged(name string)
}

// WordID is a word's place in the host's table.
type WordID int

// EventName is the word that a script tests to learn why it runs, such as "playerenters".
type EventName string

// Event is a reason to run a script. The script reads Args with #p.
type Event struct {
	Name EventName
	Args []string
}

// Class is the part of speech of a word.
type Class uint8

// The classes.
const (
	// Condition is the name of an event.
	Condition Class = iota
	Command
	Function
	Variable
	// Object is what with takes. It can also be followed by a dot and a variable.
	Object
	// Code is a message code, which stands for text within text.
	Code
)

// Word is an entry of the language's table.
type Word struct {
	Class Class
	// Usage is the word as it is written, with | between its spellings. It declares the kind of each
	// argument: one in CAPITALS is bare text, one that ends in {} is an array, #code is a message code
	// that is not looked up, dir may also be up, left, down or right, one that ends in ? is a condition
	// that the word tests as often as it likes, and any other is a number. A placeholder in capitals also
	// declares what the text names, by effect.ArgFor.
	// A Variable may have one argument without brackets, as the old flags do: "playeringuild GUILD".
	Usage string
	Doc   string
	// Effects is what the word does that tools look for.
	Effects effect.Set
	// Phrase says in plain words that the word is true, with %s for its argument. It may be empty.
	Phrase string
	// GS2Name is what GS2 calls a Variable, if that differs. Tools take an assignment to it for one to the word.
	GS2Name string
	// On is the event that a script listens for by using the word. A Condition, or a Variable that is
	// used as one, is true during that event.
	On EventName
	// Members is put before the name that follows an Object's dot.
	Members string
	// Fields is the names that may follow a Variable's brackets and a dot, as in bombs[0].x.
	Fields []string
	// GivesArray is set for a Function whose Value is an Array.
	GivesArray bool
	// IsAlsoFlag is set for a Variable that is also true if a flag of its name is set.
	IsAlsoFlag bool
	// HasSignCodes is set for a word whose text has codes of its own, such as #b. A ## in it stays doubled.
	HasSignCodes bool
	// Unsupported is why the word is not carried out. Such a word is read by its Usage, does nothing,
	// is 0 or empty, and is among its script's Problems. The host never hears of it.
	Unsupported string
	// ServerOnly is set if that is because only a server has the word. Such a name alone, with no arguments, is
	// free for a client's flags and variables.
	ServerOnly bool
}

// Spellings is the names in the word's Usage.
func (w Word) Spellings() []string {
	return strings.Split(w.Usage[:strings.IndexAny(w.Usage+" ", " ([")], "|")
}

// kind is how an argument is read.
type kind uint8

const (
	numberKind kind = iota
	textKind
	arrayKind
	codeKind
	directionKind
	conditionKind
)

// entry is one spelling of a word.
type entry struct {
	Word
	name   string
	params []kind
	// paramNames is the arguments as the Usage names them.
	paramNames []string
	// opener is the bracket before its arguments, or 0.
	opener byte
	// builtIn is nil for a word of the host's.
	builtIn func(*Thread, Args) Value
	id      WordID
}

// Language is the built-in words and the host's. It never changes once it is made, so any number of games and
// goroutines can share one.
type Language struct {
	words []Word
	// commands is apart from the others, since a variable may have a command's name.
	commands, values map[string]*entry
	// arrays is apart too: "bombs" is a number, and "bombs[0]" a bomb.
	arrays map[string]*entry
	// gs2Names has the variables by their GS2Name.
	gs2Names map[string]*entry
}

// NewLanguage adds the host's words, whose ids are their places in the slice.
func NewLanguage(hosts []Word) *Language {
	l := &Language{
		commands: map[string]*entry{},
		values:   map[string]*entry{},
		arrays:   map[string]*entry{},
		gs2Names: map[string]*entry{},
	}
	for id, word := range hosts {
		l.add(entry{Word: word, id: WordID(id)})
	}
	for _, e := range append(mathWords(), stringWords()...) {
		l.add(e)
	}
	return l
}

// Words lists the whole table.
func (l *Language) Words() []Word { return slices.Clone(l.words) }

// Commands lists the spellings of the commands that have any of some effects.
func (l *Language) Commands(effects effect.Set) (names []string) {
	for _, word := range l.words {
		if word.Class == Command && word.Effects.Has(effects) {
			names = append(names, word.Spellings()...)
		}
	}
	return names
}

// IsServers reports whether only a server has a command.
func (l *Language) IsServers(command string) bool { return l.commands[command].ServerOnly }

func (l *Language) add(e entry) {
	l.words = append(l.words, e.Word)
	if e.ServerOnly && (e.Class == Condition || e.Class == Variable) {
		return
	}
	if i := strings.IndexAny(e.Usage, " (["); i >= 0 {
		if e.Usage[i] != ' ' {
			e.opener = e.Usage[i]
		}
		for param := range strings.SplitSeq(strings.Trim(e.Usage[i:], " ([])"), ",") {
			e.params = append(e.params, kindOf(param))
			e.paramNames = append(e.paramNames, param)
		}
	}
	if e.GS2Name != "" {
		l.gs2Names[e.GS2Name] = new(e)
	}
	table := l.values
	if e.Class == Command {
		table = l.commands
	} else if e.opener == '[' {
		table = l.arrays
	}
	for _, e.name = range e.Spellings() {
		table[e.name] = new(e)
	}
}

func kindOf(param string) kind {
	switch {
	case param == "#code":
		return codeKind
	case param == "dir":
		return directionKind
	case strings.HasSuffix(param, "?"):
		return conditionKind
	case strings.HasSuffix(param, "{}"):
		return arrayKind
	case param == strings.ToUpper(param):
		return textKind
	}
	return numberKind
}

// Error is why a script cannot be read, or was stopped.
type Error struct {
	// Line counts from the script's first.
	Line  int
	Cause string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

// caught takes what recover gave. Reading and running both leave deep recursion by a panic with an *Error.
func caught(recovered any) *Error {
	err, ours := recovered.(*Error)
	if recovered != nil && !ours {
		panic(recovered)
	}
	return err
}
