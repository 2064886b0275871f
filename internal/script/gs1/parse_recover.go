package gs1

import (
	"slices"
	"strings"
)

// This file is how the parser gets past a slip, so that only the statement that has it is lost.

// try reads a part of a script that has no statement within it, and reports whether it could. If not, it lists the
// problem, takes back what was laid out, and has skip find the part's end, from its start.
func (p *parser) try(read, skip func()) (ok bool) {
	start := p.at
	outer := p.place
	laidOut := len(p.program.code)
	noted := len(p.program.statements)
	defer func() {
		err := caught(recover())
		if err == nil {
			return
		}
		p.place = outer
		p.awaitColon(false)
		p.program.code = p.program.code[:laidOut]
		p.program.statements = p.program.statements[:noted]
		if p.program.Err != nil {
			p.at = len(p.source)
			return
		}
		p.report(Problem{Kind: Unreadable, Line: err.Line, Cause: err.Cause})
		if p.reported[Unreadable] < MaxProblems { // Going back every time could take quadratic time.
			p.at = start
		}
		skip()
	}()
	read()
	return true
}

// skipSimple passes over a statement that has no others within it. One that starts with no name is most often a
// comment that was marked wrongly, so it ends with its line, or where a block starts.
func (p *parser) skipSimple() {
	switch first := p.peek(); {
	case first.kind == nameToken:
		p.skipNamed()
	case first.text == `\`:
		p.skipTo("\n", 0, 0)
	default:
		for !p.ended() && !isNameByte(p.byte()) && strings.IndexByte(";{}\n", p.byte()) < 0 {
			p.at++
		}
		if !p.startsHeading() {
			p.skipTo(";{}\n", 0, 0)
		}
	}
}

// skipNamed passes over the rest of a statement that starts with a name. A block ends it, as after a misspelt if.
func (p *parser) skipNamed() {
	for p.skipTo(";{}", 0, 0); p.byte() == '{'; p.skipTo(";{}", 0, 0) {
		isBlock := !p.startsArray()
		p.at++
		p.skipTo("}", '{', '}')
		p.at = min(p.at+1, len(p.source))
		if isBlock {
			return
		}
	}
}

// startsHeading reports whether the very next byte starts an if, a while, a for, a with or a function.
func (p *parser) startsHeading() bool {
	if !isNameByte(p.byte()) {
		return false
	}
	ahead := p.lexer
	if ahead.accept("function") {
		return ahead.take().kind == nameToken && ahead.accept("(")
	}
	return slices.ContainsFunc([]string{"if", "while", "for", "with"}, ahead.accept) && ahead.accept("(")
}

// loseRest reads the heading or the block at which skipSimple stopped, if it did, since they belong to the slip.
func (p *parser) loseRest() {
	if p.startsHeading() || p.byte() == '{' {
		p.lose(p.statement)
	}
}

// skipHeading passes over the brackets after if, while, for or with, which may be unpaired or missing.
func (p *parser) skipHeading() {
	for depth := 0; !p.ended(); p.at++ {
		switch b := p.byte(); {
		case b == '(':
			depth++
		case b == ')' && depth <= 1:
			p.at++
			return
		case b == ')':
			depth--
		case b == '{' && p.startsArray():
			p.skipTo("}", 0, 0)
			p.at = min(p.at, len(p.source)-1)
		case b == '{' || b == '}' || b == ';' && (depth == 0 || p.endsLine()):
			return
		}
	}
}

// startsArray reports whether the next byte, a brace, stands where a value should.
func (l *lexer) startsArray() bool {
	before := strings.TrimRight(l.source[:l.at], " \t")
	return strings.HasSuffix(before, " in") || strings.ContainsAny(before[len(before)-1:], "=(,")
}

// endsLine reports whether only space follows the next byte on its line.
func (l *lexer) endsLine() bool {
	rest := strings.TrimLeft(l.source[l.at+1:], " \t\r")
	return rest == "" || rest[0] == '\n'
}

// lose reads what a heading that could not be read was to govern. It never runs, but its calls are listed.
func (p *parser) lose(read func()) {
	over := p.emit(opJump, nil, p.line())
	noted := len(p.program.statements)
	read()
	p.program.statements = p.program.statements[:noted]
	p.patchJumps(over)
}

// branches reads the statement of an if whose condition was lost, and its else.
func (p *parser) branches() {
	p.statement()
	if !p.acceptElse() {
		return
	}
	outer := p.descend()
	if p.accept("if") {
		p.ifElse()
	} else {
		p.statement()
	}
	p.place = outer
}
