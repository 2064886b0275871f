package explore

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"lintel/internal/base/geom"
	"lintel/internal/base/parallel"
	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/game/survey"
	"lintel/internal/level"
	"lintel/internal/route/scout"
	"lintel/internal/script/effect"
	"lintel/internal/tools/check"
)

// The explorer keeps a graph of stands, and works on it in rounds of jobs. The jobs of a round run on all processors and
// only read the graph. What they find is added to it afterwards, in their order, so the result does not depend on which
// was quicker.
//
// Cheap work comes first: every exit of every stand, then a short search for deeds, then errands that bring a goal what it
// wants, and last a long search. A job goes on from a saved game, which is only nearly the same as the game that was
// saved. So a level counts as reached only once its trail has been replayed from the start.

const (
	// roundSize is the most jobs in a round, and longRoundSize the same for jobs that may take seconds.
	roundSize     = 256
	longRoundSize = 32
	// provingShare is the part of a time limit that is kept for replaying what has been found.
	provingShare = 0.2
)

// Options says how a world is explored.
type Options struct {
	// Start replaces the world's own start, if it names a level.
	Start level.Place
	// Layout is the tileset's, for the levels for which no script chooses one.
	Layout level.Layout
	// Until, if set, is a level at which to stop. The result then says nothing of findings.
	Until text.Name
	// Progress, if set, is called after each round. Calls never overlap.
	Progress func(Progress)
}

// explorer is one exploration of a world.
type explorer struct {
	*graph
	options Options
	lore    *lore
	games   *game.Series
	reader  *scout.Reader
	// newcomer is what a new player has.
	newcomer belongings
	// startLevel is where they log in. If a script sends them on from there, intro has the step that waits for that.
	startLevel text.Name
	intro      []string
	played     atomic.Int64

	doors, searches []job
	errands         map[errandKey]*errand
	// waiting has the errands that are not over, in the order in which they were thought of.
	waiting  []*errand
	setbacks []setback
	// proven counts the levels that had been got to at the last replay.
	proven int
	// dropped counts the jobs that were cut short.
	dropped int
}

// job is some work that may run beside other jobs. It returns the function that adds its results to the graph.
type job func(context.Context) (add func())

// Run explores a world that has been checked, on all processors. If ctx ends first, it returns what it has found by
// then. If ctx has a deadline, it stops looking in time to replay that.
func Run(ctx context.Context, report *check.Report, options Options) (*Result, error) {
	x := &explorer{
		graph:   newGraph(),
		options: options,
		lore:    readLore(report),
		games:   game.NewLibrary().NewGuardedSeries(&sync.Mutex{}),
		reader:  scout.NewReader(),
		errands: map[errandKey]*errand{},
	}
	if err := x.start(context.WithoutCancel(ctx)); err != nil {
		return nil, fmt.Errorf("cannot start a game: %w", err)
	}
	looking := ctx
	if deadline, hasDeadline := ctx.Deadline(); hasDeadline {
		var stop context.CancelFunc
		looking, stop = context.WithDeadline(ctx, deadline.Add(-time.Duration(provingShare*float64(time.Until(deadline)))))
		defer stop()
	}
	for x.runRound(looking, x.nextJobs()) {
		if until := x.levels[x.lore.level(options.Until)]; until != nil {
			if x.proveLevels(ctx, []*levelRecord{until}); until.proof != nil {
				return x.result(nil, true), nil
			}
		} else if found := len(x.order); found >= x.proven+max(longRoundSize, x.proven) && options.Until == "" {
			x.proven = found
			x.proveLevels(ctx, x.order)
		}
	}
	x.proveLevels(ctx, x.order)
	findings := x.findings()
	x.proveFindings(ctx, findings)
	return x.result(findings, x.dropped > 0), nil
}

// start plays the first moments of a new game, and makes the first stand.
func (x *explorer) start(ctx context.Context) error {
	t, err := x.begin(ctx, &checkpoint{}, luck{})
	if err != nil {
		return err
	}
	defer t.end()
	start, _ := t.rules.Start()
	x.startLevel = start.Level
	if err := t.do("wait 1"); err != nil {
		return err
	}
	l, _, v, err := t.look()
	if err != nil {
		return err
	}
	if l != x.lore.level(start.Level) {
		x.intro = []string{"await " + l.name().String()}
	} else if len(t.arrivals) > 0 || v.pos.Sub(start.Pos).Length() > geom.TileSize {
		x.intro = []string{"wait 1"}
	}
	x.newcomer = t.has()
	first, _ := x.standAt(t.finish(&trail{level: l}, x.newcomer, v))
	x.noteProof(first.trail, 0, nil)
	x.queue(first)
	return nil
}

// runRound runs some jobs, and reports whether there were any and all of them have ended. What a job finds after ctx
// has ended is dropped, since its games were cut short.
func (x *explorer) runRound(ctx context.Context, jobs []job) bool {
	adds := make([]func(), len(jobs))
	parallel.Each(len(jobs), func(i int) {
		if ctx.Err() != nil {
			return
		}
		if add := jobs[i](ctx); ctx.Err() == nil {
			adds[i] = add
		}
	})
	dropped := x.dropped
	for _, add := range adds {
		if add != nil {
			add()
		} else {
			x.dropped++
		}
	}
	if x.options.Progress != nil {
		x.options.Progress(Progress{Reached: len(x.order), Levels: len(x.lore.report.Levels)})
	}
	return len(jobs) > 0 && x.dropped == dropped
}

// nextJobs returns the next round's jobs, or none if all has been tried.
func (x *explorer) nextJobs() []job {
	if len(x.doors) > 0 {
		return takeFrom(&x.doors, roundSize)
	}
	if len(x.searches) > 0 {
		return takeFrom(&x.searches, roundSize)
	}
	x.thinkOfErrands()
	if jobs := x.errandJobs(func(e *errand) bool { return e.edges == 0 }); jobs != nil {
		return jobs
	}
	if jobs := x.longSearches(); jobs != nil {
		return jobs
	}
	return x.errandJobs(func(e *errand) bool { return e.edges != x.edges })
}

func takeFrom(queue *[]job, most int) []job {
	taken := (*queue)[:min(len(*queue), most)]
	*queue = (*queue)[len(taken):]
	return taken
}

// add adds the last edge of a moment to the graph, and queues the work for the stand that it leads to, if that is new.
func (x *explorer) add(m *moment) {
	if s := x.addEdge(m); s != nil {
		x.queue(s)
	}
}

func (x *explorer) queue(s *stand) {
	for _, way := range s.exits {
		s.untried++
		x.doors = append(x.doors, func(ctx context.Context) func() {
			p := x.take(ctx, s, way)
			return func() { x.addPassage(s, p) }
		})
	}
	x.searches = append(x.searches, x.searchJob(s, shortSearch(), func(g *goal) bool { return !x.isNeedless(s, g) }))
}

// isNeedless reports whether a goal has been achieved from another stand, and would add nothing from this one.
func (x *explorer) isNeedless(s *stand, g *goal) bool {
	if !x.levels[s.level].achieved[g.goalKey] {
		return false
	}
	switch g.kind {
	case getThing:
		return !s.level.counts(g.thing) && !g.thing.IsWeapon
	case getStat:
		return !s.level.wantsStats()
	case beWarped:
		return len(s.exits) > 0 && !g.lead.Has.Has(effect.OnTouch)
	}
	return false
}

func (x *explorer) addPassage(from *stand, p passage) {
	from.untried--
	x.noteTouched(from, p.touched)
	x.noteSetbacks(p.setbacks)
	if p.thwarted != nil {
		from.goals = append(from.goals, p.thwarted)
	}
	if p.moment != nil {
		x.add(p.moment)
	}
}

func (x *explorer) noteTouched(from *stand, rects []geom.Rect) {
	for _, rect := range rects {
		x.levels[from.level].touched[rect] = true
	}
}

// noteSetbacks keeps some setbacks. Where a script has turned the player away, staying becomes a goal.
func (x *explorer) noteSetbacks(setbacks []setback) {
	for _, s := range setbacks {
		x.setbacks = append(x.setbacks, s)
		if s.sentTo == nil {
			continue
		}
		l := x.lore.level(s.to)
		g := &goal{goalKey: goalKey{kind: stayIn, level: l}, last: s.lines}
		wants := x.lore.wantsAtEntrance(l)
		g.wants = append(oneByOne(wants), wants)
		if !slices.ContainsFunc(s.from.goals, func(other *goal) bool { return other.goalKey == g.goalKey }) {
			s.from.goals = append(s.from.goals, g)
		}
	}
}

func (x *explorer) searchJob(s *stand, e effort, isWanted func(*goal) bool) job {
	s.untried++
	return func(ctx context.Context) func() {
		found := x.search(ctx, s, e, isWanted)
		return func() {
			s.untried--
			x.noteTouched(s, found.touched)
			for _, g := range found.goals {
				s.goals = slices.DeleteFunc(s.goals, func(old *goal) bool { return old.goalKey == g.goalKey })
				if found.met[g.goalKey] {
					x.levels[s.level].achieved[g.goalKey] = true
				} else {
					s.goals = append(s.goals, g)
				}
			}
			s.hasMoreToTry = found.hasMoreToTry()
			x.noteSetbacks(found.setbacks)
			for _, m := range found.finds {
				x.add(m)
			}
		}
	}
}

// longSearches returns the jobs that search harder where the player seems to be trapped, or where a goal is open that
// would lead further.
func (x *explorer) longSearches() (jobs []job) {
	isFree := x.freeStands()
	wanted := x.openWants()
	for _, s := range x.stands {
		isWanted := func(g *goal) bool {
			switch {
			case g.kind == getThing || g.kind == getStat:
				return wanted[g.thing.Holding] && len(x.sourcesOf(g.thing)) == 0 && x.isPossible(s, g)
			case !isFree[s.number]:
				return true
			case g.kind == beWarped && x.levels[g.level] != nil, g.kind == passGate && !g.isGate:
				return false
			}
			return !x.isAchieved(s.level, g) && x.isPossible(s, g)
		}
		r := x.levels[s.level]
		isDue := s.hasMoreToTry && slices.ContainsFunc(s.goals, isWanted) || !isFree[s.number]
		isRepeat := slices.ContainsFunc(r.stands, func(other *stand) bool {
			return other.isSearchedHard && other.region == s.region && !s.isOnErrand
		})
		if len(jobs) < longRoundSize && isDue && !s.isSearchedHard && (!isRepeat || !isFree[s.number] && len(s.edges) == 0) {
			s.isSearchedHard = true
			jobs = append(jobs, x.searchJob(s, longSearch(), isWanted))
		}
	}
	return jobs
}

// openWants returns the things that the goals which have not been achieved are waiting for.
func (x *explorer) openWants() map[survey.Holding]bool {
	wanted := map[survey.Holding]bool{}
	for _, s := range x.stands {
		for _, g := range s.goals {
			if g.kind != getStat && !x.isAchieved(s.level, g) {
				for _, want := range slices.Concat(g.wants...) {
					wanted[want.Holding] = true
				}
			}
		}
	}
	return wanted
}

// isPossible reports whether the lead of a goal could run for the player at a stand, with nothing from elsewhere.
func (*explorer) isPossible(s *stand, g *goal) bool {
	return g.lead == nil || !slices.ContainsFunc(s.has.lacking(g.lead.Wants), func(want survey.Want) bool {
		return !want.IsOptional && !want.IsPrefix && want.Name != "" && !s.level.sets(want.Name)
	})
}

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
				end, failed = x.run(ctx, p)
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

// replanJobs returns a round of the jobs that find and replay new trails to some levels. The levels that were found last
// come first, since their trails may lead through the others.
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
