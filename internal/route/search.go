package route

import (
	"math"

	"lintel/internal/base/geom"
	"lintel/internal/level"
)

// A search walks one level at a time: from all the arrivals that it has for the level, to all the spots that they lead
// to sooner than was known. It takes first the levels that seem nearest to the goal, by the number of doors and seams
// that are left. That finds some route soon. It then goes on for a while, to find a quicker one.

const (
	// crossingCost is what each door or seam that is left is guessed to cost. It is more than crossing a level takes, so
	// that the search heads for the goal rather than widening.
	crossingCost paces = 80
	// patience is how many more levels are walked once a route has been found. If the search ends sooner, as it does in a
	// world of that size, its route is the quickest that there is.
	patience = 120
)

// Query is a question for the finder.
type Query struct {
	From level.Place
	// Held is the keys that the player has held since they arrived. A door under their feelers is muted.
	Held   geom.DirSet
	Goal   Goal
	Player Abilities
	// Nearby keeps the route to the player's area, and to what is not barred. It then takes no door but Goal.Through.
	Nearby bool
}

// Search is the finding of one route. It can be spread over several frames.
type Search struct {
	world *World
	query Query
	aim   aim
	// visits has the sites that the search has come to, and order has them as they came.
	visits map[*site]*visit
	order  []*visit
	// waiting has the visits that have arrivals to walk from.
	waiting queue[*visit]
	// best is the best way to the goal so far, and left is how many more levels may be walked to better it.
	best ending
	left int
	// nearest is the least distance from the goal of any site that has been walked.
	nearest int32

	// These are working space for walking a level.
	seeds   queue[seed]
	strides []stride
}

// Find returns the quickest route. If all routes are barred, it returns the one with the fewest bars. The error is a
// *NoWay.
func (w *World) Find(query Query) (*Route, error) {
	s := w.Search(query)
	s.Advance(math.MaxInt)
	return s.Result()
}

// Search begins to look for a route. Call Advance until the search has ended.
func (w *World) Search(query Query) *Search {
	s := w.newSearch(query)
	s.aim = w.aimAt(query)
	s.begin(query.From, query.Held)
	return s
}

func (w *World) newSearch(query Query) *Search {
	w.setMount(query.Player.Mount)
	s := &Search{world: w, query: query, visits: map[*site]*visit{}, left: patience, nearest: math.MaxInt32}
	s.best.time = never
	return s
}

func (s *Search) begin(from level.Place, held geom.DirSet) {
	if start := s.world.byName[from.Level.Key()]; start.isKnown() {
		s.send(leg{stride: &stride{to: start, pos: from.Pos, keys: held}, isStart: true})
	}
}

// Advance walks up to some number of levels, each of which takes some tens of microseconds. It reports whether the
// search has ended.
func (s *Search) Advance(levels int) (ended bool) {
	for levels > 0 && !s.waiting.isEmpty() && s.left > 0 {
		v := s.waiting.pop()
		soonest := v.soonest
		if soonest == never || soonest > s.best.time {
			continue
		}
		if !s.walk(v) {
			continue
		}
		levels--
		s.spendPatience(v, soonest)
	}
	return s.waiting.isEmpty() || s.left <= 0
}

// spendPatience counts a level that has been walked against the search's patience, if it could only have made the
// answer a little better. The search never stops while a way with fewer bars may still be found.
func (s *Search) spendPatience(v *visit, time paces) {
	distance := s.aim.distanceOf(v.site)
	switch {
	case s.best.time != never && time.bars() >= s.best.time.bars():
		s.left--
	case s.aim.isHopeless && distance < s.nearest: // What is left to find is how near the player can get.
		s.nearest = distance
		s.left = patience
	case s.aim.isHopeless:
		s.left--
	}
}

// Result returns the route of a search that has ended. The error is a *NoWay.
func (s *Search) Result() (*Route, error) {
	if s.best.time == never {
		return nil, s.explain()
	}
	return s.trace(s.best), nil
}

// send hands a leg to the level that it ends in, to be walked from later.
func (s *Search) send(l leg) {
	if d := l.door; d != nil {
		if s.query.Nearby {
			s.offerThrough(l)
			return
		}
		l = s.barIfShut(l)
	}
	if !s.canAfford(l.time) {
		return
	}
	if !l.to.isKnown() {
		s.offerUnknown(l)
		return
	}
	distance := s.aim.distanceOf(l.to)
	if distance == unconnected {
		return
	}
	v := s.visitTo(l.to)
	v.arrivals = append(v.arrivals, l)
	if l.time < v.soonest {
		v.soonest = l.time
		guess := min(int64(distance)*int64(crossingCost), int64(barCost/2))
		s.waiting.push(int64(l.time)+guess, v)
	}
}

func (s *Search) barIfShut(l leg) leg {
	if len(s.world.shut) == 0 {
		return l
	}
	if why, isShut := s.world.shut[l.door.key()]; isShut {
		barred := *l.stride
		barred.barBy(&bar{door: l.door, why: why})
		l.time += barred.cost - l.cost
		l.stride = &barred
	}
	return l
}

func (s *Search) visitTo(to *site) *visit {
	v := s.visits[to]
	if v == nil {
		v = &visit{site: to, soonest: never}
		s.visits[to] = v
		s.order = append(s.order, v)
	}
	return v
}
