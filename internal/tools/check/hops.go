package check

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/move"
)

// hop is a jump over a ledge, or round a narrow bend.
type hop struct{ from, to geom.MapPoint }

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
func (l *Level) hopsOffLedges() []hop {
	var hops []hop
	var tried attempts // Neighbouring ledge tiles give the same places to hop from.
	for ledge := range l.ground.ledges.tiles() {
		for _, dir := range geom.Dirs() {
			// From a body centred on the ledge, back off until it is flush, and then try along it.
			centred := positionAt(ledge, l.Cell).Add(geom.Offset{X: -geom.HalfTile, Y: -geom.HalfTile})
			flush := centred.Add(dir.Step().Times(-3 * geom.HalfTile))
			for along := geom.Px(-2); along <= 2; along++ {
				from := flush.Add(dir.Sideways()[0].Step().Times(along * geom.HalfTile))
				if !tried.add(from.In(l.Cell), dir) || !l.allCorners(from, (*Level).clear) {
					continue
				}
				if to, ok := move.Hop(l, from, dir); ok {
					hops = append(hops, hop{from, to})
				}
			}
		}
	}
	return hops
}

// hopsRoundBends finds the slides round the level's narrow bends. It tries each corner that a body can be wedged in,
// unless the tiles beyond the corner are plainly all wall.
func (l *Level) hopsRoundBends() []hop {
	var hops []hop
	open := l.clear()
	var closed bitboard
	for y, row := range open {
		closed[y] = ^row
	}
	for _, d := range move.Diagonals() {
		x := int(d.Across.Step().X)
		y := int(d.Along.Step().Y)
		var corners bitboard
		for row := range corners {
			wedged := open[row] &^ open.beside(row, x) &^ open.beside(row+y, 0)
			walledIn := closed.beside(row+y, x) & closed.beside(row+y, 2*x) & closed.beside(row+2*y, x)
			corners[row] = wedged &^ walledIn
		}
		for corner := range corners.tiles() {
			from := positionAt(corner, l.Cell)
			if to, ok := move.RoundBend(l, from, d); ok {
				hops = append(hops, hop{from, to})
			}
		}
	}
	return hops
}
