package play

import (
	"log/slog"

	"lintel/internal/media/content"
	"lintel/internal/server"
	"lintel/internal/server/local"
)

// Art is a world's images, ganis and sounds, for drawing a game that does not fetch them itself. It has a connection of
// its own, which only ever asks for files.
type Art struct {
	Library *content.Library

	conn *local.Conn
}

// OpenArt takes over a server that nothing else uses.
func OpenArt(rules *server.Server, options content.Options, log *slog.Logger) *Art {
	return &Art{
		Library: content.NewLibrary(options, log),
		conn:    local.Open(rules, local.Options{Account: "viewer", ReadsAhead: true}),
	}
}

// Tick passes on the library's requests and the server's answers. It never waits for a file.
func (a *Art) Tick() error {
	batch, err := a.conn.Receive()
	if err != nil {
		return err
	}
	requests, _ := a.Library.Tick(batch.Packets) // The maps are for a game, and there is none.
	a.conn.Send(requests)
	return nil
}

// Close ends the connection.
func (a *Art) Close() {
	a.conn.Close()
	a.Library.Close()
}
