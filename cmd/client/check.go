package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/tools/check"
	"lintel/internal/tools/edit"
)

type checkFlags struct {
	options *check.Options
	findingFlags
	notes             bool
	fix, fixCase, dry bool
	filter            check.Filter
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
  lintel check -fix -n levels
  lintel check -fix -reachable levels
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
	f := &checkFlags{options: defineCheckOptions(flags)}
	f.define(flags, "print one JSON object a line, notes too", "exit 1 on warnings too, other than unsupported-word")
	flags.BoolVar(&f.notes, "notes", false, "print notes too")
	flags.BoolVar(&f.options.Scripts, "scripts", false, "also read every NPC's and weapon's script")
	flags.BoolVar(&f.fix, "fix", false, "first make, in place, every repair that has one right answer")
	flags.BoolVar(&f.fixCase, "fix-case", false,
		"first repair, in place, the names that differ from their file in letter case")
	flags.BoolVar(&f.dry, "n", false, "with -fix or -fix-case, only list what would change")
	flags.BoolVar(&f.filter.Reachable, "reachable", false, "leave out the levels that cannot be reached from the start")
	flags.Func("only", "keep only the findings with these `CODE,...`", f.addCodes)
	return f
}

// addCodes adds a list of codes to the filter. If a code is a note or is about scripts, it also switches on -notes or
// -scripts.
func (f *checkFlags) addCodes(list string) error {
	for name := range strings.SplitSeq(list, ",") {
		code := check.Code(strings.ToLower(strings.TrimSpace(name)))
		if !slices.Contains(check.Codes(), code) {
			return fmt.Errorf("there is no code %q; there are %v", name, check.Codes())
		}
		f.filter.Only = append(f.filter.Only, code)
		f.notes = f.notes || code.Severity() == check.Note
		f.options.Scripts = f.options.Scripts || code.NeedsScripts()
	}
	return nil
}

// validate refuses flags that do not go together.
func (f *checkFlags) validate() error {
	switch {
	case f.dry && !f.fix && !f.fixCase:
		return usageError{errors.New("-n is for -fix or -fix-case")}
	case f.dry && f.writeBaseline != "":
		return usageError{errors.New("-n writes nothing, so -write-baseline does not go with it")}
	}
	return f.findingFlags.validate()
}

func (f *checkFlags) run(ctx context.Context, sys system, dir string) error {
	if err := f.validate(); err != nil {
		return err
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

	out := bufio.NewWriter(sys.stdout)
	prose := f.proseTo(sys, out)
	repaired := true
	if f.fix || f.fixCase {
		err = editWorld(ctx, sys, folder, func(editor *edit.Editor) (err error) {
			repaired, err = f.repair(sys, prose, folder, editor)
			return err
		})
		if err != nil {
			return err
		}
	}
	report, err := f.check(sys, folder)
	if err != nil {
		return errors.Join(out.Flush(), err)
	}
	wanted := report.Filtered(f.filter)
	if f.writeBaseline != "" {
		return errors.Join(writeBaseline(prose, f.writeBaseline, wanted, check.Codes()), out.Flush())
	}
	findings := baseline.New(report.World, wanted)
	top := pathForCI(sys, dir)
	for _, finding := range findings {
		if f.format == jsonFormat || f.notes || finding.Code.Severity() != check.Note {
			f.format.print(out, finding, top)
		}
	}
	f.format.printStale(prose, f.baseline, baseline.Stale(report.World, wanted, report.Coverage(f.filter)))
	fmt.Fprintln(prose, f.summary(report, findings, len(wanted)-len(findings)))
	if err := out.Flush(); err != nil {
		return err
	}
	failsStrict := func(finding check.Finding) bool { return finding.Code.FailsStrict() }
	if !repaired || check.Count(findings, check.Error) > 0 || f.strict && slices.ContainsFunc(findings, failsStrict) {
		return errReported
	}
	return nil
}

func (f *checkFlags) check(sys system, folder *level.Folder) (*check.Report, error) {
	report, err := checkFolder(sys, folder, *f.options)
	if err == nil && f.filter.Reachable && report.Start == nil {
		return nil, errors.New("the world has no start, so -reachable needs -start")
	}
	return report, err
}

// repair makes and lists the repairs that the flags ask for. It reports whether every file could be written.
func (f *checkFlags) repair(sys system, prose io.Writer, folder *level.Folder, editor *edit.Editor) (bool, error) {
	report, err := f.check(sys, folder)
	if err != nil {
		return false, err
	}
	filter := f.filter
	if !f.fix {
		filter = filter.Narrowed(check.CaseMismatch)
	}
	plan := report.PlanRepairs(editor, filter)
	if !f.dry {
		plan.Apply()
	}
	notes := plan.Notes()
	for _, note := range notes {
		fmt.Fprintln(prose, note)
	}
	for _, declined := range plan.Declined {
		fmt.Fprintln(prose, text.Line(declined))
	}
	if f.dry {
		fmt.Fprintf(prose, "without -n, this would have made %s\n", text.Count(len(notes), "repair"))
	}
	for _, failure := range plan.Failures {
		fmt.Fprintf(sys.stderr, "lintel: %s\n", text.Line(failure.Error()))
	}
	return len(plan.Failures) == 0, nil
}

func (f *checkFlags) summary(report *check.Report, findings []check.Finding, known int) string {
	notes := check.Count(findings, check.Note)
	judged := text.Count(report.LevelFiles(), "level")
	if f.filter.Reachable {
		const format = "%s that can be reached, out of %d"
		judged = fmt.Sprintf(format, text.Count(report.ReachableLevels(), "level"), report.LevelFiles())
	}
	line := fmt.Sprintf("%s, %s and %s in %s",
		text.Count(check.Count(findings, check.Error), "error"),
		text.Count(check.Count(findings, check.Warning), "warning"),
		text.Count(notes, "note"),
		judged)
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
