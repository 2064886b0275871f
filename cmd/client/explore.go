package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/tools/check"
	"lintel/internal/tools/explore"
)

// mostNamed is how many of the levels that were not reached are listed as text, unless -all is given.
const mostNamed = 10

// everyLevel is the name by which -must-reach asks for all levels.
const everyLevel = "all"

type exploreFlags struct {
	options *check.Options
	findingFlags
	limit     time.Duration
	mustReach []text.Name
	to        string
	all       bool
}

// exploration is what came of one run of the explorer.
type exploration struct {
	*explore.Result
	report         *check.Report
	took           time.Duration
	wasInterrupted bool
}

func exploreCommand() command {
	return command{
		name:     "explore",
		argument: "DIR",
		summary:  "plays a world as a new player would, and reports how far it gets",
		details: `It takes every door, opens chests, fights, bombs, pushes, buys and speaks, and goes back to each gate with
what that wants. For each level that it reaches it has steps for lintel walk, which it has replayed. It warns of locks,
traps and dead doors, and exits 1 if a -must-reach level is not reached. Ctrl+C prints what it has so far.

Examples:
  lintel explore levels
  lintel explore -strict -must-reach all levels
  lintel explore -start 'town.nw 30 30' -time 10m -must-reach vault.nw,end.nw levels
  lintel explore -to vault.nw levels | lintel walk -server localhost:14900 -account new -
  lintel explore -baseline known.txt -format github levels`,
		define: func(flags *flag.FlagSet) action {
			f := defineExploreFlags(flags)
			return func(ctx context.Context, sys system, args arguments) error { return f.run(ctx, sys, args.first()) }
		},
	}
}

func defineExploreFlags(flags *flag.FlagSet) *exploreFlags {
	f := &exploreFlags{options: defineCheckOptions(flags)}
	f.define(flags, "print one JSON object a line: each level, each finding, and a summary", "exit 1 on any warning")
	defineTimeLimit(flags, &f.limit)
	flags.Func("must-reach", "exit 1 unless these `LEVEL,...` are reached; all stands for every level", f.addMustReach)
	flags.StringVar(&f.to, "to", "", "print only the steps that lead to this `LEVEL`, or exit 1")
	flags.BoolVar(&f.all, "all", false, "list every level that was not reached, and not just the first few")
	return f
}

func (f *exploreFlags) addMustReach(list string) error {
	for name := range strings.SplitSeq(list, ",") {
		if text.Trim(name) == "" {
			return errors.New("want the names of levels, with commas between them")
		}
		f.mustReach = append(f.mustReach, text.Name(text.Trim(name)))
	}
	return nil
}

func (f *exploreFlags) run(ctx context.Context, sys system, dir string) error {
	if err := f.validate(); err != nil {
		return err
	}
	if f.to != "" && (f.format != textFormat || f.strict || f.mustReach != nil || f.baseline+f.writeBaseline != "") {
		return usageError{errors.New("-to prints only steps, so it goes with none of the flags for findings or -must-reach")}
	}
	baseline, err := readBaseline(f.baseline)
	if err != nil {
		return err
	}
	folder, err := openWhole(sys, dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	report, err := checkFolder(sys, folder, *f.options)
	if err != nil {
		return err
	}
	if f.to != "" {
		return f.printSteps(ctx, sys, report)
	}
	for _, name := range f.mustReach {
		if report.Find(name) == nil && !name.Is(everyLevel) {
			return fmt.Errorf("%s must be reached, but %s", name, report.WhyAbsent(name))
		}
	}
	began := time.Now()
	result, err := exploreWorld(ctx, sys, report, *f.options, f.limit)
	if err != nil {
		return err
	}
	outcome := exploration{result, report, time.Since(began), ctx.Err() != nil}
	if isTerminal(sys.stderr) { // The times differ from run to run, so they stay out of logs.
		defer fmt.Fprintln(sys.stderr, outcome.speed())
	}
	return f.print(sys, outcome, baseline, pathForCI(sys, folder.Root.Name()))
}

// printSteps explores until the level of -to is reached, and prints its steps.
func (f *exploreFlags) printSteps(ctx context.Context, sys system, report *check.Report) error {
	name := text.Name(f.to)
	target := report.Find(name)
	if target == nil {
		return fmt.Errorf("cannot go to %s: %s", name, report.WhyAbsent(name))
	}
	options := explore.Options{Start: f.options.Start, Layout: f.options.Layout, Until: target.File.Name}
	result, err := exploreWith(ctx, sys, report, options, f.limit)
	if err != nil {
		return err
	}
	steps, why := result.StepsTo(target.File.Name)
	if steps == nil && result.Unfinished {
		return fmt.Errorf("%s was not reached, and the exploring did not finish: %s", target.File.Name, why)
	} else if steps == nil {
		return fmt.Errorf("%s was not reached: %s", target.File.Name, why)
	}
	_, err = fmt.Fprintln(sys.stdout, strings.Join(steps, "\n"))
	return err
}

// print prints an exploration. The top is the world's path, for annotations.
func (f *exploreFlags) print(sys system, e exploration, baseline check.Baseline, top string) error {
	out := bufio.NewWriter(sys.stdout)
	prose := f.proseTo(sys, out)
	var all []check.Finding
	for _, finding := range e.Findings {
		all = append(all, finding.Finding)
	}
	if f.writeBaseline != "" && e.Unfinished {
		return errors.New("no baseline was written, because the exploring did not finish; give it more -time")
	} else if f.writeBaseline != "" {
		return errors.Join(writeBaseline(prose, f.writeBaseline, all, check.PlayCodes()), out.Flush())
	}
	findings := baseline.New(e.report.World, all)
	for _, finding := range findings {
		f.format.print(out, finding, top)
	}
	if f.format == jsonFormat {
		e.printEvents(out)
	} else {
		f.listNotReached(prose, e.Result)
	}
	covers := func(code check.Code, _ level.File) bool {
		return !e.Unfinished && slices.Contains(check.PlayCodes(), code)
	}
	f.format.printStale(prose, f.baseline, baseline.Stale(e.report.World, all, covers))
	fmt.Fprintln(prose, f.summary(e, len(all)-len(findings)))
	if err := out.Flush(); err != nil {
		return err
	}
	missed := f.missed(e.report, e.Result)
	for _, line := range missed {
		if f.format == githubFormat {
			fmt.Fprintln(sys.stdout, "::error title=must-reach::"+annotationText(line))
		} else {
			fmt.Fprintln(sys.stderr, "lintel: "+text.Line(line))
		}
	}
	if missed != nil || f.strict && len(findings) > 0 {
		return errReported
	}
	return nil
}

// summary says how far an exploration got, of whose findings the baseline knows some.
func (f *exploreFlags) summary(e exploration, known int) string {
	summary := exploreSummary(e.Result)
	if f.baseline != "" {
		summary += fmt.Sprintf(", of which the baseline knows %d", known)
	}
	switch {
	case e.Unfinished && e.wasInterrupted:
		summary += "; it was interrupted, so there may be more"
	case e.Unfinished:
		summary += fmt.Sprintf("; time ran out, so there may be more (-time can give it more than %v)", f.limit)
	}
	return summary
}

// printEvents writes a JSON line for each level, and one for the end. It ignores errors, since the writer keeps them
// for Flush.
func (e exploration) printEvents(out *bufio.Writer) {
	type event struct {
		Event      string `json:"event"`
		Level      string `json:"level,omitempty"`
		Stage      *int   `json:"stage,omitempty"`
		Steps      string `json:"steps,omitempty"`
		Why        string `json:"why,omitempty"`
		Reached    *int   `json:"reached,omitempty"`
		NotReached *int   `json:"not_reached,omitempty"`
		Finished   *bool  `json:"finished,omitempty"`
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for _, r := range e.Reached {
		steps := strings.Join(r.Steps, "; ")
		_ = encoder.Encode(event{Event: "reached", Level: r.Level.String(), Stage: &r.Stage, Steps: steps})
	}
	for _, r := range e.NotReached {
		_ = encoder.Encode(event{Event: "not-reached", Level: r.Level.String(), Why: r.Why})
	}
	end := event{Event: "end", Reached: new(len(e.Reached)), NotReached: new(len(e.NotReached))}
	end.Finished = new(!e.Unfinished)
	_ = encoder.Encode(end)
}

func (f *exploreFlags) listNotReached(prose io.Writer, result *explore.Result) {
	listed := result.NotReached
	if !f.all {
		listed = listed[:min(len(listed), mostNamed)]
	}
	for _, r := range listed {
		fmt.Fprintf(prose, "%s: not reached: %s\n", r.Level, r.Why)
	}
	if more := len(result.NotReached) - len(listed); more > 0 {
		fmt.Fprintf(prose, "and %s more not reached (-all lists them)\n", text.Count(more, "level"))
	}
}

// missed says, for each level of -must-reach that was not reached, why not. The only name that is no level's is
// everyLevel.
func (f *exploreFlags) missed(report *check.Report, result *explore.Result) (lines []string) {
	for _, name := range f.mustReach {
		l := report.Find(name)
		switch {
		case l == nil:
			if unread := report.LevelFiles() - len(result.Reached); unread > 0 {
				lines = append(lines, fmt.Sprintf("all levels must be reached, but it missed %d", unread))
			}
		case !slices.ContainsFunc(result.Reached, func(r explore.Reached) bool { return r.Level == l.File.Name }):
			_, why := result.StepsTo(l.File.Name)
			lines = append(lines, fmt.Sprintf("%s must be reached, but was not: %s", name, why))
		}
	}
	return lines
}

// speed says how much was played in how long.
func (e exploration) speed() string {
	played := e.Played.Duration()
	return fmt.Sprintf("played %v of the game in %v: %.0f levels a second, and %.0f times as fast as a player",
		played.Round(time.Second), e.took.Round(10*time.Millisecond),
		float64(len(e.Reached))/e.took.Seconds(), played.Seconds()/e.took.Seconds())
}
