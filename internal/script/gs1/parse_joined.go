package gs1

import (
	"strings"
)

// joinedCommand finds the command in a name such as "say3" or "laydarts", which has just been taken. It returns nil
// if the name is better read as one word. whole is the command that has all of the name, or nil.
func (p *parser) joinedCommand(name string, whole *entry) *entry {
	p.skipSpace()
	argumentFollows := !p.ended() && strings.IndexByte(";},", p.byte()) < 0
	if argumentFollows && (isAssignment(p.peek().text) || strings.IndexByte("([#", p.byte()) >= 0) {
		return nil
	}
	// With no text after it, "say2" is sign 2.
	if whole != nil && (argumentFollows || !whole.startsWithText()) {
		return nil
	}
	if p.language.values[name] != nil || strings.HasPrefix(name, "player") {
		return nil
	}
	for end := min(len(name), longestCommand); end > 0; end-- {
		command := p.language.commands[name[:end]]
		switch {
		case command != nil && argumentFollows && !command.takesSentence():
			return nil
		case command != nil && command.takesJoined(name[end:]):
			return command
		case command != nil && !isDigit(name[end-1]):
			return nil
		}
	}
	return nil
}

// longestCommand is an upper bound on the length of a command's name.
const longestCommand = 32

// takesSentence reports whether all that follows the command is one text, as in "messageWelcome to town".
func (e *entry) takesSentence() bool { return strings.HasSuffix(e.Usage, " TEXT") }

// takesJoined reports whether the rest of a name could be the command's first argument.
func (e *entry) takesJoined(rest string) bool {
	if rest == "" || len(e.params) == 0 {
		return false
	}
	isNumber := isDigit(rest[0]) || rest[0] == '.' || strings.HasPrefix(rest, "this.")
	return isNumber || e.params[0].kind == textKind || e.params[0].kind == directionKind
}
