package ground

import (
	"lintel/internal/base/geom"
	"lintel/internal/base/parallel"
)

// walk is where in a field a player can get to from the known arrivals.
type walk struct {
	// reached is the part of Field.Clear that can be walked to.
	reached Bitboard
	// inWalls has the positions, partly in a wall, that are passed on the way out from an arrival.
	inWalls map[geom.MapPoint]bool
	// entered is set if any walk gets into the field.
	entered bool
	hops    []Hop
	queued  bool
}

// Flood spreads walks from arrivals. It finds where they can get to, but neither the way there nor how long it takes.
type Flood struct{ queue []*Field }

// NewFlood works out where the body fits and where it can hop in some fields, which include all their neighbours.
func NewFlood(fields []*Field) *Flood {
	parallel.Each(len(fields), func(i int) {
		fields[i].walk = &walk{}
		fields[i].FindClear()
	})
	hops := make([][]Hop, len(fields))
	parallel.Each(len(fields), func(i int) { hops[i] = append(fields[i].hopsOffLedges(), fields[i].hopsRoundBends()...) })
	for i, field := range fields {
		for _, h := range hops[i] {
			start := field.Under(h.From)
			start.walk.hops = append(start.walk.hops, h)
		}
	}
	return &Flood{}
}

// Hops lists the hops that start in a field of a flood.
func (f *Field) Hops() []Hop { return f.walk.hops }

// IsEntered reports whether any walk of a flood gets into the field.
func (f *Field) IsEntered() bool { return f.walk.entered }

// IsReached reports whether a walk of a flood gets to a position on the grid of half tiles.
func (f *Field) IsReached(pos geom.MapPoint) bool {
	if f.hasAllSpots(pos, func(there *Field) *Bitboard { return &there.walk.reached }) {
		return true
	}
	there := f.Under(pos)
	return there != nil && len(there.walk.inWalls) > 0 && there.walk.inWalls[pos]
}

// Arrive starts a walk at a position in a field.
func (fl *Flood) Arrive(f *Field, arrival geom.Point) {
	f.walk.entered = true
	for pos, isClear := range f.WaysOut(arrival) {
		if isClear {
			fl.Reach(f, pos)
		} else if there := f.Under(pos); there != nil {
			if there.walk.inWalls == nil {
				there.walk.inWalls = map[geom.MapPoint]bool{}
			}
			there.walk.inWalls[pos] = true
		}
	}
}

// ArriveAnywhere starts a walk at every clear spot of a field.
func (fl *Flood) ArriveAnywhere(f *Field) {
	f.walk.entered = true
	for y, row := range f.Clear {
		fl.add(f, y, row)
	}
}

// Reach starts a walk at a position that is clear of walls.
func (fl *Flood) Reach(f *Field, clearPos geom.MapPoint) {
	cell, spot, _ := SpotAt(clearPos)
	fl.add(f.At(cell), spot.Y, 1<<spot.X)
}

// add marks spots in row y as reached, if they are clear, and queues the field if any of them is new.
func (fl *Flood) add(f *Field, y int, spots uint64) {
	if f == nil {
		return
	}
	spots &= f.Clear[y] &^ f.walk.reached[y]
	if spots == 0 {
		return
	}
	f.walk.reached[y] |= spots
	f.walk.entered = true
	if !f.walk.queued {
		f.walk.queued = true
		fl.queue = append(fl.queue, f)
	}
}

// Spread continues all walks until nothing more is reached.
func (fl *Flood) Spread() {
	for len(fl.queue) > 0 {
		f := fl.queue[0]
		fl.queue = fl.queue[1:]
		f.fill()
		f.walk.queued = false
		fl.crossSeams(f)
		for _, h := range f.walk.hops {
			if f.IsReached(h.From) {
				fl.Reach(f, h.To)
			}
		}
	}
}

// fill sweeps down and up the field until nothing more is reached.
func (f *Field) fill() {
	open := &f.Clear
	reached := &f.walk.reached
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

func (fl *Flood) crossSeams(f *Field) {
	const last = geom.LevelTiles - 1
	if f.Segment == nil {
		return
	}
	reached := &f.walk.reached
	fl.add(f.At(f.Cell.Next(geom.Up)), last, reached[0])
	fl.add(f.At(f.Cell.Next(geom.Down)), 0, reached[last])
	left := f.At(f.Cell.Next(geom.Left))
	right := f.At(f.Cell.Next(geom.Right))
	for y, row := range reached {
		fl.add(left, y, row<<last)
		fl.add(right, y, row>>last)
	}
}
