package wire_test

import (
	"bytes"
	"errors"
	"io"
	"testing"
	"testing/iotest"

	"lintel/internal/fixture"
	"lintel/internal/net/wire"
)

func FuzzFrames(f *testing.F) {
	for _, scene := range []string{"doors", "pygserver", "refused-version"} {
		f.Add(fixture.Exchanges(f, scene)[0].Server)
	}
	f.Fuzz(func(t *testing.T, stream []byte) {
		whole := wire.NewFrameReader(bytes.NewReader(stream), fixture.CaptureKey)
		split := wire.NewFrameReader(iotest.OneByteReader(bytes.NewReader(stream)), fixture.CaptureKey)
		for {
			content, err := whole.Next()
			if again, _ := split.Next(); !bytes.Equal(content, again) || len(content) > wire.MaxInflated {
				t.Fatalf("a frame has %d bytes, and %d when split", len(content), len(again))
			}
			if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, wire.ErrBrokenFrame) {
				return
			}
			fixture.Must(t, err)
		}
	})
}
