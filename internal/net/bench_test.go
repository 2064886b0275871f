package net

import (
	"bytes"
	"testing"

	"lintel/internal/fixture"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
)

// BenchmarkBoards decodes what GServer 3 sent on a walk over a gmap, where every board is in a bzip2 frame.
func BenchmarkBoards(b *testing.B) {
	var stream []byte
	for _, exchange := range fixture.Exchanges(b, "gmap") {
		stream = append(stream, exchange.Server...)
	}
	boards := 0
	for b.Loop() {
		var splitter packet.Splitter
		var decoder packet.Decoder
		for _, content := range fixture.Frames(b, wire.NewFrameReader(bytes.NewReader(stream), fixture.CaptureKey)) {
			for raw := range splitter.Split(content) {
				p, err := decoder.Decode(raw)
				if err != nil {
					b.Fatal(err)
				}
				if _, ok := p.(packet.Board); ok {
					boards++
				}
			}
		}
	}
	b.ReportMetric(float64(boards)/b.Elapsed().Seconds(), "boards/s")
}
