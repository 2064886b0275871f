package play

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"

	"lintel/internal/content"
	"lintel/internal/game"
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/record"
	"lintel/internal/text"
)

// Replay is a game that is fed from a recording.
type Replay struct {
	// Game is replaced where the recording has a new connection.
	Game    *game.Game
	Library *content.Library
	// Ticks counts those that have been played.
	Ticks geom.Ticks

	path   string
	file   *os.File
	reader *record.Reader
	log    *slog.Logger
}

// DivergedError says that a tick did not come out as it was recorded.
type DivergedError struct {
	Tick      geom.Ticks
	Got, Want record.Result
}

func (e *DivergedError) Error() string {
	if e.Got.At == e.Want.At {
		return fmt.Sprintf("tick %d differs from the recording: at %s, the game sent or showed something else", e.Tick, e.Got.At)
	}
	return fmt.Sprintf("tick %d differs from the recording: the player is at %s, but was at %.200s", e.Tick, e.Got.At, text.Line(e.Want.At))
}

// OpenReplay starts before the first tick.
func OpenReplay(path string, options content.Options, log *slog.Logger) (*Replay, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", text.Line(path), errors.Unwrap(err))
	}
	reader, err := record.NewReader(file)
	if err != nil {
		_ = file.Close()
		return nil, level.InFile(level.File{Path: path}, err)
	}
	options.Offline = true
	return &Replay{Game: game.New(""), Library: content.NewLibrary(options, log), path: path, file: file, reader: reader, log: log}, nil
}

// Close releases the file.
func (r *Replay) Close() {
	r.Library.Close()
	_ = r.file.Close() // It was only read.
}

// Tick plays the next tick. It returns io.EOF after the last, and can go on after a *DivergedError.
func (r *Replay) Tick() ([]game.Event, error) {
	tick, err := r.reader.Next()
	switch {
	case errors.Is(err, record.ErrCut):
		r.log.Warn(fmt.Sprintf("%v after tick %d", err, r.Ticks))
		return nil, io.EOF
	case errors.Is(err, io.EOF):
		return nil, io.EOF
	case err != nil:
		return nil, level.InFile(level.File{Path: r.path}, err)
	}
	if r.Ticks++; tick.Connects {
		r.Game = game.New(tick.Nickname)
	}
	r.Library.Tick(tick.Input.Packets)
	out, err := r.Game.Step(tick.Input)
	logEvents(r.log, out.Events, true)
	if got := record.ResultOf(r.Game, out); got != tick.Result {
		err = &DivergedError{r.Ticks, got, tick.Result}
	}
	return out.Events, err
}

// Print plays the rest at full speed, and writes its events as Walk does. It stops at the first tick that differs.
func (r *Replay) Print(ctx context.Context, out io.Writer) error {
	printer := NewPrinter(out)
	var err error
	for err == nil {
		before := r.Game
		events, ended := r.Tick()
		if r.Game != before {
			err = printer.flush(before)
		}
		err = errors.Join(err, printer.Print(r.Game, events), ended, context.Cause(ctx))
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return errors.Join(err, printer.End(r.Game))
}
