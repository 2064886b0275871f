package sim

import (
	"slices"

	"lintel/internal/game/outbox"
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// The top-left tiles of things in the classic tileset.
const (
	bush      level.TileID = 0x002
	bushStump level.TileID = 0x2A5
	tallGrass level.TileID = 0x1A4
	cutGrass  level.TileID = 0x2A7
)

// block is the four tiles of such a thing.
func block(topLeft level.TileID) []level.TileID {
	return []level.TileID{topLeft, topLeft + 1, topLeft + 16, topLeft + 17}
}

func (s *Sim) cutBushes(box geom.Box) {
	// A bush's top-left tile may lie a tile above or to the left of the box.
	corners := geom.Box{Corner: box.Grown(geom.TileSize).Corner, Size: box.Grown(geom.HalfTile).Size}
	for p := range corners.Tiles() {
		s.cutBush(p)
	}
}

// cutBush cuts the bush or tall grass whose top-left tile is under a point, if there is one.
func (s *Sim) cutBush(p geom.MapPoint) {
	cell, tile := p.Locate()
	l := s.Player.Area.At(cell)
	rect := geom.Rect{X: tile.X, Y: tile.Y, W: 2, H: 2}
	if l == nil || rect != rect.Clip() || l.Tileset.Layout != level.ClassicLayout {
		return
	}
	switch tiles := l.TilesIn(rect); {
	case slices.Equal(tiles, block(bush)):
		s.SetTiles(outbox.Player, l, packet.BoardModify{Rect: rect, Tiles: block(bushStump)})
	case slices.Equal(tiles, block(tallGrass)):
		s.SetTiles(outbox.Player, l, packet.BoardModify{Rect: rect, Tiles: block(cutGrass)})
	}
}
