package explore

import (
	"context"
	"slices"
)

// This file decides which errands are run, and when.

func (x *explorer) thinkOfErrands() {
	for _, s := range x.stands {
		for _, e := range x.errandsFor(s) {
			if r := x.levels[s.level]; x.errands[e.key()] == nil && r.errands < mostErrands {
				r.errands++
				x.errands[e.key()] = e
				x.waiting = append(x.waiting, e)
			}
		}
	}
	x.waiting = slices.DeleteFunc(x.waiting, func(e *errand) bool {
		isOpen := func(g *goal) bool { return !x.isAchieved(e.stand.level, g) }
		isNeedless := e.more == nil && x.hasBeenBrought(e.stand, e.wants) || !slices.ContainsFunc(e.stand.goals, isOpen)
		return e.isOver || e.attempts >= mostAttempts || isNeedless
	})
}

// errandJobs returns the jobs for some of the waiting errands. It takes one for each level, since that may make the
// others needless.
func (x *explorer) errandJobs(isDue func(*errand) bool) (jobs []job) {
	hasOne := map[*levelLore]bool{}
	for _, e := range x.waiting {
		if !isDue(e) || hasOne[e.stand.level] || len(jobs) == roundSize {
			continue
		}
		hasOne[e.stand.level] = true
		jobs = append(jobs, func(ctx context.Context) func() {
			p, exists := x.planErrand(e)
			var end *moment
			var failed *edge
			if exists {
				end, failed = x.run(ctx, p, e.wants)
			}
			return func() { x.addErrand(e, end, failed) }
		})
	}
	return jobs
}

func (x *explorer) addErrand(e *errand, end *moment, failed *edge) {
	e.attempts++
	switch {
	case end != nil:
		e.isOver = true
		x.add(end)
	case failed != nil:
		failed.failures++
	default:
		e.edges = x.edges
	}
}
