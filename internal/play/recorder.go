package play

import (
	"bytes"
	"cmp"
	"fmt"
	"io"

	"lintel/internal/app/platform"
	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/media/content"
	"lintel/internal/net/packet"
	"lintel/internal/play/record"
)

// recorder is a recording that is being written.
type recorder struct {
	*record.Writer
	file *delayedFile
}

// delayedFile buffers what is written until the server has answered, so that a failure to connect
// leaves an older recording alone.
type delayedFile struct {
	file    io.WriteCloser
	held    bytes.Buffer
	started bool
}

func (f *delayedFile) Write(data []byte) (int, error) {
	if !f.started {
		return f.held.Write(data)
	}
	if f.held.Len() > 0 {
		if _, err := f.held.WriteTo(f.file); err != nil {
			return 0, err
		}
	}
	return f.file.Write(data)
}

func (f *delayedFile) close() { _ = f.file.Close() } // Every line has been written, or has failed, by now.

func startRecording(system platform.Platform, path string) (*recorder, error) {
	file, err := system.CreateRecording(path)
	if err != nil {
		return nil, fmt.Errorf("cannot record to %s: %w", text.Line(path), err)
	}
	delayed := &delayedFile{file: file}
	return &recorder{Writer: record.NewWriter(delayed), file: delayed}, nil
}

func (p *Play) record(in game.Input, raw []packet.Raw, out game.Output) {
	if here := p.Game.Level(); here != nil { // Fetching the tileset records it, even when no window draws it.
		p.Library.Image(cmp.Or(here.Tileset.Image, content.StockTileset))
	}
	if len(raw) > 0 {
		p.recorder.file.started = true
	}
	p.recorder.Tick(in, raw, record.ResultOf(p.Game, out))
}

// RecordingErr returns why the recording ended early, or nil. Play goes on without the recording.
func (p *Play) RecordingErr() error {
	if p.recorder == nil || p.recorder.Err() == nil {
		return nil
	}
	return fmt.Errorf("the recording has stopped: %w", p.recorder.Err())
}
