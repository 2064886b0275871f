// Package record keeps all that entered a game on each tick, so that it can be played again.
//
// A recording is a header line, and then a line of JSON for each connection and each tick. Packets
// are kept as they came, and go through the live decoder again.
package record

import (
	"fmt"
	"hash/crc32"

	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/geom"
	"lintel/internal/net/packet"
)

// Format is the version of the recordings that this program writes.
const Format = 1

const header = "lintel-recording %d\n"

// line is a tick or, if it has a Nickname, the start of a connection.
type line struct {
	Nickname *string `json:"connect,omitempty"`

	Held geom.DirSet `json:"held,omitempty"`
	// Packets has the id and then the body of each.
	Packets  [][]byte  `json:"packets,omitempty"`
	Facts    []fact    `json:"facts,omitempty"`
	Commands []command `json:"commands,omitempty"`

	// At is left out while it stays the same, and Did on a tick with no output.
	At  string `json:"at,omitempty"`
	Did uint32 `json:"did,omitempty"`
}

// Result is what came of a tick.
type Result struct {
	// At is where the player stood, and which way they faced.
	At string
	// Did is a checksum of the packets that were sent, and of the events that lintel walk prints.
	Did uint32
}

// ResultOf sums up the tick that a game has just run.
func ResultOf(g *game.Game, out game.Output) Result {
	var did []byte
	for _, p := range out.Send {
		did = packet.AppendClient(did, p)
	}
	for _, e := range out.Events {
		switch e := e.(type) {
		case event.Entered:
			did = fmt.Appendf(did, "enter %d", e.Waited)
		case event.WarpFailed:
			did = fmt.Appendf(did, "failed %s", e.Level)
		case event.ReadSign:
			did = fmt.Appendf(did, "sign %s", e.Text)
		case event.Said:
			did = fmt.Appendf(did, "chat %s %s", e.From, e.Text)
		}
	}
	return Result{At: fmt.Sprintf("%v facing %v", g.Place(), g.Walker().Facing), Did: crc32.ChecksumIEEE(did)}
}
