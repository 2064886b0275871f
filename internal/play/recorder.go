package play

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"lintel/internal/content"
	"lintel/internal/game"
	"lintel/internal/net/packet"
	"lintel/internal/record"
	"lintel/internal/text"
)

// recorder is a recording on disk.
type recorder struct {
	*record.Writer
	file *os.File
}

func startRecording(path string) (*recorder, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600) // It holds private messages.
	if err != nil {
		return nil, fmt.Errorf("cannot record to %s: %w", text.Line(path), errors.Unwrap(err))
	}
	return &recorder{Writer: record.NewWriter(file), file: file}, nil
}

func (p *Play) record(in game.Input, raw []packet.Raw, out game.Output) {
	if here := p.Game.Level(); here != nil { // A replay should look right even if no window asked for the tiles.
		p.Library.Image(cmp.Or(here.Tileset.Image, content.StockTileset))
	}
	p.recorder.Tick(in, raw, record.ResultOf(p.Game, out))
}

// RecordingErr is why the recording ended early, if it did. Play goes on without it.
func (p *Play) RecordingErr() error {
	if p.recorder == nil || p.recorder.Err() == nil {
		return nil
	}
	return fmt.Errorf("the recording has stopped: %w", p.recorder.Err())
}
