package explore

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/sim"
	"lintel/internal/game/survey"
	"lintel/internal/route"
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

func shortSearch() effort { return effort{sequels: 8, playTime: 10 * minute, longestDelay: shortDelay} }

func longSearch() effort {
	return effort{sequels: 160, playTime: 30 * minute, longestDelay: 150, vigil: 64, takesLongShots: true}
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

	finds    []*moment
	touched  []geom.Rect
	setbacks []setback
	// hasSpared is set if a harder search would have tried more, or waited longer.
	hasSpared bool
}

// sequence is some deeds that have changed the level's state, and what may be tried after them.
type sequence struct {
	done  []*deed
	state state
	next  []*deed
}

// attempt is a trial of some deeds, as it is now.
type attempt struct {
	*trial
	edge    *edge
	has     belongings
	view    view
	outlook *route.Outlook
}

func (a *attempt) hasLeft() bool { return a.edge.level != a.edge.from.level }

func (a *attempt) scene() *scene { return a.sceneAt(a.edge.from, a.outlook, &a.view, &a.has) }

func (x *explorer) search(ctx context.Context, from *stand, e effort, isWanted func(*goal) bool) *search {
	s := &search{
		explorer: x, effort: e, ctx: ctx, from: from, isWanted: isWanted,
		byKey: map[goalKey]*goal{}, met: map[goalKey]bool{}, seen: map[state]bool{},
	}
	first := s.begin()
	if first == nil {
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
	return s
}

// hasMoreToTry reports whether a harder search could find more.
func (s *search) hasMoreToTry() bool { return s.hasSpared || len(s.open) > 0 }

// begin looks at the stand, and returns the sequence of no deeds. It returns nil if the stand cannot be got back to.
func (s *search) begin() *sequence {
	t, err := s.resume(s.ctx, s.from.moment, luck{})
	if err != nil {
		return nil
	}
	defer t.end()
	a, err := s.observe(t, nil)
	if err != nil || a.hasLeft() {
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

// takeWants adds the sets of wants that another goal has.
func (g *goal) takeWants(other *goal) {
	for _, set := range other.wants {
		if !slices.ContainsFunc(g.wants, func(known []survey.Want) bool { return slices.Equal(known, set) }) {
			g.wants = append(slices.Clip(g.wants), set)
		}
	}
	g.waitsForBaddies = g.waitsForBaddies || other.waitsForBaddies
}

// try plays a deed after a sequence, and watches what comes of it. It reports false if the deed is no longer needed.
func (s *search) try(after *sequence, d *deed) bool {
	if !slices.ContainsFunc(d.serves, func(key goalKey) bool { return !s.met[key] }) {
		return false
	}
	if s.playTime <= 0 || len(s.finds) >= mostFinds {
		s.hasSpared = true
		return false
	}
	t, err := s.resume(s.ctx, s.from.moment, luck{})
	if err != nil {
		return true
	}
	defer t.end()
	defer func() { s.playTime -= t.game().Now() }()
	done := append(slices.Clip(after.done), d)
	t.picksUp = slices.ContainsFunc(done, func(d *deed) bool { return d.lays })
	if err := t.do(linesOf(done)...); err != nil {
		s.noteMishap(d, err)
		return true
	}
	patience := min(d.delay, s.longestDelay)
	if len(done) > 1 {
		patience = min(patience, shortDelay)
	} else if len(d.lines) == 0 {
		patience = max(patience, s.vigil)
	}
	for waited := 0; ; {
		a, err := s.observe(t, done)
		if err != nil || s.judge(a, done, waited) {
			return true
		}
		if a.hasLeft() || t.refused != "" {
			return true
		}
		isLast := float64(waited) >= patience
		if len(done) < mostInARow && (waited == 0 || isLast) {
			s.goOnFrom(a.scene(), after, withWait(done, waited))
		}
		if isLast {
			return true
		}
		for until := int(min(float64(max(1, 2*waited)), math.Ceil(patience))); waited < until && !t.hasMoved(); waited++ {
			if t.do("wait 1") != nil {
				return true
			}
		}
		if len(t.arrivals) > 0 { // The player has been moved within the level.
			patience = 0
		}
	}
}

// hasMoved reports whether the player has been put anywhere, or a script has tried that.
func (t *trial) hasMoved() bool { return len(t.arrivals) > 0 || t.refused != "" }

func linesOf(deeds []*deed) (lines []string) {
	for _, d := range deeds {
		lines = append(lines, d.lines...)
	}
	return lines
}

// withWait returns some deeds, the last of which is followed by a wait of some seconds.
func withWait(deeds []*deed, seconds int) []*deed {
	if seconds == 0 {
		return deeds
	}
	return withLine(deeds, fmt.Sprintf("wait %d", seconds))
}

// withLine returns some deeds, the last of which has one more line.
func withLine(deeds []*deed, line string) []*deed {
	last := *deeds[len(deeds)-1]
	last.lines = append(slices.Clip(last.lines), line)
	return append(slices.Clone(deeds[:len(deeds)-1]), &last)
}

func (s *search) noteMishap(d *deed, err error) {
	for _, key := range d.serves {
		if g := s.byKey[key]; g.mishap == "" && len(d.lines) > 0 {
			g.mishap = err.Error()
		}
	}
}

// goOnFrom keeps a scene for further deeds, if its state is new. A change in what the scripts remember is followed up at
// once, and a mere move of a load later.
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

// observe looks at a trial in which some deeds have been done.
func (s *search) observe(t *trial, done []*deed) (*attempt, error) {
	l, outlook, v, err := t.look()
	if err != nil {
		return nil, err
	}
	a := &attempt{trial: t, has: t.has(), view: v, outlook: outlook, edge: &edge{from: s.from, collects: t.picksUp}}
	if len(done) > 0 {
		a.edge.deed = merged(done)
		a.edge.lines = a.edge.deed.lines
	}
	t.complete(a.edge, l, &a.has)
	return a, nil
}

// merged returns some deeds as one.
func merged(deeds []*deed) *deed {
	whole := *deeds[len(deeds)-1]
	whole.lines = linesOf(deeds)
	whole.isDoor = whole.isDoor && len(deeds) == 1
	whole.isChancy = slices.ContainsFunc(deeds, func(d *deed) bool { return d.isChancy })
	return &whole
}

// judge looks at what has come of some deeds after some seconds. If that meets a goal, it reports true and ends the
// trial.
func (s *search) judge(a *attempt, done []*deed, waited int) bool {
	if done[len(done)-1].lays && !a.hasLeft() && a.hasItems() {
		done = withLine(withWait(done, waited), "collect")
		waited = 0
		if a.do("collect") != nil {
			return true
		}
		var err error
		if a, err = s.observe(a.trial, done); err != nil {
			return true
		}
		defer a.end() // The items are gone, so it is no use to watch any longer.
	}
	s.setbacks = append(s.setbacks, a.setbacks(a.edge, s.byKey)...)
	met := s.goalsMetBy(a)
	isElsewhere := a.hasLeft() || !a.view.region.isWithin(s.from.region)
	if len(met) == 0 && (!isElsewhere || s.hasFound(a)) {
		return a.rules == nil || a.edge.lines != nil && slices.Contains(a.edge.lines, "collect")
	}
	a.edge.lines = slices.Concat(a.edge.lines, a.linesThatWait(waited))
	if !s.isSure(s.ctx, a.edge, &a.view) {
		for _, g := range met {
			g.mishap = "that worked in only some of the games that were tried"
		}
		return true
	}
	for _, g := range met {
		s.met[g.goalKey] = true
	}
	s.touched = append(s.touched, a.touchedIn(s.from.level)...)
	if isElsewhere || len(a.edge.change.gained) > 0 || a.edge.change.raisesStat() {
		a.since = append(a.since, a.edge)
		s.finds = append(s.finds, a.finish(s.from.then(a.edge), a.has, a.view))
	}
	return true
}

func (t *trial) hasItems() bool {
	for e := range t.game().Entities(t.game().Level()) {
		if _, isItem := e.(*sim.Item); isItem {
			return true
		}
	}
	return false
}

// touchedIn lists the links of a level that have fired.
func (t *trial) touchedIn(l *levelLore) (rects []geom.Rect) {
	for _, touch := range t.touched {
		if t.lore.level(touch.Level) == l {
			rects = append(rects, touch.Link.Rect.Clip())
		}
	}
	return rects
}

func (s *search) goalsMetBy(a *attempt) (met []*goal) {
	touched := a.touchedIn(s.from.level)
	for _, g := range s.goals {
		if !s.met[g.goalKey] && g.isMetBy(a.edge, &s.from.view, &a.view, touched) {
			met = append(met, g)
		}
	}
	return met
}

// hasFound reports whether the search has already got to where an attempt has.
func (s *search) hasFound(a *attempt) bool {
	return slices.ContainsFunc(s.finds, func(m *moment) bool {
		return m.level == a.edge.level && a.view.region.isWithin(m.region)
	})
}

// linesThatWait returns the steps that wait for what has come of the attempt's deeds, some seconds after them.
func (a *attempt) linesThatWait(seconds int) (lines []string) {
	e := a.edge
	if e.level != e.from.level {
		return []string{"await " + e.level.name().String()}
	}
	for _, got := range e.change.gained {
		switch {
		case got.IsWeapon:
			lines = append(lines, "expect weapon "+text.Decode(got.Name))
		case !got.IsAbsent && slices.Contains(e.deed.flags, got.Name):
			lines = append(lines, "expect flag "+text.Decode(got.Name))
		}
	}
	const shortWait = 8 // An expect waits longer than this by itself.
	if seconds > 0 && (lines == nil || seconds > shortWait || !a.view.region.isWithin(e.from.region)) {
		lines = slices.Insert(lines, 0, fmt.Sprintf("wait %d", seconds))
	}
	return lines
}
