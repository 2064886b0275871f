// Package route finds the quickest way from where a player stands to another place, within levels and through doors.
// It goes by the game's own rules of movement and touch, and has no window, disk or clock.
package route

import (
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/level"
)

// Goal is where a route is to end.
type Goal struct {
	level.Place
	// Anywhere is set if any position in the level will do.
	Anywhere bool
}

// Act is what the player does to take a step.
type Act uint8

// The acts.
const (
	// Walk only holds the step's keys.
	Walk Act = iota
	// Cut, Lift and Push first clear something away: with the sword, with the hands, or by a touch that opens it.
	Cut
	Lift
	Push
	// Hop pushes against a ledge, or into a narrow bend, until the player jumps.
	Hop
	// Enter goes through a door.
	Enter
)

// Step is one move of a route. A step that walks is at most a tile long.
type Step struct {
	// Place is the player's position once the step is taken. On a gmap it may lie just outside its segment.
	level.Place
	Act  Act
	Keys geom.DirSet
	// Door is set if the act is Enter.
	Door *Door
	// Bar is set if the player cannot take the step as things are.
	Bar *Bar
}

// Door is a link, or an NPC whose script warps the player.
type Door struct {
	// Level and Rect say where the door is.
	Level text.Name
	Rect  geom.Rect
	To    text.Name
}

// Bar is something that keeps the player from taking a step.
type Bar struct {
	// Level and Rect say where it is.
	Level text.Name
	Rect  geom.Rect
	// Why says what it is and what it waits for, as a sentence without its capital and its full stop.
	Why string
}

// Route is a way to walk. Its first step only says where it starts.
type Route struct {
	Steps []Step
	// Time is about how long the walk takes.
	Time geom.Ticks
}
