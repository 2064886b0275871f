package route

import (
	"math"

	"lintel/internal/base/geom"
	"lintel/internal/level"
)

// A search walks one level at a time, from the arrivals that it has for the level to all the spots that they lead to.
// It takes first the levels that seem nearest to the goal, by the number of doors and seams that are left, and it walks
// no spot twice. That finds some route soon, if there is one. The search then goes on for a while to find a quicker
// one, and now walks a spot again if it can be got to sooner.
//
// It passes a bar only when it has been everywhere that fewer bars allow.

const (
	// crossingCost is what each door or seam that is left is guessed to cost. It is more than crossing a level takes, so
	// that the search heads for the goal rather than widening.
	crossingCost paces = 80
	// patience is how many more levels are walked once a route has been found, and longPatience is the same for a thorough
	// search. If the search ends sooner, as it does in a small world, its route is the quickest that there is.
	patience     = 50
	longPatience = 3000
	// batch is how many waiting legs are sent on in about the time that walking a level takes.
	batch = 128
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
	// Thorough spends about a tenth of a second on making the route quicker, in place of a few milliseconds.
	Thorough bool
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
	// bars is how many bars a way may pass for now, and barred has the legs that pass more.
	bars   paces
	barred queue[*leg]
	// isPassingBars is set until all the legs with that many bars have been sent on.
	isPassingBars bool
	// shortcuts and shortCrossings get sooner to a spot that has been walked. They wait until a route has been found.
	shortcuts      []*leg
	shortCrossings []crossing
	// best is the best way to the goal so far, and left is how many more levels may be walked to better it.
	best ending
	left int
	// nearest is the least distance from the goal of any site that has been walked.
	nearest int32

	// outlook is nil unless the search has no goal, and gathers an Outlook.
	outlook *Outlook

	// seeds is working space for walking a level.
	seeds queue[seed]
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
	w.setPlayer(query.Player)
	s := &Search{world: w, query: query, visits: map[*site]*visit{}, left: patience, nearest: math.MaxInt32}
	s.best.time = never
	if query.Thorough {
		s.left = longPatience
	}
	return s
}

func (s *Search) begin(from level.Place, held geom.DirSet) {
	if start := s.world.byName[keyOf(from.Level)]; start.isKnown() {
		s.send(leg{stride: &stride{to: start, pos: from.Pos, keys: held}, isArrival: true})
	}
}

// Advance walks up to some number of levels, each of which takes some tens of microseconds. It reports whether the
// search has ended.
func (s *Search) Advance(levels int) (ended bool) {
	for ; levels > 0 && !s.hasEnded(); levels-- {
		switch {
		case s.hasRoute() && len(s.shortcuts)+len(s.shortCrossings) > 0:
			s.queueSomeShortcuts()
		case s.isPassingBars || s.waiting.isEmpty():
			s.passSomeBars()
		default:
			if v := s.waiting.pop(); v.soonest != never && s.walk(v) {
				s.spendPatience(v)
			}
		}
	}
	return s.hasEnded()
}

func (s *Search) hasEnded() bool {
	switch {
	case s.left <= 0:
		return true
	case !s.waiting.isEmpty() || s.isPassingBars:
		return false
	case s.hasRoute():
		return len(s.shortcuts)+len(s.shortCrossings) == 0
	}
	return s.barred.isEmpty()
}

// queueSomeShortcuts queues a batch of the ways that have waited for a route to be found.
func (s *Search) queueSomeShortcuts() {
	legs := min(len(s.shortcuts), batch)
	for _, l := range s.shortcuts[:legs] {
		s.queueArrival(*l)
	}
	s.shortcuts = s.shortcuts[legs:]
	crossings := min(len(s.shortCrossings), batch)
	for _, c := range s.shortCrossings[:crossings] {
		s.queueCrossing(c, c.soonestOf(nil))
	}
	s.shortCrossings = s.shortCrossings[crossings:]
}

// passSomeBars sends on a batch of the barred legs that have the fewest bars.
func (s *Search) passSomeBars() {
	s.bars = s.fewestBars()
	for range batch {
		s.send(*s.barred.pop())
		s.isPassingBars = !s.barred.isEmpty() && s.fewestBars() == s.bars
		if !s.isPassingBars {
			return
		}
	}
}

// fewestBars returns the least number of bars of any barred leg.
func (s *Search) fewestBars() paces {
	first := *s.barred.first()
	return first.time.bars()
}

func (s *Search) hasRoute() bool { return s.best.time != never }

// spendPatience counts a level that has been walked against the search's patience, if it could only have made the
// answer a little better.
func (s *Search) spendPatience(v *visit) {
	switch distance := s.aim.distanceOf(v.site); {
	case s.aim.isHopeless && distance < s.nearest: // What is left to find is how near the player can get.
		s.nearest = distance
		s.left = patience
	case s.aim.isHopeless || s.hasRoute():
		s.left--
	}
}

// Result returns the route of a search that has ended. The error is a *NoWay.
func (s *Search) Result() (*Route, error) {
	if !s.hasRoute() {
		return nil, s.explain()
	}
	return s.trace(s.best), nil
}

// send hands a leg to the level that it ends in, to be walked from later.
func (s *Search) send(l leg) {
	switch {
	case l.door != nil && s.outlook != nil:
		s.outlook.doors = append(s.outlook.doors, l)
	case l.door != nil && s.query.Nearby:
		s.offerThrough(l)
	case !s.canAfford(l.time):
	case l.time.bars() > s.bars:
		s.barred.push(int64(l.time), new(l))
	case !l.to.isKnown():
		s.offerUnknown(l)
	case s.aim.distanceOf(l.to) != unconnected:
		s.queueArrival(l)
	}
}

// canAfford reports whether a way of some cost is still worth following.
func (s *Search) canAfford(time paces) bool {
	return time <= min(s.best.time, mostCost) && (time < barCost || !s.query.Nearby || s.outlook != nil)
}

func (s *Search) queueArrival(l leg) {
	v := s.visitTo(l.to)
	v.arrivals = append(v.arrivals, l)
	s.queueVisit(v, l.time)
}

// queueCrossing queues a border, which the player can be at by some time at the soonest.
func (s *Search) queueCrossing(c crossing, time paces) {
	v := s.visitTo(c.to)
	v.crossings = append(v.crossings, c)
	s.queueVisit(v, time)
}

func (s *Search) queueVisit(v *visit, time paces) {
	if time < v.soonest {
		v.soonest = time
		s.waiting.push(int64(time)+int64(s.aim.distanceOf(v.site))*int64(crossingCost), v)
	}
}

func (s *Search) visitTo(to *site) *visit {
	v := s.visits[to]
	if v == nil {
		v = &visit{site: to, soonest: never, entered: never, sentOn: never}
		s.visits[to] = v
		s.order = append(s.order, v)
	}
	return v
}
