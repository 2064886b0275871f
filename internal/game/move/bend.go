package move

import "lintel/internal/base/geom"

// Diagonal is two directions that are held together.
type Diagonal struct{ Across, Along geom.Dir }

// Diagonals returns the four diagonals.
func Diagonals() [4]Diagonal {
	return [...]Diagonal{{geom.Left, geom.Up}, {geom.Right, geom.Up}, {geom.Left, geom.Down}, {geom.Right, geom.Down}}
}

// RoundBend returns where a body that is wedged in a narrow bend lands when it hops round the bend. Some real caves
// have such a bend on their only way on, and a square body could not otherwise pass. The landing adjoins or overlaps
// where the body is, so no wall is crossed.
func RoundBend(terrain Terrain, pos geom.MapPoint, d Diagonal) (landing geom.MapPoint, ok bool) {
	if CanStep(terrain, pos, d.Across) || CanStep(terrain, pos, d.Along) || !Clear(terrain, pos) {
		return pos, false
	}
	across := d.Across.Step().Times(geom.TileSize)
	along := d.Along.Step().Times(geom.TileSize)
	nearest := pos.Add(across).Add(along)
	for _, landing := range [...]geom.MapPoint{nearest, nearest.Add(across), nearest.Add(along)} {
		if Clear(terrain, landing) {
			return landing, true
		}
	}
	return pos, false
}
