package route_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/game/gametest"
	"lintel/internal/level"
	"lintel/internal/route"
)

// BenchmarkFind finds routes between random outdoor levels of a world that is already open. No two are alike, so the
// early ones pay for levels that no search has been to yet.
func BenchmarkFind(b *testing.B) {
	for _, levels := range []int{3000, 30_000} {
		b.Run(fmt.Sprint(levels, " levels"), func(b *testing.B) {
			known := checked(b, fixture.JoinedWorld(levels), level.Place{}).Routes()
			random := rand.New(rand.NewPCG(1, 2))
			place := func() level.Place {
				region := fmt.Sprint([]string{"isle", "land"}[random.IntN(2)], random.IntN(levels/300))
				return gametest.Place(text.Name(fixture.Segment(region, random.IntN(10), random.IntN(10))), 29.5, 31)
			}
			var took []time.Duration
			var walked geom.Ticks
			for b.Loop() {
				query := route.Query{From: place(), Goal: route.Goal{Place: place()}, Player: route.NewPlayer()}
				began := time.Now()
				way, err := known.Find(query)
				took = append(took, time.Since(began))
				if err != nil || way.FirstBar() != nil {
					b.Fatalf("no way from %v to %v: %v", query.From, query.Goal, err)
				}
				walked += way.Time
			}
			var first time.Duration
			for _, each := range took[:min(10, len(took))] {
				first += each
			}
			b.ReportMetric(first.Seconds()*1000/float64(min(10, len(took))), "first-ten-ms")
			slices.Sort(took)
			b.ReportMetric(took[len(took)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(took[len(took)*95/100].Seconds()*1000, "p95-ms")
			b.ReportMetric(walked.Seconds()/float64(len(took)), "walk-s/route")
		})
	}
}

// BenchmarkNoWay looks for a way into a wall, and so has to go everywhere that the player can.
func BenchmarkNoWay(b *testing.B) {
	start := level.Place{Level: text.Name(fixture.Segment("isle0", 0, 0)), Pos: geom.At(29.5, 31)}
	known := checked(b, fixture.JoinedWorld(3000), start).Routes()
	query := route.Query{From: start, Goal: spotIn("house5_5.nw", 5, 5), Player: route.NewPlayer()}
	for b.Loop() {
		if _, err := known.Find(query); err == nil {
			b.Fatal("found a way into a wall")
		}
	}
}
