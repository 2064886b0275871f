package play

import (
	"context"
	"errors"
	"io"
	"time"

	"lintel/internal/game"
	"lintel/internal/geom"
)

// Pace waits until the next tick is due. An error stops the walk.
type Pace func() error

// RealTime is sixty ticks a second, until ctx ends.
func RealTime(ctx context.Context) Pace {
	ticker := time.NewTicker(geom.Ticks(1).Duration())
	return func() error {
		select {
		case <-ticker.C:
			return nil
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

type walk struct {
	play    *Play
	pace    Pace
	printer *Printer
}

// Walk plays steps without a window, and writes the events to out as JSON lines.
func Walk(p *Play, steps []Step, pace Pace, out io.Writer) error {
	w := &walk{play: p, pace: pace, printer: NewPrinter(out)}
	err := w.run(steps)
	return errors.Join(err, w.printer.End(p.Game), p.RecordingErr())
}

func (w *walk) run(steps []Step) error {
	if err := w.settle(); err != nil {
		return err
	}
	for _, step := range steps {
		if err := step.run(w); err != nil {
			return err
		}
	}
	return w.settle()
}

func (w *walk) game() *game.Game { return w.play.Game }

func (w *walk) tick(held geom.DirSet, commands ...game.Command) error {
	if err := w.pace(); err != nil {
		return err
	}
	events, err := w.play.Tick(Keys{Held: held}, commands...)
	return errors.Join(err, w.printer.Print(w.game(), events))
}

func (w *walk) settle() error {
	for !w.game().Settled() {
		if err := w.tick(0); err != nil {
			return err
		}
	}
	return nil
}
