package links

import (
	"testing"

	"lintel/internal/base/geom"
)

func FuzzLinks(f *testing.F) {
	f.Add("my shop.nw 14 15 2.0 1 30 36\r\nb.nw 63 0 1 64 -1 playery--14\nc.nw -5 70 9e9 1 (PlayerX+9)/0 2*-3")
	f.Fuzz(func(t *testing.T, lines string) {
		parsed, _ := ParseAll(lines)
		var set Set
		for _, link := range parsed {
			set.Add(link)
			if again, err := Parse(link.Raw); err != nil || again.Rect != link.Rect || again.Level != link.Level {
				t.Errorf("%q reads back as %v, %v", link.Raw, again, err)
			}
			arrival, err := link.Arrival(geom.At(30, 2.5))
			if err == nil && (arrival != arrival.Clamp() || link.Fault() != nil) {
				t.Errorf("%q arrives at %v", link.Raw, arrival)
			}
		}
		for _, link := range parsed {
			if set.HiddenBy(link) == link {
				t.Errorf("%q hides itself", link.Raw)
			}
		}
	})
}
