package sim

import (
	"lintel/internal/game/world"
	"lintel/internal/script"
)

// Scripts is told of what happens. The rules know nothing else about scripts.
type Scripts interface {
	// Raise gives an event to one NPC's script, and RaiseAll to every script that runs.
	Raise(npc *world.NPC, e script.Event)
	RaiseAll(e script.Event)
	// PlayerWalked comes after each step of walking, and PlayerArrived after each warp.
	PlayerWalked()
	PlayerArrived()
}

// The events that the rules raise.
const (
	WasHit            script.EventName = "washit"
	PlayerChats       script.EventName = "playerchats"
	PlayerEndsReading script.EventName = "playerendsreading"
)
