package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"lintel/internal/base/atomicfile"
	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/tools/check"
)

// findingFlags is the flags that check and explore have in common.
type findingFlags struct {
	format                  format
	strict                  bool
	baseline, writeBaseline string
}

func (f *findingFlags) define(flags *flag.FlagSet, jsonUsage, strictUsage string) {
	f.format = textFormat
	flags.BoolFunc("json", jsonUsage, func(s string) error {
		on, err := strconv.ParseBool(s)
		if on {
			f.format = jsonFormat
		}
		return err
	})
	flags.Func("format", "print as `text`, as json, or as annotations for github", f.format.set)
	flags.BoolVar(&f.strict, "strict", false, strictUsage)
	flags.StringVar(&f.baseline, "baseline", "", "leave out the findings that `FILE` knows")
	flags.StringVar(&f.writeBaseline, "write-baseline", "", "record today's findings in `FILE`, and exit 0")
}

// validate refuses flags that do not go together.
func (f *findingFlags) validate() error {
	if f.baseline != "" && f.writeBaseline != "" {
		return usageError{errors.New("give -baseline or -write-baseline, not both")}
	}
	return nil
}

// proseTo returns where to write what is meant for people. With -json, standard output has nothing but JSON.
func (f *findingFlags) proseTo(sys system, out io.Writer) io.Writer {
	if f.format == jsonFormat {
		return sys.stderr
	}
	return out
}

// format is how findings are printed.
type format string

const (
	textFormat   format = "text"
	jsonFormat   format = "json"
	githubFormat format = "github"
)

func (f *format) set(name string) error {
	*f = format(name)
	if *f != textFormat && *f != jsonFormat && *f != githubFormat {
		return errors.New("want text, json or github")
	}
	return nil
}

// print writes one finding. It ignores errors, since the writer keeps them for Flush. dir is put before the file's path
// in GitHub annotations only.
func (f format) print(out *bufio.Writer, finding check.Finding, dir string) {
	switch f {
	case jsonFormat:
		_ = json.NewEncoder(out).Encode(finding)
	case githubFormat:
		fmt.Fprintln(out, annotation(finding, dir))
	default:
		fmt.Fprintln(out, finding)
	}
}

// annotation returns a finding as a workflow command of GitHub Actions.
func annotation(f check.Finding, dir string) string {
	kind := string(f.Code.Severity())
	if f.Code.Severity() == check.Note {
		kind = "notice"
	}
	file := strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C").Replace(text.ShowPath(path.Join(dir, f.File.Path)))
	if f.Line > 0 {
		file += fmt.Sprintf(",line=%d", f.Line)
	}
	return fmt.Sprintf("::%s file=%s,title=%s::%s", kind, file, f.Code, annotationText(f.Message))
}

// annotationText escapes the message of an annotation.
func annotationText(message string) string { return strings.ReplaceAll(text.Line(message), "%", "%25") }

// pathForCI returns the path to a folder from the top of the checkout. The top is $GITHUB_WORKSPACE if that is set, and
// otherwise the working folder.
func pathForCI(sys system, dir string) string {
	top, topErr := filepath.Abs(sys.getenv("GITHUB_WORKSPACE"))
	whole, err := filepath.Abs(dir)
	relative, relErr := filepath.Rel(top, whole)
	if errors.Join(topErr, err, relErr) == nil && filepath.IsLocal(relative) {
		dir = relative
	}
	return filepath.ToSlash(dir)
}

// readBaseline reads a baseline's file. It returns an empty baseline if the name is "".
func readBaseline(name string) (check.Baseline, error) {
	if name == "" {
		return check.Baseline{}, nil
	}
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, fmt.Errorf("cannot read the baseline %s: %w", text.ShowPath(name), errors.Unwrap(err))
	}
	baseline, err := check.ParseBaseline(string(data))
	if err != nil {
		return nil, level.InFile(level.File{Path: name}, err)
	}
	return baseline, nil
}

// writeBaseline records findings in a file. It refuses to replace any file but a baseline, since a mistyped name could
// be a level's. codes is all that the command can give; the file keeps its entries with other codes.
func writeBaseline(prose io.Writer, name string, findings []check.Finding, codes []check.Code) error {
	old, err := os.ReadFile(name)
	if err == nil && len(old) > 0 && !check.IsBaseline(string(old)) {
		return fmt.Errorf("%s is there already, and is not a baseline", text.ShowPath(name))
	}
	baseline := check.NewBaseline(findings)
	older, _ := check.ParseBaseline(string(old)) // A baseline that is absent or damaged has nothing to keep.
	baseline.KeepFrom(older, codes)
	root, err := os.OpenRoot(filepath.Dir(name))
	if err == nil {
		defer func() { _ = root.Close() }()
		err = atomicfile.Write(root, filepath.Base(name), baseline.Format(), 0o644)
	}
	if err != nil {
		return fmt.Errorf("cannot write the baseline %s: %w", text.ShowPath(name), errors.Unwrap(err))
	}
	fmt.Fprintf(prose, "recorded %s in %s\n", text.Count(len(findings), "finding"), text.ShowPath(name))
	return nil
}

// printStale lists the entries of a baseline that no longer apply. They are no findings, and never fail a command.
func (f format) printStale(prose io.Writer, name string, stale []check.BaselineEntry) {
	for _, entry := range stale {
		message := "no longer applies: " + entry.String()
		if f == githubFormat {
			message = "::notice title=baseline::" + annotationText(text.ShowPath(name)+": "+message)
		} else {
			message = text.ShowPath(name) + ": " + message
		}
		fmt.Fprintln(prose, message)
	}
	if len(stale) > 0 {
		fmt.Fprintf(prose, "-write-baseline would remove %s from the baseline\n", text.Count(len(stale), "such line"))
	}
}
