package content

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/net/packet"
)

func numbered(count int, ext string) []text.Name {
	var names []text.Name
	for i := range count {
		names = append(names, text.Name(fmt.Sprint(i, ext)))
	}
	return names
}

// hear asks for some sounds on every tick, from a server that has every file. It returns how many are loaded at the
// end.
func (s *testLibrary) hear(t *testing.T, names []text.Name, ticks geom.Ticks) (there int) {
	for range ticks {
		var answers []packet.FromServer
		for _, p := range s.asked {
			if want, ok := p.(packet.WantFile); ok {
				answers = append(answers, packet.File{Name: want.Name, Data: []byte(want.Name)})
			}
		}
		s.asked = nil
		s.width("", answers...)
		there = 0
		for _, name := range names {
			if s.Sound(name).Data != nil {
				there++
			}
		}
		if s.bytes > MaxDecodedBytes {
			t.Fatalf("it holds %d bytes", s.bytes)
		}
	}
	return there
}

func TestFilesInUseAreKeptAndTheRestWaitForRoom(t *testing.T) {
	huge := make([]byte, 64<<20)
	var decoded atomic.Int32
	s := newTestLibrary(t, Options{DecodeSound: func(name []byte) (Sound, error) {
		decoded.Add(1)
		if string(name) == "small.wav" {
			return Sound{Data: huge[:100]}, nil
		}
		return Sound{Data: huge}, nil
	}})
	names := numbered(12, ".wav")

	type state struct{ There, Decoded, Complaints int }
	there := s.hear(t, names, 10*geom.Second)
	got := state{there, int(decoded.Load()), strings.Count(s.log.String(), "fill their 256 MiB")}
	if diff := cmp.Diff(state{There: 3, Decoded: 12, Complaints: 9}, got); diff != "" {
		t.Error(diff)
	}
	if there := s.hear(t, append(names, "small.wav"), geom.Second); there != 4 {
		t.Errorf("with a small file too, %d are there", there)
	}
	var waiting []text.Name
	for _, name := range names {
		if s.Sound(name).Data == nil {
			waiting = append(waiting, name)
		}
	}
	if there := s.hear(t, waiting[:3], 5*geom.Second); there != 3 || s.DroppedBytes() < 3*int64(len(huge)) {
		t.Errorf("once the first are out of use, %d others are there, and %d bytes were dropped", there, s.DroppedBytes())
	}
}

func TestMadeUpNamesAreBoundedAndPass(t *testing.T) {
	s := newTestLibrary(t, Options{})
	for _, name := range numbered(2*maxNames, ".png") {
		s.Image(name)
	}
	if len(s.entries) != maxNames || s.Gani("idle") == nil {
		t.Errorf("there are %d names, and the stand-in is %v", len(s.entries), s.Gani("idle"))
	}
	for range inUseFor + geom.Second {
		s.width("new.png")
	}
	if !s.Pending("new.png") {
		t.Error("a new name is still turned away")
	}
}
