package atlas

import (
	"fmt"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/chart/layout"
)

// A graph has a walk from each way into a level to each way out, so it grows with the square of a level's doors. An
// atlas has routes only if its world needs at most spareWalks, and walksPerLevel more for each level.
const (
	spareWalks    = 250_000
	walksPerLevel = 100
)

// checkWalks returns a fault if a world needs too many walks.
func checkWalks(levels []layout.Level, passages []layout.Passage) []error {
	type arrival struct {
		in layout.Index
		at geom.Point
	}
	type way struct {
		from layout.Index
		to   arrival
	}
	arrivals := map[arrival]bool{}
	ways := map[way]bool{}
	for _, p := range passages {
		if p.To != layout.Nowhere {
			arrivals[arrival{p.To, p.Arrival}] = true
			ways[way{p.From, arrival{p.To, p.Arrival}}] = true
		}
	}
	waysOut := make([]int, len(levels))
	for w := range ways {
		waysOut[w.from]++
	}
	walksIn := make([]int, len(levels))
	total := 0
	for a := range arrivals {
		walksIn[a.in] += waysOut[a.in]
		total += waysOut[a.in]
	}
	if total <= spareWalks+walksPerLevel*len(levels) {
		return nil
	}
	worst := slices.Index(walksIn, slices.Max(walksIn))
	return []error{fmt.Errorf("the atlas has no routes, because there are too many doors; %s has %d ways in and %d out",
		levels[worst].Name, walksIn[worst]/waysOut[worst], waysOut[worst])}
}
