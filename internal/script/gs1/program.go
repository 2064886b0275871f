package gs1

import (
	"slices"

	"lintel/internal/base/text"
)

// Program is a script that has been read. It holds no state, so many NPCs can share one.
type Program struct {
	// Language is the one that the script was read in.
	Language *Language
	// Err is set if the script is past a limit. It must then not be run.
	Err *Error
	// Problems is in the order of their lines.
	Problems []Problem
	// GS2 is set if the script has a form that only that later language has.
	GS2 bool
	// ServerSide is set if it has no mark of a client's part, and words that show it to be meant for a server.
	ServerSide bool

	// events is those that the script names.
	events []EventName
	code   []instruction
	calls  []callSite
	// names is the uses of flags and variables, but for those in text.
	names []Name
	// lowerNames has each of them in lower case.
	lowerNames map[EventName]bool
	reads      flagReads

	statements []Statement
	texts      []TextArgument
}

// Tree is a script as tools read it.
type Tree = Program

// Compile returns the script as it is run.
func (p *Program) Compile() *Program { return p }

// ListensFor reports whether the script names an event. If it does not, it need not run for it.
func (p *Program) ListensFor(name EventName) bool { return slices.Contains(p.events, name) }

// Mentions is ListensFor, and also true of an event that scripts have made up, which reads as a flag does.
// The name must be in lower case.
func (p *Program) Mentions(name EventName) bool { return p.ListensFor(name) || p.lowerNames[name] }

// Name is a use of a flag or a variable that is not the language's own.
type Name struct {
	Text string
	Line int
}

// Names lists them, whether or not they would ever be read.
func (p *Program) Names() []Name { return p.names }

// TextArgument is where a script has bare text.
type TextArgument struct {
	text.Span
	// Param is the argument's name in its word's Usage, such as LEVEL.
	Param string
}

// Texts lists the text arguments of all words. One that lies within another comes before it.
func (p *Program) Texts() []TextArgument { return p.texts }

// operation is what an instruction does. Statements are laid out flat, so that a script can be
// paused between any two of them by keeping one number.
type operation uint8

const (
	opDo operation = iota
	opJump
	opJumpUnless
	opCall
	opReturn
	// opWith enters an object, or jumps if there is none.
	opWith
)

type instruction struct {
	op     operation
	expr   expr
	target int
	line   int
	// withs is how many with blocks of its function it lies in, and cost is the size of expr.
	withs, cost int
	// namesNoEvent is set for the test of an if, unless it, or a condition round it or within it, names an event.
	namesNoEvent bool
}

type callSite struct {
	call *call
	line int
}

// Call is a use of a command, as far as it can be known without running the script.
type Call struct {
	Command string
	Line    int
	// Args is nil for each argument that is not a constant.
	Args []*Value
	// Written is where each constant text is in the script.
	Written []text.Span
}

// Calls lists the uses of some commands, whether or not they would ever run.
func (p *Program) Calls(commands ...string) []Call {
	var found []Call
	for _, site := range p.calls {
		if !slices.Contains(commands, site.call.word.name) {
			continue
		}
		use := Call{Command: site.call.word.name, Line: site.line, Args: make([]*Value, len(site.call.word.params))}
		use.Written = make([]text.Span, len(use.Args))
		for i, arg := range site.call.args {
			if n, ok := arg.(literal); ok {
				use.Args[i] = new(Number(float64(n)))
			} else if words, ok := arg.(*template); ok && len(words.codes) == 0 {
				use.Args[i] = new(Text(words.tail))
				use.Written[i] = words.written
			}
		}
		found = append(found, use)
	}
	return found
}
