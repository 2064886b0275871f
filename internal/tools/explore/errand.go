package explore

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"lintel/internal/game/survey"
)

const (
	// mostErrands is how many errands are run for one level.
	mostErrands = 40
	// mostAttempts is how often one errand is planned.
	mostAttempts = 4
	// mostOrigins is how many of the moments at which a wanted thing was got are tried as the start of an errand.
	mostOrigins = 3
)

// errand is the fetching of some things, and the coming back with them to a stand whose goal wants them.
type errand struct {
	stand *stand
	wants []survey.Want
	// more is a flag of which one more change is to be fetched, or nil.
	more *survey.Want
	// attempts counts the plans so far. edges is how large the graph was at the last, if that came to nothing.
	attempts, edges int
	isOver          bool
}

// errandKey is the same for two errands that would come to the same.
type errandKey struct {
	level *levelLore
	standKey
	wants string
}

// errandsFor lists the errands that the goals of a stand call for, and that the known sources make possible.
func (x *explorer) errandsFor(s *stand) (errands []*errand) {
	for _, g := range s.goals {
		if x.isAchieved(s.level, g) {
			continue
		}
		for _, set := range g.wants {
			wants, more, isPossible := x.obtainable(s, set)
			if isPossible && (more != nil || !x.hasBeenBrought(s, wants)) {
				errands = append(errands, &errand{stand: s, wants: wants, more: more})
			}
		}
	}
	return errands
}

// obtainable narrows a set of wants to those that the player at a stand has or could fetch. If one of them varies and has
// a source that is unused, it returns that too. It reports false if a want that is needed cannot be had.
func (x *explorer) obtainable(s *stand, set []survey.Want) (wants []survey.Want, more *survey.Want, isPossible bool) {
	for _, want := range set {
		isOptional := want.IsOptional
		want.IsOptional = false
		sources := x.sourcesOf(want)
		switch {
		case want.Varies && slices.ContainsFunc(sources, func(m *moment) bool { return !s.hasDone(m.edge) }):
			more = &want
		case want.Varies:
		case s.has.meets(want) || len(sources) > 0 || canBeGathered(want):
			wants = append(wants, want)
		case !isOptional && !s.level.sets(want.Name):
			return nil, nil, false
		}
	}
	return wants, more, true
}

// hasDone reports whether a trail has the deed of an edge.
func (t *trail) hasDone(e *edge) bool {
	key := e.key()
	for ; t.edge != nil; t = t.before {
		if t.edge.from.level == e.from.level && t.edge.key() == key {
			return true
		}
	}
	return false
}

// hasBeenBrought reports whether any player has come into the region of a stand with all of some things.
func (x *explorer) hasBeenBrought(s *stand, wants []survey.Want) bool {
	return slices.ContainsFunc(x.levels[s.level].stands, func(other *stand) bool {
		return other.entry == other && s.entry.region.isWithin(other.region) && other.has.lacking(wants) == nil
	})
}

func (e *errand) key() errandKey {
	key := errandKey{level: e.stand.level, wants: fmt.Sprint(e.wants)}
	key.region = e.stand.entry.region
	if e.more != nil {
		key.holds = e.stand.holds()
		key.wants += fmt.Sprint(*e.more)
	}
	return key
}

// planErrand returns the quickest plan that is found for an errand. It starts where a wanted thing was got, or at the
// stand itself. The player is to keep whatever they had there that the level wants.
func (x *explorer) planErrand(e *errand) (best plan, exists bool) {
	s := e.stand
	wants := slices.Clone(e.wants)
	for _, each := range s.level.interests() {
		isRuledOut := slices.ContainsFunc(e.wants, func(w survey.Want) bool { return w.Holding == each.Holding })
		if s.has.meets(each.Want) && !x.newcomer.meets(each.Want) && !isRuledOut && !addsUp(each.Stat) {
			wants = append(wants, each.Want)
		}
	}
	isBack := func(last *edge) bool {
		return last.isArrival && last.level == s.level && s.entry.region.isWithin(last.to.region)
	}
	for _, start := range x.originsOf(e) {
		pl := &planner{graph: x.graph, paths: mostPaths, keeps: wants}
		var goBack func(p plan) (plan, bool)
		goBack = func(p plan) (plan, bool) {
			if last := len(p.edges) - 1; last >= 0 && p.edges[last].gathers != nil && p.at.level == s.level {
				return p, true
			}
			back, ok := pl.travel(p, isBack, 0)
			if short := shortfall(p, back, wants); ok && short != nil && pl.paths > 0 { // Tolls have been paid on the way.
				return pl.fetchAll(p, short, 1, func(p plan) (plan, bool) { return pl.travel(p, isBack, 0) })
			}
			return back, ok
		}
		fetchRest := func(p plan) (plan, bool) { return pl.fetchAll(p, wants, 0, goBack) }
		p, ok := start, false
		if e.more != nil && start.origin == s.moment {
			p, ok = pl.oneMore(start, *e.more, 0, fetchRest)
		} else {
			p, ok = fetchRest(start)
		}
		if ok && (!exists || p.time < best.time) {
			best = p
			exists = true
		}
	}
	return best, exists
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

// run plays a plan. If that fails, it returns the edge that failed, or nil if it could not even begin.
func (x *explorer) run(ctx context.Context, p plan) (end *moment, failed *edge) {
	t, err := x.resume(ctx, p.origin, luck{})
	if err != nil {
		return nil, nil
	}
	defer t.end()
	followed := p.origin.trail
	for i, e := range p.edges {
		if t.replay(e) != nil {
			return nil, e
		}
		if i == len(p.edges)-1 { // The same steps lead to another stand now.
			e = new(*e)
			e.failures = 0
		}
		followed = followed.then(e)
	}
	_, _, v, err := t.look()
	if err != nil {
		return nil, followed.edge
	}
	end = t.finish(followed, t.has(), v)
	end.isOnErrand = true
	return end, nil
}
