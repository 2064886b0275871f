package gs1

import (
	"cmp"
	"strings"

	"lintel/internal/script/effect"
)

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
		p.emitCommand(p.command(command, p.inBrackets(command, adjoining)), line)
	case assigns || p.byte() == '[' || adjoining == '#':
		p.at = start
		change := p.assignment(p.target())
		statement := Statement{Word: name, Assigns: true, Line: line, Constant: constantOf(change.value)}
		if word := cmp.Or(p.language.values[name], p.language.arrays[name], p.language.gs2Names[name]); word != nil {
			statement.Effects = word.Effects
		}
		p.note(statement)
		p.emit(opDo, change, line)
	case p.accept("(") && p.accept(")"):
		p.note(Statement{Word: name, Line: line})
		p.pending[p.emit(opCall, nil, line)] = name
	default:
		p.note(Statement{Word: name, Line: line})
		if adjoining == '(' && (p.byte() == '"' || strings.Contains(name, ".")) {
			p.program.GS2 = true
		}
		p.skipNamed()
		p.emit(opDo, p.unknown(name, line), line)
	}
}

func (p *parser) emitCommand(use *call, line int) {
	statement := Statement{Word: use.word.name, IsCommand: true, Line: line, Effects: use.word.Effects}
	if use.word.ServerOnly {
		statement.Effects &= effect.JoinsClass
	}
	if len(use.args) > 0 {
		statement.Constant = constantOf(use.args[0])
	}
	p.note(statement)
	p.program.calls = append(p.program.calls, callSite{use, line})
	p.emit(opDo, use, line)
}

func isAssignment(sign string) bool {
	switch sign {
	case "=", ":=", "+=", "-=", "*=", "/=", "%=", "^=", "++", "--":
		return true
	}
	return false
}

func (p *parser) target() target {
	first := p.peek()
	to, ok := p.primary().(target)
	if !ok {
		p.fail("%v cannot be given a value", first)
	}
	return to
}

func (p *parser) assignment(to target) *assignment {
	switch sign := p.take(); {
	case !isAssignment(sign.text):
		p.fail("expected \"=\", but found %v", sign)
	case sign.text == "++" || sign.text == "--":
		return &assignment{to, &arithmetic{sign.text[0], to, literal(1)}}
	case sign.text != "=" && sign.text != ":=":
		return &assignment{to, &arithmetic{sign.text[0], to, p.assigned()}}
	}
	return &assignment{to, p.assigned()}
}
