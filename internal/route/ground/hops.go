package ground

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/move"
)

// Hop is a jump over a ledge, or round a narrow bend.
type Hop struct{ From, To geom.MapPoint }

// attempts is a set of hops that have been tried, by their direction and the half tile that they start from. It reaches
// a margin beyond the level's edges.
type attempts [halvesAcross][halvesAcross]geom.DirSet

const (
	halvesMargin = 8
	halvesAcross = 2*geom.LevelTiles + 2*halvesMargin
)

// add reports whether an attempt is new.
func (a *attempts) add(from geom.Point, dir geom.Dir) bool {
	dirs := &a[from.Y/geom.HalfTile+halvesMargin][from.X/geom.HalfTile+halvesMargin]
	isNew := !dirs.Has(dir)
	*dirs |= geom.SetOf(dir)
	return isNew
}

// hopsOffLedges finds the jumps over the level's ledges, by trying each ledge from every side.
func (f *Field) hopsOffLedges() []Hop {
	var hops []Hop
	var tried attempts // Neighbouring ledge tiles give the same places to hop from.
	for ledge := range f.Ledges.Tiles() {
		for _, dir := range geom.Dirs() {
			// From a body centred on the ledge, back off until it is flush, and then try along it.
			centred := PositionAt(ledge, f.Cell).Add(geom.Offset{X: -geom.HalfTile, Y: -geom.HalfTile})
			flush := centred.Add(dir.Step().Times(-3 * geom.HalfTile))
			for along := geom.Px(-2); along <= 2; along++ {
				from := flush.Add(dir.Sideways()[0].Step().Times(along * geom.HalfTile))
				if !tried.add(from.In(f.Cell), dir) || !f.IsClear(from) {
					continue
				}
				if to, ok := move.Hop(f, from, dir); ok {
					hops = append(hops, Hop{from, to})
				}
			}
		}
	}
	return hops
}

// Wedged returns the spots from which a body might hop round a narrow bend: each corner that it can be wedged in,
// unless the tiles beyond the corner are plainly all wall.
func (f *Field) Wedged(d move.Diagonal) (corners Bitboard) {
	open := &f.Clear
	closed := open.Inverse()
	x := int(d.Across.Step().X)
	y := int(d.Along.Step().Y)
	for row := range corners {
		wedged := open[row] &^ open.Beside(row, x) &^ open.Beside(row+y, 0)
		walledIn := closed.Beside(row+y, x) & closed.Beside(row+y, 2*x) & closed.Beside(row+2*y, x)
		corners[row] = wedged &^ walledIn
	}
	return corners
}

// hopsRoundBends finds the slides round the level's narrow bends.
func (f *Field) hopsRoundBends() []Hop {
	var hops []Hop
	for _, d := range move.Diagonals() {
		corners := f.Wedged(d)
		for corner := range corners.Tiles() {
			from := PositionAt(corner, f.Cell)
			if to, ok := move.RoundBend(f, from, d); ok {
				hops = append(hops, Hop{from, to})
			}
		}
	}
	return hops
}
