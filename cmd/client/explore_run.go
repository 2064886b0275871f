package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"github.com/schollz/progressbar/v3"

	"lintel/internal/base/text"
	"lintel/internal/tools/check"
	"lintel/internal/tools/explore"
)

// This file runs the explorer for the commands explore and map.

// These tune the garbage collector while a world is explored.
const (
	gcPercent       = 250
	softMemoryLimit = 850 << 20
)

// defineTimeLimit adds the flag that limits the exploring.
func defineTimeLimit(flags *flag.FlagSet, limit *time.Duration) {
	*limit = 2 * time.Minute
	flags.Func("time", "explore for at most this `time` (default 2m)", func(s string) (err error) {
		*limit, err = time.ParseDuration(s)
		if err != nil || *limit <= 0 {
			return errors.New("want a time, such as 30s or 10m")
		}
		return nil
	})
}

// exploreWorld explores a whole world for at most some time.
func exploreWorld(
	ctx context.Context, sys system, report *check.Report, options check.Options, limit time.Duration,
) (*explore.Result, error) {
	return exploreWith(ctx, sys, report, explore.Options{Start: options.Start, Layout: options.Layout}, limit)
}

// exploreWith runs the explorer, with a progress bar on a terminal.
func exploreWith(
	ctx context.Context, sys system, report *check.Report, options explore.Options, limit time.Duration,
) (*explore.Result, error) {
	if start, hasStart := report.World.Start(); !hasStart && options.Start.Level == "" {
		sys.log.Info(fmt.Sprintf("the world names no start, so the player begins in %s; -start sets another", start.Level))
	}
	warnOfDamage(sys, report)
	if isTerminal(sys.stderr) {
		bar := progressbar.NewOptions(max(len(report.Levels), 1),
			progressbar.OptionSetWriter(sys.stderr),
			progressbar.OptionSetDescription("levels reached"),
			progressbar.OptionSetWidth(30),
			progressbar.OptionShowCount(),
			progressbar.OptionSetPredictTime(false),
			progressbar.OptionThrottle(100*time.Millisecond),
			progressbar.OptionClearOnFinish())
		options.Progress = func(p explore.Progress) { _ = bar.Set(p.Reached) }
		defer func() { _ = bar.Clear() }()
	}
	// Nearly all that a game allocates is soon garbage, so collecting less often saves a tenth of the time.
	defer debug.SetGCPercent(debug.SetGCPercent(gcPercent))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(softMemoryLimit))
	ctx, stop := context.WithTimeout(ctx, limit)
	defer stop()
	return explore.Run(ctx, report, options)
}

// warnOfDamage names the first few files that cannot be read whole, or that GServer reads differently, since the
// exploring falls short there.
func warnOfDamage(sys system, report *check.Report) {
	const mostListed = 3
	damage := slices.DeleteFunc(slices.Clone(report.Findings), func(f check.Finding) bool {
		return f.Code != check.Damaged && f.Code != check.Unreadable && f.Code != check.UnreadableFolder && !f.AltersPlay()
	})
	for _, f := range damage[:min(len(damage), mostListed)] {
		sys.log.Warn(f.File.At(f.Line) + ": " + f.Message)
	}
	if len(damage) > mostListed {
		sys.log.Warn(fmt.Sprintf("files are damaged or misread in %d places in all; lintel check lists them", len(damage)))
	}
}

// exploreSummary says in one line how far the exploring got.
func exploreSummary(result *explore.Result) string {
	counts := map[check.Code]int{}
	for _, f := range result.Findings {
		counts[f.Code]++
	}
	return fmt.Sprintf("reached %d of %s, and found %s, %s and %s",
		len(result.Reached), text.Count(len(result.Reached)+len(result.NotReached), "level"),
		text.Count(counts[check.Locked], "lock"),
		text.Count(counts[check.Trap], "trap"),
		text.Count(counts[check.DeadDoor], "dead door"))
}
