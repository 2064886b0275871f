package script

import (
	"slices"
	"strings"
)

// named reads what starts with a name. Its prefix is for the member of an object.
func (p *parser) named(prefix string) expr {
	name := prefix + p.take().text
	word := p.language.values[strings.ToLower(name)]
	if next := p.lexer; next.peek().text == "[" {
		word = p.language.arrays[strings.ToLower(name)]
	}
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
	if len(object.word.Fields) > 0 && p.dot() {
		object.field = strings.ToLower(p.take().text)
		if !slices.Contains(object.word.Fields, object.field) {
			return lacking(object.word.name + "[]." + object.field)
		}
	}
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
	if word.On != "" && !p.program.ListensFor(word.On) {
		p.program.events = append(p.program.events, word.On)
	}
	closer := ")"
	switch word.opener {
	case 0:
		return &call{word: word}
	case '[':
		closer = "]"
	}
	use := &call{word: word, args: p.arguments(word.params, closer)}
	p.expect(closer)
	return use
}

func (e *entry) startsWithText() bool { return len(e.params) > 0 && e.params[0] == textKind }

// command also takes the later spelling with brackets and quotes, which server-side scripts use.
func (p *parser) command(word *entry, bracket bool) *call {
	if !bracket || len(word.params) > 0 && !word.startsWithText() {
		return &call{word: word, args: p.arguments(word.params, ";}")}
	}
	p.expect("(")
	use := &call{word: word, args: p.arguments(word.params, ")")}
	p.expect(")")
	for _, arg := range use.args {
		if words, ok := arg.(*template); ok && len(words.codes) == 0 {
			words.tail = strings.TrimSuffix(strings.TrimPrefix(words.tail, `"`), `"`)
			if strings.Contains(words.tail, `"`) {
				// The text is joined from parts, which GS1 cannot do. A code marks it as not constant.
				words.codes = []codeUse{{call: &call{word: p.language.values["#v"]}}}
			}
		}
	}
	return use
}

// arguments stops before one of the closers. The last text takes in any commas, and other extra
// arguments are dropped.
func (p *parser) arguments(params []kind, closers string) []expr {
	outer := p.descend()
	var args []expr
	for i, param := range params {
		p.skipSpace()
		if p.ended() || strings.IndexByte(closers, p.byte()) >= 0 {
			break
		}
		stops := closers + ","
		if i == len(params)-1 {
			stops = closers
		}
		args = append(args, p.argument(param, stops))
		if !p.accept(",") {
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
