package server_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"lintel/internal/fixture"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
)

func TestPlayersWhoStopReadingHoldLittleMemoryAndAreDropped(t *testing.T) {
	const visitors, size = 30, 30 << 20
	files := fixture.Files{
		"a.nw":      fixture.Field(),
		"big.png":   strings.Repeat("x", size),
		"small.png": strings.Repeat("x", packet.MaxFilePart),
	}.FS()
	greedy := slices.Concat(
		[]packet.FromClient{packet.WantFile{Name: "big.png"}, packet.AdjacentLevel{Level: "big.png"}},
		slices.Repeat([]packet.FromClient{packet.WantFile{Name: "small.png"}, packet.AdjacentLevel{Level: "a.nw"}}, 2000),
	)
	synctest.Test(t, func(t *testing.T) {
		tb := newTable(t, files, 1)
		before := fixture.HeapInUse()
		var deaf []*seat
		for range visitors {
			s := tb.joinDeaf("visitor")
			s.send(greedy...)
			// It reads into the large file, and no further.
			for in := wire.NewFrameReader(s.conn, 9); ; {
				content, err := in.Next()
				fixture.Must(t, err)
				if len(content) > packet.MaxFilePart {
					break
				}
			}
			deaf = append(deaf, s)
		}
		pass(5)
		if each := (fixture.HeapInUse() - before) / visitors; each > 5<<20 {
			t.Errorf("each holds %.0f bytes", each)
		}

		alice := tb.join("alice")
		alice.send(packet.WantFile{Name: "big.png"})
		received := 0
		for _, part := range only[packet.File](alice.heard()) {
			received += len(part.Data)
		}
		wantSame(t, "what one who reads gets meanwhile", size, received)

		pass(60)
		for _, s := range deaf {
			if _, err := s.conn.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
				t.Fatalf("a minute later, one gets %v", err)
			}
		}
	})
}
