package script

import (
	"slices"
	"strings"
)

// bracketed reads what follows an opening bracket, and the closing one.
func (p *parser) bracketed() expr {
	outer := p.descend()
	p.lists = true
	e := p.ternary()
	p.expect(")")
	p.place = outer
	return e
}

func (p *parser) expression() expr {
	outer := p.descend()
	p.lists = false
	e := p.ternary()
	p.place = outer
	return e
}

func (p *parser) ternary() expr {
	test := p.logic("||", func() expr { return p.logic("&&", p.comparison) })
	if !p.accept("?") {
		return test
	}
	yes := p.expression()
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

func (p *parser) comparison() expr {
	left := p.sum()
	for {
		next := p.peek()
		switch holds := relationOf(next.text); {
		case holds != 0:
			p.take()
			left = &comparison{holds, left, p.sum()}
		case strings.EqualFold(next.text, "in") || p.lists && next.text == ",":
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
	if p.skipSpace(); p.byte() != '|' && p.byte() != '<' {
		m.array = p.primary()
		return m
	}
	m.lowOpen = p.byte() == '<'
	p.at++
	m.low = p.sum()
	p.expect(",")
	if m.high = p.sum(); p.byte() != '|' && p.byte() != '>' {
		p.fail("expected the end of a range, but found %v", p.peek())
	}
	m.highOpen = p.byte() == '>'
	p.at++
	return m
}

func (p *parser) sum() expr {
	return p.chain("+-", func() expr { return p.chain("*/%", p.unary) })
}

// chain takes its signs as bytes, since "a--1" is a subtraction.
func (p *parser) chain(signs string, operand func() expr) expr {
	left := operand()
	for p.skipSpace(); strings.IndexByte(signs, p.byte()) >= 0; p.skipSpace() {
		sign := p.byte()
		p.at++
		left = fold(sign, left, operand())
	}
	return left
}

// fold works out constants, so that Calls can tell them.
func fold(sign byte, left, right expr) expr {
	e := &arithmetic{sign, left, right}
	_, leftKnown := left.(literal)
	if _, rightKnown := right.(literal); leftKnown && rightKnown {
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
		if e = p.primary(); p.accept("^") {
			e = fold('^', e, p.unary())
		}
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
		if items = append(items, p.expression()); !p.accept(",") {
			p.expect(closer)
			break
		}
	}
	return items
}

// named reads what starts with a name. Its prefix is for the member of an object.
func (p *parser) named(prefix string) expr {
	name := prefix + p.take().text
	word := p.language.values[strings.ToLower(name)]
	switch {
	case p.byte() == '#':
		return p.indexed(&variable{name: p.nameWithCodes(name)})
	case word != nil && (word.opener == 0 || p.accept(string(word.opener))):
		return p.member(p.use(word))
	case p.accept("("):
		p.skipTo(")", '(', ')')
		p.expect(")")
		return lacking(strings.ToLower(name) + "()")
	}
	return p.indexed(&variable{name: &template{tail: name}})
}

// dot takes the dot before a member's name.
func (p *parser) dot() bool {
	if p.byte() != '.' || p.peek().kind != nameToken || len(p.peek().text) == 1 {
		return false
	}
	p.at++
	return true
}

func (p *parser) member(object *call) expr {
	if object.word.Class != Object || !p.dot() {
		return object
	}
	outer := p.descend()
	e := &member{object, p.named(object.word.Members)}
	p.place = outer
	return e
}

func (p *parser) indexed(array *variable) expr {
	if !p.accept("[") {
		return array
	}
	indices := p.list("]")
	if !p.dot() && len(indices) == 1 {
		return &element{array, indices[0]}
	}
	if isNameByte(p.byte()) {
		p.take()
	}
	if p.accept("[") {
		p.list("]")
	}
	return lacking(array.name.tail + "[]")
}

// use reads the arguments of a word, whose opening bracket has been taken.
func (p *parser) use(word *entry) *call {
	p.program.Listens |= word.On
	closer := map[byte]string{'(': ")", '[': "]"}[word.opener]
	if closer == "" {
		return &call{word: word}
	}
	use := &call{word, p.arguments(word.params, closer)}
	p.expect(closer)
	return use
}

func (e *entry) startsWithText() bool { return len(e.params) > 0 && e.params[0] == textKind }

// command also takes the later spelling with brackets and quotes, which server-side scripts use.
func (p *parser) command(word *entry, bracket bool) *call {
	if !bracket || len(word.params) > 0 && !word.startsWithText() {
		return &call{word, p.arguments(word.params, ";}")}
	}
	p.expect("(")
	use := &call{word, p.arguments(word.params, ")")}
	p.expect(")")
	for _, arg := range use.args {
		if words, ok := arg.(*template); ok && len(words.codes) == 0 {
			if words.tail = strings.TrimSuffix(strings.TrimPrefix(words.tail, `"`), `"`); strings.Contains(words.tail, `"`) {
				words.codes = []codeUse{{call: &call{word: p.language.values["#v"]}}} // It is computed, in a way that GS1 cannot.
			}
		}
	}
	return use
}

// arguments stops before one of the closers. The last text takes in any commas, and other extra arguments are dropped.
func (p *parser) arguments(params []kind, closers string) []expr {
	outer := p.descend()
	var args []expr
	for i, param := range params {
		if p.skipSpace(); p.ended() || strings.IndexByte(closers, p.byte()) >= 0 {
			break
		}
		stops := closers + ","
		if i == len(params)-1 {
			stops = closers
		}
		if args = append(args, p.argument(param, stops)); !p.accept(",") {
			break
		}
		if i == len(params)-1 {
			p.skipTo(closers, '(', ')')
		}
	}
	p.place = outer
	return args
}

func (p *parser) argument(param kind, stops string) expr {
	switch direction := slices.Index([]string{"up", "left", "down", "right"}, strings.ToLower(p.peek().text)); {
	case param == textKind:
		return p.text(stops)
	case param == codeKind:
		start := p.at
		p.skipTo(stops, 0, 0)
		return &template{tail: strings.TrimSpace(p.source[start:p.at])}
	case param == directionKind && direction >= 0:
		p.take()
		return literal(direction)
	case p.byte() == ',':
		return literal(0)
	}
	return p.expression()
}
