package route

import (
	"cmp"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/level"
	"lintel/internal/route/ground"
)

// Graph is a world's routes, boiled down for a page that cannot run the finder. Every chain of its legs can be walked.
// A long door or seam is crossed only in the middle of each open stretch, so a chain may be a little slower than Find's
// route.
type Graph struct{ Stops []Stop }

// Stop is where the player stands just after a door or a seam, or at the start.
type Stop struct {
	level.Place
	Legs []Leg
}

// Leg is the quickest way from a stop to one in another level.
type Leg struct {
	// To is the index of a stop, and Exit is where the player leaves the first stop's level.
	To   int
	Exit geom.Point
	Time geom.Ticks
	// Door is nil for a seam, and Bar is nil if nothing bars the way.
	Door *Door
	Bar  *Bar
}

// stopsPerSweep is how many stops are walked from before what has been worked out for their levels is dropped. That
// bounds the memory.
const stopsPerSweep = 8192

// graphMaker builds a Graph.
type graphMaker struct {
	Graph
	world   *World
	player  Abilities
	numbers map[level.Place]int
	// keys has, for each stop, the keys that the player holds on arriving. They mute a link that the stop is on.
	keys    []geom.DirSet
	hasStop map[*site]bool
	// thinned has the ways whose exits have been thinned out.
	thinned map[*ways]bool
	// walked is how many of the stops have their legs.
	walked int
}

// Graph returns the graph of the whole world for one player. Its first stop is the start, if that is in a known level.
// A level that nothing leads into gets a stop near its middle.
func (w *World) Graph(player Abilities, start level.Place) Graph {
	m := graphMaker{world: w, player: player, numbers: map[level.Place]int{}, hasStop: map[*site]bool{}}
	m.thinned = map[*ways]bool{}
	w.setPlayer(player)
	defer w.forgetWays() // They have been thinned out.
	if s := w.byName[keyOf(start.Level)]; s.isKnown() {
		m.numberOf(s, start.Pos, 0)
		m.walkNewStops()
	}
	fewestEntriesFirst := slices.Clone(w.sites)
	slices.SortStableFunc(fewestEntriesFirst, func(a, b *site) int { return len(a.entries) - len(b.entries) })
	for _, s := range fewestEntriesFirst {
		if s.isKnown() && !m.hasStop[s] {
			m.numberOf(s, move.ClearSpotNear(s.walls(), s.level.Cell, level.Middle()), 0)
			m.walkNewStops()
		}
	}
	return m.Graph
}

// numberOf returns the index of the stop at a position. It adds the stop if it is new.
func (m *graphMaker) numberOf(s *site, pos geom.Point, keys geom.DirSet) int {
	place := level.Place{Level: s.name, Pos: pos}
	number, exists := m.numbers[place]
	if !exists {
		number = len(m.Stops)
		m.numbers[place] = number
		m.hasStop[s] = true
		m.keys = append(m.keys, keys)
		m.Stops = append(m.Stops, Stop{Place: place})
	}
	return number
}

func (m *graphMaker) walkNewStops() {
	for ; m.walked < len(m.Stops); m.walked++ {
		legs := m.legsFrom(m.Stops[m.walked].Place, m.keys[m.walked])
		m.Stops[m.walked].Legs = legs
		if m.walked%stopsPerSweep == stopsPerSweep-1 {
			m.world.forgetWays()
			clear(m.thinned)
		}
	}
}

// legsFrom walks the one level that a place is in, and lists the ways on from it.
func (m *graphMaker) legsFrom(from level.Place, keys geom.DirSet) (legs []Leg) {
	s := m.world.newSearch(Query{Player: m.player})
	arrival := stride{to: m.world.siteFor(from.Level), pos: from.Pos, keys: keys, door: &door{}}
	s.send(leg{stride: &arrival})
	here := s.order[0]
	m.thinOut(here.site.prepared())
	s.bars = mostCost.bars()
	for len(here.arrivals) > 0 {
		s.walk(here)
	}
	for _, there := range s.order[1:] {
		for _, l := range middlesOfRuns(there.arrivals) {
			next := Leg{To: m.numberOf(there.site, l.pos, l.keys), Exit: l.exit(from.Pos), Time: l.time.ticks()}
			if l.door != nil {
				next.Door = &l.door.Door
			}
			if l.time.bars() > 0 {
				next.Bar = s.trace(ending{leg: &l}).FirstBar()
			}
			legs = append(legs, next)
		}
	}
	return legs
}

// thinOut replaces a level's borders with one move for each stretch of spots that lie side by side and lead to places
// side by side. That saves following all of them from every stop.
func (m *graphMaker) thinOut(w *ways) {
	if m.thinned[w] {
		return
	}
	m.thinned[w] = true
	// depth is where an exit lies on the axis that its key moves along.
	depth := func(e listedMove) int {
		if e.keys.Has(geom.Up) || e.keys.Has(geom.Down) {
			return e.from.Y
		}
		return e.from.X
	}
	var exits []listedMove
	for _, b := range w.borders {
		for spot := range b.spots() {
			if by, ok := b.strideFrom(spot); ok {
				exits = append(exits, listedMove{spot, by})
			}
		}
	}
	w.borders = nil
	slices.SortStableFunc(exits, func(a, b listedMove) int { return cmp.Or(int(a.keys)-int(b.keys), depth(a)-depth(b)) })
	exits = middles(exits, func(a, b listedMove) bool {
		isBeside := a.from.Origin().Sub(b.from.Origin()).Length() == geom.TileSize && depth(a) == depth(b)
		return isBeside && a.door == b.door && a.adjoins(&b.stride) && a.isInWall() == b.isInWall()
	})
	w.turns = append(w.turns, exits...)
}

// middles returns the middle item of each run in a list. Two neighbours are in one run if they are joined.
func middles[T any](list []T, areJoined func(a, b T) bool) (found []T) {
	first := 0
	for i, item := range list {
		if i+1 == len(list) || !areJoined(item, list[i+1]) {
			found = append(found, list[(first+i)/2])
			first = i + 1
		}
	}
	return found
}

func (s *stride) adjoins(other *stride) bool {
	return s.keys == other.keys && s.to == other.to && s.pos.Sub(other.pos).Length() <= geom.TileSize
}

func (s *stride) isInWall() bool {
	return s.to.isKnown() && !move.Clear(s.to.walls(), s.pos.On(s.to.level.Cell))
}

// middlesOfRuns picks, of some legs into one level, one for each stretch of a door or a seam. Arrivals in a wall count
// only if there are no others.
func middlesOfRuns(legs []leg) []leg {
	slices.SortStableFunc(legs, func(a, b leg) int {
		return cmp.Or(
			cmp.Compare(a.keys, b.keys),
			cmp.Compare(a.pos.Y, b.pos.Y),
			cmp.Compare(a.pos.X, b.pos.X),
			cmp.Compare(a.time, b.time),
		)
	})
	legs = slices.CompactFunc(legs, func(a, b leg) bool { return a.pos == b.pos && a.keys == b.keys })
	if free := slices.DeleteFunc(slices.Clone(legs), leg.isInWall); len(free) > 0 {
		legs = free
	}
	return middles(legs, func(a, b leg) bool { return a.adjoins(b.stride) && a.time.bars() == b.time.bars() })
}

// exit returns where a leg starts, in the level that it leaves. If it starts at no spot, that is where the player came
// in.
func (l leg) exit(entrance geom.Point) geom.Point {
	for l.from == nil && l.after != nil {
		l = *l.after
	}
	if l.from == nil {
		return entrance
	}
	return ground.PositionAt(l.start, geom.Cell{}).In(geom.Cell{})
}
