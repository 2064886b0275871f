package game

import (
	"lintel/internal/base/geom"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// saved is the client's side of a game that the preview server keeps. No other server is told anything for it.
type saved struct {
	// kept is set once the server has said that it keeps the game, and continued if it had the game already.
	kept, continued bool
	// start is the exact position of the first warp, or nil once that warp has come.
	start *geom.Point
	// weapon is the chosen weapon as the server knows it.
	weapon string
}

// IsContinued reports whether the server has given the player back an earlier game.
func (g *Game) IsContinued() bool { return g.saved.continued }

// IsKept reports whether the server has said that it keeps the player's game, as the preview server does.
func (g *Game) IsKept() bool { return g.saved.kept }

func (g *Game) takeSaved(p packet.SavedGame) {
	inventory := &g.Player().Inventory
	inventory.Select(p.Weapon)
	weapon, _ := inventory.Selected()
	g.saved = saved{kept: true, continued: p.Continued, start: &p.Pos, weapon: weapon.Name}
}

// exactly adds to the first warp the pixels that its packet could not carry. It returns any other as it is.
func (s *saved) exactly(to level.Place) level.Place {
	if s.start != nil && s.start.Coarse() == to.Pos {
		to.Pos = *s.start
	}
	s.start = nil
	return to
}

// tellChosenWeapon tells a server that keeps the game when the player has chosen another weapon.
func (g *Game) tellChosenWeapon() {
	if !g.saved.kept {
		return
	}
	if weapon, armed := g.Player().Inventory.Selected(); armed && weapon.Name != g.saved.weapon {
		g.saved.weapon = weapon.Name
		g.sim.Out.Send(packet.ChooseWeapon{Name: weapon.Name})
	}
}
