package explore_test

import (
	"testing"

	"lintel/internal/fixture"
	"lintel/internal/tools/explore"
)

func benchmark(b *testing.B, dir string) {
	w := openWorld(b, dir)
	var levels, played float64
	for b.Loop() {
		result := w.explore(b.Context(), explore.Options{})
		levels += float64(len(result.Reached))
		played += result.Played.Seconds()
	}
	b.ReportMetric(levels/float64(b.N), "levels")
	b.ReportMetric(levels/b.Elapsed().Seconds(), "levels/s")
	b.ReportMetric(played/b.Elapsed().Seconds(), "game-s/s")
}

func BenchmarkExploreTheDemo(b *testing.B) { benchmark(b, fixture.Path("assets", "demo")) }

func BenchmarkExplore3000Levels(b *testing.B) { benchmark(b, fixture.JoinedWorld(3000).Dir(b)) }
