package play

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"log/slog"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/media/content"
	"lintel/internal/net"
	"lintel/internal/net/packet"
	"lintel/internal/play/record"
	"lintel/internal/route/scout"
	"lintel/internal/server"
	"lintel/internal/server/source"
)

// restAtEnd is how long a recorded walk goes on after its last step, so that a viewer sees what came of that step.
const restAtEnd = geom.Second

// RecordedWalk is a walk that has been played in a new game and kept in memory, so that it can be watched.
//
// The recording has only the files that the game itself needed, since asking for more would change its timing. A viewer
// gets its pictures and sounds from an Art.
type RecordedWalk struct {
	Length geom.Ticks
	// Failure is why the last line that was begun failed, or nil if all the lines were played.
	Failure error

	// starts has the tick on which each line was begun.
	starts    []geom.Ticks
	recording bytes.Buffer
}

// RecordWalk plays some lines of steps as a new, unharmed player. A step that fails ends the walk, and is not an error.
func RecordWalk(
	ctx context.Context, files *source.World, options server.Options, lines []string,
) (*RecordedWalk, error) {
	rules, err := server.New(files, options)
	if err != nil {
		return nil, err
	}
	config := Config{Server: net.Config{Account: walkerAccount}, Layout: options.Layout}
	p := Local(game.NewLibrary().NewSeries(), rules, config, slog.New(slog.DiscardHandler))
	defer p.Close()
	recorded := &RecordedWalk{}
	writer := record.NewWriter(&recorded.recording)
	writer.Connect(config.Nickname)
	p.onTick = func(in game.Input, raw []packet.Raw, out game.Output) {
		writer.Tick(in, raw, record.ResultOf(p.Game, out))
		recorded.Length++
	}
	w := newWalk(p, scout.NewReader(), Fast(ctx), io.Discard)
	if err := w.settle(); err != nil {
		return nil, err
	}
	recorded.Failure = recorded.play(&Walker{w}, lines)
	rested := w.runSteps([]Step{waitStep{restAtEnd}})
	recorded.Failure = cmp.Or(recorded.Failure, rested)
	if err := errors.Join(context.Cause(ctx), writer.Err()); err != nil {
		return nil, err
	}
	return recorded, nil
}

// play plays lines until one fails, and notes when each is begun.
func (r *RecordedWalk) play(walker *Walker, lines []string) error {
	for _, line := range lines {
		r.starts = append(r.starts, r.Length)
		if err := walker.Do(line); err != nil {
			return err
		}
	}
	return nil
}

// Begun returns how many of the lines had been begun after some ticks.
func (r *RecordedWalk) Begun(ticks geom.Ticks) int {
	count, _ := slices.BinarySearch(r.starts, ticks+1)
	return count
}

// Replay returns the walk, ready to play its first tick.
func (r *RecordedWalk) Replay() (*Replay, error) {
	recording := io.NopCloser(bytes.NewReader(r.recording.Bytes()))
	return newReplay("the walk", recording, content.Options{}, slog.New(slog.DiscardHandler))
}
