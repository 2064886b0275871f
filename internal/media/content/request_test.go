package content

import (
	"slices"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/net/packet"
)

// mostOpen fetches files of the given sizes over a simulated connection, and returns the most requests that were open
// at once.
func mostOpen(sizes []int, bytesASecond int) int {
	const roundTrip = geom.Second / 10
	r := newRequests()
	for _, name := range numbered(len(sizes), ".png") {
		r.add(name, packet.WantFile{Name: name})
	}
	most := 0
	var now geom.Ticks
	for _, size := range sizes {
		r.next(now)
		most = max(most, len(r.open))
		now = max(now, r.open[0].sent+roundTrip) + geom.Ticks(size*int(geom.Second)/bytesASecond)
		r.done(r.open[0].name, size, now)
	}
	return most
}

func TestTheWindowFitsTheLink(t *testing.T) {
	small := slices.Repeat([]int{2000}, 20)
	large := slices.Repeat([]int{1_500_000}, 20)
	for name, c := range map[string]struct {
		sizes              []int
		bytesASecond, want int
	}{
		"large files on a slow link":             {large, 100_000, 1},
		"quick small files prove little":         {slices.Concat(small, large), 100_000, 2},
		"a link is remembered to be slow":        {slices.Concat(large[:1], small, large), 100_000, 1},
		"a fast link, once a large file is seen": {slices.Concat(large[:1], small), 10_000_000, 8},
	} {
		t.Run(name, func(t *testing.T) {
			if got := mostOpen(c.sizes, c.bytesASecond); got != c.want {
				t.Errorf("%d were open at once, want %d", got, c.want)
			}
		})
	}
}

func TestNothingIsAskedForWhileRequestsAreHeld(t *testing.T) {
	s := newTestLibrary(t, Options{})
	s.HoldRequests(true)
	s.Gani("a")
	s.width("a.png")
	if len(s.asked) != 0 {
		t.Errorf("asked for %v", s.asked)
	}
	s.HoldRequests(false)
	s.width("b.png")
	if len(s.asked) != 2 {
		t.Errorf("asked for %v, want the gani and one image", s.asked)
	}
}
