package dialect

import (
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/text"
)

// Message is what a packet means, whichever server sent it.
type Message interface{ message() }

// Data is a packet about a level, with the level that it is about.
type Data struct {
	Level  text.Name
	Packet packet.FromServer
	// Ahead is set for a board that answers ADJACENTLEVEL. It is the file's, without the changes made in play.
	Ahead bool
}

// NewLinks says that the level's links start again from none.
type NewLinks struct{ Level text.Name }

// NewSigns says that the level's signs start again from none.
type NewSigns struct{ Level text.Name }

// LayerInDoubt says that a layer came which could belong to any of these levels.
type LayerInDoubt struct{ Levels []text.Name }

// OnMap says that a level is a segment of a gmap.
type OnMap struct {
	Level, Map text.Name
	Cell       geom.Cell
}

// Leads says that the player is a level's leader, until they leave it.
type Leads struct{ Level text.Name }

// Confirmed says that the server followed one of our warps.
type Confirmed struct {
	Ticket Ticket
	To     level.Place
}

// Refused says that the server could not put the player in a level. Ticket is 0 if we had not asked.
type Refused struct {
	Ticket Ticket
	Level  text.Name
}

// Returned is where the server left the player after a refusal.
type Returned struct{ To level.Place }

// Moved says that the server put the player somewhere unasked.
type Moved struct{ To level.Place }

func (Data) message()         {}
func (NewLinks) message()     {}
func (NewSigns) message()     {}
func (LayerInDoubt) message() {}
func (OnMap) message()        {}
func (Confirmed) message()    {}
func (Refused) message()      {}
func (Returned) message()     {}
func (Moved) message()        {}
func (Leads) message()        {}
