package sim

import (
	"lintel/internal/base/geom"
)

// beside returns the corner of a box of a size that lies against the middle of one side of another box.
func beside(box geom.Box, size geom.Offset, dir geom.Dir) geom.MapPoint {
	centred := geom.Offset{X: (box.Size.X - size.X) / 2, Y: (box.Size.Y - size.Y) / 2}
	// Packets round positions down, which must not bring the new box back inside the other.
	const spare = geom.HalfTile - 1
	return box.Corner.Add([...]geom.Offset{
		geom.Up:    {X: centred.X, Y: -size.Y},
		geom.Left:  {X: -size.X, Y: centred.Y},
		geom.Down:  {X: centred.X, Y: box.Size.Y + spare},
		geom.Right: {X: box.Size.X + spare, Y: centred.Y},
	}[dir])
}

// MuzzleOutside returns where an NPC's shot starts. That is clear of the NPC's box, since other clients do not know
// whose shot it is and would let it hit the NPC.
func MuzzleOutside(box geom.Box, dir geom.Dir) geom.MapPoint {
	if dir == geom.Up || dir == geom.Down {
		return beside(box, geom.Offset{X: shotWidth, Y: thingSize}, dir)
	}
	return beside(box, geom.Offset{X: thingSize, Y: shotWidth}, dir)
}
