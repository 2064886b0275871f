package sim

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/game/player"
	"lintel/internal/game/world"
	"lintel/internal/level"
)

// terrain returns the ground as the player can move over it just now.
func (w *Walking) terrain() move.Terrain {
	p := w.sim.Player
	switch {
	case p.Buttons.Has(player.Ghost):
		return ghostTerrain{&p.Area}
	case p.Deck != nil:
		return deckTerrain{&p.Area, p.Deck}
	case p.Horse == "":
		return &p.Area
	case IsAfloat(&p.Area, p.Body.Pos):
		return boatTerrain{&p.Area}
	}
	return horseTerrain{&p.Area}
}

// groundAt returns what is underfoot at a point near the player.
func (w *Walking) groundAt(at geom.MapPoint) level.TileType {
	if deck := w.sim.Player.Deck; deck != nil && deck.Box().Contains(at) {
		return deck.TypeAt(at)
	}
	return w.sim.Player.Area.GroundAt(at, w.floors)
}

// deckTerrain lets nothing block under the NPC that the player is attached to. That NPC's own walls block as a solid.
type deckTerrain struct {
	area *world.Area
	deck *world.NPC
}

func (t deckTerrain) TypeAt(p geom.MapPoint) level.TileType {
	if kind := t.area.TypeAt(p); kind == level.NoBoard || !t.deck.Box().Contains(p) {
		return kind
	}
	return level.Floor
}

// ghostTerrain blocks only where there is no board.
type ghostTerrain struct{ area *world.Area }

func (t ghostTerrain) TypeAt(p geom.MapPoint) level.TileType {
	if t.area.TypeAt(p) == level.NoBoard {
		return level.NoBoard
	}
	return level.Floor
}

// horseTerrain keeps a horse out of deep water.
type horseTerrain struct{ area *world.Area }

func (t horseTerrain) TypeAt(p geom.MapPoint) level.TileType {
	if kind := t.area.TypeAt(p); kind != level.Water {
		return kind
	}
	return level.LowObstacle
}

// boatTerrain keeps a boat in deep water.
type boatTerrain struct{ area *world.Area }

func (t boatTerrain) TypeAt(p geom.MapPoint) level.TileType {
	if kind := t.area.TypeAt(p); kind == level.Water || kind == level.NoBoard {
		return kind
	}
	return level.LowObstacle
}
