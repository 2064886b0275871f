package script

import (
	"bytes"
	"strings"

	"lintel/internal/text"
)

// textArgument reads one of a word's arguments as text, and lists it.
func (p *parser) textArgument(word *entry, index int, stops string) *template {
	start := p.at
	t := p.text(stops)
	t.written = text.Span{At: start, Length: len(strings.TrimRight(p.source[start:p.at], " \t\r\n"))}
	p.program.texts = append(p.program.texts, TextArgument{t.written, word.paramNames[index]})
	return t
}

// text reads unquoted text up to one of the stop bytes. If ")" is among those, brackets within the text
// are paired, and nothing between them stops it. Line breaks and the space round them are dropped.
func (p *parser) text(stops string) *template {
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
		for isNameByte(p.byte()) {
			p.at++
		}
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
