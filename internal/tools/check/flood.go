package check

import (
	"iter"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/parallel"
	"lintel/internal/game/move"
	"lintel/internal/links"
)

// walk is where in a level a player can get to from the known arrivals.
type walk struct {
	// reached is the part of Level.clear that can be walked to.
	reached bitboard
	// inWalls has the positions, partly in a wall, that are passed on the way out from an arrival.
	inWalls map[geom.MapPoint]bool
	// entered is set if any walk gets into the level.
	entered bool
	// canBeJudged is set if the walk can be trusted to cover all that players reach: they arrive from another level, and
	// no script moves them to a place that it computes.
	canBeJudged bool
	// opened has the rectangles whose walls a script can take away.
	opened []geom.Rect
	hops   []hop
	queued bool
}

// flood spreads walks from arrivals. A body that is clear of walls can get wherever a chain of
// clear, tile-aligned positions leads, so most of it is done a row of bits at a time.
type flood struct{ queue []*Level }

func reachedIn(l *Level) *bitboard { return &l.walk.reached }

// reaches reports whether a walk gets to a position on the half-tile grid.
func (l *Level) reaches(pos geom.MapPoint) bool {
	if l.allCorners(pos, reachedIn) {
		return true
	}
	there := l.levelUnder(pos)
	return there != nil && len(there.walk.inWalls) > 0 && there.walk.inWalls[pos]
}

// levelUnder returns the level or segment whose walk records a position. It returns nil beyond the edge of a gmap.
func (l *Level) levelUnder(pos geom.MapPoint) *Level {
	if l.Gmap == nil {
		return l
	}
	return l.at(pos.Add(geom.Offset{X: move.BodyLeft, Y: move.BodyTop}).Cell())
}

// waysOut yields the positions that a player who arrives in a wall can move to, and whether each is clear of walls. It
// searches no further from a clear position.
func (l *Level) waysOut(arrival geom.Point) iter.Seq2[geom.MapPoint, bool] {
	return func(yield func(geom.MapPoint, bool) bool) {
		var room [32]geom.MapPoint // This saves allocating. A body in a wall can enter no new wall, so it has few positions.
		seen := append(room[:0], snap(arrival.On(l.Cell)))
		for i := 0; i < len(seen); i++ {
			pos := seen[i]
			isClear := l.allCorners(pos, (*Level).clear)
			if !yield(pos, isClear) {
				return
			}
			if isClear {
				continue
			}
			for _, dir := range geom.Dirs() {
				next := pos.Add(dir.Step().Times(geom.HalfTile))
				ok := move.CanStep(l, pos, dir)
				if !ok {
					next, ok = move.Hop(l, pos, dir)
				}
				if ok && !slices.Contains(seen, next) {
					seen = append(seen, next)
				}
			}
		}
	}
}

// isStuck reports whether a player who arrives at a position can neither get clear of walls nor touch a link.
func (l *Level) isStuck(arrival geom.Point) bool {
	for pos, isClear := range l.waysOut(arrival) {
		if isClear {
			return false
		}
		for _, dir := range geom.Dirs() {
			if l.touchedLink(pos, dir) != nil {
				return false
			}
		}
	}
	return true
}

// arrive starts a walk at a position in a level.
func (f *flood) arrive(l *Level, arrival geom.Point) {
	l.walk.entered = true
	for pos, isClear := range l.waysOut(arrival) {
		if isClear {
			f.reach(l, pos)
		} else if there := l.levelUnder(pos); there != nil {
			if there.walk.inWalls == nil {
				there.walk.inWalls = map[geom.MapPoint]bool{}
			}
			there.walk.inWalls[pos] = true
		}
	}
}

func (f *flood) arriveAnywhere(l *Level) {
	l.walk.entered = true
	for y, row := range l.clear() {
		f.add(l, y, row)
	}
}

// touchedLink returns the link that fires for a player at pos who holds the key for a direction, or nil.
func (l *Level) touchedLink(pos geom.MapPoint, dir geom.Dir) *links.Link {
	var nothingMuted links.Manager
	touch, _ := nothingMuted.Touch(l, pos, geom.SetOf(dir))
	return touch.Link
}

func (f *flood) reach(l *Level, clearPos geom.MapPoint) {
	corner, _ := move.Corners(clearPos)
	cell, tile := corner.Locate()
	f.add(l.at(cell), tile.Y, 1<<tile.X)
}

// add marks tiles in row y as reached, if they are clear, and queues the level if any of them is new.
func (f *flood) add(l *Level, y int, tiles uint64) {
	if l == nil {
		return
	}
	tiles &= l.clear()[y] &^ l.walk.reached[y]
	if tiles != 0 {
		l.walk.reached[y] |= tiles
		l.walk.entered = true
		f.enqueue(l)
	}
}

func (f *flood) enqueue(l *Level) {
	if l != nil && !l.walk.queued {
		l.walk.queued = true
		f.queue = append(f.queue, l)
	}
}

func (f *flood) spread() {
	for len(f.queue) > 0 {
		l := f.queue[0]
		f.queue = f.queue[1:]
		l.fill()
		l.walk.queued = false
		f.crossSeams(l)
		for _, h := range l.walk.hops {
			if l.reaches(h.from) {
				f.reach(l, h.to)
			}
		}
	}
}

// fill sweeps down and up the level until nothing more is reached.
func (l *Level) fill() {
	open := l.clear()
	reached := &l.walk.reached
	for grew := true; grew; {
		grew = false
		for i := range 2 * geom.LevelTiles {
			y := min(i, 2*geom.LevelTiles-1-i)
			row := (reached[max(y-1, 0)] | reached[y] | reached[min(y+1, geom.LevelTiles-1)]) & open[y]
			for before := uint64(0); row != before; {
				before = row
				row = (row | row<<1 | row>>1) & open[y]
			}
			grew = grew || row != reached[y]
			reached[y] = row
		}
	}
}

func (f *flood) crossSeams(l *Level) {
	const last = geom.LevelTiles - 1
	if l.Gmap == nil {
		return
	}
	reached := &l.walk.reached
	f.add(l.at(l.Cell.Next(geom.Up)), last, reached[0])
	f.add(l.at(l.Cell.Next(geom.Down)), 0, reached[last])
	left := l.at(l.Cell.Next(geom.Left))
	right := l.at(l.Cell.Next(geom.Right))
	for y, row := range reached {
		f.add(left, y, row<<last)
		f.add(right, y, row>>last)
	}
}

// prepareWalks works out where the body fits and where it can hop. Segments must already be placed on their maps.
func prepareWalks(levels []*Level) {
	parallel.Each(len(levels), func(i int) { levels[i].findClear() })
	hops := make([][]hop, len(levels))
	parallel.Each(len(levels), func(i int) { hops[i] = append(levels[i].hopsOffLedges(), levels[i].hopsRoundBends()...) })
	for i, l := range levels {
		for _, h := range hops[i] {
			start := l.levelUnder(h.from)
			start.walk.hops = append(start.walk.hops, h)
		}
	}
}
