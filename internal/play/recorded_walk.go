package play

import (
	"bytes"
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
func RecordWalk(ctx context.Context, files *source.World, options server.Options, lines []string) (*RecordedWalk, error) {
	recorded := &RecordedWalk{}
	steps, err := recorded.parse(lines)
	if err != nil {
		return nil, err
	}
	rules, err := server.New(files, options)
	if err != nil {
		return nil, err
	}
	config := Config{Server: net.Config{Account: "player"}, Layout: options.Layout}
	p := Local(game.NewLibrary().NewSeries(), rules, config, slog.New(slog.DiscardHandler))
	defer p.Close()
	writer := record.NewWriter(&recorded.recording)
	writer.Connect(config.Nickname)
	p.onTick = func(in game.Input, raw []packet.Raw, out game.Output) {
		writer.Tick(in, raw, record.ResultOf(p.Game, out))
		recorded.Length++
	}
	recorded.Failure = Walk(p, steps, Fast(ctx), io.Discard)
	if p.Game.Level() == nil {
		return nil, recorded.Failure
	}
	rest := Walk(p, []Step{waitStep{restAtEnd}}, Fast(ctx), io.Discard)
	if recorded.Failure == nil {
		recorded.Failure = rest
	}
	if err := errors.Join(context.Cause(ctx), writer.Err()); err != nil {
		return nil, err
	}
	return recorded, nil
}

// parse returns the steps of some lines, with a step before each line's that notes when it is begun.
func (r *RecordedWalk) parse(lines []string) ([]Step, error) {
	var steps []Step
	for _, line := range lines {
		parsed, err := ParseSteps(line)
		if err != nil {
			return nil, err
		}
		steps = append(steps, startOfLine{r})
		steps = append(steps, parsed...)
	}
	return steps, nil
}

// startOfLine is a step that takes no time.
type startOfLine struct{ recorded *RecordedWalk }

func (s startOfLine) run(*walk) error {
	s.recorded.starts = append(s.recorded.starts, s.recorded.Length)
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
