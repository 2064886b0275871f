package world

import (
	"iter"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/links"
)

// Area is all that can be walked without a warp: a gmap, or one plain level in cell 0, 0.
// Two Areas are equal if they are the same ground.
type Area struct {
	gmap   *Map
	layout *level.Map
	plain  *Level
}

// Area is the area that the level is part of, and its cell there.
func (l *Level) Area() (Area, geom.Cell) {
	if l.Map != nil && l.Map.Layout != nil {
		return Area{gmap: l.Map, layout: l.Map.Layout}, l.Cell
	}
	return Area{plain: l}, geom.Cell{}
}

// IsMap reports whether the area is a gmap.
func (a *Area) IsMap() bool { return a.gmap != nil }

// Size is the area's extent in pixels.
func (a *Area) Size() geom.Offset {
	if a.gmap == nil {
		return geom.Offset{X: geom.LevelSize, Y: geom.LevelSize}
	}
	return geom.Offset{X: geom.Px(a.layout.Width) * geom.LevelSize, Y: geom.Px(a.layout.Height) * geom.LevelSize}
}

// NameAt is the name of the level in a cell, arrived or not, or "" if there is none.
func (a *Area) NameAt(cell geom.Cell) text.Name {
	if a.gmap != nil {
		return a.layout.At(cell)
	}
	if l := a.At(cell); l != nil {
		return l.Name
	}
	return ""
}

// At is the level in a cell if its board has arrived, and otherwise nil.
func (a *Area) At(cell geom.Cell) *Level {
	var l *Level
	if a.gmap == nil && cell == (geom.Cell{}) {
		l = a.plain
	} else if a.gmap != nil && a.gmap.Layout == a.layout {
		l = a.gmap.at(cell)
	}
	if !l.Arrived() {
		return nil
	}
	return l
}

// TypeAt is the type of the tile under a point. An occupied tile is a wall.
func (a *Area) TypeAt(p geom.MapPoint) level.TileType {
	cell, tile := p.Locate()
	switch l := a.At(cell); {
	case l == nil:
		return level.NoBoard
	case l.isOccupied(tile):
		return level.Wall
	default:
		return l.TypeAt(tile)
	}
}

// LevelsAround yields the levels that have arrived in a cell and the eight round it.
func (a *Area) LevelsAround(cell geom.Cell) iter.Seq[*Level] {
	return func(yield func(*Level) bool) {
		for near := range cell.Around() {
			if l := a.At(near); l != nil && !yield(l) {
				return
			}
		}
	}
}

// LinksIn is the links of the level in a cell.
func (a *Area) LinksIn(cell geom.Cell) *links.Set {
	if l := a.At(cell); l != nil {
		return &l.Links
	}
	return nil
}
