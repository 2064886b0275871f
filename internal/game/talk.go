package game

import (
	"lintel/internal/game/event"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
	"lintel/internal/text"
)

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
		g.emit(event.Said{From: g.self.Nickname, Text: g.self.Chat, Own: true})
	}
}

// SayToAll sends a message to every player on the server.
type SayToAll struct{ Text string }

func (c SayToAll) run(g *Game) {
	g.lastToAll = sendable(c.Text)
	g.send(packet.SayToAll{Text: g.lastToAll})
	g.emit(event.Said{Channel: event.ToAll, From: g.self.Nickname, Text: text.Decode(g.lastToAll), Own: true})
}

// Whisper sends a private message.
type Whisper struct {
	To   packet.PlayerID
	Text string
}

func (c Whisper) run(g *Game) {
	words := sendable(c.Text)
	g.send(packet.SayInPrivate{To: []packet.PlayerID{c.To}, Lines: []string{words}})
	g.emit(event.Said{Channel: event.Private, From: g.self.Nickname, Text: text.Decode(words), Own: true, To: g.nameOf(c.To)})
}

// Rename asks for a nickname. GServer answers with the one that it accepts, and pygserver ignores it.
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
