package explore

import (
	"cmp"
	"context"
	"slices"
)

// mostReplans is how often a level whose trails have all failed is given a new one.
const mostReplans = 3

// prove replays a trail in a new game, as lintel walk would. As far as chance has a say in it, it replays it in several
// more. It returns how many of its edges worked in all, and why the next did not.
func (x *explorer) prove(ctx context.Context, whole *trail) (worked int, fault error) {
	parts := whole.parts()
	worked, fault = x.replayAnew(ctx, parts[1:], luck{})
	chancy := lastLeftToChance(parts[:worked+1])
	if parts[chancy].isProven {
		return worked, fault
	}
	for _, l := range otherLucks(true) {
		if edges, err := x.replayAnew(ctx, parts[1:min(chancy, worked)+1], l); err != nil {
			worked = edges
			fault = err
		}
	}
	return worked, fault
}

// replayAnew plays the last edges of some trails in a new game. It returns how many worked, and why the next did not.
func (x *explorer) replayAnew(ctx context.Context, parts []*trail, l luck) (worked int, fault error) {
	t, err := x.begin(ctx, &checkpoint{}, l)
	if err != nil {
		return 0, err
	}
	defer t.end()
	for i, part := range parts {
		if err := t.replay(part.edge); err != nil {
			return i, err
		}
	}
	return len(parts), nil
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
	if fault == nil || worked == whole.length {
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

// proveLevels replays trails until each of some levels has one that works, or none is left to try.
func (x *explorer) proveLevels(ctx context.Context, levels []*levelRecord) {
	for {
		var trails []*trail
		var stranded []*levelRecord
		for _, r := range levels {
			switch t := r.candidate(); {
			case r.proof != nil:
			case t != nil:
				trails = append(trails, t)
			case r.replans < mostReplans:
				stranded = append(stranded, r)
			}
		}
		jobs := x.proofJobs(trails)
		if jobs == nil {
			jobs = x.replanJobs(stranded)
		}
		if !x.runRound(ctx, jobs) {
			return
		}
	}
}

// proofJobs returns a round of the jobs that replay some trails.
func (x *explorer) proofJobs(trails []*trail) (jobs []job) {
	leaves := leavesOf(trails)
	for _, t := range leaves[:min(len(leaves), longRoundSize)] {
		jobs = append(jobs, func(ctx context.Context) func() {
			worked, fault := x.prove(ctx, t)
			return func() { x.noteProof(t, worked, fault) }
		})
	}
	return jobs
}

// replanJobs returns a round of the jobs that find and replay new trails to some levels. The levels that were found
// last come first, since their trails may lead through the others.
func (x *explorer) replanJobs(levels []*levelRecord) (jobs []job) {
	const most = 8
	for _, r := range levels[max(len(levels)-most, 0):] {
		r.replans++
		jobs = append(jobs, func(ctx context.Context) func() {
			t := x.replan(r.levelLore)
			if t == nil {
				return func() { r.replans = mostReplans }
			}
			worked, fault := x.prove(ctx, t)
			return func() { x.noteProof(t, worked, fault) }
		})
	}
	return jobs
}
