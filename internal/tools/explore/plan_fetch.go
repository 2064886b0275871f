package explore

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/survey"
	"lintel/internal/script/effect"
)

// This file plans the fetching of things. Each function takes the rest of the plan as a function, so that it can make
// another choice if the rest then fails.

// fetchAll goes on until all of some wants are met, and then does the rest. If one order leads nowhere, as it may
// through a pit, it tries others.
func (pl *planner) fetchAll(p plan, wants []survey.Want, depth int, rest func(plan) (plan, bool)) (plan, bool) {
	lacked := p.has.lacking(wants)
	if len(lacked) == 0 {
		return rest(p)
	}
	if depth > deepestFetch {
		return p, false
	}
	for _, want := range lacked {
		further, ok := pl.fetch(p, want, depth, func(p plan) (plan, bool) {
			if len(p.has.lacking(wants)) >= len(lacked) { // It has cost another of the wants.
				return pl.fetchAll(p, wants, depth+2, rest)
			}
			return pl.fetchAll(p, wants, depth, rest)
		})
		if ok || pl.paths <= 0 {
			return further, ok
		}
	}
	return p, false
}

// fetch goes on until a want is met, and then does the rest.
func (pl *planner) fetch(p plan, want survey.Want, depth int, rest func(plan) (plan, bool)) (plan, bool) {
	gathered, canGather := pl.gather(p, want, depth)
	fetched, ok := pl.topUp(p, want, depth, mostTopUps, rest)
	if canGather && (!ok || fetched.time > gathered.time) {
		if whole, works := rest(gathered); works && (!ok || whole.time < fetched.time) {
			return whole, true
		}
	}
	return fetched, ok
}

// topUp takes sources, at most some number of them, until a want is met. It then does the rest.
func (pl *planner) topUp(p plan, want survey.Want, depth, most int, rest func(plan) (plan, bool)) (plan, bool) {
	if p.has.meets(want) {
		return rest(p)
	}
	if most == 0 || !pl.haveEnough(p, want) {
		return p, false
	}
	return pl.oneMore(p, want, depth, func(p plan) (plan, bool) { return pl.topUp(p, want, depth, most-1, rest) })
}

// haveEnough reports whether the sources that a plan has not used could meet a want.
func (pl *planner) haveEnough(p plan, want survey.Want) bool {
	if !addsUp(want.Stat) {
		return true
	}
	sum := p.has.stats[want.Stat]
	for _, source := range pl.unused(p, want) {
		sum += source.change.stats[want.Stat]
	}
	return sum >= want.Least
}

// unused lists the edges that help with a want, and that a plan has yet to take.
func (pl *planner) unused(p plan, want survey.Want) (edges []*edge) {
	for _, m := range pl.sourcesOf(want) {
		// A flag that has been lost can often be had again where it was got.
		isRepeatable := want.Stat == effect.NoStat && !want.Varies
		if isRepeatable || !p.done[m.edge.key()] {
			edges = append(edges, m.edge)
		}
	}
	return edges
}

// oneMore takes one of the nearest sources that help with a want, and then does the rest.
func (pl *planner) oneMore(p plan, want survey.Want, depth int, rest func(plan) (plan, bool)) (plan, bool) {
	mostChoices := 3
	if addsUp(want.Stat) { // Many are needed, so trying each in turn would take too long.
		mostChoices = 1
	}
	sources := pl.unused(p, want)
	if len(sources) == 0 || pl.paths <= 0 {
		return p, false
	}
	costs, _ := pl.spread(p, nil)
	sources = slices.DeleteFunc(sources, func(e *edge) bool { return costs[e.from.number] == math.MaxInt32 })
	worth := func(e *edge) float64 {
		cost := float64(costs[e.from.number] + pl.costOf(p, e))
		if addsUp(want.Stat) {
			return cost / float64(min(e.change.stats[want.Stat], want.Least-p.has.stats[want.Stat]))
		}
		return cost
	}
	slices.SortStableFunc(sources, func(a, b *edge) int { return cmp.Compare(worth(a), worth(b)) })
	for _, source := range sources[:min(len(sources), mostChoices)] {
		there, ok := pl.travel(p, func(e *edge) bool { return e == source }, depth+1)
		if !ok {
			continue
		}
		there.has = there.has.withGift(source, want)
		if whole, works := rest(there); works {
			return whole, true
		}
	}
	return p, false
}

// withGift returns the belongings with the flag that a source gives, even if its deed has been done before.
func (b belongings) withGift(source *edge, want survey.Want) belongings {
	if want.Stat != effect.NoStat {
		return b
	}
	return b.after(&change{gained: source.change.gained})
}

// gather goes on to the nearest bushes, and cuts them until a want is met. It reports false if bushes cannot meet it.
func (pl *planner) gather(p plan, want survey.Want, depth int) (plan, bool) {
	// A bush takes a while to get to, and 15 seconds to grow back.
	yield := yieldOfBush(want.Stat)
	const bushTime, regrowth, longest = 3 * geom.Second, 18 * geom.Second, 5 * 60 * geom.Second
	if yield == 0 {
		return p, false
	}
	bushes := geom.Ticks(math.Ceil(float64(want.Least-p.has.stats[want.Stat]) / yield))
	timeAt := func(s *stand) geom.Ticks { return bushes * max(bushTime, regrowth/geom.Ticks(s.bushes)) }
	isGood := func(s *stand) bool { return s.bushes > 0 && timeAt(s) <= longest }
	if !isGood(p.at) {
		there, ok := pl.travel(p, func(e *edge) bool { return isGood(e.to) }, depth+1)
		if !ok {
			return p, false
		}
		p = there
	}
	e := &edge{from: p.at, to: p.at, level: p.at.level, time: 2 * timeAt(p.at), gathers: &want}
	e.lines = []string{fmt.Sprintf("gather %d %v", want.Least, want.Stat)}
	p.edges = append(slices.Clip(p.edges), e)
	p.time += e.time
	p.has.stats[want.Stat] = want.Least
	return p, true
}

// yieldOfBush returns how much of a stat one bush gives on average. Half of all bushes drop one of six items.
func yieldOfBush(stat effect.Stat) float64 {
	return map[effect.Stat]float64{effect.Rupees: 3, effect.Bombs: 0.4, effect.Arrows: 0.4}[stat]
}

func canBeGathered(want survey.Want) bool { return yieldOfBush(want.Stat) > 0 }
