package host_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/fixture"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
	"lintel/internal/server/host"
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
		tb := newTable(t, files)
		before := fixture.HeapInUse()
		var deaf []*seat
		for range visitors {
			s := tb.joinDeaf("visitor")
			s.send(greedy...)
			// The client reads the start of the large file, and no further.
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

func TestAFloodIsHeldBackAndDropsNoListener(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tb := newTable(t, fixture.Files{"a.nw": fixture.Field()}.FS())
		alice := tb.join("alice")
		bob := tb.join("bob")
		throws := count[packet.From[packet.ThrowCarried]]
		alice.send(slices.Repeat([]packet.FromClient{packet.ThrowCarried{}}, 12_000)...)
		wantSame(t, "at once", 5000, throws(bob.heard()))
		pass(2)
		wantSame(t, "later", 7000, throws(bob.heard()))
	})
}

func TestTheWallClockTimesTheServer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		alice := newTable(t, fixture.Files{"a.nw": fixture.Field()}.FS()).join("alice")
		pass(5)
		now := int(time.Now().Unix() / 5)
		want := []packet.WorldTime{{Beats: now - 1}, {Beats: now}} // The first comes with the login.
		wantSame(t, "the time", want, only[packet.WorldTime](alice.heard()))
	})
}

func wantSame[T any](t *testing.T, what string, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s: %s", what, diff)
	}
}

func TestWhatAPlayerSendsJustBeforeLeavingIsKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tb := newTableWith(t, fixture.Files{"a.nw": fixture.Field()}.FS(), host.Options{Latency: 2 * time.Second})
		alice := tb.join("alice")
		bob := tb.join("bob")
		pass(3)
		bob.send(packet.SayToAll{Text: "This reaches Alice's closed socket while her last packet still waits."})
		time.Sleep(1500 * time.Millisecond)
		alice.send(packet.FlagSet{Name: "last"})
		fixture.Must(t, alice.conn.Close())
		pass(2)
		again := tb.join("alice")
		pass(3)
		wantSame(t, "the flags", []packet.FlagSet{{Name: "last"}}, only[packet.FlagSet](again.heard()))
	})
}
