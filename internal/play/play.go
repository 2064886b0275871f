// Package play is one connection being played: it joins a session and its content to the game.
// The window, lintel walk and the tests all drive this one loop, so they cannot disagree.
package play

import (
	"log/slog"

	"lintel/internal/content"
	"lintel/internal/game"
	"lintel/internal/geom"
	"lintel/internal/net"
	"lintel/internal/net/packet"
)

// Play is a game on a connection.
type Play struct {
	Game *game.Game

	session   *net.Session
	downloads content.Downloads
	log       *slog.Logger
}

// Start connects, and returns at once. The first Tick after a failure reports it.
func Start(config net.Config) *Play {
	return &Play{Game: game.New(config.Account), session: net.Open(config), log: config.Log}
}

// Close ends the connection.
func (p *Play) Close() { p.session.Close() }

// Tick runs the game for one tick, and never waits. After an error, play is over.
func (p *Play) Tick(held geom.Held, commands ...game.Command) ([]game.Event, error) {
	packets, err := p.session.Receive()
	if err != nil {
		return nil, err
	}
	in := game.Input{Held: held, Packets: packets, Commands: commands}
	for _, each := range packets {
		if file, ok := p.downloads.Receive(each); ok && file.Name.IsMap() {
			in.Facts = append(in.Facts, game.MapFile{Name: file.Name, Data: string(file.Data), Err: file.Err})
		}
	}

	out, err := p.Game.Step(in)

	// A map comes before the levels asked for ahead, since it says which of them are needed.
	var requests []packet.FromClient
	for _, name := range out.Fetch {
		requests = append(requests, packet.WantFile{Name: name})
	}
	p.session.Send(requests)
	p.session.Send(out.Send)
	for _, event := range out.Events {
		p.logEvent(event)
	}
	return out.Events, err
}

func (p *Play) logEvent(event game.Event) {
	switch event := event.(type) {
	case game.Skipped:
		p.log.Warn("skipped", "error", event.Err)
	case game.MapFailed:
		p.log.Warn(event.String())
	case game.Notice:
		p.log.Info(event.Text)
	}
}
