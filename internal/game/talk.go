package game

import (
	"html"
	"regexp"
	"strings"

	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
	"lintel/internal/text"
)

// Channel is how something was said.
type Channel uint8

// The channels.
const (
	// Aloud is speech over a player's head.
	Aloud Channel = iota
	ToAll
	Private
	// Greeting is the server's own welcome.
	Greeting
)

// Said is a line for the scrollback.
type Said struct {
	Channel    Channel
	From, Text string
	// Own is set for the player's own words. To is then the receiver of a private message.
	Own bool
	To  string
}

func (Said) event() {}

// Say shows text over the player's head. Servers also take their commands this way.
type Say struct{ Text string }

func (c Say) run(g *Game) {
	// pygserver and GServer 4 drop a repeat, so the old text is cleared first.
	for _, words := range []string{"", sendable(c.Text)} {
		prop := packet.PlayerProp{ID: packet.Chat, Text: words}
		g.self.Apply(prop, g.now)
		g.send(packet.Set(prop))
	}
	if g.self.Chat != "" {
		g.scripts.Chatted()
		g.emit(Said{From: g.self.Nickname, Text: g.self.Chat, Own: true})
	}
}

// SayToAll sends a message to every player on the server.
type SayToAll struct{ Text string }

func (c SayToAll) run(g *Game) {
	g.lastToAll = sendable(c.Text)
	g.send(packet.SayToAll{Text: g.lastToAll})
	g.emit(Said{Channel: ToAll, From: g.self.Nickname, Text: text.Decode(g.lastToAll), Own: true})
}

// Whisper sends a private message.
type Whisper struct {
	To   packet.PlayerID
	Text string
}

func (c Whisper) run(g *Game) {
	words := sendable(c.Text)
	g.send(packet.SayInPrivate{To: []packet.PlayerID{c.To}, Lines: []string{words}})
	g.emit(Said{Channel: Private, From: g.self.Nickname, Text: text.Decode(words), Own: true, To: g.nameOf(c.To)})
}

// Rename asks for a nickname. The server answers with the one that it accepts.
type Rename struct{ Nickname string }

func (c Rename) run(g *Game) {
	prop := packet.PlayerProp{ID: packet.Nickname, Text: sendable(c.Nickname)}
	g.self.Apply(prop, g.now)
	g.send(packet.Set(prop))
}

// sendable is as much of typed text as a packet can carry.
func sendable(typed string) string {
	raw := text.Encode(typed)
	return raw[:min(len(raw), wire.MaxG1)]
}

func (g *Game) nameOf(id packet.PlayerID) string {
	if p := g.crowd.Find(id); p != nil {
		return p.Name()
	}
	return "someone"
}

func (g *Game) hearTalk(p packet.FromServer) {
	switch p := p.(type) {
	case packet.ToAll:
		// pygserver sends a message back to its sender, under an id that it never told us.
		if g.crowd.Find(p.From) != nil || p.Text != g.lastToAll {
			g.emit(Said{Channel: ToAll, From: g.nameOf(p.From), Text: text.Show(p.Text)})
		}
	case packet.PrivateMessage:
		lines := p.Lines
		if len(lines) > 2 && lines[0] == "" && strings.HasSuffix(lines[1], ":") {
			lines = lines[2:]
		}
		g.emit(Said{Channel: Private, From: g.nameOf(p.From), Text: oneLine(strings.Join(lines, " "))})
	case packet.AdminMessage:
		g.emit(Notice{Text: oneLine(strings.Replace(p.Text, "\xa7", " ", 1))})
	case packet.RPGWindow:
		g.greet(oneLine(strings.Join(p.Lines, " ")))
	case packet.StartMessage:
		g.greet(withoutMarkup(p.HTML))
	}
}

func (g *Game) greet(words string) {
	if words != "" {
		g.emit(Said{Channel: Greeting, Text: words})
	}
}

// maxMessage is the most of a message from the server that is kept, in bytes.
const maxMessage = 1000

func oneLine(raw string) string {
	return strings.Join(strings.Fields(text.Show(raw[:min(len(raw), maxMessage)])), " ")
}

func withoutMarkup(page string) string {
	markup := regexp.MustCompile(`(?is)<head.*?</head>|<style.*?</style>|<script.*?</script>|<!--.*?-->|<[^>]*>?`)
	plain := oneLine(strings.Join(text.Fields(markup.ReplaceAllString(page[:min(len(page), 32*maxMessage)], " ")), " "))
	return text.Line(html.UnescapeString(plain))
}
