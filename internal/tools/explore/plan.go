package explore

import (
	"maps"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/survey"
)

const (
	// lackCost is what an edge is guessed to cost for each need that the player does not meet, and failureCost for each
	// time that it has failed.
	lackCost    = 20 * 60 * geom.Second
	failureCost = 60 * 60 * geom.Second
	// deepestFetch is how many things may be fetched each for the sake of the next.
	deepestFetch = 8
	// mostPaths is how many paths are looked for in making one plan.
	mostPaths = 100
	// mostTopUps is how many gains of one stat are fetched for one want.
	mostTopUps = 24
)

// plan is some edges to be played after a moment, and what they are expected to lead to. It is only a guess, since each
// edge was seen in a game of its own.
type plan struct {
	origin *moment
	edges  []*edge
	at     *stand
	has    belongings
	// done has the deeds of the whole trail, since few gifts are given twice.
	done map[deedKey]bool
	time geom.Ticks
	// risk is what its edges are guessed to cost beyond their time, for their failures and the needs that are not met.
	risk geom.Ticks
}

// planner makes plans over the graph.
type planner struct {
	*graph
	// paths is how many more may be looked for.
	paths int
	// keeps has the wants that no plan should spoil.
	keeps []survey.Want
}

func newPlan(origin *moment, at *stand) plan {
	p := plan{origin: origin, at: at, has: origin.has, done: map[deedKey]bool{}, time: origin.time}
	for _, part := range origin.parts()[1:] {
		if len(part.edge.change.gained) > 0 || part.edge.change.raisesStat() {
			p.done[part.edge.key()] = true
		}
	}
	return p
}

// then returns the plan with one more edge. It leaves out a deed whose work is done already.
func (p plan) then(e *edge) plan {
	p.at = e.to
	if e.lines == nil {
		return p
	}
	isHeld := len(e.change.gained) > 0 && p.has.lacking(e.change.gained) == nil
	mayCount := slices.ContainsFunc(e.change.gained, func(got survey.Want) bool { return got.Text != "" })
	if !e.isArrival && isHeld && (p.done[e.key()] || !mayCount && e.to.region == e.from.region) {
		return p
	}
	p.edges = append(slices.Clip(p.edges), e)
	p.time += e.time
	p.risk += p.riskOf(e)
	if p.done[e.key()] && e.deed != nil && !e.isArrival {
		return p
	}
	p.has = p.has.after(&e.change)
	if len(e.change.gained) > 0 || e.change.raisesStat() {
		p.done = maps.Clone(p.done)
		p.done[e.key()] = true
	}
	return p
}

// travel goes on by the cheapest path that ends with one of some edges. It first fetches what the path needs, as far as
// that can be had.
func (pl *planner) travel(p plan, isLast func(*edge) bool, depth int) (plan, bool) {
	var hopeless []survey.Want
	for pl.paths > 0 {
		_, path := pl.spread(p, isLast)
		if path == nil {
			return p, false
		}
		there, lacked := p.along(path, hopeless)
		if lacked == nil {
			return there, true
		}
		canGoOn := func(p plan) (plan, bool) {
			_, path := pl.spread(p, isLast)
			return p, path != nil
		}
		if fetched, ok := pl.fetchAll(p, []survey.Want{*lacked}, depth+1, canGoOn); ok && len(fetched.edges) > len(p.edges) {
			p = fetched
		} else {
			hopeless = append(hopeless, *lacked) // A need is only a guess, so the path may work all the same.
		}
	}
	return p, false
}

// along follows a path, up to its first need that is not met. It passes over some needs.
func (p plan) along(path []*edge, passedOver []survey.Want) (plan, *survey.Want) {
	start := p.has
	for _, e := range path {
		for _, need := range p.has.lacking(e.needs) {
			if addsUp(need.Stat) { // What is spent on the way must be fetched as well.
				need.Least += max(start.stats[need.Stat]-p.has.stats[need.Stat], 0)
			}
			if !slices.Contains(passedOver, need) {
				return p, &need
			}
		}
		p = p.then(e)
	}
	return p, nil
}
