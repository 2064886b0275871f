// Package dialect is the only place that knows how servers differ. Packets go in; out come a
// level's data with its owner, and warps that were confirmed, refused or made by the server.
//
// It never asks which server it is talking to. Each server's forms are told apart by their shape
// and by what was asked, as docs/protocol.md lists them.
package dialect

import (
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/text"
)

// Maps is what the game knows of gmaps.
type Maps interface {
	// Locate is the map and the cell of a level that is known to be a segment.
	Locate(name text.Name) (gmap text.Name, cell geom.Cell, ok bool)
	// Segment is the level in a cell, once the map's file has come.
	Segment(gmap text.Name, cell geom.Cell) (text.Name, bool)
}

// Translator follows one connection.
type Translator struct {
	maps Maps
	now  geom.Ticks
	out  []Message
	// previous is the packet before the one in hand.
	previous packet.FromServer

	// here is the level that the server has the player in, as of the last packet.
	here    text.Name
	colours packet.ColourCount
	asks    asks
	answers answers
	seams   seams
	owners  owners
}

// New starts at the login.
func New(maps Maps) *Translator { return &Translator{maps: maps} }

// Advance tells the translator the time.
func (t *Translator) Advance(now geom.Ticks) { t.now = now }

// Here is the level that the server had the player in when it sent the last packet.
func (t *Translator) Here() text.Name { return t.here }

// Translate returns what the next packet means, in a slice that the next call reuses.
// The player's position completes a packet that has only one coordinate.
func (t *Translator) Translate(p packet.FromServer, player geom.Point) []Message {
	t.out = t.out[:0]
	t.finishMapWarp(p)
	switch p := p.(type) {
	case packet.PlayerWarp:
		t.playerWarp(level.Place{Level: p.Level, Pos: p.Pos})
	case packet.PlayerWarp2:
		t.playerWarp2(p)
	case packet.PlayerProps:
		if colours, ok := p.Props.Find(packet.Colours); ok {
			t.colours = packet.ColourCount(len(colours.Text))
		}
		t.ownProps(p, player)
	case packet.WarpFailed:
		t.warpFailed(p.Level)
	case packet.SetActiveLevel:
		t.owners.subject.over = false
		t.activeLevel(p.Name)
	default:
		t.attribute(p)
	}
	t.previous = p
	return t.out
}

func (t *Translator) emit(m Message) { t.out = append(t.out, m) }

func (t *Translator) onOneMap(a, b text.Name) bool {
	mapA, _, okA := t.maps.Locate(a)
	mapB, _, okB := t.maps.Locate(b)
	return okA && okB && mapA.Is(mapB)
}
