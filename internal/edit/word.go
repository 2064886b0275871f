package edit

import (
	"iter"
	"strings"

	"lintel/internal/text"
)

// scriptLineBreak is what ends a line of a script in a binary level.
const scriptLineBreak = 0xA7

func isNameByte(b byte) bool {
	isASCIIWord := 'a' <= b|0x20 && b|0x20 <= 'z' || '0' <= b && b <= '9' || b == '_' || b == '-'
	return isASCIIWord || b >= 0x80 && b != scriptLineBreak
}

// Use is a whole name in a script.
type Use struct {
	text.Span
	// Command is the word before it in lower case, such as setlevel2, or "".
	Command string
}

// UsesOf yields where a part of a file has a name, in any letter case, that is not part of a longer word.
func UsesOf(name text.Name, data string, within text.Span) iter.Seq[Use] {
	return func(yield func(Use) bool) {
		source := string(text.Name(within.In(data)).Key())
		wanted := string(name.Key())
		for at := 0; wanted != ""; at += len(wanted) {
			found := strings.Index(source[at:], wanted)
			if found < 0 {
				return
			}
			at += found
			command, starts := commandBefore(source[:at])
			after := strings.TrimPrefix(source[at+len(wanted):], ".") // A sentence may end with the name.
			ends := after == "" || !isNameByte(after[0])
			if starts && ends && !yield(Use{text.Span{At: within.At + at, Length: len(wanted)}, command}) {
				return
			}
		}
	}
}

// commandBefore is the word that a text ends in, and whether a name could start after that text.
func commandBefore(before string) (command string, starts bool) {
	const longest = 64
	before = before[max(0, len(before)-longest):]
	trimmed := strings.TrimRight(before, " \t(\"")
	start := len(trimmed)
	for start > 0 && (isNameByte(trimmed[start-1]) || trimmed[start-1] == '.') {
		start--
	}
	command = trimmed[start:]
	isJoined := command == "setlevel" || command == "setlevel2" || command == "loadmap"
	return command, command == "" || trimmed != before || isJoined
}
