package game

import (
	"errors"
	"strings"
)

// ParseChat turns a typed line into a command: speech, or a message after /all or /pm.
func (g *Game) ParseChat(line string) (Command, error) {
	word, rest, _ := strings.Cut(line, " ")
	rest = strings.TrimSpace(rest)
	switch strings.ToLower(word) {
	case "/all":
		if rest == "" {
			return nil, errors.New("write /all, and then the message")
		}
		return SayToAll{Text: rest}, nil
	case "/pm":
		return g.parseWhisper(rest)
	}
	return Say{Text: line}, nil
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
