package route

import (
	"math"

	"lintel/internal/base/geom"
	"lintel/internal/route/ground"
)

const (
	// Tolerance is how far from its goal, on each axis, a route may end.
	Tolerance = geom.HalfTile
	// unconnected is the distance of a site from which no doors and seams lead to the goal.
	unconnected = math.MaxInt32
	// blindCost is what each tile is guessed to cost in a level that is not known. There may be walls in the way, so it is
	// better to take the door that arrives nearest to the goal.
	blindCost paces = 64
)

// aim is a search's goal, and how far from it the sites seem to be.
type aim struct {
	// site is nil if the search has no goal, and so goes everywhere.
	site *site
	// distances has, by the sites' numbers, how many doors and seams lie between each site and the goal.
	distances []int32
	// isHopeless is set if no doors and seams lead from the start to the goal. The distances then ignore which way a door
	// leads.
	isHopeless bool
	// spots has the spots that are near enough to a goal that has a position.
	spots []siteSpot
}

type siteSpot struct {
	site *site
	spot geom.Tile
}

// ending is a way to the goal: a leg if it has one, and otherwise a spot.
type ending struct {
	leg    *leg
	visit  *visit
	spot   geom.Tile
	time   paces
	detour int32
}

func (w *World) aimAt(query Query) aim {
	goal := query.Goal
	a := aim{site: w.siteFor(goal.Level)}
	if a.site.isKnown() && !goal.Anywhere && goal.Through == nil {
		a.spots = spotsNear(a.site, goal.Pos)
	}
	if query.Nearby {
		return a
	}
	a.measure(w)
	if start := w.byName[keyOf(query.From.Level)]; start != nil && a.distanceOf(start) == unconnected {
		a.isHopeless = true
		a.measure(w)
		for i, distance := range a.distances {
			a.distances[i] = min(distance, unconnected-1)
		}
	}
	return a
}

// measure counts the doors and seams between each site and the goal. Barred warps are counted last, since a search
// takes them last.
func (a *aim) measure(w *World) {
	a.distances = make([]int32, len(w.sites))
	for i := range a.distances {
		a.distances[i] = unconnected
	}
	found := make([]*site, 0, len(w.sites))
	var farthest int32
	add := func(s *site, distance int32) {
		if a.distances[s.number] == unconnected {
			a.distances[s.number] = distance
			farthest = distance
			found = append(found, s)
		}
	}
	add(a.site, 0)
	var barred []*site
	for i := 0; i < len(found); i++ {
		next := a.distances[found[i].number] + 1
		for _, e := range found[i].entries {
			if e.works(&w.player) {
				add(e.from, next)
			} else {
				barred = append(barred, e.from)
			}
		}
		if a.isHopeless {
			barred = append(barred, found[i].exits...)
		}
		if i+1 == len(found) {
			beyond := farthest + 1
			for _, s := range barred {
				add(s, beyond)
			}
			barred = barred[:0]
		}
	}
}

// distanceOf returns a site's distance from the goal. It is 0 if that has not been measured.
func (a *aim) distanceOf(s *site) int32 {
	if s.number >= len(a.distances) {
		return 0
	}
	return a.distances[s.number]
}

// spotsNear lists the spots within the tolerance of a position. On a gmap they may be in the next segment.
func spotsNear(s *site, pos geom.Point) (spots []siteSpot) {
	target := pos.On(s.level.Cell)
	for _, by := range [...]geom.Offset{{}, {X: geom.TileSize}, {Y: geom.TileSize}, {X: geom.TileSize, Y: geom.TileSize}} {
		cell, spot, _ := ground.SpotAt(target.Add(by))
		if there := s.at(cell); there != nil && ground.PositionAt(spot, cell).Sub(target).Length() <= Tolerance {
			spots = append(spots, siteSpot{there, spot})
		}
	}
	return spots
}

func (s *Search) offer(e ending) {
	if e.time < s.best.time || e.time == s.best.time && e.detour < s.best.detour {
		s.best = e
	}
}

func (s *Search) offerLeg(l leg, extra paces) {
	s.offer(ending{leg: &l, time: l.time + extra, detour: l.detour})
}

// offerArrival ends the search at a start or an arrival, if that is the goal.
func (s *Search) offerArrival(l leg) {
	goal := s.query.Goal
	if l.to == s.aim.site && goal.Through == nil && (goal.Anywhere || l.pos.Sub(goal.Pos).Length() <= Tolerance) {
		s.offerLeg(l, 0)
	}
}

// offerUnknown ends the search at a door to a level that is not known, if that is the goal's level.
func (s *Search) offerUnknown(l leg) {
	switch goal := s.query.Goal; {
	case l.to != s.aim.site || s.world.Complete:
	case goal.Anywhere:
		s.offerLeg(l, 0)
	default:
		s.offerLeg(l, blindCost*paces(l.pos.Sub(goal.Pos).Length()/geom.HalfTile))
	}
}

// offerThrough ends the search at a door, if that is the one to go through. A long door is best entered near the
// goal's position. A door whose own script bars it counts too, since the player has asked to try it.
func (s *Search) offerThrough(l leg) {
	goal := s.query.Goal
	if goal.Through == nil || goal.Through.Rect != l.door.Rect || !SameLevel(goal.Through.Level, l.door.Level) {
		return
	}
	if l.time.bars() > l.cost.bars() {
		return
	}
	var missed paces
	if l.from != nil {
		gap := ground.PositionAt(l.start, l.from.ways.cell).Sub(goal.Pos.On(l.door.cell))
		missed = paces((gap.X.Abs() + gap.Y.Abs()).Tile())
	}
	s.offerLeg(l, 2*missed)
}

// offerSpots ends the search at one of the spots that have just been reached, if any is the goal.
func (s *Search) offerSpots(v *visit, reached *ground.Bitboard) {
	offerSpot := func(spot geom.Tile) {
		s.offer(ending{visit: v, spot: spot, time: v.times.at(spot), detour: v.detourTo(spot)})
	}
	for _, near := range s.aim.spots {
		if near.site == v.site && reached.Has(near.spot) {
			offerSpot(near.spot)
		}
	}
	if v.site != s.aim.site || !s.query.Goal.Anywhere || v.site.level.Gmap.Layout == nil {
		return
	}
	// The game puts the player in the segment that the corner of their figure is in, if there is one. That corner lies
	// above the body and to its left.
	safely := geom.Rect{W: geom.LevelTiles, H: geom.LevelTiles}
	if v.ways.siteAt(v.ways.cell.Next(geom.Left)) != nil {
		safely.X = 1
	}
	if v.ways.siteAt(v.ways.cell.Next(geom.Up)) != nil {
		safely.Y = 2
	}
	var inside ground.Bitboard
	inside.AddRect(safely)
	inside.KeepOnly(reached)
	for spot := range inside.Tiles() {
		offerSpot(spot)
	}
}
