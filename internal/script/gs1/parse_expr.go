package gs1

import (
	"strings"
)

// bracketed reads what follows an opening bracket, and the closing one.
func (p *parser) bracketed() expr {
	outer := p.descend()
	p.lists = true
	awaited := p.awaitColon(false)
	e := p.ternary()
	p.awaitColon(awaited)
	p.accept(";") // A spare one.
	p.expect(")")
	p.place = outer
	return e
}

// assigned reads the value of an assignment, which may be a list before "in".
func (p *parser) assigned() expr { return p.nested(true) }

// startsList reports whether a comma comes next, and "in" follows it before the statement ends. People also part
// two assignments with a comma.
func (p *parser) startsList() bool {
	if !p.lists || p.peek().text != "," {
		return false
	}
	for ahead := p.lexer; ; {
		switch next := ahead.take(); {
		case strings.EqualFold(next.text, "in"):
			return true
		case next.kind == endToken || next.text == ";" || next.text == "{" || next.text == "}" || isAssignment(next.text):
			return false
		}
	}
}

func (p *parser) expression() expr { return p.nested(false) }

func (p *parser) nested(allowsLists bool) expr {
	outer := p.descend()
	p.lists = allowsLists
	e := p.ternary()
	p.place = outer
	return e
}

func (p *parser) ternary() expr {
	test := p.logic("||", func() expr { return p.logic("&&", p.equality) })
	if !p.accept("?") {
		return test
	}
	awaited := p.awaitColon(true)
	yes := p.expression()
	p.awaitColon(awaited)
	p.expect(":")
	return &choice{test, yes, p.expression()}
}

func (p *parser) logic(sign string, operand func() expr) expr {
	left := operand()
	for p.accept(sign) {
		left = &logic{sign == "||", left, operand()}
	}
	return left
}

func relationOf(sign string) relation {
	switch sign {
	case "==", "=":
		return same
	case "!=", "<>":
		return less | greater
	case "<":
		return less
	case ">":
		return greater
	case "<=", "=<":
		return less | same
	case ">=", "=>":
		return greater | same
	}
	return 0
}

// isEquality is true of == and !=, which bind less tightly than the others.
func (r relation) isEquality() bool { return r == same || r == less|greater }

func (p *parser) equality() expr {
	left := p.comparison()
	for relationOf(p.peek().text).isEquality() {
		left = &comparison{relationOf(p.take().text), left, p.comparison()}
	}
	return left
}

// leftSide reads what comes before a comparison's sign. People leave it out, as in "a>=3 && <=17", and it is then 0.
func (p *parser) leftSide() expr {
	if holds := relationOf(p.peek().text); holds != 0 && !holds.isEquality() {
		return literal(0)
	}
	return p.sum()
}

func (p *parser) comparison() expr {
	left := p.leftSide()
	for {
		next := p.peek()
		switch holds := relationOf(next.text); {
		case holds != 0 && !holds.isEquality():
			p.take()
			left = &comparison{holds, left, p.sum()}
		case strings.EqualFold(next.text, "in") || p.startsList():
			left = p.membership(left)
		default:
			return left
		}
	}
}

func (p *parser) membership(first expr) expr {
	m := &membership{values: []expr{first}}
	for p.accept(",") {
		m.values = append(m.values, p.sum())
	}
	p.expect("in")
	// The ends are read as bytes, since "|" may stand right before "||".
	p.skipSpace()
	if p.byte() != '|' && p.byte() != '<' {
		m.array = p.primary()
		return m
	}
	m.lowOpen = p.byte() == '<'
	p.at++
	m.low = p.sum()
	p.expect(",")
	m.high = p.sum()
	if p.byte() != '|' && p.byte() != '>' {
		p.fail("expected the end of a range, but found %v", p.peek())
	}
	m.highOpen = p.byte() == '>'
	p.at++
	return m
}

func (p *parser) sum() expr {
	return p.chain("+-", func() expr { return p.chain("*/%", p.power) })
}

// power binds less tightly than a sign, so -2^2 is 4.
func (p *parser) power() expr { return p.chain("^", p.unary) }

// chain reads operands joined by any of the signs. It reads bytes, not tokens, since "a--1" is a subtraction.
func (p *parser) chain(signs string, operand func() expr) expr {
	left := operand()
	for {
		p.skipSpace()
		sign := p.byte()
		if strings.IndexByte(signs, sign) < 0 {
			return left
		}
		p.at++
		left = fold(sign, left, operand())
	}
}

// fold works out arithmetic on constants at once, so that Program.Calls can report the result.
func fold(sign byte, left, right expr) expr {
	e := &arithmetic{sign, left, right}
	_, leftKnown := left.(literal)
	_, rightKnown := right.(literal)
	if leftKnown && rightKnown {
		return literal(e.number(nil))
	}
	return e
}

func (p *parser) unary() (e expr) {
	outer := p.descend()
	p.skipSpace()
	switch sign := p.byte(); sign {
	case '-', '+':
		p.at++
		e = fold(sign, literal(0), p.unary())
	case '!':
		p.at++
		e = &negation{p.unary()}
	default:
		e = p.primary()
	}
	p.nodes++
	p.place = outer
	return e
}

func (p *parser) primary() expr {
	p.nodes++
	switch next := p.peek(); {
	case next.kind == numberToken:
		return literal(p.take().number)
	case next.kind == nameToken:
		return p.named("")
	case p.accept("("):
		return p.bracketed()
	case p.accept("{"):
		return arrayLiteral(p.list("}"))
	case next.text == `"`:
		p.program.GS2 = true
	case next.text == "#":
		if code := p.code(); code != nil {
			return &template{codes: []codeUse{{call: code}}}
		}
	}
	p.fail("expected a value, but found %v", p.peek())
	return nil
}

func (p *parser) list(closer string) []expr {
	var items []expr
	for !p.accept(closer) {
		if p.accept(",") { // An item that is left out is 0.
			items = append(items, literal(0))
			continue
		}
		items = append(items, p.expression())
		if !p.accept(",") {
			p.accept(";") // A spare one.
			p.expect(closer)
			break
		}
	}
	return items
}

// Calculate works out a text such as 4+3, of numbers, brackets and the signs of arithmetic. Any other text is 0.
func (l *Language) Calculate(sum string) float64 {
	p := l.newParser(sum)
	var result expr
	p.try(func() { result = p.sum() }, func() {})
	if n, ok := result.(literal); ok && p.peek().kind == endToken {
		return finite(float64(n))
	}
	return 0
}
