package ground

import (
	"iter"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/level"
)

// Field is the walls of one level as some walker meets them, and the level's place in its area.
type Field struct {
	// Blocked and Ledges are tiles.
	Blocked, Ledges Bitboard
	// Clear has the spots at which the body is on no wall. FindClear fills it.
	Clear Bitboard
	// Cell is a segment's place on its gmap, and Segment returns the field in any cell of that gmap, or nil. A plain level
	// has no Segment.
	Cell    geom.Cell
	Segment func(geom.Cell) *Field

	// walk is nil unless the field is part of a Flood.
	walk *walk
}

// At returns the field in a cell of the area that f is part of, or nil.
func (f *Field) At(cell geom.Cell) *Field {
	switch {
	case cell == f.Cell:
		return f
	case f.Segment == nil:
		return nil
	}
	return f.Segment(cell)
}

// Under returns the field whose spots are nearest to a position. It returns nil beyond the edge of a gmap.
func (f *Field) Under(pos geom.MapPoint) *Field {
	if f.Segment == nil {
		return f
	}
	corner, _ := move.Corners(pos)
	return f.At(corner.Cell())
}

// TypeAt implements move.Terrain for the level or its whole gmap. It tells only floors, ledges and walls apart.
func (f *Field) TypeAt(p geom.MapPoint) level.TileType {
	cell, tile := p.Locate()
	switch there := f.At(cell); {
	case there == nil:
		return level.NoBoard
	case !there.Blocked.Has(tile):
		return level.Floor
	case there.Ledges.Has(tile):
		return level.Ledge
	}
	return level.Wall
}

// FindClear works out where the body fits. The last row and column depend on the walls of the neighbouring segments.
func (f *Field) FindClear() {
	allWall := new(Bitboard).Inverse()
	walls := BlockOf(f.Cell, func(cell geom.Cell) *Bitboard {
		if there := f.At(cell); there != nil {
			return &there.Blocked
		}
		return &allWall
	})
	f.Clear = new(walls.UnderBody()).Inverse()
}

// IsClear reports whether the body of a player at a position is on no wall. The fields there must have had FindClear.
func (f *Field) IsClear(pos geom.MapPoint) bool {
	return f.hasAllSpots(pos, func(there *Field) *Bitboard { return &there.Clear })
}

// hasAllSpots reports whether a bitboard has each spot that a position lies between.
func (f *Field) hasAllSpots(pos geom.MapPoint, of func(*Field) *Bitboard) bool {
	first, _ := move.Corners(pos)
	for p := range (geom.Box{Corner: first, Size: geom.Offset{X: geom.TileSize, Y: geom.TileSize}}).Tiles() {
		cell, tile := p.Locate()
		if there := f.At(cell); there == nil || !of(there).Has(tile) {
			return false
		}
	}
	return true
}

// HalfStep returns where a key takes a body that is on the grid of half tiles: half a tile on, or over a ledge. It
// reports false if the body cannot move that way.
func (f *Field) HalfStep(pos geom.MapPoint, dir geom.Dir) (next geom.MapPoint, ok bool) {
	if move.CanStep(f, pos, dir) {
		return pos.Add(dir.Step().Times(geom.HalfTile)), true
	}
	return move.Hop(f, pos, dir)
}

// WaysOut yields the positions that a player who arrives in a wall can move to, and whether each is clear of walls. It
// searches no further from a clear position.
func (f *Field) WaysOut(arrival geom.Point) iter.Seq2[geom.MapPoint, bool] {
	return func(yield func(geom.MapPoint, bool) bool) {
		var room [32]geom.MapPoint // This saves allocating. A body in a wall can enter no new wall, so it has few positions.
		seen := append(room[:0], Snap(arrival.On(f.Cell)))
		for i := 0; i < len(seen); i++ {
			pos := seen[i]
			isClear := f.IsClear(pos)
			if !yield(pos, isClear) {
				return
			}
			if isClear {
				continue
			}
			for _, dir := range geom.Dirs() {
				if next, ok := f.HalfStep(pos, dir); ok && !slices.Contains(seen, next) {
					seen = append(seen, next)
				}
			}
		}
	}
}
