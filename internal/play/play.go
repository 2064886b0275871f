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
	"lintel/internal/server"
)

// Where is what to play: a server or, if it has no address, a folder on the preview server.
type Where struct {
	Server net.Config
	// Dir is the world's folder, or "" for the demo world.
	Dir     string
	Preview server.Options
}

// Play is a game on a connection.
type Play struct {
	Game *game.Game

	session   *net.Session
	preview   *server.Running
	downloads content.Downloads
	log       *slog.Logger
}

// Start begins connecting, and does not wait for the server. Tick reports a failure to connect.
func Start(where Where, log *slog.Logger) (*Play, error) {
	where.Server.Log, where.Preview.Log = log, log
	p := &Play{Game: game.New(where.Server.Account), log: log}
	if where.Server.Address == "" {
		var err error
		if p.preview, err = server.Start(where.Dir, "127.0.0.1:0", where.Preview); err != nil {
			return nil, err
		}
		where.Server.Address = p.preview.Address.String()
	}
	p.session = net.Open(where.Server)
	return p, nil
}

// Preview is the preview server that is being played on, or nil.
func (p *Play) Preview() *server.Running { return p.preview }

// Close ends the connection, and the preview server if there is one.
func (p *Play) Close() {
	p.session.Close()
	if p.preview != nil {
		p.preview.Close()
	}
}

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
