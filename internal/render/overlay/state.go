package overlay

import (
	"lintel/internal/app/ui"
	"lintel/internal/game"
)

func shortName(state game.LinkState) string {
	return [...]string{
		game.Broken:       "broken",
		game.OffBoard:     "off the board",
		game.AwaitingMap:  "waits for the map",
		game.Seam:         "seam",
		game.Hidden:       "hidden",
		game.Barred:       "barred",
		game.Refused:      "refused",
		game.Muted:        "muted",
		game.NotAnswering: "no answer",
		game.Ready:        "ready",
	}[state]
}

func stateColour(state game.LinkState) ui.Colour {
	switch state {
	case game.Ready:
		return ui.Good
	case game.Seam, game.AwaitingMap:
		return ui.Faint
	case game.Muted, game.Hidden, game.Barred:
		return ui.Accent
	default:
		return ui.Trouble
	}
}

// explain says in plain words whether a link would fire, and why not.
func explain(p placedLink, state game.LinkState) string {
	switch state {
	case game.Broken:
		return "Destination cannot be computed, so it never fires: " + p.Fault().Error() + "."
	case game.OffBoard:
		return "Off the board: none of its tiles can be touched."
	case game.AwaitingMap:
		return "Waiting for the map's file, which decides whether this edge is a seam."
	case game.Seam:
		return "Ignored as a gmap seam: the player just walks across."
	case game.Hidden:
		return "Hidden by an earlier link: " + destination(p.level.Links.HiddenBy(p.Link)) + "."
	case game.Barred:
		return "Barred: wherever the player could touch it from, a solid NPC is in the way."
	case game.Refused:
		return "Refused by the server the last time. Let go of the key to try again."
	case game.Muted:
		return "Muted since arrival. It wakes when you let go or walk clear."
	case game.NotAnswering:
		return "Destination not answering: the server has not sent it. Is it missing, or spelt in another letter case?"
	default:
		return "Ready."
	}
}
