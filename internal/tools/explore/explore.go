package explore

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"lintel/internal/base/geom"
	"lintel/internal/base/parallel"
	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/level"
	"lintel/internal/play"
	"lintel/internal/route/scout"
	"lintel/internal/server"
	"lintel/internal/tools/check"
)

// The explorer keeps a graph of stands, and works on it in rounds of jobs. The jobs of a round run on all processors
// and only read the graph. What they find is added to it afterwards, in their order, so the result does not depend on
// which was quicker.
//
// Cheap work comes first: every exit of every stand, then a short search for deeds, then errands that bring a goal what
// it wants, and last a long search. A job goes on from a saved game, which is only nearly the same as the game that was
// saved. So a level counts as reached only once its trail has been replayed from the start.

const (
	// roundSize is the most jobs in a round, and longRoundSize the same for jobs that may take seconds.
	roundSize     = 256
	longRoundSize = 64
	// provingTime is how much of a time limit is kept for replaying what has been found, unless the limit is very short or
	// very long. graceTime is how long that goes on after a cancellation.
	provingTime = 10 * time.Second
	graceTime   = 2 * time.Second
)

// Options says how a world is explored.
type Options struct {
	// Start replaces the world's own start, if it names a level.
	Start level.Place
	// Layout is the tileset's, for the levels for which no script chooses one.
	Layout level.Layout
	// Until, if set, is a level at which to stop. The result then says nothing of findings.
	Until text.Name
	// Spared is how many processors to leave to other work.
	Spared int
	// Progress, if set, is called after each round. Calls never overlap.
	Progress func(Progress)
}

// Rules returns the options of the server that the explorer plays on. It refuses what GServer would, and otherwise is
// the one that lintel walk has.
func (o Options) Rules() server.Options {
	return server.Options{Start: o.Start, Layout: o.Layout, Began: play.FixedDay().Unix(), Strict: true}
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
	looking, proving, stop := phasesOf(ctx)
	defer stop()
	for x.runRound(looking, x.nextJobs()) {
		if until := x.levels[x.lore.level(options.Until)]; until != nil {
			x.proveLevels(proving, []*levelRecord{until})
			if until.proof != nil {
				return x.result(nil, true), nil
			}
		} else if x.isProofDue() {
			x.proven = len(x.order)
			x.proveLevels(proving, x.order)
		}
	}
	x.proveLevels(proving, x.order)
	findings := x.findings()
	x.proveFindings(proving, findings)
	return x.result(findings, x.dropped > 0), nil
}

// phasesOf returns the contexts for looking further, and for replaying what has been found. The first ends a while
// before the deadline of ctx, if it has one. The second outlasts a cancellation for a moment.
func phasesOf(ctx context.Context) (looking, proving context.Context, stop func()) {
	deadline, hasDeadline := ctx.Deadline()
	if !hasDeadline {
		deadline = time.Now().AddDate(1, 0, 0)
	}
	left := time.Until(deadline)
	looking, stopLooking := context.WithDeadline(ctx, deadline.Add(-max(left/10, min(left/3, provingTime))))
	proving, stopProving := context.WithDeadline(context.WithoutCancel(ctx), deadline)
	forget := context.AfterFunc(ctx, func() { time.AfterFunc(graceTime, stopProving) })
	return looking, proving, func() {
		forget()
		stopLooking()
		stopProving()
	}
}

// isProofDue reports whether to replay what has been found, so that little is lost if the exploring is stopped. A trail
// is replayed again as a part of each longer one, so that is not done often while new levels come quickly.
func (x *explorer) isProofDue() bool {
	isLull := len(x.doors) == 0 && len(x.order) >= x.proven+x.proven/50+1
	return x.options.Until == "" && (isLull || len(x.order) >= max(longRoundSize, 2*x.proven))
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
	parallel.EachSparing(x.options.Spared, len(jobs), func(i int) {
		if ctx.Err() != nil {
			return
		}
		add := jobs[i](ctx)
		if ctx.Err() == nil {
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
	if s.level.misreading != "" {
		s.isCutShort = true
		return
	}
	for _, way := range s.exits {
		s.untried++
		x.doors = append(x.doors, func(ctx context.Context) func() {
			p := x.take(ctx, s, way)
			return func() { x.addPassage(s, p) }
		})
	}
	x.searches = append(x.searches, x.searchJob(s, shortSearch(), func(g *goal) bool { return !x.isNeedless(s, g) }))
}
