package game

import (
	"errors"
	"fmt"
	"strings"
)

// ParseChat turns a typed line into a command. A line that starts with a slash is never said aloud by mistake, since
// it may have been meant for one player.
func (g *Game) ParseChat(line string) (Command, error) {
	line = strings.TrimSpace(line)
	if !strings.HasPrefix(line, "/") {
		return Say{Text: line}, nil
	}
	word := strings.Fields(line)[0]
	rest := strings.TrimSpace(line[len(word):])
	var command Command
	switch strings.ToLower(word) {
	case "/all":
		command = SayToAll{Text: rest}
	case "/say":
		command = Say{Text: rest}
	case "/pm":
		return g.parseWhisper(rest)
	default:
		const commands = "/all TEXT, /pm NAME TEXT and /say TEXT"
		return nil, fmt.Errorf("nothing was sent, because %.20s is no command; the commands are %s", word, commands)
	}
	if rest == "" {
		return nil, fmt.Errorf("write %s, and then the message", word)
	}
	return command, nil
}

// parseWhisper finds the longest name that the line starts with, since names may hold spaces.
func (g *Game) parseWhisper(line string) (Command, error) {
	var best Whisper
	longest := 0
	for _, person := range g.Others() {
		for _, name := range []string{person.Nickname, strings.TrimPrefix(person.Nickname, "*"), person.Account} {
			n := len(name)
			if n > longest && len(line) > n && line[n] == ' ' && strings.EqualFold(line[:n], name) {
				best = Whisper{To: person.ID, Text: strings.TrimSpace(line[n:])}
				longest = n
			}
		}
	}
	if longest == 0 {
		return nil, errors.New("write /pm, a name from the player list, and then the message")
	}
	return best, nil
}
