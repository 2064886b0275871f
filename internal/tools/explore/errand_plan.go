package explore

import (
	"cmp"
	"slices"

	"lintel/internal/game/survey"
)

// This file plans an errand.

// planErrand returns the surest and quickest plan that is found for an errand.
func (x *explorer) planErrand(e *errand) (best plan, exists bool) {
	wants := append(x.keptBy(e), e.wants...)
	for _, start := range x.originsOf(e) {
		pl := &planner{graph: x.graph, paths: mostPaths, keeps: wants}
		whole := func(p plan) (plan, bool) {
			return pl.fetchAll(p, wants, 0, func(p plan) (plan, bool) { return pl.goBack(p, e.stand, wants) })
		}
		var p plan
		var ok bool
		if e.more != nil && start.origin == e.stand.moment {
			p, ok = pl.oneMore(start, *e.more, 0, whole)
		} else {
			p, ok = whole(start)
		}
		if ok && (!exists || p.time+p.risk < best.time+best.risk) {
			best = p
			exists = true
		}
	}
	return best, exists
}

// keptBy lists what the player had at the stand of an errand that its level wants, and so must have again.
func (x *explorer) keptBy(e *errand) (kept []survey.Want) {
	for _, each := range e.stand.level.interests() {
		isOverruled := slices.ContainsFunc(e.wants, func(w survey.Want) bool { return w.Holding == each.Holding })
		if e.stand.has.meets(each.Want) && !x.newcomer.meets(each.Want) && !isOverruled && !addsUp(each.Stat) {
			kept = append(kept, each.Want)
		}
	}
	return kept
}

// goBack goes on until the player comes into the region of a stand, with enough of what is wanted to pay any toll on
// the way. A player who is there already goes out and in again if they can, since a gate may look only as they arrive.
func (pl *planner) goBack(p plan, to *stand, wants []survey.Want) (plan, bool) {
	isThere := len(p.edges) > 0 && p.at.level == to.level && to.entry.region.isWithin(p.at.region)
	if isThere && p.edges[len(p.edges)-1].gathers != nil {
		return p, true
	}
	isBack := func(last *edge) bool {
		return last.isArrival && last.level == to.level && to.entry.region.isWithin(last.to.region)
	}
	travel := func(p plan) (plan, bool) { return pl.travel(p, isBack, 0) }
	back, ok := travel(p)
	if !ok && isThere {
		return p, true
	}
	if short := shortfall(p, back, wants); ok && short != nil {
		return pl.fetchAll(p, short, 1, travel)
	}
	return back, ok
}

// shortfall returns what a player must set out with, if the way from one plan's end to another's leaves them short of a
// stat that is wanted. Otherwise it returns nil.
func shortfall(from, to plan, wants []survey.Want) (short []survey.Want) {
	for _, want := range to.has.lacking(wants) {
		if addsUp(want.Stat) {
			want.Least += from.has.stats[want.Stat] - to.has.stats[want.Stat]
			short = append(short, want)
		}
	}
	return short
}

// originsOf lists the empty plans from which an errand could start.
func (x *explorer) originsOf(e *errand) []plan {
	s := e.stand
	origins := []plan{newPlan(s.moment, s)}
	lacked := s.entry.has.lacking(e.wants)
	if e.more != nil && s.has.flags[e.more.Name] == "" {
		lacked = append(lacked, *e.more)
	} else if e.more != nil {
		return origins
	}
	for _, want := range lacked {
		sources := x.sourcesOf(want)
		slices.SortStableFunc(sources, func(a, b *moment) int { return cmp.Compare(a.time, b.time) })
		for _, m := range sources[:min(len(sources), max(1, mostOrigins/len(lacked)))] {
			origins = append(origins, newPlan(m, m.edge.to))
		}
	}
	// A pit on the way to the stand may have cut the player off from what they should have fetched first.
	if len(lacked) > 1 || slices.ContainsFunc(lacked, canBeGathered) {
		origins = append(origins, newPlan(x.stands[0].moment, x.stands[0]))
	}
	return origins
}
