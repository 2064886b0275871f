package sim

import (
	"iter"

	"lintel/internal/base/geom"
	"lintel/internal/game/outbox"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// SetTiles changes a level's board, for everyone.
func (s *Sim) SetTiles(cause outbox.Cause, l *world.Level, change packet.BoardModify) {
	if l.Arrived() && change.Apply(l.Board) {
		s.Out.Tell(cause, outbox.Topic{Level: l, Tiles: change.Rect}, change)
	}
}

// tileThing is a level.Thing, and where it stands.
type tileThing struct {
	level.Thing
	level *world.Level
	rect  geom.Rect
}

// thingsIn yields the things that a box is on.
func (s *Sim) thingsIn(box geom.Box) iter.Seq[tileThing] {
	return func(yield func(tileThing) bool) {
		// A thing's top-left tile may lie a tile above or to the left of the box.
		corners := geom.Box{Corner: box.Grown(geom.TileSize).Corner, Size: box.Grown(geom.HalfTile).Size}
		for p := range corners.Tiles() {
			cell, tile := p.Locate()
			l := s.Player.Area.At(cell)
			if l == nil || l.Tileset.Layout != level.ClassicLayout {
				continue
			}
			thing, ok := l.Board.ThingAt(tile)
			if ok && !yield(tileThing{thing, l, geom.Rect{X: tile.X, Y: tile.Y, W: 2, H: 2}}) {
				return
			}
		}
	}
}

// thingInReach is the one at the player's hands.
func (h *Hands) thingInReach() (tileThing, bool) {
	for thing := range h.sim.thingsIn(h.reach()) {
		return thing, true
	}
	return tileThing{}, false
}

// removeThing sends one change for all four tiles. The server makes it grow back, and drops what it hid.
func (s *Sim) removeThing(t tileThing) {
	s.SetTiles(outbox.Player, t.level, packet.BoardModify{Rect: t.rect, Tiles: t.Leaves()})
}

func (s *Sim) cutBushes(box geom.Box) {
	for thing := range s.thingsIn(box) {
		if !thing.CanBeCut() {
			continue
		}
		s.removeThing(thing)
		debris := Leaves
		if thing.Thing == level.Grass {
			debris = Blades
		}
		s.Scatter(thing.level, thing.rect.Origin(), debris)
	}
}

// isClear reports whether a box is on no blocking tile and no solid NPC. One NPC can be left out of the test.
func (s *Sim) isClear(box geom.Box, except *world.NPC) bool {
	p := s.Player
	for point := range box.Tiles() {
		if p.Area.TypeAt(point).Blocks() {
			return false
		}
	}
	for npc := range p.Area.NPCsAround(p.Cell) {
		if npc != except && npc.Blocks() && npc.Overlaps(box) {
			return false
		}
	}
	return true
}
