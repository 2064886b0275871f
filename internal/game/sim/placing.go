package sim

import (
	"lintel/internal/base/geom"
)

// beside is the corner of a box of a size that is against the middle of one side of another.
func beside(box geom.Box, size geom.Offset, dir geom.Dir) geom.MapPoint {
	centred := geom.Offset{X: (box.Size.X - size.X) / 2, Y: (box.Size.Y - size.Y) / 2}
	// Packets round positions down, which must not bring it back inside.
	const spare = geom.HalfTile - 1
	return box.Corner.Add([...]geom.Offset{
		geom.Up:    {X: centred.X, Y: -size.Y},
		geom.Left:  {X: -size.X, Y: centred.Y},
		geom.Down:  {X: centred.X, Y: box.Size.Y + spare},
		geom.Right: {X: box.Size.X + spare, Y: centred.Y},
	}[dir])
}

// MuzzleOutside is where an NPC's shot starts. Other clients do not know whose it is, so it must be clear of its box.
func MuzzleOutside(box geom.Box, dir geom.Dir) geom.MapPoint {
	if dir == geom.Up || dir == geom.Down {
		return beside(box, geom.Offset{X: shotWidth, Y: thingSize}, dir)
	}
	return beside(box, geom.Offset{X: thingSize, Y: shotWidth}, dir)
}
