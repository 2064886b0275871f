package route

import (
	"cmp"
	"fmt"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/route/ground"
)

// NoWay is the error of a search that found no route, not even a barred one.
type NoWay struct {
	// Nearest is the route that gets nearest to the goal. It is nil if the start or the goal is no level.
	Nearest *Route
	// Beside is the place nearest to the goal that some route leads to, even a barred one. It has no level unless the
	// search got to the goal's level.
	Beside level.Place
	// Why says what stops the player there, as a sentence without its capital and its full stop.
	Why string
}

func (e *NoWay) Error() string {
	if e.Nearest == nil {
		return e.Why
	}
	end := e.Nearest.End()
	return fmt.Sprintf("the nearest that the player can get is %v in %s; %s", end.Pos, end.Level, e.Why)
}

// explain finds how near the search got, and what stopped it.
func (s *Search) explain() *NoWay {
	walked := slices.DeleteFunc(slices.Clone(s.order), func(v *visit) bool { return len(v.seeds) == 0 })
	from := s.query.From
	switch {
	case s.query.Goal.Level.IsMap():
		return &NoWay{Why: "it is a map; name one of its levels"}
	case s.world.Level(from.Level) == nil:
		return &NoWay{Why: fmt.Sprintf("the start, %s, is not known", from.Level)}
	case len(walked) == 0:
		return &NoWay{Nearest: &Route{Steps: []Step{{Place: from}}}, Why: "walls or doors hem the player in there"}
	case s.query.Nearby:
		return &NoWay{Nearest: s.nearestTo(walked, s.goalOnArea()), Why: "there is no way nearer"}
	}
	v := slices.MinFunc(walked, func(a, b *visit) int {
		distances := cmp.Compare(s.aim.distanceOf(a.site), s.aim.distanceOf(b.site))
		return cmp.Or(distances, cmp.Compare(a.seeds[0].time, b.seeds[0].time))
	})
	towards, why := s.obstacleIn(v)
	noWay := &NoWay{Nearest: s.nearestTo([]*visit{v}, towards), Why: why}
	if v.site == s.aim.site {
		noWay.Beside = v.besidePlace(s.query.Goal.Pos)
	}
	return noWay
}

// besidePlace returns the clear spot nearest to a position that the search has got to, short of any dead end.
func (v *visit) besidePlace(pos geom.Point) (beside level.Place) {
	var least geom.Px
	for spot := range v.ways.field.Clear.Tiles() {
		there := ground.PositionAt(spot, geom.Cell{}).In(geom.Cell{})
		gap := there.Sub(pos)
		distance := gap.X*gap.X + gap.Y*gap.Y
		if v.times.at(spot) < deadEndCost && (beside.Level == "" || distance < least) {
			beside = level.Place{Level: v.site.name, Pos: there}
			least = distance
		}
	}
	return beside
}

func (s *Search) goalOnArea() geom.MapPoint {
	if !s.aim.site.isKnown() {
		return s.query.Goal.Pos.On(geom.Cell{})
	}
	return s.query.Goal.Pos.On(s.aim.site.level.Cell)
}

// nearestTo returns the route to the spot of some visits that is nearest to a position, of those with the fewest bars.
func (s *Search) nearestTo(visits []*visit, pos geom.MapPoint) *Route {
	best := ending{time: never}
	var least geom.Px
	for _, v := range visits {
		for spot := range (geom.Rect{W: geom.LevelTiles, H: geom.LevelTiles}).Tiles() {
			time := v.times.at(spot)
			if time == never {
				continue
			}
			gap := ground.PositionAt(spot, v.ways.cell).Sub(pos)
			distance := gap.X*gap.X + gap.Y*gap.Y
			fewerBars := cmp.Compare(time.bars(), best.time.bars())
			if cmp.Or(fewerBars, cmp.Compare(distance, least), cmp.Compare(time, best.time)) < 0 {
				best = ending{visit: v, spot: spot, time: time}
				least = distance
			}
		}
	}
	return s.trace(best)
}

// obstacleIn says what keeps the player from getting beyond the level that is nearest to the goal, and returns the
// position that they would have to get to.
func (s *Search) obstacleIn(v *visit) (towards geom.MapPoint, why string) {
	goal := s.query.Goal
	entered := ground.PositionAt(v.seeds[0].spot, v.ways.cell)
	if !v.hasClearSpot() {
		return entered, "they arrive there stuck in a wall"
	}
	if v.site == s.aim.site && goal.Anywhere {
		return entered, "only its very edge can be got to"
	}
	if v.site == s.aim.site {
		if !move.Clear(v.ways.field, s.goalOnArea()) {
			return s.goalOnArea(), fmt.Sprintf("a player at %v would be in a wall", goal.Pos)
		}
		return s.goalOnArea(), fmt.Sprintf("walls, ledges or links cut off %v", goal.Pos)
	}
	byDistance := func(a, b *site) int { return cmp.Compare(s.aim.distanceOf(a), s.aim.distanceOf(b)) }
	if len(v.site.exits) > 0 {
		if next := slices.MinFunc(v.site.exits, byDistance); byDistance(next, v.site) < 0 {
			return s.obstacleBefore(v, next)
		}
	}
	for _, e := range v.site.entries {
		if byDistance(e.from, v.site) < 0 {
			return entered, fmt.Sprintf("the way between there and %s leads only the other way", e.from.name)
		}
	}
	switch {
	case s.world.Complete && !s.aim.site.isKnown():
		return entered, fmt.Sprintf("there is no level %s", goal.Level)
	case !s.world.Complete:
		return entered, fmt.Sprintf("none of the levels that have been seen leads on to %s", goal.Level)
	case len(s.aim.site.entries) == 0:
		return entered, fmt.Sprintf("no link, seam or script leads to %s", goal.Level)
	}
	return entered, fmt.Sprintf("nothing joins this part of the world to the part that %s is in", goal.Level)
}

// obstacleBefore says why the player cannot get from a level to the next.
func (s *Search) obstacleBefore(v *visit, next *site) (towards geom.MapPoint, why string) {
	towards = ground.PositionAt(v.seeds[0].spot, v.ways.cell)
	all := v.site.liveLinks().All()
	i := slices.IndexFunc(all, func(link *links.Link) bool { return SameLevel(link.Level, next.name) })
	if i >= 0 {
		towards = all[i].Rect.Clip().On(v.ways.cell).Centre().Add(move.FromCentre())
	}
	switch {
	case !next.isKnown() && s.world.Complete:
		return towards, fmt.Sprintf("the way on is through %s, and there is no such level", next.name)
	case !next.isKnown():
		return towards, fmt.Sprintf("there may be a way on through %s, which has not been seen", next.name)
	case s.visits[next] != nil:
		return towards, fmt.Sprintf("the way on to %s leaves the player stuck where they arrive", next.name)
	case i >= 0:
		return towards, fmt.Sprintf("no walk from there can touch the link to %s at %v", next.name, all[i].Rect.Origin())
	case v.site.at(next.level.Cell) == next:
		return level.Middle().On(next.level.Cell), fmt.Sprintf("walls cut off the next segment, %s", next.name)
	}
	return towards, fmt.Sprintf("no walk from there sets off the script that leads to %s", next.name)
}

// hasClearSpot reports whether the search has got to any spot of the level that is clear of walls.
func (v *visit) hasClearSpot() bool {
	for spot := range v.ways.field.Clear.Tiles() {
		if v.times.at(spot) != never {
			return true
		}
	}
	return false
}
