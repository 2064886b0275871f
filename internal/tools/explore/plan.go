package explore

import (
	"cmp"
	"container/heap"
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/survey"
	"lintel/internal/script/effect"
)

const (
	// lackCost is what an edge is guessed to cost for each need that the player does not meet, and failureCost for each
	// time that it has failed.
	lackCost    = 20 * 60 * geom.Second
	failureCost = 60 * 60 * geom.Second
	// deepestFetch is how many things may be fetched each for the sake of the next.
	deepestFetch = 8
	// mostPaths is how many paths are looked for in making one plan.
	mostPaths = 200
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
		if gathered, canGather = rest(gathered); canGather && (!ok || gathered.time < fetched.time) {
			return gathered, true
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
	const mostChoices = 3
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
		if ok {
			there.has = there.has.withGift(source, want)
			if there, ok = rest(there); ok {
				return there, true
			}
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
		var ok bool
		if p, ok = pl.travel(p, func(e *edge) bool { return isGood(e.to) }, depth+1); !ok {
			return p, false
		}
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
			if !slices.Contains(passedOver, need) {
				if addsUp(need.Stat) { // What is spent on the way must be fetched as well.
					need.Least += max(start.stats[need.Stat]-p.has.stats[need.Stat], 0)
				}
				if !slices.Contains(passedOver, need) {
					return p, &need
				}
			}
		}
		p = p.then(e)
	}
	return p, nil
}

func (pl *planner) costOf(p plan, e *edge) geom.Ticks {
	cost := e.time + geom.Ticks(e.failures)*failureCost
	for _, need := range e.needs {
		if !p.has.meets(need) {
			cost += lackCost
		}
	}
	if slices.ContainsFunc(pl.keeps, e.change.spoils) {
		cost += lackCost
	}
	return cost
}

// spread returns the cost of getting from the end of a plan to each stand. If isLast is set, it stops at the cheapest
// path that ends with such an edge, and returns that too.
func (pl *planner) spread(p plan, isLast func(*edge) bool) (costs []geom.Ticks, path []*edge) {
	pl.paths--
	costs = slices.Repeat([]geom.Ticks{math.MaxInt32}, len(pl.stands))
	by := make([]*edge, len(pl.stands))
	costs[p.at.number] = 0
	var last *edge
	var least geom.Ticks = math.MaxInt32
	for waiting := (&standQueue{{p.at, 0}}); waiting.Len() > 0; {
		next := heap.Pop(waiting).(queuedStand)
		if next.cost >= least {
			break
		}
		if next.cost > costs[next.number] {
			continue
		}
		for e := range next.ways() {
			cost := next.cost + pl.costOf(p, e)
			if isLast != nil && cost < least && isLast(e) {
				last = e
				least = cost
			}
			if cost < costs[e.to.number] {
				costs[e.to.number] = cost
				by[e.to.number] = e
				heap.Push(waiting, queuedStand{e.to, cost})
			}
		}
	}
	for e := last; e != nil; e = by[e.from.number] {
		path = append(path, e)
	}
	slices.Reverse(path)
	return costs, path
}

// ways yields the stand's edges, and those to its kin.
func (s *stand) ways() iter.Seq[*edge] {
	return func(yield func(*edge) bool) {
		for _, list := range [...][]*edge{s.edges, s.kin} {
			for _, e := range list {
				if !yield(e) {
					return
				}
			}
		}
	}
}

type queuedStand struct {
	*stand
	cost geom.Ticks
}

// standQueue implements heap.Interface.
type standQueue []queuedStand

func (q standQueue) Len() int           { return len(q) }
func (q standQueue) Less(i, j int) bool { return q[i].cost < q[j].cost }
func (q standQueue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *standQueue) Push(item any)     { *q = append(*q, item.(queuedStand)) }

func (q *standQueue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
