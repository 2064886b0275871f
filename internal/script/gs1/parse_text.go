package gs1

import (
	"bytes"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/script/effect"
)

// textArgument reads one of a word's arguments as text, and lists it.
func (p *parser) textArgument(word *entry, index int, stops string) *template {
	start := p.at
	var t *template
	if word.Class == Command && strings.Contains(stops, ")") {
		t = p.quotable(word, stops)
	} else {
		t = p.text(word, stops)
	}
	t.written = text.Span{At: start, Length: len(strings.TrimRight(p.source[start:p.at], " \t\r\n"))}
	param := word.paramNames[index]
	p.program.texts = append(p.program.texts, TextArgument{t.written, param})
	names := effect.ArgFor(param)
	if word.Class != Command && (names == effect.FlagArg || names == effect.FlagPrefixArg) {
		p.noteRead(t, names == effect.FlagPrefixArg)
	}
	return t
}

// quotable reads a text within a command's brackets, where it may be in quotes. The last text takes in any further
// arguments, with commas between them.
func (p *parser) quotable(word *entry, stops string) *template {
	if p.quoteLength() == 0 {
		return p.text(word, stops)
	}
	t := p.quoted(word)
	for commas := ""; !strings.Contains(stops, ",") && p.accept(","); {
		p.skipSpace()
		commas += ","
		if next := p.quoted(word); !next.isEmpty() {
			t.tail += commas
			t.add(next)
			commas = ""
		}
	}
	return t
}

// quoted reads one argument, without its quotes if it has any.
func (p *parser) quoted(word *entry) *template {
	length := p.quoteLength()
	if length == 0 {
		return p.text(word, "),")
	}
	t := p.textWithin(word, p.at+1, p.at+length-1)
	p.at++
	p.skipSpace()
	if p.byte() != ',' && p.byte() != ')' {
		// The text is joined from parts, which only GS2 can do. A code marks it as not constant.
		p.program.GS2 = true
		t.codes = append(t.codes, codeUse{call: &call{word: p.language.values["#v"]}})
		p.skipQuoted(",)")
	}
	return t
}

// textWithin reads all of a part of the source as text, in which a backslash keeps a quote from ending it.
func (p *parser) textWithin(word *entry, start, end int) *template {
	whole := p.source
	defer func() { p.source = whole }()
	p.source = whole[:end]
	p.at = start
	t := p.text(word, "")
	t.tail += p.source[len(strings.TrimRight(p.source, " \t")):]
	unescape := func(s string) string { return strings.ReplaceAll(s, `\"`, `"`) }
	for i := range t.codes {
		t.codes[i].before = unescape(t.codes[i].before)
	}
	t.tail = unescape(t.tail)
	return t
}

// text reads unquoted text up to one of the stop bytes. If ")" is among those, brackets within the text
// are paired, and nothing between them stops it. Line breaks and the space round them are dropped.
func (p *parser) text(word *entry, stops string) *template {
	t := &template{}
	inBrackets := strings.Contains(stops, ")")
	var words []byte
	open := 0
	for !p.ended() && (open > 0 || strings.IndexByte(stops, p.byte()) < 0) {
		b := p.byte()
		switch {
		case b == '\n':
			words = bytes.TrimRight(words, " \t\r")
			p.skipSpace()
			continue
		case inBrackets && b == '(':
			open++
		case inBrackets && b == ')':
			open--
		case strings.HasPrefix(p.source[p.at:], "##"):
			p.at++
			if word.HasSignCodes {
				words = append(words, '#')
			}
		case b == '#':
			if code := p.code(); code != nil {
				t.codes = append(t.codes, codeUse{string(words), code})
				words = nil
				continue
			}
		}
		words = append(words, b)
		p.at++
	}
	t.tail = string(bytes.TrimRight(words, " \t\r"))
	return t
}

// nameWithCodes reads the rest of a name such as door#v(i).
func (p *parser) nameWithCodes(start string) *template {
	t := &template{tail: start}
	for p.byte() == '#' {
		code := p.code()
		if code == nil {
			p.fail("a name cannot hold this #")
		}
		from := p.at
		if p.byte() == ':' && !p.awaitsColon && p.peek().text != ":=" {
			p.at++
		}
		p.at += p.nameLength()
		t.codes = append(t.codes, codeUse{t.tail, code})
		t.tail = p.source[from:p.at]
	}
	return t
}

// code reads a message code. For one that is not in the table it returns nil, and the # stays text:
// signs have codes of their own.
func (p *parser) code() *call {
	const longest = len("#P30")
	for end := min(p.at+longest, len(p.source)); end > p.at+1; end-- {
		word := p.language.values[p.source[p.at:end]]
		if word == nil {
			continue
		}
		p.nodes++
		p.at = end
		if word.opener == 0 || p.byte() != '(' {
			return p.call(word)
		}
		p.at++
		return p.use(word)
	}
	return nil
}
