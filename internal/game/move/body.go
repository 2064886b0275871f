// Package move walks a body against tiles. The game and the checker share it, so they cannot disagree.
package move

import (
	"lintel/internal/base/geom"
	"lintel/internal/level"
)

// The body is the square of a 48×48 px figure that collides. A player's position is the figure's top-left corner.
const (
	BodyLeft geom.Px = 8
	BodyTop  geom.Px = 16
	BodySize geom.Px = 32

	// easeRange is how far a blocked walker looks sideways for a gap to slide into.
	easeRange geom.Px = 8
	// HopRange is how far a hop off a ledge looks for clear ground.
	HopRange = 8 * geom.TileSize
)

// Terrain gives the type of the tile under any point. Where there is no board, that is level.NoBoard.
type Terrain interface {
	TypeAt(p geom.MapPoint) level.TileType
}

// Corners returns the top-left and the bottom-right pixel of the body of a player at pos.
func Corners(pos geom.MapPoint) (first, last geom.MapPoint) {
	first = pos.Add(geom.Offset{X: BodyLeft, Y: BodyTop})
	return first, first.Add(geom.Offset{X: BodySize - 1, Y: BodySize - 1})
}

// Body returns the box that a player at pos fills.
func Body(pos geom.MapPoint) geom.Box {
	first, _ := Corners(pos)
	return geom.Box{Corner: first, Size: geom.Offset{X: BodySize, Y: BodySize}}
}

// ToCentre returns the offset from a player's position to the middle of the body.
func ToCentre() geom.Offset { return geom.Offset{X: BodyLeft + BodySize/2, Y: BodyTop + BodySize/2} }

// FromCentre returns the offset from the middle of a player's body to their position.
func FromCentre() geom.Offset { return ToCentre().Times(-1) }

// Centre returns the middle of the body of a player at pos.
func Centre(pos geom.MapPoint) geom.MapPoint { return pos.Add(ToCentre()) }

// Clear reports whether the body is on no blocking tile.
func Clear(terrain Terrain, pos geom.MapPoint) bool {
	for p := range Body(pos).Tiles() {
		if terrain.TypeAt(p).Blocks() {
			return false
		}
	}
	return true
}

// CanStep reports whether the body can move one pixel in direction d. Only tiles that the body is not already on can
// block it, so a player who arrives partly in a wall can walk out.
func CanStep(terrain Terrain, pos geom.MapPoint, d geom.Dir) bool {
	blocked, _ := ahead(terrain, pos, d)
	return !blocked
}

// ahead reports whether any tile that a step would newly put the body on blocks, and whether any is a ledge.
func ahead(terrain Terrain, pos geom.MapPoint, d geom.Dir) (blocked, ledge bool) {
	edge := Body(pos.Add(d.Step()))
	switch d { // Keep only the leading edge.
	case geom.Up:
		edge.Size.Y = 1
	case geom.Left:
		edge.Size.X = 1
	case geom.Down:
		edge.Corner.Y = edge.Last().Y
		edge.Size.Y = 1
	case geom.Right:
		edge.Corner.X = edge.Last().X
		edge.Size.X = 1
	}
	before := edge.Corner.Add(d.Opposite().Step())
	sameColumn := before.X.Tile() == edge.Corner.X.Tile()
	sameRow := before.Y.Tile() == edge.Corner.Y.Tile()
	if sameColumn && sameRow { // The edge stays on the tiles that it was on.
		return false, false
	}
	for p := range edge.Tiles() {
		kind := terrain.TypeAt(p)
		if kind == level.NoBoard && isWayBack(terrain, p, d) {
			continue
		}
		blocked = blocked || kind.Blocks()
		ledge = ledge || kind == level.Ledge
	}
	return blocked, ledge
}

// isWayBack reports whether a step to a point off the board also starts off the board, and leads towards a board.
// Without such steps, a body beyond a corner could never walk back on.
func isWayBack(terrain Terrain, to geom.MapPoint, d geom.Dir) bool {
	const farthest = 3 * geom.TileSize
	if terrain.TypeAt(to.Add(d.Opposite().Step())) != level.NoBoard {
		return false
	}
	further := to.Add(d.Step().Times(farthest))
	for _, side := range d.Sideways() {
		if terrain.TypeAt(further.Add(side.Step().Times(farthest))) != level.NoBoard {
			return true
		}
	}
	return false
}

// Hop returns where the body lands if it is against a ledge in direction d and there is clear ground beyond.
func Hop(terrain Terrain, pos geom.MapPoint, d geom.Dir) (landing geom.MapPoint, ok bool) {
	if _, ledge := ahead(terrain, pos, d); !ledge {
		return pos, false
	}
	// A body against a tile is aligned with the grid, so it first comes clear at a whole tile.
	for distance := geom.TileSize; distance <= HopRange; distance += geom.TileSize {
		if landing := pos.Add(d.Step().Times(distance)); Clear(terrain, landing) {
			return landing, true
		}
	}
	return pos, false
}

// Solid is something other than a tile that a body cannot walk into.
type Solid interface {
	// Box returns a rectangle that holds the whole solid.
	Box() geom.Box
	Overlaps(geom.Box) bool
}

// obstacles holds all that can be in a walker's way: the tiles, and solid things such as NPCs.
type obstacles struct {
	Terrain
	solids []Solid
}

// allows reports whether the body can move one pixel in direction d. As with tiles, a solid that the body already
// overlaps does not block it.
func (o obstacles) allows(pos geom.MapPoint, d geom.Dir) bool {
	for _, solid := range o.solids {
		if solid.Overlaps(Body(pos.Add(d.Step()))) && !solid.Overlaps(Body(pos)) {
			return false
		}
	}
	return CanStep(o.Terrain, pos, d)
}

// opening returns the side towards which a blocked body reaches a gap in direction d soonest, within easeRange.
func (o obstacles) opening(pos geom.MapPoint, d geom.Dir) (side geom.Dir, ok bool) {
	nearest := easeRange + 1
	for _, try := range d.Sideways() {
		at := pos
		for distance := geom.Px(1); distance < nearest && o.allows(at, try); distance++ {
			at = at.Add(try.Step())
			if o.allows(at, d) {
				side = try
				nearest = distance
			}
		}
	}
	return side, nearest <= easeRange
}

// ClearSpotNear returns the position nearest to pos at which the body is on whole tiles and clear of walls. If the
// level has no such position, it returns pos.
func ClearSpotNear(terrain Terrain, cell geom.Cell, pos geom.Point) geom.Point {
	best := pos
	nearest := geom.LevelSize * 2
	for tile := range (geom.Rect{W: geom.LevelTiles, H: geom.LevelTiles}).Tiles() {
		spot := tile.Origin().Add(geom.Offset{X: BodyLeft})
		distance := (spot.X - pos.X).Abs() + (spot.Y - pos.Y).Abs()
		if distance < nearest && Clear(terrain, spot.On(cell)) {
			best = spot
			nearest = distance
		}
	}
	return best
}
