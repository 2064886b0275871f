package gs1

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
		return p.variable(p.nameWithCodes(name))
	case word != nil && (word.opener == 0 || p.accept(string(word.opener))):
		return p.member(p.use(word))
	case p.accept("("):
		line := p.line()
		if p.byte() == '"' || strings.Contains(name, ".") {
			p.program.GS2 = true
		}
		p.skipTo(")", '(', ')')
		p.expect(")")
		return p.unknown(strings.ToLower(name)+"()", line)
	}
	p.namedEvent = p.namedEvent || strings.HasPrefix(strings.ToLower(name), "action")
	p.program.names = append(p.program.names, Name{name, p.line()})
	if p.program.lowerNames == nil {
		p.program.lowerNames = map[EventName]bool{}
	}
	p.program.lowerNames[EventName(strings.ToLower(name))] = true
	return p.variable(&template{tail: name})
}

// variable reads what follows the name of a flag or a variable.
func (p *parser) variable(name *template) expr {
	p.noteRead(name, false)
	return p.indexed(&variable{name: name})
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
			return p.unknown(object.word.name+"[]."+object.field, p.line())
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
	return p.unknown(array.name.tail+"[]", p.line())
}

// use reads the arguments of a word, whose opening bracket has been taken.
func (p *parser) use(word *entry) *call {
	use := p.call(word)
	switch {
	case word.opener == '(':
		use.args = p.arguments(word, ")")
		p.expect(")")
	case word.opener == '[':
		use.args = p.arguments(word, "]")
		p.expect("]")
	case len(word.params) > 0:
		use.args = []expr{p.bareArgument(word)}
	case word.Unsupported != "" || word.IsAlsoFlag:
		p.noteRead(&template{tail: word.name}, false)
	}
	return use
}

// bareArgument reads that of an old flag, such as "playeringuild Red Hand" or "gotrupees 5".
func (p *parser) bareArgument(word *entry) expr {
	p.skipSpace()
	if word.params[0] != textKind {
		return p.sum()
	}
	// The text ends at && or ||, which text cannot look for, so it is given no more than that.
	whole := p.source
	defer func() { p.source = whole }()
	start := p.at
	for ; !p.ended() && strings.IndexByte(";\n", p.byte()) < 0; p.at++ {
		if rest := whole[p.at:]; strings.HasPrefix(rest, "&&") || strings.HasPrefix(rest, "||") {
			break
		}
	}
	p.source = whole[:p.at]
	p.at = start
	return p.textArgument(word, 0, ")")
}

func (e *entry) startsWithText() bool { return len(e.params) > 0 && e.params[0] == textKind }

// inBrackets reports whether a command has the later spelling, as in setshape(1,32,32), which server-side scripts use.
func (p *parser) inBrackets(word *entry, adjoining byte) bool {
	if word.startsWithText() || p.byte() != '(' {
		return adjoining == '('
	}
	ahead := p.lexer // The brackets may be only those of the first argument.
	ahead.at++
	ahead.skipQuoted(")")
	return ahead.accept(")") && (ahead.peek().kind == endToken || ahead.accept(";") || ahead.accept("}"))
}

func (p *parser) command(word *entry, inBrackets bool) *call {
	use := p.call(word)
	if !inBrackets {
		use.args = p.arguments(word, ";}")
		return use
	}
	p.expect("(")
	use.args = p.arguments(word, ")")
	p.expect(")")
	return use
}

// arguments stops before one of the closers. The last text takes in any commas, and other extra
// arguments are dropped.
func (p *parser) arguments(word *entry, closers string) []expr {
	params := word.params
	outer := p.descend()
	var args []expr
	for i := range params {
		p.skipSpace()
		if p.ended() || strings.IndexByte(closers, p.byte()) >= 0 {
			break
		}
		stops := closers + ","
		if i == len(params)-1 {
			stops = closers
		}
		args = append(args, p.argument(word, i, stops))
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

func (p *parser) argument(word *entry, index int, stops string) expr {
	param := word.params[index]
	switch direction := slices.Index([]string{"up", "left", "down", "right"}, strings.ToLower(p.peek().text)); {
	case param == textKind:
		return p.textArgument(word, index, stops)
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
