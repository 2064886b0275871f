package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"

	"lintel/internal/base/lock"
	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/tools/check"
	"lintel/internal/tools/edit"
)

// defineCheckOptions adds the flags that say how to judge a world.
func defineCheckOptions(flags *flag.FlagSet) *check.Options {
	options := &check.Options{}
	defineStart(flags, &options.Start)
	defineLayout(flags, func(layout level.Layout) { options.Layout = layout })
	return options
}

// checkFolder checks a folder, with a progress line on a terminal.
func checkFolder(sys system, folder *level.Folder, options check.Options) (*check.Report, error) {
	world, err := folder.World()
	if err != nil {
		return nil, err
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
	if isTerminal(sys.stderr) {
		progress := progressLine{out: sys.stderr, next: time.Now().Add(300 * time.Millisecond)}
		options.Progress = progress.show
		defer progress.clear()
	}
	return check.Run(world, options), nil
}

func isTerminal(out io.Writer) bool {
	file, isFile := out.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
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

// editWorld runs a change while holding a folder's lock. If another Lintel holds the lock for long, it says that it is
// waiting.
func editWorld(ctx context.Context, sys system, folder *level.Folder, change func(*edit.Editor) error) error {
	const patience = 3 * time.Second
	brief, stop := context.WithTimeout(ctx, patience)
	defer stop()
	editor, err := edit.Begin(brief, folder)
	if errors.Is(err, lock.ErrBusy) && ctx.Err() == nil {
		sys.log.Info("waiting for another Lintel, which is changing " + folder.Label)
		editor, err = edit.Begin(ctx, folder)
	}
	if err != nil {
		return err
	}
	defer editor.Close()
	return change(editor)
}

// openWhole calls level.OpenWhole. It tells the user if that has opened a server's folder in place of the folder that
// they named.
func openWhole(sys system, dir string) (*level.Folder, error) {
	folder, err := level.OpenWhole(dir)
	if err == nil && folder.Root.Name() != dir {
		sys.log.Info(fmt.Sprintf("%s goes with the server in %s, so that is used", text.ShowPath(dir), folder.Label))
	}
	return folder, err
}
