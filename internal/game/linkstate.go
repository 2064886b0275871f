package game

import (
	"lintel/internal/game/sim"
	"lintel/internal/game/world"
	"lintel/internal/links"
)

// LinkState is whether a link would fire and, if not, why.
type LinkState uint8

// The states of a link. The first that applies counts.
const (
	Broken LinkState = iota
	OffBoard
	AwaitingMap
	Seam
	Hidden
	Barred
	Refused
	Muted
	NotAnswering
	Ready
)

// StateOf is the state of one of a level's links.
func (g *Game) StateOf(l *world.Level, link *links.Link) LinkState {
	switch {
	case link.Fault() != nil:
		return Broken
	case link.Rect.Clip().Empty():
		return OffBoard
	case l.Links.Ignores(link) && l.Map.Awaited():
		return AwaitingMap
	case l.Links.Ignores(link):
		return Seam
	case l.Links.HiddenBy(link) != nil:
		return Hidden
	case len(sim.Barring(l, link)) > 0:
		return Barred
	case g.sim.Travel.WasRefused(link.Level):
		return Refused
	case g.sim.Travel.IsMuted(l, link):
		return Muted
	case g.Silent(link.Level):
		return NotAnswering
	}
	return Ready
}
