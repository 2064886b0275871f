package explore

import (
	"cmp"
	"context"
	"slices"
)

// mostReplans is how often a level whose trails have all failed is given a new one.
const mostReplans = 3

// prove replays a trail in a new game, as lintel walk would. It returns how many of its edges worked, and why the next
// did not.
func (x *explorer) prove(ctx context.Context, whole *trail) (worked int, fault error) {
	t, err := x.begin(ctx, &checkpoint{}, luck{})
	if err != nil {
		return 0, err
	}
	defer t.end()
	for i, part := range whole.parts()[1:] {
		if err := t.replay(part.edge); err != nil {
			return i, err
		}
	}
	return whole.length, nil
}

// noteProof takes in what came of replaying a trail.
func (x *explorer) noteProof(whole *trail, worked int, fault error) {
	parts := whole.parts()
	for _, part := range parts[:worked+1] {
		part.isProven = true
		if r := x.record(part.level); r.proof == nil || compareTrails(part, r.proof) < 0 {
			r.proof = part
		}
	}
	if fault == nil {
		return
	}
	if broken := parts[worked+1]; broken.fault == nil {
		broken.fault = fault
		broken.edge.failures++
	}
}

// compareTrails puts first the trail that asks less of a player.
func compareTrails(a, b *trail) int {
	return cmp.Or(cmp.Compare(a.feats, b.feats), cmp.Compare(a.time, b.time))
}

// candidate returns the best trail to a level that has not failed, or nil.
func (r *levelRecord) candidate() (best *trail) {
	for _, s := range r.stands {
		if s.firstFault() == nil && (best == nil || compareTrails(s.trail, best) < 0) {
			best = s.trail
		}
	}
	return best
}

// leavesOf returns those of some trails that are not a part of another, the longest first. Replaying those proves all.
func leavesOf(trails []*trail) (leaves []*trail) {
	slices.SortStableFunc(trails, func(a, b *trail) int { return cmp.Compare(b.length, a.length) })
	covered := map[*trail]bool{}
	for _, t := range trails {
		if covered[t] {
			continue
		}
		leaves = append(leaves, t)
		for ; t != nil && !covered[t]; t = t.before {
			covered[t] = true
		}
	}
	return leaves
}

// replan returns a new trail to a level, round the edges that have failed. It returns nil if it finds none.
func (x *explorer) replan(l *levelLore) *trail {
	start := x.stands[0]
	pl := &planner{graph: x.graph, paths: mostPaths}
	p, exists := pl.travel(newPlan(start.moment, start), func(e *edge) bool { return e.level == l }, 0)
	if !exists {
		return nil
	}
	planned := start.trail
	for _, e := range p.edges {
		planned = planned.then(e)
	}
	return planned
}
