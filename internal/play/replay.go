package play

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"slices"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/player"
	"lintel/internal/level"
	"lintel/internal/media/content"
	"lintel/internal/play/record"
)

// Replay is a game that is fed from a recording.
type Replay struct {
	// Game is replaced where the recording has a new connection.
	Game    *game.Game
	Library *content.Library
	// Ticks counts the ticks that have been played.
	Ticks geom.Ticks

	games  *game.Library
	path   string
	file   io.Closer
	reader *record.Reader
	log    *slog.Logger
	// entered is set once the player has been in a level.
	entered bool
	// overruled is set once a tick that was played under other rules has come out differently.
	overruled bool
}

var errNoLevel = errors.New("the recording ends before its first level")

// DivergedError says that a tick did not come out as it was recorded.
type DivergedError struct {
	Tick      geom.Ticks
	Got, Want record.Result
}

func (e *DivergedError) Error() string {
	if e.Got.At == e.Want.At {
		return fmt.Sprintf("tick %d differs from the recording: at %s, the game sent or showed something else",
			e.Tick, e.Got.At)
	}
	return fmt.Sprintf("tick %d differs from the recording: the player is at %s, but was at %.200s",
		e.Tick, e.Got.At, text.Line(e.Want.At))
}

// OpenReplay opens a recording, ready to play its first tick.
func OpenReplay(path string, options content.Options, log *slog.Logger) (*Replay, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", text.Line(path), errors.Unwrap(err))
	}
	return newReplay(path, file, options, log)
}

// newReplay takes over an open recording. The path names it in errors.
func newReplay(path string, file io.ReadCloser, options content.Options, log *slog.Logger) (*Replay, error) {
	reader, err := record.NewReader(file)
	if err != nil {
		_ = file.Close()
		return nil, level.InFile(level.File{Path: path}, err)
	}
	options.Offline = true
	games := game.NewLibrary()
	return &Replay{
		games:   games,
		Game:    games.NewGame(""),
		Library: content.NewLibrary(options, log),
		path:    path,
		file:    file,
		reader:  reader,
		log:     log,
	}, nil
}

// Length counts the ticks of a recording, as far as it can be read before ctx ends. It returns 0 for a pipe.
func Length(ctx context.Context, path string) (ticks geom.Ticks) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return 0
	}
	file, err := os.Open(path)
	if err != nil {
		return 0
	}
	defer func() { _ = file.Close() }()
	for reader, err := record.NewReader(file); err == nil && ctx.Err() == nil; {
		if _, err = reader.Next(); err == nil {
			ticks++
		}
	}
	return ticks
}

// Close releases the file.
func (r *Replay) Close() {
	r.Library.Close()
	_ = r.file.Close() // It was only read.
}

// Tick plays the next tick, and returns io.EOF after the last. The replay can go on after a *DivergedError. Only a
// recording that was made under the current game.Rules gives that error.
func (r *Replay) Tick() ([]event.Event, error) {
	tick, err := r.reader.Next()
	switch {
	case !r.entered && (errors.Is(err, record.ErrCut) || errors.Is(err, io.EOF)):
		return nil, level.InFile(level.File{Path: r.path}, errNoLevel)
	case errors.Is(err, record.ErrCut) || errors.Is(err, io.EOF):
		r.warnAtEnd(errors.Is(err, record.ErrCut))
		return nil, io.EOF
	case err != nil:
		return nil, level.InFile(level.File{Path: r.path}, err)
	}
	r.Ticks++
	if tick.Connects {
		r.Game = r.games.NewGame(tick.Nickname)
	}
	r.Library.Tick(tick.Input.Packets)
	if tick.Rules == 1 { // Under the first rules, nothing could hurt the player.
		tick.Input.Buttons |= player.Unharmed
	}
	from := r.Game.Place()
	out, err := r.Game.Step(tick.Input)
	switch got := record.ResultOf(r.Game, out); {
	case got == tick.Result:
	case tick.Rules == game.Rules:
		err = &DivergedError{r.Ticks, got, tick.Result}
	default:
		out.Events = r.overrule(from, tick.Result, out.Events)
	}
	r.entered = r.entered || r.Game.Level() != nil
	logEvents(r.log, out.Events, true)
	return out.Events, err
}

// OtherRules says why a replay may not show all that happened.
const OtherRules = "this was recorded by a Lintel with other rules: the player goes where they went, " +
	"but the rest may differ"

// Overruled reports whether a tick has had to be corrected to match the recording, so that OtherRules applies.
func (r *Replay) Overruled() bool { return r.overruled }

// overrule makes a tick come out as it was recorded, as far as a recording shows that.
func (r *Replay) overrule(from level.Place, recorded record.Result, events []event.Event) []event.Event {
	r.overruled = true
	if recorded.Did == 0 { // The recorded tick had no output.
		events = slices.DeleteFunc(events, record.IsSummed)
	}
	name, pos, facing, ok := recorded.Place()
	l := r.Game.Level()
	if l == nil || l.Name.String() != name {
		l = r.Game.World().FindShown(name)
	}
	if !ok || l == nil {
		return events
	}
	return r.Game.Overrule(from, level.Place{Level: l.Name, Pos: pos}, facing, events)
}

// warnAtEnd logs one warning if the recording was cut short, or was overruled, or both.
func (r *Replay) warnAtEnd(cut bool) {
	var troubles []string
	if cut {
		troubles = append(troubles, fmt.Sprintf("%v after tick %d", record.ErrCut, r.Ticks))
	}
	if r.overruled {
		troubles = append(troubles, OtherRules)
	}
	if troubles != nil {
		r.log.Warn(strings.Join(troubles, "; "))
	}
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
