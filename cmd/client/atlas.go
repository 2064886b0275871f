package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"lintel/internal/base/atomicfile"
	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/tools/atlas"
	"lintel/internal/tools/check"
)

func mapCommand() command {
	return command{
		name:     "map",
		argument: "DIR",
		summary:  "writes a world's atlas",
		details: `The atlas is one HTML page with every level, link and finding. It needs no network.

Examples:
  lintel map levels
  lintel map -o world.html -start 'town.nw 30 30' levels`,
		define: func(flags *flag.FlagSet) action {
			options := defineCheckOptions(flags)
			output := flags.String("o", "atlas.html", "write to this `FILE`, or with - to standard output")
			return func(_ context.Context, sys system, args arguments) error {
				dir := args.first()
				return writeAtlas(sys, dir, *output, *options)
			}
		},
	}
}

func writeAtlas(sys system, dir, output string, options check.Options) error {
	if output == "" {
		return usageError{errors.New("-o needs the name of a file")}
	}
	folder, err := level.OpenFolder(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	report, err := checkFolder(sys, folder, options)
	if err != nil {
		return err
	}
	page, err := atlas.Draw(report, atlas.Options{Title: folderName(dir)})
	if err != nil {
		return fmt.Errorf("cannot draw %s: %w", folder.Label, err)
	}
	for _, fault := range page.Faults {
		fmt.Fprintf(sys.stderr, "lintel: %s\n", text.Line(fault.Error()))
	}
	if output == "-" {
		_, err := sys.stdout.Write(page.HTML)
		return err
	}
	if err := replaceFile(output, page.HTML); err != nil {
		if failed, ok := errors.AsType[*fs.PathError](err); ok {
			err = failed.Err // The message names the file already.
		}
		return fmt.Errorf("cannot write %s: %w", text.ShowPath(output), err)
	}
	fmt.Fprintf(sys.stdout, "wrote %s: %s, %s and %s\n", text.ShowPath(output),
		text.Count(len(report.Levels), "level"),
		text.Count(report.Count(check.Error), "error"),
		text.Count(report.Count(check.Warning), "warning"))
	return nil
}

// folderName returns a folder's own name, as the title of a world's page. It leaves out the rest of the path, since the
// page may be published.
func folderName(dir string) string {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	return filepath.Base(dir)
}

// replaceFile writes a file atomically. It keeps an old file's permissions, and any symbolic link that leads to it.
func replaceFile(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := fs.FileMode(0o644)
	if old, err := os.Stat(path); err == nil {
		if !old.Mode().IsRegular() {
			return errors.New("it is not an ordinary file")
		}
		mode = old.Mode().Perm()
	}
	root, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return err
	}
	atomicfile.Sweep(root, ".", time.Minute) // A younger temporary file may be in use by another Lintel.
	return errors.Join(atomicfile.Write(root, filepath.Base(path), data, mode), root.Close())
}
