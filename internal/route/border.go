package route

import (
	"iter"
	"math/bits"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/links"
	"lintel/internal/route/ground"
)

// border is the spots from which one key takes the player over a seam, or through a link that nothing guards. An edge
// of a level has dozens, and a search crosses few of the borders that it comes to. So the strides are not worked out
// until it does.
type border struct {
	of  *ways
	dir geom.Dir
	// door is nil for a seam.
	door *door
	to   *site
	// within holds the spots. Which of them belong to the border is in ways.overSeam or ways.throughLink.
	within geom.Rect
	// landings caches what comes of crossing from each spot. It is valid while the destination's ways are landsIn.
	landings []landing
	landsIn  *ways
}

// landing is what comes of crossing a border from one spot.
type landing struct {
	listedMove
	// isPlain is set if the player then gets to a spot with no choice to make. whole is the cost of all the way there.
	isPlain bool
	spot    geom.Tile
	whole   paces
}

// crossing is a border that a search has come to.
type crossing struct {
	from *visit
	*border
}

// listBorders lists the borders for one key.
func (w *ways) listBorders(dir geom.Dir, fits *ground.Bitboard, key *keySpots) {
	linked := key.touches
	linked.AddAll(&key.touchesNext)
	linked.KeepOnly(fits)
	linked.RemoveAll(&w.special[dir])
	w.throughLink[dir] = linked

	if next := w.siteAt(w.cell.Next(dir)); next != nil {
		w.overSeam[dir].AddRect(rimOf(dir))
		w.overSeam[dir].KeepOnly(&key.plain)
		w.addBorder(border{dir: dir, to: next, within: rimOf(dir)})
	}
	for _, row := range w.around {
		for _, s := range row {
			if s != nil {
				w.listLinkBorders(dir, s)
			}
		}
	}
}

// listLinkBorders lists the borders for one key and the links of a site, which may be a neighbour.
func (w *ways) listLinkBorders(dir geom.Dir, holder *site) {
	tip, root := feelerTiles(dir)
	tipNext := nextSpot(tip, dir.Step())
	origin := holder.level.Cell.Origin().In(w.cell).Tile()
	for _, link := range holder.firingLinks() {
		// These are the spots from which the feeler is on the link, now or a tile later.
		spots := link.rect
		spots.X += origin.X - max(root.X, tipNext.X)
		spots.Y += origin.Y - max(root.Y, tipNext.Y)
		spots.W += max(root.X-tipNext.X, tipNext.X-root.X)
		spots.H += max(root.Y-tipNext.Y, tipNext.Y-root.Y)
		spots = spots.Clip()
		if !spots.Empty() {
			d := w.doorOf(holder, link.Link)
			w.addBorder(border{dir: dir, door: d, to: d.to, within: spots})
		}
	}
}

func (w *ways) addBorder(b border) {
	b.of = w
	for range b.spots() {
		w.borders = append(w.borders, b)
		return
	}
}

// rimOf returns the spots from which a step in a direction leaves the level.
func rimOf(dir geom.Dir) geom.Rect {
	const side = geom.LevelTiles
	return [...]geom.Rect{
		geom.Up:    {W: side, H: 1},
		geom.Left:  {W: 1, H: side},
		geom.Down:  {Y: side - 1, W: side, H: 1},
		geom.Right: {X: side - 1, W: 1, H: side},
	}[dir]
}

// feelerTiles returns the tiles that a key's feeler is on, counted from the player's spot.
func feelerTiles(dir geom.Dir) (tip, root geom.Tile) {
	origin := ground.PositionAt(geom.Tile{}, geom.Cell{}).In(geom.Cell{})
	tipOffset, rootOffset := links.Feeler(dir)
	return origin.Add(tipOffset).Tile(), origin.Add(rootOffset).Tile()
}

// spots yields the spots from which the border may be crossed.
func (b *border) spots() iter.Seq[geom.Tile] {
	all := &b.of.throughLink[b.dir]
	if b.door == nil {
		all = &b.of.overSeam[b.dir]
	}
	return func(yield func(geom.Tile) bool) {
		columns := uint64(1<<b.within.W-1) << b.within.X
		for y := b.within.Y; y < b.within.Y+b.within.H; y++ {
			for row := all[y] & columns; row != 0; row &= row - 1 {
				if !yield(geom.Tile{X: bits.TrailingZeros64(row), Y: y}) {
					return
				}
			}
		}
	}
}

// strideFrom returns the stride that crosses the border from one of its spots. It reports false if a wall stops the
// player first, or if another link fires.
func (b *border) strideFrom(spot geom.Tile) (stride, bool) {
	w := b.of
	pos := ground.PositionAt(spot, w.cell)
	next := pos.Add(b.dir.Step().Times(geom.TileSize))
	if b.door == nil {
		return stride{to: b.to, pos: next.In(b.to.level.Cell), cost: 1, keys: geom.SetOf(b.dir)}, true
	}
	if !w.touchesLink[b.dir].Has(spot) {
		ahead := nextSpot(spot, b.dir.Step())
		isPlainlyClear := ahead.OnBoard() && w.field.Clear.Has(ahead)
		if !isPlainlyClear && !move.CanStep(w.field, pos, b.dir) {
			return stride{}, false
		}
		pos = next
	}
	through, fires := w.linkAt(pos, b.dir, nil)
	return through, fires && through.door == b.door
}

// approachBorders queues the borders that a walk has got to at some new spots.
func (s *Search) approachBorders(v *visit, reached *ground.Bitboard) {
	for i := range v.ways.borders {
		b := &v.ways.borders[i]
		soonest := crossing{v, b}.soonestOf(reached)
		switch {
		case soonest == never || !s.canAfford(soonest):
		case b.door != nil && (s.query.Nearby || b.door.shut != nil) || !b.to.isKnown():
			s.sendAll(crossing{v, b})
		case s.aim.distanceOf(b.to) != unconnected:
			s.queueCrossing(crossing{v, b}, soonest)
		}
	}
}

// soonestOf returns the least time of the border's spots, or of those of them that a bitboard has.
func (c crossing) soonestOf(spots *ground.Bitboard) paces {
	soonest := never
	for spot := range c.spots() {
		if spots == nil || spots.Has(spot) {
			soonest = min(soonest, c.from.times.at(spot))
		}
	}
	return soonest
}

// sendAll sends a leg from each spot of a border that has been got to.
func (s *Search) sendAll(c crossing) {
	for spot := range c.spots() {
		if c.from.times.at(spot) == never {
			continue
		}
		if by, ok := c.strideFrom(spot); ok {
			s.send(c.from.legFrom(spot, new(by)))
		}
	}
}

// landingsIn lists what comes of crossing the border into a level.
func (b *border) landingsIn(beyond *ways) []landing {
	if b.landsIn == beyond {
		return b.landings
	}
	b.landsIn = beyond
	spots := slices.Collect(b.spots())
	b.landings = make([]landing, 0, len(spots))
	for _, from := range spots {
		if by, ok := b.strideFrom(from); ok {
			to, rest, isPlain := beyond.plainLanding(&by)
			b.landings = append(b.landings, landing{listedMove{from, by}, isPlain, to, by.cost + rest})
		}
	}
	return b.landings
}

// cross lands the player in a level from each spot of a border that has been got to. A plain landing needs no leg of
// its own, unless the arrival itself matters.
func (s *Search) cross(v *visit, c crossing) {
	arrivalMatters := c.door != nil && (v.ways.hasWarpsOnArrival || v.site == s.aim.site)
	hasShortcut := false
	landings := c.landingsIn(v.ways)
	for i := range landings {
		l := &landings[i]
		time := c.from.times.at(l.from)
		switch {
		case time == never || !s.canAfford(time):
		case !l.isPlain || arrivalMatters:
			s.land(v, c.from.legFrom(l.from, &l.stride))
		case time+l.whole < v.times.at(l.spot):
			next := seed{spot: l.spot, time: time + l.whole, from: c.from, landing: l}
			hasShortcut = !s.queueSeed(v, next, c.from.detourTo(l.from)) || hasShortcut
		}
	}
	if hasShortcut {
		s.shortCrossings = append(s.shortCrossings, c)
	}
}

// plainLanding returns the spot that a stride into the level leads to with no choice to make, and the cost of the rest
// of the way there. That is so over a seam. It is also so after most edge links, which put the player in the middle of
// a plain move.
func (w *ways) plainLanding(by *stride) (spot geom.Tile, rest paces, ok bool) {
	pos := by.pos.On(w.cell)
	if by.door == nil {
		cell, spot, exact := ground.SpotAt(pos)
		return spot, 0, exact && cell == w.cell
	}
	for _, dir := range geom.Dirs() {
		if by.keys != geom.SetOf(dir) {
			continue
		}
		cell, behind, exact := ground.SpotAt(pos)
		if !exact {
			cell, behind, exact = ground.SpotAt(pos.Add(dir.Step().Times(-geom.HalfTile)))
			rest = 1
		}
		ok = exact && cell == w.cell && w.plain.allows(behind, dir.Step()) && w.field.Clear.Has(behind)
		return nextSpot(behind, dir.Step().Times(geom.Px(rest))), rest, ok
	}
	return spot, 0, false
}
