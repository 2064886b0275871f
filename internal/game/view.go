package game

import (
	"lintel/internal/game/gs1"
	"lintel/internal/game/player"
	"lintel/internal/game/world"
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/move"
	"lintel/internal/net/dialect"
	"lintel/internal/text"
)

// The methods here are for looking at the game between ticks. Nothing they return may be changed.

// Now is the number of ticks so far.
func (g *Game) Now() geom.Ticks { return g.now }

// Held is the direction keys of the last tick.
func (g *Game) Held() geom.DirSet { return g.held }

// World is all that the server has sent.
func (g *Game) World() *world.World { return g.world }

// Level is the level or segment that the player is in, or nil before the first.
func (g *Game) Level() *world.Level { return g.level }

// Area is the ground that the player is on.
func (g *Game) Area() *world.Area { return &g.area }

// Walker is the player's body, on Area.
func (g *Game) Walker() *move.Walker { return &g.walker }

// Player is the player's looks and belongings.
func (g *Game) Player() *player.Player { return &g.self }

// Scripts is the scripts that run.
func (g *Game) Scripts() *gs1.Runner { return g.scripts }

// Swinging reports whether the sword is out.
func (g *Game) Swinging() bool { return g.now < g.swingEnds }

// Frozen reports whether the server, a script or the sword keeps the player from walking.
func (g *Game) Frozen() bool {
	return g.now < max(g.self.HeldUntil, g.self.FrozenUntil) || g.Swinging()
}

// Others lists the other players.
func (g *Game) Others() []*player.Other { return g.crowd.All() }

// Reading is the text of the sign that is being read, or "".
func (g *Game) Reading() string { return g.reading.text }

// Place is the player's level or segment, and their position within it.
func (g *Game) Place() level.Place {
	if g.level == nil {
		return level.Place{}
	}
	return level.Place{Level: g.level.Name, Pos: g.walker.Pos.In(g.cell)}
}

// Admitted reports whether the server has accepted the login.
func (g *Game) Admitted() bool { return g.admitted != 0 }

// CanMove reports whether the player is in a level, and not waiting to be put in another.
func (g *Game) CanMove() bool { return g.level != nil && g.loading == nil }

// Settled reports whether the player can move and no warp is unconfirmed.
func (g *Game) Settled() bool { return g.CanMove() && g.warps.Len() == 0 }

// ServerHandlesLinks reports whether the server has sent no link so far.
func (g *Game) ServerHandlesLinks() bool { return !g.gotLinks }

// Awaited is the level or map that holds the player up, if any: the destination of a warp, or
// what lies beyond the seam that they are pushing against.
func (g *Game) Awaited() (text.Name, bool) {
	if g.loading != nil {
		return g.loading.to.Level, true
	}
	if g.level == nil || g.walker.Pushed() == 0 {
		return "", false
	}
	for dir := range g.held.Net().Dirs() {
		tip, _ := links.Feeler(dir)
		beyond := g.walker.Pos.Add(tip).Cell()
		if beyond != g.cell && g.level.Map.Awaited() {
			return g.level.Map.Name, true
		}
		if name := g.area.NameAt(beyond); name != "" && g.area.At(beyond) == nil && !g.Silent(name) {
			return name, true
		}
	}
	return "", false
}

// Silent reports whether a level was asked for long ago and has not come.
func (g *Game) Silent(name text.Name) bool {
	waited, waiting := g.prefetch.Waiting(name, g.now)
	return waiting && waited >= dialect.Patience
}
