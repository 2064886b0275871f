package actors

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/outbox"
	"lintel/internal/game/sim"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// TileEdits holds the tiles that scripts have set, until they ask for them to take effect or the player leaves.
type TileEdits struct {
	sim     *sim.Sim
	byLevel map[*world.Level]map[geom.Tile]level.TileID
}

// At returns a tile as scripts see it. The tile counts from a level's corner, and may lie in another segment.
func (te *TileEdits) At(l *world.Level, tile geom.Tile) level.TileID {
	if id, edited := te.byLevel[l][tile]; edited {
		return id
	}
	cell, tile := l.OnArea(tile.Origin()).Locate()
	if segment := te.sim.Player.Area.At(cell); segment != nil {
		return segment.Board.At(tile)
	}
	return 0
}

// Set edits a tile of a level's own board. It ignores any other.
func (te *TileEdits) Set(l *world.Level, tile geom.Tile, id level.TileID) {
	if !tile.OnBoard() {
		return
	}
	if te.byLevel[l] == nil {
		te.byLevel[l] = map[geom.Tile]level.TileID{}
	}
	te.byLevel[l][tile] = id
}

// Apply makes the edits within a rectangle of the board take effect, for everyone.
func (te *TileEdits) Apply(cause outbox.Cause, l *world.Level, rect geom.Rect) {
	change := packet.BoardModify{Rect: rect}
	for tile := range rect.Tiles() {
		change.Tiles = append(change.Tiles, te.At(l, tile))
		delete(te.byLevel[l], tile)
	}
	te.sim.SetTiles(cause, l, change)
}

func (te *TileEdits) drop() { clear(te.byLevel) }
