package app

import (
	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/player"
)

// absenceTime is how long a followed player may be missing, as just after a reconnection, before they count as gone.
const absenceTime = 2 * geom.Second

// followed is what a trip knows of the player that it leads to.
type followed struct {
	// account finds them again if a new connection gives them another number. It is "" until it is known.
	account string
	absent  geom.Ticks
	// isUnseen is set while they are somewhere that the map lacks.
	isUnseen bool
}

// follow moves the goal to where the followed player is. If they have left, it ends the trip and reports false.
func (gd *guidance) follow(g *game.Game) bool {
	t := gd.trip
	other := t.findFollowed(g.Others())
	if other == nil {
		t.absent++
		if t.absent > absenceTime {
			gd.end(t.label+" has left.", ui.Accent)
		}
		return gd.trip != nil
	}
	goal, isSeen := gd.screen.worldMap.whereIs(other)
	t.followed = followed{account: other.Account, isUnseen: !isSeen}
	t.player = other.ID
	if isSeen && goal != t.goal {
		t.goal = goal
		if t.guide != nil {
			t.guide.MoveGoal(goal)
		}
	}
	return true
}

// findFollowed returns the followed player, or nil. Several players may share an account, as guests do.
func (t *trip) findFollowed(others []*player.Other) (found *player.Other) {
	for _, other := range others {
		switch isTheirs := other.Account == t.account; {
		case other.ID == t.player && (isTheirs || t.account == ""):
			return other
		case isTheirs && t.account != "" && other.Name() == t.label:
			found = other
		}
	}
	return found
}
