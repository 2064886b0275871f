package game

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/event"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// continuingSafety is how long nothing hurts a player who has just continued their game.
const continuingSafety = geom.Second

// saved is the client's side of a game that the preview server keeps. No other server is told anything for it.
type saved struct {
	// kept is set once the server has said that it keeps the game, and continued if it had the game already.
	kept, continued bool
	// start is the exact position of the first warp, or nil once that warp has come.
	start *geom.Point
	// weapon and inAir are the chosen weapon, and whether the player is hopping, as the server knows them.
	weapon string
	inAir  bool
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

// takeWarp follows a warp by the server. To the first of a saved game it adds the pixels that its packet cannot carry.
func (g *Game) takeWarp(to level.Place) {
	start := g.saved.start
	g.saved.start = nil
	if start != nil && start.Coarse() == to.Pos {
		g.sim.Travel.Resume(level.Place{Level: to.Level, Pos: *start})
	} else {
		g.sim.Travel.ApplyServerWarp(to, event.ByServer)
	}
	if start != nil && g.saved.continued { // The level's baddies are back where they began, which may be just here.
		g.Player().SafeUntil = g.Now() + continuingSafety
	}
}

// Leave ends the game. It returns what a server that keeps the game has yet to hear: the changes to the account that
// were waiting for their turn, and where the player stands.
func (g *Game) Leave() []packet.FromClient {
	if !g.saved.kept {
		return nil
	}
	out := g.sim.Out
	out.FlushAccount()
	g.tellForSaving()
	if g.Settled() {
		out.Send(packet.Exactly(g.Place().Pos))
	}
	return out.Take().Send
}

// tellForSaving tells a server that keeps the game when the chosen weapon changes, and when a hop starts or ends. It
// must come before the tick's report of the position.
func (g *Game) tellForSaving() {
	if !g.saved.kept {
		return
	}
	if inAir := g.Player().Hopping(); inAir != g.saved.inAir {
		g.saved.inAir = inAir
		g.sim.Out.Send(packet.Hop{InAir: inAir})
	}
	if weapon, armed := g.Player().Inventory.Selected(); armed && weapon.Name != g.saved.weapon {
		g.saved.weapon = weapon.Name
		g.sim.Out.Send(packet.ChooseWeapon{Name: weapon.Name})
	}
}
