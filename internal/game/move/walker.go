package move

import (
	"slices"

	"lintel/internal/base/geom"
)

const (
	// speed is in pixels a second, on each held axis.
	speed = 10 * geom.TileSize
	// TicksPerTile is how long walking one tile takes.
	TicksPerTile = geom.Second * geom.Ticks(geom.TileSize) / geom.Ticks(speed)

	// hopDelay is how long a walker pushes against a ledge before hopping off it.
	hopDelay = geom.Second / 2
	// bendDelay is how long a walker pushes into a narrow bend before hopping round it.
	bendDelay = TicksPerTile
	// hopSpeed is in pixels a tick. It divides a tile, so a hop ends exactly on its landing.
	hopSpeed geom.Px = 4
)

// Walker is a body that the direction keys move.
type Walker struct {
	Pos    geom.MapPoint
	Facing geom.Dir
	// Haste is added to the speed of walking, in pixels a second.
	Haste geom.Px

	// remainder is the distance left over from earlier ticks, in sixtieths of a pixel.
	remainder geom.Px
	// pushed is how long the walker has pushed against something while facing it.
	pushed geom.Ticks
	// hop is the whole offset of the current hop, and hopDone is how far the walker has gone along its longer axis. Both
	// are 0 on the ground.
	hop     geom.Offset
	hopDone geom.Px
}

// Put moves the walker at once, which ends a hop.
func (w *Walker) Put(pos geom.MapPoint) {
	*w = Walker{Pos: pos, Facing: w.Facing, remainder: w.remainder}
}

// Hopping reports whether the walker is in the air, and how far through the hop, from 0 to 1.
func (w *Walker) Hopping() (progress float64, hopping bool) {
	if w.HopLength() == 0 {
		return 0, false
	}
	return float64(w.hopDone) / float64(w.HopLength()), true
}

// HopLength returns how far the current hop goes on its longer axis.
func (w *Walker) HopLength() geom.Px { return w.hop.Length() }

// Gait is all that decides where the next ticks of walking take a walker.
type Gait struct {
	pos       geom.MapPoint
	remainder geom.Px
}

// Gait returns the walker's gait.
func (w *Walker) Gait() Gait { return Gait{w.Pos, w.remainder} }

// HopTime returns how long a hop by an offset takes, from the first push with some keys. Two keys hop round a bend.
func HopTime(by geom.Offset, held geom.DirSet) geom.Ticks {
	inTheAir := geom.Ticks(by.Length() / hopSpeed)
	if held&(held-1) != 0 {
		return bendDelay + inTheAir
	}
	return hopDelay + inTheAir
}

// Pushed returns how long the held keys have failed to move the walker.
func (w *Walker) Pushed() geom.Ticks { return w.pushed }

// Step walks for one tick, a pixel at a time so that no tile is skipped.
func (w *Walker) Step(terrain Terrain, solids []Solid, held geom.DirSet) {
	if w.HopLength() > 0 {
		w.continueHop()
		return
	}
	held = held.Net()
	if held == 0 {
		w.remainder = 0
		w.pushed = 0
		return
	}
	w.face(held)
	start := w.Pos
	const onePixel = geom.Px(geom.Second)
	w.remainder += speed + w.Haste
	for w.remainder >= onePixel {
		w.remainder -= onePixel
		w.stepPixel(obstacles{terrain, solids}, held)
	}
	if w.Pos != start {
		w.pushed = 0
		return
	}
	w.pushed++
	if w.pushed >= bendDelay {
		w.tryBend(obstacles{terrain, solids}, held)
	}
	if w.pushed >= hopDelay {
		w.tryHop(terrain, held)
	}
}

// Slide moves the walker by an offset without turning it. Each axis stops at the first thing in the way.
func (w *Walker) Slide(terrain Terrain, solids []Solid, by geom.Offset) {
	o := obstacles{terrain, solids}
	along := func(distance geom.Px, forwards geom.Dir) {
		dir := forwards
		if distance < 0 {
			dir = forwards.Opposite()
		}
		for left := distance.Abs(); left > 0 && o.allows(w.Pos, dir); left-- {
			w.Pos = w.Pos.Add(dir.Step())
		}
	}
	along(by.X, geom.Right)
	along(by.Y, geom.Down)
}

// face turns the walker towards a held key. It keeps the present facing while that key is down, so that adding a second
// key does not turn the figure.
func (w *Walker) face(held geom.DirSet) {
	if held.Has(w.Facing) {
		return
	}
	for dir := range held.Dirs() {
		w.Facing = dir
		w.pushed = 0
		return
	}
}

// stepPixel moves one pixel along each held axis. If only one key is held and the way is blocked, the walker slides
// towards a gap nearby.
func (w *Walker) stepPixel(o obstacles, held geom.DirSet) {
	for dir := range held.Dirs() {
		if o.allows(w.Pos, dir) {
			w.Pos = w.Pos.Add(dir.Step())
		} else if held == geom.SetOf(dir) {
			if side, ok := o.opening(w.Pos, dir); ok {
				w.Pos = w.Pos.Add(side.Step())
			}
		}
	}
}

func (w *Walker) tryHop(terrain Terrain, held geom.DirSet) {
	for dir := range held.Dirs() {
		if landing, ok := Hop(terrain, w.Pos, dir); ok {
			w.Facing = dir
			w.pushed = 0
			w.hop = landing.Sub(w.Pos)
			return
		}
	}
}

func (w *Walker) tryBend(o obstacles, held geom.DirSet) {
	for _, d := range Diagonals() {
		if held != geom.SetOf(d.Across, d.Along) {
			continue
		}
		landing, ok := RoundBend(o.Terrain, w.Pos, d)
		isThere := func(solid Solid) bool { return solid.Overlaps(Body(landing)) }
		if ok && !slices.ContainsFunc(o.solids, isThere) {
			w.pushed = 0
			w.hop = landing.Sub(w.Pos)
		}
	}
}

func (w *Walker) continueHop() {
	length := w.HopLength()
	w.Pos = w.Pos.Add(geom.Offset{X: w.hop.X * hopSpeed / length, Y: w.hop.Y * hopSpeed / length})
	w.hopDone += hopSpeed
	if w.hopDone >= length {
		w.hopDone = 0
		w.hop = geom.Offset{}
	}
}
