package links

import "lintel/internal/base/geom"

// ServerProbe returns the tile that GServer 4 tests for a link when a player moves in a direction.
func ServerProbe(pos geom.Point, moved geom.Dir) geom.Tile {
	offsets := [...]geom.Offset{
		geom.Up:    {X: 24, Y: 16},
		geom.Left:  {X: 0, Y: 32},
		geom.Down:  {X: 24, Y: 56},
		geom.Right: {X: 48, Y: 32},
	}
	return pos.Add(offsets[moved]).Tile()
}

// ServerAt returns the link that GServer 4 finds on a tile, or nil. That server counts the row below a link and the
// column to its right as part of the link.
func (s *Set) ServerAt(tile geom.Tile) *Link {
	for _, link := range s.links {
		rect := link.Rect
		rect.W++
		rect.H++
		if rect.Contains(tile) && s.Live(link) {
			return link
		}
	}
	return nil
}
