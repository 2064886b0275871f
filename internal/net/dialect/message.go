package dialect

import (
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// Message is what a packet means, whichever server sent it.
type Message struct {
	// Level is the level that it is about, which few packets say. Unless there is a better answer, it is
	// the one that the server had the player in.
	Level text.Name
	// Body is one of the types in this package or, if every server means the same by it, the packet itself.
	Body packet.Message
}

// NPC is the description of an NPC in the level. A bare packet.NPCProps only changes one, wherever that is.
type NPC struct {
	packet.Inferred
	Props packet.NPCProps
}

// Board is the level's tiles.
type Board struct {
	packet.Inferred
	Tiles *level.Board
	// Unchanged is set if it is the file's, and the changes that were made in play need not follow it.
	Unchanged bool
}

// NewLinks says that the level's links start again from none.
type NewLinks struct{ packet.Inferred }

// NewSigns says that the level's signs start again from none.
type NewSigns struct{ packet.Inferred }

// LayerInDoubt says that a layer came which may be this level's, or another's.
type LayerInDoubt struct{ packet.Inferred }

// OnMap says that the level is a segment of a gmap.
type OnMap struct {
	packet.Inferred
	Map  text.Name
	Cell geom.Cell
}

// Confirmed says that the server followed one of our warps.
type Confirmed struct {
	packet.Inferred
	Ticket Ticket
	To     level.Place
}

// Refused says that the server could not put the player in a level. Ticket is 0 if we had not asked.
type Refused struct {
	packet.Inferred
	Ticket Ticket
	To     text.Name
}

// Returned is where the server left the player after a refusal.
type Returned struct {
	packet.Inferred
	To level.Place
}

// Moved says that the server put the player somewhere unasked.
type Moved struct {
	packet.Inferred
	To level.Place
}
