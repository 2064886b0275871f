package app

import (
	"slices"
	"testing"
	"time"

	"lintel/internal/route"
)

// BenchmarkGuidanceTick measures the longest tick from the choice of a far destination until its way is shown, with
// 3,000 levels seen and none of them read yet. The figure is the median of the runs. A frame is 16 ms.
func BenchmarkGuidanceTick(b *testing.B) {
	w := seenAll(b)
	w.worldMap().close()
	s := w.playing()
	far := s.charts.seen.Find("isle0_0_0.nw")
	for l := range s.charts.seen.Levels() {
		if l.Map != "" && l.Name > far.Name {
			far = l
		}
	}
	inTheSky := route.Goal{Place: place(b, far.Name.String()+" 30 30")}
	inTheSky.Pos.Y = -1000 // There is no way there, so every level is searched.
	for name, goal := range map[string]route.Goal{"a far level": anywhereIn(far.Name), "no way": inTheSky} {
		b.Run(name, func(b *testing.B) {
			var longest []time.Duration
			ticks := 0
			for b.Loop() {
				s.guidance.known = nil
				s.guide.show(destination{label: name, goal: goal})
				var worst time.Duration
				for trip := s.guidance.trip; trip.guide == nil || trip.guide.IsPlanning(); ticks++ {
					start := time.Now()
					w.tick()
					worst = max(worst, time.Since(start))
				}
				longest = append(longest, worst)
			}
			b.Log(s.guide.status())
			slices.Sort(longest)
			b.ReportMetric(float64(longest[len(longest)/2].Nanoseconds()), "ns/op")
			b.ReportMetric(float64(ticks)/float64(len(longest)), "ticks")
		})
	}
}
