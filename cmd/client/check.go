package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"lintel/internal/check"
	"lintel/internal/edit"
	"lintel/internal/level"
	"lintel/internal/text"
)

type checkFlags struct {
	options                 *check.Options
	format                  format
	strict, notes           bool
	fix, fixCase, reachable bool
	only                    []check.Code
	baseline, writeBaseline string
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
  lintel check -fix levels
  lintel check -reachable -only missing-level,not-served levels
  lintel check -write-baseline known.txt levels
  lintel check -baseline known.txt -format github levels`,
		define: func(flags *flag.FlagSet) action {
			f := defineCheckFlags(flags)
			return func(ctx context.Context, sys system, args arguments) error { return f.run(ctx, sys, args.first()) }
		},
	}
}

func defineCheckFlags(flags *flag.FlagSet) *checkFlags {
	f := &checkFlags{options: defineCheckOptions(flags), format: textFormat}
	flags.BoolFunc("json", "print one JSON object a line, notes too", func(s string) error {
		on, err := strconv.ParseBool(s)
		if on {
			f.format = jsonFormat
		}
		return err
	})
	flags.Func("format", "print as `text`, as json, or as annotations for github", f.format.set)
	flags.BoolVar(&f.strict, "strict", false, "exit 1 on warnings too")
	flags.BoolVar(&f.notes, "notes", false, "print notes too")
	flags.BoolVar(&f.options.Scripts, "scripts", false, "also read every NPC's and weapon's script")
	flags.BoolVar(&f.fix, "fix", false, "first make, in place, every repair that has one right answer")
	flags.BoolVar(&f.fixCase, "fix-case", false,
		"first repair, in place, the names that differ from their file in letter case")
	flags.BoolVar(&f.reachable, "reachable", false, "leave out the levels that cannot be reached from the start")
	flags.Func("only", "keep only the findings with these `CODE,...`", f.addCodes)
	flags.StringVar(&f.baseline, "baseline", "", "leave out the findings that `FILE` knows")
	flags.StringVar(&f.writeBaseline, "write-baseline", "", "record today's findings in `FILE`, and exit 0")
	return f
}

// addCodes also switches on what it takes to see them.
func (f *checkFlags) addCodes(list string) error {
	for name := range strings.SplitSeq(list, ",") {
		code := check.Code(strings.ToLower(strings.TrimSpace(name)))
		if !slices.Contains(check.Codes(), code) {
			return fmt.Errorf("there is no code %q; there are %v", name, check.Codes())
		}
		f.only = append(f.only, code)
		f.notes = f.notes || code.Severity() == check.Note
		f.options.Scripts = f.options.Scripts || code.NeedsScripts()
	}
	return nil
}

func (f *checkFlags) run(ctx context.Context, sys system, dir string) error {
	if f.baseline != "" && f.writeBaseline != "" {
		return usageError{errors.New("give -baseline or -write-baseline, not both")}
	}
	baseline, err := readBaseline(f.baseline)
	if err != nil {
		return err
	}
	folder, err := level.OpenFolder(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	report, err := checkFolder(sys, folder, *f.options)
	if err != nil {
		return err
	}
	if f.reachable && report.Start == nil {
		return errors.New("the world has no start, so -reachable needs -start")
	}

	// With -json, standard output has nothing but findings.
	out := bufio.NewWriter(sys.stdout)
	var prose io.Writer = out
	if f.format == jsonFormat {
		prose = sys.stderr
	}
	repaired := true
	if f.fix || f.fixCase {
		err := editWorld(ctx, sys, folder, func(editor *edit.Editor) error {
			repaired = f.repair(sys, prose, editor, report)
			return nil
		})
		if err != nil {
			return err
		}
		if report, err = checkFolder(sys, folder, *f.options); err != nil {
			return errors.Join(out.Flush(), err)
		}
	}
	wanted := slices.DeleteFunc(slices.Clone(report.Findings), func(finding check.Finding) bool {
		return f.only != nil && !slices.Contains(f.only, finding.Code) || f.reachable && !report.IsReachable(finding)
	})
	if f.writeBaseline != "" {
		return errors.Join(writeBaseline(prose, f.writeBaseline, wanted), out.Flush())
	}
	findings := baseline.New(wanted)
	top := pathForCI(sys, dir)
	for _, finding := range findings {
		if f.format == jsonFormat || f.notes || finding.Code.Severity() != check.Note {
			f.format.print(out, finding, top)
		}
	}
	fmt.Fprintln(prose, f.summary(report, findings, len(wanted)-len(findings)))
	if err := out.Flush(); err != nil {
		return err
	}
	if !repaired || check.Count(findings, check.Error) > 0 || f.strict && check.Count(findings, check.Warning) > 0 {
		return errReported
	}
	return nil
}

// repair reports whether every file could be written.
func (f *checkFlags) repair(sys system, prose io.Writer, editor *edit.Editor, report *check.Report) bool {
	which := check.LetterCase
	if f.fix {
		which = check.AllSure
	}
	notes, failures := report.Fix(editor, which)
	for _, note := range notes {
		fmt.Fprintln(prose, note)
	}
	for _, failure := range failures {
		fmt.Fprintf(sys.stderr, "lintel: %s\n", text.Line(failure.Error()))
	}
	return len(failures) == 0
}

func (f *checkFlags) summary(report *check.Report, findings []check.Finding, known int) string {
	notes := check.Count(findings, check.Note)
	line := fmt.Sprintf("%s, %s and %s in %s",
		text.Count(check.Count(findings, check.Error), "error"),
		text.Count(check.Count(findings, check.Warning), "warning"),
		text.Count(notes, "note"),
		text.Count(report.LevelFiles(), "level"))
	if f.baseline != "" {
		line += fmt.Sprintf(", besides %d that the baseline knows", known)
	}
	switch {
	case notes > 0 && !f.notes && f.format != jsonFormat:
		line += " (-notes shows notes)"
	case f.notes && report.Start == nil:
		line += " (the world has no start; give -start to check the routes from it)"
	}
	return line
}
