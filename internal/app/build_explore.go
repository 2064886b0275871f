package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"lintel/internal/app/ui"
	"lintel/internal/base/text"
	"lintel/internal/tools/check"
	"lintel/internal/tools/explore"
)

// Explorer plays a world by itself, as explore.Run does.
type Explorer func(context.Context, *check.Report, explore.Options) (*explore.Result, error)

// exploring is the explorer's work on a builder's folder.
type exploring struct {
	// run is nil unless the explorer is at work.
	run *explorerRun
	// last is nil until the explorer has given a result.
	last *explored
	// limit is how long the explorer may take. It is 0 until the builder has chosen.
	limit time.Duration
	// isOnShow is set while the menu of findings is open, and so tells of the explorer's work.
	isOnShow bool
}

const usualExploringTime = 2 * time.Minute

func (e *exploring) timeLimit() time.Duration { return cmp.Or(e.limit, usualExploringTime) }

// stepLimit chooses the next or the previous of the limits on offer.
func (e *exploring) stepLimit(by int) {
	limits := []time.Duration{20 * time.Second, usualExploringTime, 10 * time.Minute, time.Hour}
	e.limit = limits[(slices.Index(limits, e.timeLimit())+by+len(limits))%len(limits)]
}

// explorerRun is the explorer at work, on other goroutines.
type explorerRun struct {
	ctx      context.Context
	stop     context.CancelFunc
	progress atomic.Pointer[explore.Progress]
}

// explored is what one run of the explorer gave.
type explored struct {
	*explore.Result
	// report is the check of the world as it was explored.
	report *check.Report
	// wasStopped is set if the builder stopped the run. An unfinished run has otherwise run out of time.
	wasStopped bool
}

// explore starts the explorer in the background, on the world as it was last checked.
func (b *builder) explore() {
	s := b.screen
	a := s.app
	report := s.report
	run := &explorerRun{}
	run.ctx, run.stop = context.WithTimeout(a.ctx, b.exploring.timeLimit())
	run.progress.Store(&explore.Progress{Levels: len(report.Levels)})
	b.exploring.run = run
	options := s.explorersOptions()
	options.Progress = func(progress explore.Progress) { run.progress.Store(&progress) }
	a.inBackground(func() func() {
		defer run.stop()
		result, err := a.config.Explorer(run.ctx, report, options)
		wasStopped := errors.Is(run.ctx.Err(), context.Canceled)
		return func() {
			if b.exploring.run == run { // Otherwise the builder has left this world.
				b.finishExploring(&explored{result, report, wasStopped}, err)
			}
		}
	})
}

func (b *builder) finishExploring(result *explored, err error) {
	a := b.screen.app
	b.exploring.run = nil
	if err != nil {
		a.warn(fmt.Errorf("cannot explore the world: %w", err))
		return
	}
	b.exploring.last = result
	if !b.exploring.isOnShow {
		a.notices.Add(result.summary(), ui.Accent)
	}
}

// abandon stops the explorer if it is at work, and drops what it has found.
func (e *exploring) abandon() {
	if e.run != nil {
		e.run.stop()
		e.run = nil
	}
}

// findings returns the findings of the last run, if there has been one.
func (e *exploring) findings() []explore.Finding {
	if e.last == nil {
		return nil
	}
	return e.last.Findings
}

// summary says how far the run got. A run that is cut short may count fewer levels than its progress did, since only
// those count whose steps it has had time to replay.
func (e *explored) summary() string {
	levels := text.Count(len(e.Reached)+len(e.NotReached), "level")
	outcome := fmt.Sprintf("%d of %s, with %s.", len(e.Reached), levels, text.Count(len(e.Findings), "finding"))
	switch {
	case !e.Unfinished:
		return "The explorer reached " + outcome
	case e.wasStopped:
		return "You stopped the explorer. By then it had replayed the way to " + outcome
	}
	return "Time ran out. By then the explorer had replayed the way to " + outcome
}
