package route

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/level"
	"lintel/internal/route/ground"
)

// tracer follows a way backwards, from its end to the start.
type tracer struct {
	player *Abilities
	// steps has the steps so far, the last first.
	steps []Step
	time  paces
}

// trace returns the route that ends in some way.
func (s *Search) trace(end ending) *Route {
	t := tracer{player: &s.world.player}
	l := end.leg
	switch goal := s.query.Goal; {
	case l == nil:
		l = t.plainMovesTo(end.visit, end.spot)
	case l.to == s.aim.site && l.to.isKnown() && !goal.Anywhere && goal.Through == nil && l.pos != goal.Pos:
		// The arrival is near enough, but a last step lets a pilot go on to the very pixel.
		t.steps = append(t.steps, Step{Place: l.place()})
	}
	for l != nil {
		t.addLeg(l)
		if l.from != nil {
			l = t.plainMovesTo(l.from, l.start)
		} else {
			l = l.after
		}
	}
	slices.Reverse(t.steps)
	return &Route{Steps: t.steps, Time: t.time.ticks()}
}

func (t *tracer) addLeg(l *leg) {
	step := Step{Place: l.place(), Act: l.act, Keys: l.keys, IsOnDoor: l.muted != nil}
	if l.door != nil {
		step.Door = &l.door.Door
	}
	if l.gate != nil {
		step.Gate = new(l.gate.asDoor(""))
	}
	if l.bar != nil {
		step.Bar = l.bar.describe(t.player)
	}
	t.steps = append(t.steps, step)
	t.time += l.cost % barCost
}

// plainMovesTo adds the plain moves that lead to a spot, and returns the leg that they start from.
func (t *tracer) plainMovesTo(v *visit, spot geom.Tile) *leg {
	var last geom.Offset
	for {
		here := level.Place{Level: v.site.name, Pos: ground.PositionAt(spot, v.ways.cell).In(v.ways.cell)}
		by, ok := v.moveInto(spot, last)
		if !ok {
			l := v.seedAt(spot).asLeg()
			if l.pos != here.Pos {
				t.addWalk(here, here.Pos.Sub(l.pos))
			}
			return l
		}
		t.addWalk(here, by)
		last = by
		spot = nextSpot(spot, by.Times(-1))
	}
}

func (t *tracer) addWalk(to level.Place, by geom.Offset) {
	t.steps = append(t.steps, Step{Place: to, Keys: by.Keys()})
	t.time++
}

// moveInto returns a plain move by which a spot is got to in its time. Of those that are as quick, it prefers a
// straight move to a diagonal, and then the move that follows, so that the way has few turns.
func (v *visit) moveInto(spot geom.Tile, following geom.Offset) (by geom.Offset, ok bool) {
	straight := following
	if following.X != 0 && following.Y != 0 {
		straight = geom.Offset{}
	}
	for _, by := range [...]geom.Offset{
		straight, {Y: -1}, {X: -1}, {Y: 1}, {X: 1},
		following, {X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1},
	} {
		from := nextSpot(spot, by.Times(-1))
		if v.ways.plain.allows(from, by) && v.times.at(from) < v.times.at(spot) {
			return by, true
		}
	}
	return by, false
}

// seedAt returns the seed that gave a spot its time. That is the latest, since each was sooner than those before.
func (v *visit) seedAt(spot geom.Tile) *seed {
	for i := range slices.Backward(v.seeds) {
		if v.seeds[i].spot == spot {
			return &v.seeds[i]
		}
	}
	panic("route: a spot was reached by neither a plain move nor a leg")
}
