package explore

import (
	"cmp"
	"context"
	"math"
	"slices"

	"lintel/internal/base/geom"
)

// effort is how hard a search tries.
type effort struct {
	// sequels is how many trials it spends on deeds that follow other deeds.
	sequels int
	// playTime is about how much game time all its trials may take together.
	playTime geom.Ticks
	// longestDelay is the most seconds that it waits for the scripts to answer a deed, and vigil is how long it waits if
	// there is nothing to do but wait.
	longestDelay, vigil float64
	takesLongShots      bool
}

func shortSearch() effort { return effort{sequels: 8, playTime: 6 * minute, longestDelay: shortDelay} }

func longSearch() effort {
	return effort{sequels: 160, playTime: 20 * minute, longestDelay: 330, vigil: 64, takesLongShots: true}
}

const (
	minute = 60 * geom.Second
	// shortDelay is the most seconds that are waited after a deed that follows another.
	shortDelay = 12
	// mostInARow is how many deeds one sequence may have.
	mostInARow = 32
	// mostFinds is how many outcomes one search reports.
	mostFinds = 32
)

// search tries deeds from one stand, singly and then one after another, until its goals are met or its effort is spent.
// Each trial is a game of its own, so no deed can spoil another.
type search struct {
	*explorer
	effort
	ctx  context.Context
	from *stand
	// isWanted picks the goals that the search is for.
	isWanted func(*goal) bool

	// goals has all that it has come across, in order, and met has those that it has brought about.
	goals []*goal
	byKey map[goalKey]*goal
	met   map[goalKey]bool
	seen  map[state]bool
	// open has the sequences that have deeds left to try after them. The last is taken first.
	open []*sequence

	// played is the game time that it has spent.
	played geom.Ticks

	finds    []*moment
	touched  []geom.Rect
	setbacks []setback
	// hasSpared is set if a harder search would have tried more, or waited longer.
	hasSpared bool
	// isSpent is set if it has ended at a limit.
	isSpent bool
}

// sequence is some deeds that have changed the level's state, and what may be tried after them.
type sequence struct {
	done  []*deed
	state state
	next  []*deed
}

func (x *explorer) search(ctx context.Context, from *stand, e effort, isWanted func(*goal) bool) *search {
	s := &search{explorer: x, effort: e, ctx: ctx, from: from, isWanted: isWanted}
	s.byKey = map[goalKey]*goal{}
	s.met = map[goalKey]bool{}
	s.seen = map[state]bool{}
	first := s.begin()
	if first == nil {
		s.isSpent = true
		return s
	}
	for _, d := range first.next {
		s.try(first, d)
	}
	for s.sequels > 0 && len(s.open) > 0 && s.ctx.Err() == nil {
		last := s.open[len(s.open)-1]
		if len(last.next) == 0 {
			s.open = s.open[:len(s.open)-1]
			continue
		}
		d := last.next[0]
		last.next = last.next[1:]
		if s.try(last, d) {
			s.sequels--
		}
	}
	s.isSpent = s.isSpent || s.takesLongShots && s.sequels == 0
	return s
}

// hasMoreToTry reports whether a harder search could find more.
func (s *search) hasMoreToTry() bool { return s.hasSpared || s.isSpent || len(s.open) > 0 }

// begin looks at the stand, and returns the sequence of no deeds. It returns nil if the stand cannot be got back to.
func (s *search) begin() *sequence {
	t, err := s.resume(s.ctx, s.from.moment, luck{})
	if err != nil {
		return nil
	}
	defer t.end()
	a := &attempt{trial: t, from: s.from}
	if a.lookAround() != nil || a.hasLeft() {
		return nil
	}
	return s.sequenceAt(a.scene(), nil)
}

// sequenceAt notes the goals of a scene that some deeds have led to. It returns nil if its state has been seen before.
func (s *search) sequenceAt(sc *scene, done []*deed) *sequence {
	var aims []aim
	for _, a := range sc.aims {
		if !s.isWanted(a.goal) {
			continue
		}
		// Two leads may have one goal.
		if known := s.byKey[a.goalKey]; known == nil {
			s.byKey[a.goalKey] = a.goal
			s.goals = append(s.goals, a.goal)
		} else {
			known.takeWants(a.goal)
			a.goal = known
		}
		aims = append(aims, a)
	}
	next := sc.deeds(aims)
	now := sc.state(aims, next)
	if s.seen[now] {
		return nil
	}
	s.seen[now] = true
	next = slices.DeleteFunc(next, func(d *deed) bool {
		s.hasSpared = s.hasSpared || d.isLongShot || len(d.lines) == 0 || d.delay > s.longestDelay
		return d.isLongShot && !s.takesLongShots
	})
	// What has been done least comes first, so that every switch gets its turn before any counter runs away.
	timesDone := func(d *deed) (times int) {
		for _, other := range done {
			if slices.Equal(other.lines, d.lines) {
				times++
			}
		}
		return times
	}
	slices.SortStableFunc(next, func(a, b *deed) int { return cmp.Compare(timesDone(a), timesDone(b)) })
	return &sequence{done: done, state: now, next: next}
}

// try plays a deed after a sequence, in a new trial. It reports false if the deed is no longer needed, or the search
// cannot afford it.
func (s *search) try(after *sequence, d *deed) bool {
	if !slices.ContainsFunc(d.serves, func(key goalKey) bool { return !s.met[key] }) {
		return false
	}
	if s.played >= s.playTime || len(s.finds) >= mostFinds {
		s.isSpent = true
		return false
	}
	t, err := s.resume(s.ctx, s.from.moment, luck{})
	if err != nil {
		return true
	}
	defer t.end()
	done := append(slices.Clip(after.done), d)
	whole := merged(done)
	t.picksUp = whole.lays
	if err := t.do(whole.lines...); err != nil {
		s.noteMishap(d, err)
	} else {
		s.watch(&attempt{trial: t, from: s.from, done: done}, after)
	}
	s.played += t.game().Now()
	return true
}

func (s *search) noteMishap(d *deed, err error) {
	for _, key := range d.serves {
		if g := s.byKey[key]; g.mishap == "" && len(d.lines) > 0 {
			g.mishap = err.Error()
		}
	}
}

// patienceFor returns how many seconds to wait for the scripts to answer the last of some deeds.
func (s *search) patienceFor(done []*deed) int {
	d := done[len(done)-1]
	seconds := min(d.delay, s.longestDelay)
	switch {
	case len(done) > 1:
		seconds = min(seconds, shortDelay)
	case len(d.lines) == 0:
		seconds = max(seconds, s.vigil)
	}
	return int(math.Ceil(seconds))
}

// watch looks at an attempt at ever longer intervals, until something comes of it or the scripts have had their time.
// Further deeds may follow at once, or at the end of that.
func (s *search) watch(a *attempt, before *sequence) {
	patience := s.patienceFor(a.done)
	for a.lookAround() == nil && !s.judge(a) && !a.hasLeft() {
		isLast := a.waited >= patience || a.hasMoved() || a.hasCollected
		if len(a.done) < mostInARow && (a.waited == 0 || isLast) && a.refused == "" {
			s.goOnFrom(a.scene(), before, a.doneAndWaited())
		}
		if isLast || a.waitLonger(patience) != nil {
			return
		}
	}
}

// goOnFrom keeps a scene for further deeds, if its state is new. A change in what the scripts remember is followed up
// at once, and a mere move of a load later.
func (s *search) goOnFrom(sc *scene, before *sequence, done []*deed) {
	next := s.sequenceAt(sc, done)
	switch {
	case next == nil:
	case next.state.memory != before.state.memory:
		s.open = append(s.open, next)
	default:
		s.open = slices.Insert(s.open, 0, next)
	}
}

// judge reports whether an attempt has met a goal or got anywhere new. If that was no mere luck, it keeps the outcome.
func (s *search) judge(a *attempt) bool {
	s.setbacks = append(s.setbacks, a.setbacks(a.edge, s.byKey)...)
	touched := a.touchedIn(s.from.level)
	met := slices.DeleteFunc(slices.Clone(s.goals), func(g *goal) bool {
		return s.met[g.goalKey] || !g.isMetBy(a.edge, &s.from.view, &a.view, touched)
	})
	if len(met) == 0 && (!a.hasGotFurther() || s.hasFound(a)) {
		return false
	}
	a.edge.lines = slices.Concat(a.edge.lines, a.linesThatWait())
	isSure, played := s.isSure(s.ctx, a.edge, &a.view)
	s.played += played
	for _, g := range met {
		s.met[g.goalKey] = isSure
		if !isSure {
			g.mishap = "that worked in only some of the games that were tried"
		}
	}
	if !isSure {
		return true
	}
	s.touched = append(s.touched, touched...)
	if a.hasGotFurther() || len(a.edge.change.gained) > 0 || a.edge.change.raisesStat() {
		a.since = append(a.since, a.edge)
		s.finds = append(s.finds, a.finish(s.from.then(a.edge), a.has, a.view))
	}
	return true
}

// hasFound reports whether the search has already got to where an attempt has.
func (s *search) hasFound(a *attempt) bool {
	return slices.ContainsFunc(s.finds, func(m *moment) bool {
		return m.level == a.edge.level && a.view.region.isWithin(m.region)
	})
}
