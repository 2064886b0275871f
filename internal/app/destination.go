package app

import (
	"lintel/internal/net/packet"
	"lintel/internal/route"
)

// destination is somewhere that the player has chosen on the map.
type destination struct {
	// label names it to the player.
	label string
	goal  route.Goal
	// follows is set if the destination is another player. The goal is then only where they were when they were chosen.
	follows bool
	player  packet.PlayerID
}

// guide shows the way to a destination, or walks it. The map calls it, and draws what it returns.
type guide interface {
	// show starts showing the way to a destination, in place of any other.
	show(destination)
	// walk does as show does, and also walks there. It is called only offline and in the preview.
	walk(destination)
	stop()
	// route returns what is left of the way that is shown, or nil.
	route() *route.Route
	// status says in one sentence where the way leads, or why there is none. It is "" if there is no destination.
	status() string
}
