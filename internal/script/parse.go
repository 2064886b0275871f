package script

import (
	"fmt"
	"slices"
	"strings"
)

const (
	// MaxSource is the longest script, in bytes. A packet holds less than half of that.
	MaxSource = 64 << 10
	// MaxNesting is how deep blocks, brackets and message codes may lie within each other.
	MaxNesting = 200
)

// parser reads statements, and lays them out as instructions.
type parser struct {
	lexer
	language *Language
	program  *Program
	// functions has the first instruction of each function. pending has the function that each call
	// instruction names; they are joined at the end, since a function may be defined after its use.
	functions map[string]int
	pending   map[int]string

	place
	// nodes counts the parts of expressions read since the last instruction, which make up the next one's cost.
	nodes int
}

// place is the nesting round the point being parsed. It is saved on entering a construct, and restored on leaving it.
type place struct {
	depth, withs int
	loop         *loop
	block        *Block
	// lists is set where a comma can only be that of "x,y in".
	lists bool
}

// loop collects the jumps of its break and continue statements, whose targets are not known until it ends.
type loop struct{ breaks, continues []int }

// Parse reads a script. It is as lenient as the original about a missing semicolon or brace.
func (l *Language) Parse(source string) *Program {
	if len(source) > MaxSource {
		return &Program{Err: &Error{1, fmt.Sprintf("the script is longer than %d KiB", MaxSource>>10)}}
	}
	p := &parser{
		lexer:     newLexer(source),
		language:  l,
		program:   &Program{},
		functions: map[string]int{},
		pending:   map[int]string{},
	}
	for p.peek().kind != endToken {
		if !p.accept("}") {
			p.statementOrSkip()
		}
	}
	for at, name := range p.pending {
		call := &p.program.code[at]
		if start, defined := p.functions[name]; defined {
			call.target = start
		} else {
			call.op = opDo
			call.expr = lacking(name + "()")
		}
	}
	return p.program
}

// statementOrSkip goes on after an error, so that the checker finds the warps in a script that cannot run.
func (p *parser) statementOrSkip() {
	start := p.at
	defer func() {
		if err := caught(recover()); err != nil {
			if p.program.Err == nil {
				p.program.Err = err
			}
			p.place = place{}
			p.at = max(p.at, start+1)
			p.skipTo(";{}", 0, 0)
		}
	}()
	p.statement()
}

func (p *parser) fail(format string, args ...any) {
	panic(&Error{p.line(), fmt.Sprintf(format, args...)})
}

func (p *parser) expect(sign string) {
	if !p.accept(sign) {
		p.fail("expected %q, but found %v", sign, p.peek())
	}
}

// descend enters one more level of nesting, and returns the state to restore on leaving it.
func (p *parser) descend() place {
	outer := p.place
	p.depth++
	if p.depth > MaxNesting {
		p.fail("it is nested more than %d deep", MaxNesting)
	}
	return outer
}

func (p *parser) emit(op operation, e expr, line int) int {
	p.program.code = append(p.program.code, instruction{
		op:    op,
		expr:  e,
		line:  line,
		withs: p.withs,
		cost:  1 + p.nodes,
	})
	p.nodes = 0
	return len(p.program.code) - 1
}

// patchJumps makes the next instruction the target of some earlier jumps.
func (p *parser) patchJumps(jumps ...int) {
	for _, jump := range jumps {
		p.program.code[jump].target = len(p.program.code)
	}
}

func (p *parser) jumpBack(to int) {
	jump := p.emit(opJump, nil, p.line())
	p.program.code[jump].target = to
}

func (p *parser) statement() {
	outer := p.descend()
	switch next := p.peek(); {
	case next.kind == endToken || next.text == "}" || p.accept(";"):
	case p.accept("{"):
		for p.peek().kind != endToken && !p.accept("}") {
			p.statement()
		}
	case p.accept("if"):
		p.ifElse()
	case p.accept("while"):
		start := len(p.program.code)
		p.loopBody(start, p.condition(), nil, p.line())
	case p.accept("for"):
		p.forLoop()
	case p.accept("with"):
		p.with()
	case p.accept("function"):
		p.function()
	case p.accept("else"):
		p.fail("this else has no if")
	default:
		p.simple(next)
		p.accept(";")
	}
	p.place = outer
}

func (p *parser) condition() int {
	p.expect("(")
	line := p.line()
	return p.emit(opJumpUnless, p.heading(IfBlock), line)
}

// ifElse reads a chain of else if in a loop, so that a long chain does not count as deep nesting.
func (p *parser) ifElse() {
	var ends []int
	for chained := true; chained; {
		test := p.condition()
		p.statement()
		before := p.at
		p.accept(";") // People write one after the brace.
		chained = p.accept("elseif")
		if !chained && !p.accept("else") {
			p.at = before
			p.patchJumps(test)
			break
		}
		ends = append(ends, p.emit(opJump, nil, p.line()))
		p.patchJumps(test)
		p.enterElse()
		chained = chained || p.accept("if")
		if !chained {
			p.statement()
		}
	}
	p.patchJumps(ends...)
}

func (p *parser) forLoop() {
	p.expect("(")
	line := p.line()
	if !p.accept(";") {
		p.emit(opDo, p.assignment(p.target()), line)
		p.expect(";")
	}
	var test expr = literal(1)
	var advance expr
	if p.peek().text != ";" {
		test = p.expression()
	}
	p.expect(";")
	if p.peek().text != ")" {
		advance = p.assignment(p.target())
	}
	p.expect(")")
	start := p.emit(opJumpUnless, test, line) // Its cost includes that of advance.
	p.loopBody(start, start, advance, line)
}

func (p *parser) loopBody(start, test int, advance expr, line int) {
	p.loop = &loop{breaks: []int{test}}
	p.statement()
	p.patchJumps(p.loop.continues...)
	if advance != nil {
		p.emit(opDo, advance, line)
	}
	p.jumpBack(start)
	p.patchJumps(p.loop.breaks...)
}

func (p *parser) with() {
	p.expect("(")
	line := p.line()
	entry := p.emit(opWith, p.heading(WithBlock), line)
	p.withs++
	p.statement()
	p.patchJumps(entry)
}

func (p *parser) function() {
	name := p.take()
	if name.kind != nameToken {
		p.fail("expected a function's name, but found %v", name)
	}
	p.expect("(")
	p.expect(")")
	over := p.emit(opJump, nil, p.line())
	p.functions[strings.ToLower(name.text)] = over + 1
	p.withs = 0
	p.loop = nil
	p.block = &Block{Kind: FunctionBlock, Text: strings.ToLower(name.text)}
	p.statement()
	p.emit(opReturn, nil, p.line())
	p.patchJumps(over)
}

// simple reads a statement that contains no others: a jump, a command, an assignment or a call.
func (p *parser) simple(first token) {
	if first.kind != nameToken {
		p.fail("a statement cannot start with %v", first)
	}
	name := strings.ToLower(first.text)
	line := p.line()
	start := p.at
	p.take()
	adjoining := p.byte() // The byte right after the name, which may be a space.
	command := p.language.commands[name]
	assigns := isAssignment(p.peek().text)
	// A variable may have a command's name, but in "say =)" the sign is the start of the text.
	isCommand := command != nil && adjoining != '[' && (!assigns || command.startsWithText() && adjoining <= ' ')
	joined := p.joined(name)
	switch {
	case name == "break" && p.loop != nil:
		p.loop.breaks = append(p.loop.breaks, p.emit(opJump, nil, line))
	case name == "continue" && p.loop != nil:
		p.loop.continues = append(p.loop.continues, p.emit(opJump, nil, line))
	case name == "return" || name == "break" || name == "continue":
		p.emit(opReturn, nil, line)
	case joined != nil:
		p.at = start + len(joined.name)
		p.emitCommand(p.command(joined, false), line)
	case isCommand:
		p.emitCommand(p.command(command, adjoining == '('), line)
	case assigns || p.byte() == '[' || adjoining == '#':
		p.note(Statement{Word: name, Assigns: true, Line: line})
		p.at = start
		p.emit(opDo, p.assignment(p.target()), line)
	case p.accept("(") && p.accept(")"):
		p.note(Statement{Word: name, Line: line})
		p.pending[p.emit(opCall, nil, line)] = name
	default:
		p.note(Statement{Word: name, Line: line})
		p.skipTo(";}", '{', '}')
		p.emit(opDo, lacking(name), line)
	}
}

func (p *parser) emitCommand(use *call, line int) {
	p.note(Statement{Word: use.word.name, IsCommand: true, Line: line})
	p.program.calls = append(p.program.calls, callSite{use, line})
	p.emit(opDo, use, line)
}

func isAssignment(sign string) bool {
	return slices.Contains([]string{"=", ":=", "+=", "-=", "*=", "/=", "%=", "^=", "++", "--"}, sign)
}

func (p *parser) target() target {
	first := p.peek()
	to, ok := p.primary().(target)
	if !ok {
		p.fail("%v cannot be given a value", first)
	}
	return to
}

func (p *parser) assignment(to target) expr {
	switch sign := p.take(); {
	case !isAssignment(sign.text):
		p.fail("expected \"=\", but found %v", sign)
	case sign.text == "++" || sign.text == "--":
		return &assignment{to, &arithmetic{sign.text[0], to, literal(1)}}
	case sign.text != "=" && sign.text != ":=":
		return &assignment{to, &arithmetic{sign.text[0], to, p.expression()}}
	}
	return &assignment{to, p.expression()}
}
