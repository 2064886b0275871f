package gs1

import (
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/script/effect"
)

// Statement is a command, an assignment or a call of a function, and what it lies within.
type Statement struct {
	// Word is the name that it starts with, in lower case.
	Word string
	// Effects is those of the command, or of the variable that is assigned.
	Effects effect.Set
	// Assigns is set if Word is a variable, and IsCommand if it is a command of the language.
	Assigns, IsCommand bool
	Line               int
	// Constant is the number that it assigns, or a command's first argument. It is nil unless that is a plain number.
	Constant *float64
	// Within is the innermost block round it, or nil.
	Within *Block
}

// BlockKind is what decides whether a block runs.
type BlockKind uint8

// The kinds. The body of a while loop is an IfBlock, and a for loop is no block.
const (
	IfBlock BlockKind = iota
	ElseBlock
	WithBlock
	FunctionBlock
)

// Block is a part of a script that does not simply run in its turn.
type Block struct {
	Kind BlockKind
	// Text is the condition or the object as it is written, or the function's name in lower case.
	Text  string
	Outer *Block
}

// Statements lists them in the order in which they are written, whether or not they would ever run.
func (p *Program) Statements() []Statement { return p.statements }

// heading reads what follows the opening bracket of an if, a while or a with, and enters its block.
func (p *parser) heading(kind BlockKind) expr {
	start := p.at
	e := p.bracketed()
	p.block = &Block{kind, strings.TrimSpace(p.source[start : p.at-1]), p.block}
	return e
}

// enterElse goes from the block of an if to that of its else.
func (p *parser) enterElse() { p.block = &Block{ElseBlock, p.block.Text, p.block.Outer} }

// note lists a statement, in the block that is being read.
func (p *parser) note(s Statement) {
	s.Within = p.block
	p.program.statements = append(p.program.statements, s)
}

// constantOf is nil unless an expr is a plain number.
func constantOf(e expr) *float64 {
	if n, ok := e.(literal); ok {
		return new(float64(n))
	}
	return nil
}

// NamesSet lists, in lower case, the flags and variables that a script sets, and the events that it raises.
func (p *Program) NamesSet() []string {
	var names []string
	for _, call := range p.Calls(p.Language.Commands(effect.SetsFlag | effect.MakesArray)...) {
		if flag := call.Args[0]; flag != nil {
			names = append(names, strings.ToLower(flag.Text))
		}
	}
	for _, call := range p.Calls("callnpc", "callweapon") {
		if list := call.Args[1]; list != nil {
			event, _, _ := strings.Cut(list.Text, ",")
			names = append(names, strings.ToLower(text.Trim(event)))
		}
	}
	for _, statement := range p.Statements() {
		if statement.Assigns {
			names = append(names, statement.Word)
		}
	}
	return names
}
