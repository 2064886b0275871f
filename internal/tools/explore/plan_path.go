package explore

import (
	"container/heap"
	"iter"
	"math"
	"slices"

	"lintel/internal/base/geom"
)

// This file finds the cheapest paths over the graph.

// costOf returns what an edge is guessed to cost the player of a plan.
func (pl *planner) costOf(p plan, e *edge) geom.Ticks {
	cost := e.time + p.riskOf(e)
	if slices.ContainsFunc(pl.keeps, e.change.spoils) {
		cost += lackCost
	}
	return cost
}

// riskOf returns the part of an edge's cost that stands for the chance that it fails.
func (p *plan) riskOf(e *edge) geom.Ticks {
	risk := geom.Ticks(e.failures) * failureCost
	for _, need := range e.needs {
		if !p.has.meets(need) {
			risk += lackCost
		}
	}
	return risk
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
