package game

import (
	"html"
	"regexp"
	"strings"

	"lintel/internal/game/event"
	"lintel/internal/net/packet"
	"lintel/internal/text"
)

func (g *Game) hearTalk(p packet.FromServer) {
	switch p := p.(type) {
	case packet.ToAll:
		// pygserver sends a message back to its sender, under an id that it never told us.
		if g.crowd.Find(p.From) != nil || p.Text != g.lastToAll {
			g.emit(event.Said{Channel: event.ToAll, From: g.nameOf(p.From), Text: text.Show(p.Text)})
		}
	case packet.PrivateMessage:
		lines := p.Lines
		if len(lines) > 2 && lines[0] == "" && strings.HasSuffix(lines[1], ":") {
			lines = lines[2:]
		}
		g.emit(event.Said{Channel: event.Private, From: g.nameOf(p.From), Text: oneLine(strings.Join(lines, " "))})
	case packet.AdminMessage:
		g.emit(event.Notice{Text: oneLine(strings.Replace(p.Text, "\xa7", " ", 1))})
	case packet.RPGWindow:
		g.greet(oneLine(strings.Join(p.Lines, " ")))
	case packet.StartMessage:
		g.greet(withoutMarkup(p.HTML))
	}
}

func (g *Game) greet(words string) {
	if words != "" {
		g.emit(event.Said{Channel: event.Greeting, Text: words})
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
