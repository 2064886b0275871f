package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"

	"lintel/internal/check"
	"lintel/internal/level"
	"lintel/internal/text"
)

type checkFlags struct {
	options                     *check.Options
	json, strict, notes, repair bool
}

func checkCommand() command {
	return command{
		name:     "check",
		argument: "DIR",
		summary:  "lists a world's link problems",
		details: `It reads every level and map in the folder, and exits 1 if it finds an error.

Examples:
  lintel check levels
  lintel check -strict -notes -start 'town.nw 30 30' levels
  lintel check -scripts levels
  lintel check -fix-case levels`,
		define: func(flags *flag.FlagSet) action {
			f := &checkFlags{options: defineCheckOptions(flags)}
			flags.BoolVar(&f.json, "json", false, "print one JSON object a line, notes too")
			flags.BoolVar(&f.strict, "strict", false, "exit 1 on warnings too")
			flags.BoolVar(&f.notes, "notes", false, "print notes too")
			flags.BoolVar(&f.options.Scripts, "scripts", false, "also read every NPC's and weapon's script")
			flags.BoolVar(&f.repair, "fix-case", false,
				"first repair, in place, the names that differ from their file in letter case")
			return func(_ context.Context, sys system, dir string) error { return f.run(sys, dir) }
		},
	}
}

// defineCheckOptions adds the flags that say how to judge a world.
func defineCheckOptions(flags *flag.FlagSet) *check.Options {
	options := &check.Options{}
	defineStart(flags, &options.Start)
	defineLayout(flags, func(layout level.Layout) { options.Layout = layout })
	return options
}

// checkFolder checks a folder, with a progress line on a terminal.
func checkFolder(sys system, folder *level.Folder, options check.Options) (*check.Report, error) {
	world, err := level.OpenWorld(folder.FS)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", folder.Label, err)
	}
	if len(world.Levels())+len(world.Maps()) == 0 {
		for _, unlisted := range world.Unlisted {
			sys.log.Warn(unlisted.String())
		}
		return nil, fmt.Errorf("%s has no levels (.nw, .graal or .zelda files)", folder.Label)
	}
	if _, ok := world.Find(options.Start.Level); !ok && options.Start.Level != "" {
		return nil, fmt.Errorf("cannot start in %s: there is no such level", options.Start.Level)
	}
	if stderr, ok := sys.stderr.(*os.File); ok && term.IsTerminal(int(stderr.Fd())) {
		progress := progressLine{out: stderr, next: time.Now().Add(300 * time.Millisecond)}
		options.Progress = progress.show
		defer progress.clear()
	}
	return check.Run(world, options), nil
}

// progressLine is a line on a terminal that is rewritten as levels are read.
type progressLine struct {
	out   io.Writer
	next  time.Time
	width int
}

func (p *progressLine) show(read, total int) {
	now := time.Now()
	finished := read == total && p.width > 0
	if now.After(p.next) || finished {
		p.next = now.Add(100 * time.Millisecond)
		p.width, _ = fmt.Fprintf(p.out, "\rchecking: read %d of %d levels", read, total)
	}
}

func (p *progressLine) clear() {
	if p.width > 0 {
		fmt.Fprintf(p.out, "\r%*s\r", p.width, "")
	}
}

func (f *checkFlags) run(sys system, dir string) error {
	folder, err := level.OpenFolder(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	report, err := checkFolder(sys, folder, *f.options)
	if err != nil {
		return err
	}
	// With -json, standard output has nothing but findings.
	out := bufio.NewWriter(sys.stdout)
	var prose io.Writer = out
	if f.json {
		prose = sys.stderr
	}
	var unrepaired []error
	if f.repair {
		var repairs []check.Repair
		repairs, unrepaired = report.FixCase(folder.Root)
		for _, repair := range repairs {
			fmt.Fprintln(prose, repair)
		}
		for _, failure := range unrepaired {
			fmt.Fprintf(sys.stderr, "lintel: %s\n", text.Line(failure.Error()))
		}
		if report, err = checkFolder(sys, folder, *f.options); err != nil {
			return errors.Join(out.Flush(), err)
		}
	}
	f.print(out, report)
	fmt.Fprintln(prose, f.summary(report))
	if err := out.Flush(); err != nil {
		return err
	}
	if len(unrepaired) > 0 || report.Count(check.Error) > 0 || f.strict && report.Count(check.Warning) > 0 {
		return errReported
	}
	return nil
}

func (f *checkFlags) print(out io.Writer, report *check.Report) {
	encoder := json.NewEncoder(out)
	for _, finding := range report.Findings {
		if f.json {
			_ = encoder.Encode(finding) // The writer keeps its error for Flush.
		} else if f.notes || finding.Code.Severity() != check.Note {
			fmt.Fprintln(out, finding)
		}
	}
}

func (f *checkFlags) summary(report *check.Report) string {
	notes := report.Count(check.Note)
	line := fmt.Sprintf("%s, %s and %s in %s",
		text.Count(report.Count(check.Error), "error"),
		text.Count(report.Count(check.Warning), "warning"),
		text.Count(notes, "note"),
		text.Count(report.LevelFiles(), "level"))
	switch {
	case notes > 0 && !f.notes && !f.json:
		line += " (-notes shows notes)"
	case f.notes && report.Start == nil:
		line += " (the world has no start; give -start to check the routes from it)"
	}
	return line
}
