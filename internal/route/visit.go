package route

import (
	"math/bits"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/route/ground"
)

// spotTimes has the cost of getting to each spot of a level, by row and then by column.
type spotTimes [geom.LevelTiles][geom.LevelTiles]paces

func newSpotTimes() *spotTimes {
	times := new(spotTimes)
	for x := range times[0] {
		times[0][x] = never
	}
	for y := range times {
		times[y] = times[0]
	}
	return times
}

func (t *spotTimes) at(spot geom.Tile) paces { return t[spot.Y][spot.X] }

// visit is what one search has found out about one level.
type visit struct {
	site *site
	// arrivals and crossings have the ways here that have not been walked from, and soonest is the least of their times.
	arrivals  []leg
	crossings []crossing
	soonest   paces
	// entered is the soonest time at which the player stays in the level after a door, and sentOn the soonest at which a
	// script sends them on from it.
	entered, sentOn paces

	// The fields below are set once the level has been walked.

	ways  *ways
	times *spotTimes
	// seeds has the spots that were got to by a leg, and not by a plain move. The first is where the level was entered.
	seeds []seed
	// between has the times for positions that are not spots.
	between map[stance]paces
}

// leg is a stride that a search has taken.
type leg struct {
	*stride
	// The leg starts at a spot of the visit from, or else where the leg after ended. The search's first leg has neither.
	from  *visit
	start geom.Tile
	after *leg
	// isArrival is set if the player is put at the leg's end and stays, though the leg has no door.
	isArrival bool
	// muted is the door that the player is still walking off at the leg's end, or nil.
	muted *door
	// halfSteps counts the half tiles that have been walked since an arrival, without getting to a spot.
	halfSteps int32
	// time is the cost of the whole way to the leg's end.
	time paces
	// detour decides between legs of equal time. Both axes are walked at once, so many are as quick as the straight one.
	detour int32
}

// seed is a spot from which plain moves spread, and the way that ends on it or half a tile short of it. That is a leg,
// or else a landing from another visit.
type seed struct {
	spot    geom.Tile
	time    paces
	leg     *leg
	from    *visit
	landing *landing
}

// asLeg returns the seed's leg, which it makes if need be.
func (sd *seed) asLeg() *leg {
	if sd.leg != nil {
		return sd.leg
	}
	return new(sd.from.legFrom(sd.landing.from, &sd.landing.stride))
}

// walk walks a level from the arrivals that it has. It reports false if none of them is sooner than a known way.
func (s *Search) walk(v *visit) bool {
	if v.times == nil {
		v.ways = v.site.prepared()
		v.times = newSpotTimes()
	}
	arrivals := v.arrivals
	crossings := v.crossings
	v.arrivals = nil
	v.crossings = nil
	v.soonest = never
	for _, l := range arrivals {
		s.land(v, l)
	}
	for _, c := range crossings {
		s.cross(v, c)
	}
	if s.seeds.isEmpty() {
		return false
	}
	reached := s.spread(v)
	s.approachBorders(v, &reached)
	for i := range v.ways.turns {
		turn := &v.ways.turns[i]
		spot, staysHere := v.spotAfter(&turn.stride)
		if reached.Has(turn.from) && (!staysHere || v.times.at(turn.from)+turn.cost < v.times.at(spot)) {
			s.send(v.legFrom(turn.from, &turn.stride))
		}
	}
	s.offerSpots(v, &reached)
	return true
}

func (v *visit) legFrom(spot geom.Tile, by *stride) leg {
	return leg{stride: by, from: v, start: spot, time: v.times.at(spot) + by.cost, detour: v.detourTo(spot)}
}

// detourTo returns the distance, along both axes, from where the level was entered to a spot.
func (v *visit) detourTo(spot geom.Tile) int32 {
	gap := spot.Origin().Sub(v.seeds[0].spot.Origin())
	return int32((gap.X.Abs() + gap.Y.Abs()).Tile())
}

// queueSeed queues a seed for the spreading that is to come, or is under way. It reports false if the seed is a short
// cut, which must wait until a route has been found.
func (s *Search) queueSeed(v *visit, sd seed, detour int32) bool {
	switch known := v.times.at(sd.spot); {
	case sd.time >= known:
	case known != never && !s.hasRoute() && s.aim.site != nil:
		return false
	default:
		s.seeds.push(int64(sd.time)<<16|int64(detour), sd)
	}
	return true
}

// queueSeedAfter queues as a seed the spot that a leg ends on.
func (s *Search) queueSeedAfter(v *visit, spot geom.Tile, l leg) {
	if l.time >= v.times.at(spot) {
		return
	}
	kept := new(l)
	if !s.queueSeed(v, seed{spot: spot, time: l.time, leg: kept}, l.detour) {
		s.shortcuts = append(s.shortcuts, kept)
	}
}

// spread takes all plain moves from the queued seeds, and returns the spots that it has got to sooner than before.
func (s *Search) spread(v *visit) (reached ground.Bitboard) {
	var front wave
	var now paces
	v.seeds = slices.Grow(v.seeds, len(s.seeds.heap))
	for front.rows != 0 || !s.seeds.isEmpty() {
		if front.rows == 0 {
			now = s.seeds.first().time
		}
		for !s.seeds.isEmpty() && s.seeds.first().time == now {
			if next := s.seeds.pop(); now < v.times.at(next.spot) {
				v.times[next.spot.Y][next.spot.X] = now
				v.seeds = append(v.seeds, next)
				front.add(next.spot)
				reached.Add(next.spot)
			}
		}
		for rows := front.rows; rows != 0; rows &= rows - 1 {
			y := bits.TrailingZeros64(rows)
			for row := front.spots[y] & v.ways.anySpecial[y]; row != 0; row &= row - 1 {
				s.takeSpecial(v, geom.Tile{X: bits.TrailingZeros64(row), Y: y})
			}
		}
		now++
		front.advance(&v.ways.plain, now, v.times, &reached)
	}
	return reached
}

// takeSpecial takes the special moves from a spot.
func (s *Search) takeSpecial(v *visit, from geom.Tile) {
	strides := v.ways.specialFrom(from)
	for i := range strides {
		by := &strides[i]
		switch spot, staysHere := v.spotAfter(by); {
		case staysHere && v.times.at(from)+by.cost >= v.times.at(spot):
		case staysHere && by.bar == nil:
			s.queueSeedAfter(v, spot, v.legFrom(from, by))
		default:
			s.send(v.legFrom(from, by))
		}
	}
}

// spotAfter returns the spot that a stride from a spot ends on. It reports false if the stride leaves the level.
func (v *visit) spotAfter(by *stride) (geom.Tile, bool) {
	cell, spot, _ := ground.SpotAt(by.pos.On(v.ways.cell))
	return spot, by.door == nil && by.to == v.site && cell == v.ways.cell
}
