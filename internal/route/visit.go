package route

import (
	"math/bits"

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
	// arrivals has the legs that end here and have not been walked from, and soonest is the least of their times.
	arrivals []leg
	soonest  paces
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
	from    *visit
	start   geom.Tile
	after   *leg
	isStart bool
	// muted is the door that the player is still walking off at the leg's end, or nil.
	muted *door
	// shuffles counts the half tiles that have been walked since an arrival, without getting to a spot.
	shuffles int32
	// time is the cost of the whole way to the leg's end.
	time paces
	// detour decides between legs of equal time. Both axes are walked at once, so many are as quick as the straight one.
	detour int32
}

// seed is a spot from which plain moves spread, and the leg that ends on it or half a tile short of it.
type seed struct {
	spot geom.Tile
	time paces
	leg  leg
}

// walk walks a level from the arrivals that it has. It reports false if none of them is sooner than a known way.
func (s *Search) walk(v *visit) bool {
	if v.times == nil {
		v.ways = v.site.prepared()
		v.times = newSpotTimes()
	}
	arrivals := v.arrivals
	v.arrivals = nil
	v.soonest = never
	for _, l := range arrivals {
		s.land(v, l)
	}
	if s.seeds.isEmpty() {
		return false
	}
	reached := s.spread(v)
	for i := range v.ways.exits {
		if e := &v.ways.exits[i]; reached.Has(e.from) {
			s.send(v.legFrom(e.from, &e.stride))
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

// sow queues a spot for the spreading that is to come, or is under way.
func (s *Search) sow(v *visit, spot geom.Tile, time paces, l leg) {
	switch known := v.times.at(spot); {
	case time >= known:
	case known != never && !s.hasRoute() && s.aim.site != nil:
		s.shortcuts = append(s.shortcuts, l)
	default:
		s.seeds.push(int64(time)<<16|int64(l.detour), seed{spot, time, l})
	}
}

// spread takes all plain moves from the queued seeds, and returns the spots that it has got to sooner than before.
func (s *Search) spread(v *visit) (reached ground.Bitboard) {
	var front wave
	var now paces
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
		cell, spot, _ := ground.SpotAt(by.pos.On(v.ways.cell))
		time := v.times.at(from) + by.cost
		switch staysHere := by.door == nil && by.to == v.site && cell == v.ways.cell; {
		case staysHere && time >= v.times.at(spot):
		case staysHere && by.bar == nil:
			s.sow(v, spot, time, v.legFrom(from, by))
		default:
			s.send(v.legFrom(from, by))
		}
	}
}
