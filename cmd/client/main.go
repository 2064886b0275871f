// Command client is lintel: a game client for Graal Reborn servers, with tools for world builders.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"lintel/internal/app"
	"lintel/internal/app/platform"
	"lintel/internal/app/platform/desktop"
	"lintel/internal/base/text"
	"lintel/internal/tools/web"
)

// The exit statuses.
const (
	exitOK      = 0
	exitFailure = 1
	exitUsage   = 2
)

// system is the process's surroundings, which tests replace.
type system struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	getenv         func(string) string
	log            *slog.Logger
	platform       platform.Platform
	// browserPart is nil in a binary that was built without it.
	browserPart fs.FS
}

// errReported is a failure that the command has explained already.
var errReported = errors.New("reported")

// usageError is an error in the command line.
type usageError struct{ error }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second interrupt ends the process at once.
	os.Exit(run(ctx, os.Args[1:], system{
		stdin:       os.Stdin,
		stdout:      os.Stdout,
		stderr:      os.Stderr,
		getenv:      os.Getenv,
		platform:    desktop.ForUser(),
		browserPart: web.Client(),
	}))
}

func run(ctx context.Context, args []string, sys system) int {
	sys.log = slog.New(newPlainHandler(sys.stderr))
	name := "play"
	bare := len(args) == 0
	if len(args) > 0 && (!strings.HasPrefix(args[0], "-") || isHelpFlag(args[0])) {
		name = args[0]
		args = args[1:]
	}
	if len(args) == 1 && name == "play" && strings.TrimLeft(args[0], "-") == "version" {
		name = "version"
		args = nil
	}
	var err error
	if bare {
		err = openWindow(ctx, sys, app.Config{})
	} else {
		err = dispatch(ctx, name, args, sys)
	}
	if err == nil {
		return exitOK
	}
	if errors.Is(err, errReported) {
		return exitFailure
	}
	if _, wrong := errors.AsType[usageError](err); !wrong {
		fmt.Fprintf(sys.stderr, "lintel: %s\n", text.Line(err.Error()))
		return exitFailure
	}
	topic := ""
	if _, known := findCommand(name); known {
		topic = " " + name
	}
	fmt.Fprintf(sys.stderr, "lintel: %s (see 'lintel help%s')\n", text.Line(err.Error()), topic)
	return exitUsage
}

func dispatch(ctx context.Context, name string, args []string, sys system) error {
	if name == "help" || isHelpFlag(name) {
		return help(sys.stdout, args)
	}
	cmd, ok := findCommand(name)
	if !ok {
		return unknownCommand(name)
	}
	flags, action := cmd.prepare()
	rest, err := parseFlags(flags, args)
	if errors.Is(err, flag.ErrHelp) {
		return help(sys.stdout, []string{name})
	}
	if err == nil {
		err = cmd.checkArguments(rest)
	}
	if err != nil {
		return usageError{err}
	}
	return action(ctx, sys, rest)
}
