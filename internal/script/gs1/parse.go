package gs1

import (
	"fmt"
	"maps"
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
	// reported counts the problems of each kind.
	reported [ServerWord + 1]int

	place
	// nodes counts the parts of expressions read since the last instruction, which make up the next one's cost.
	nodes int
	// eventTests counts the conditions so far that name an event.
	eventTests int
	// namedEvent is set once a word has named one.
	namedEvent bool
}

// place is the nesting round the point being parsed. It is saved on entering a construct, and restored on leaving it.
type place struct {
	depth, withs int
	loop         *loop
	block        *Block
	// lists is set where a comma can only be that of "x,y in".
	lists bool
	// inFunction is set within a function, and inEvent within a block whose condition names an event.
	inFunction, inEvent bool
}

// loop collects the jumps of its break and continue statements, whose targets are not known until it ends.
type loop struct{ breaks, continues []int }

// Parse reads all of a script. It is as lenient as the original about a missing semicolon or brace.
func (l *Language) Parse(source string) *Program {
	if len(source) > MaxSource {
		return &Program{Language: l, Err: &Error{1, fmt.Sprintf("the script is longer than %d KiB", MaxSource>>10)}}
	}
	p := l.newParser(source)
	p.try(p.statements, nil) // Only a limit gets this far.
	if p.program.Err == nil {
		p.joinCalls()
		p.program.noteNumberedFlags()
	}
	p.program.GS2 = p.program.GS2 || p.hasEventFunction()
	p.sortProblems()
	return p.program
}

func (l *Language) newParser(source string) *parser {
	return &parser{
		lexer:     newLexer(source),
		language:  l,
		program:   &Program{Language: l, reads: flagReads{names: map[string]int{}, prefixes: map[string]int{}}},
		functions: map[string]int{},
		pending:   map[int]string{},
	}
}

func (p *parser) statements() {
	for p.peek().kind != endToken {
		if !p.accept("}") {
			p.statement()
		}
	}
}

func (p *parser) joinCalls() {
	for _, at := range slices.Sorted(maps.Keys(p.pending)) {
		call := &p.program.code[at]
		if start, defined := p.functions[p.pending[at]]; defined {
			call.target = start
		} else {
			call.op = opDo
			call.expr = p.unknown(p.pending[at]+"()", call.line)
		}
	}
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
		if p.program.Err == nil {
			p.program.Err = &Error{p.line(), fmt.Sprintf("it is nested more than %d deep", MaxNesting)}
		}
		panic(p.program.Err)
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
		p.whileLoop()
	case p.accept("for"):
		p.forLoop()
	case p.accept("with"):
		p.with()
	case p.accept("function"):
		p.function()
	case p.accept("else"):
		p.report(Problem{Kind: Unreadable, Line: p.line(), Cause: "this else has no if"})
		p.lose(p.statement)
	default:
		if !p.try(func() { p.simple(next) }, p.skipSimple) && next.kind != nameToken {
			p.loseRest()
		}
		p.accept(";")
	}
	p.place = outer
}

// test reads the brackets of an if, a while or a with, and gives the instruction that may jump over its statement.
func (p *parser) test(op operation, kind BlockKind) (jump int, ok bool) {
	ok = p.try(func() {
		p.expect("(")
		line := p.line()
		jump = p.emit(op, p.heading(kind), line)
	}, p.skipHeading)
	return jump, ok
}

// ifElse reads a chain of else if in a loop, so that a long chain does not count as deep nesting.
func (p *parser) ifElse() {
	var ends []int
	for {
		p.namedEvent = false
		test, ok := p.test(opJumpUnless, IfBlock)
		if !ok {
			p.lose(p.branches)
			break
		}
		p.ifBody(test)
		if !p.acceptElse() {
			p.patchJumps(test)
			break
		}
		ends = append(ends, p.emit(opJump, nil, p.line()))
		p.patchJumps(test)
		p.enterElse()
		if !p.accept("if") {
			p.statement()
			break
		}
	}
	p.patchJumps(ends...)
}

// ifBody reads the statement of an if, and notes whether its test has anything to do with an event.
func (p *parser) ifBody(test int) {
	outer := p.place
	before := p.eventTests
	if p.namedEvent {
		p.eventTests++
		p.inEvent = true
	}
	p.statement()
	p.program.code[test].namesNoEvent = !p.inEvent && !p.inFunction && p.eventTests == before
	p.place = outer
}

// acceptElse takes an else, or the first half of an elseif.
func (p *parser) acceptElse() bool {
	before := p.at
	p.accept(";") // People write one after the brace.
	if p.accept("elseif") {
		p.at -= len("if")
		return true
	}
	if p.accept("else") {
		return true
	}
	p.at = before
	return false
}

func (p *parser) whileLoop() {
	if test, ok := p.test(opJumpUnless, IfBlock); ok {
		p.loopBody(test, nil, p.line())
	} else {
		p.lose(p.statement)
	}
}

func (p *parser) forLoop() {
	line := p.line()
	var test, advance expr
	if p.try(func() { test, advance = p.forHeading(line) }, p.skipHeading) {
		p.loopBody(p.emit(opJumpUnless, test, line), advance, line) // The test's cost includes that of advance.
	} else {
		p.lose(p.statement)
	}
}

func (p *parser) forHeading(line int) (test, advance expr) {
	p.expect("(")
	if !p.accept(";") {
		p.awaitColon(true)
		counter := p.target()
		p.awaitColon(false)
		if p.peek().text == ":" {
			p.program.GS2 = true
		}
		p.emit(opDo, p.assignment(counter), line)
		p.expect(";")
	}
	test = literal(1)
	if p.peek().text != ";" {
		test = p.expression()
	}
	p.expect(";")
	if p.peek().text != ")" {
		advance = p.assignment(p.target())
	}
	p.accept(";") // A spare one.
	p.expect(")")
	return test, advance
}

func (p *parser) loopBody(test int, advance expr, line int) {
	p.loop = &loop{breaks: []int{test}}
	p.statement()
	p.patchJumps(p.loop.continues...)
	if advance != nil {
		p.emit(opDo, advance, line)
	}
	p.jumpBack(test)
	p.patchJumps(p.loop.breaks...)
}

func (p *parser) with() {
	entry, ok := p.test(opWith, WithBlock)
	if !ok {
		p.lose(p.statement)
		return
	}
	p.withs++
	p.statement()
	p.patchJumps(entry)
}

func (p *parser) function() {
	name := p.peek()
	if !p.try(p.functionHeading, p.skipHeading) {
		p.lose(p.statement)
		return
	}
	over := p.emit(opJump, nil, p.line())
	p.functions[strings.ToLower(name.text)] = over + 1
	p.withs = 0
	p.loop = nil
	p.inFunction = true
	p.block = &Block{Kind: FunctionBlock, Text: strings.ToLower(name.text)}
	p.statement()
	p.emit(opReturn, nil, p.line())
	p.patchJumps(over)
}

func (p *parser) functionHeading() {
	if name := p.take(); name.kind != nameToken {
		p.fail("expected a function's name, but found %v", name)
	}
	p.expect("(")
	if p.peek().kind == nameToken {
		p.program.GS2 = true
	}
	p.expect(")")
}
