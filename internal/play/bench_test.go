package play_test

import (
	"io"
	"testing"

	"lintel/assets"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/level"
	"lintel/internal/play"
	"lintel/internal/server"
	"lintel/internal/server/source"
)

// demoGames returns a function that starts games of the demo world, each on a server of its own.
func demoGames(t testing.TB) func() *play.Play {
	world, err := level.OpenWorld(assets.Demo())
	fixture.Must(t, err)
	files := source.New(world)
	games := game.NewLibrary().NewSeries()
	log := quiet()
	return func() *play.Play {
		rules, err := server.New(files, server.Options{})
		fixture.Must(t, err)
		return play.Local(games, rules, play.Config{}, log)
	}
}

func BenchmarkNewGame(b *testing.B) {
	newGame := demoGames(b)
	b.Run("made", func(b *testing.B) {
		for b.Loop() {
			newGame().Close()
		}
	})
	b.Run("until the player can move", func(b *testing.B) {
		for b.Loop() {
			p := newGame()
			for !p.Game.Settled() {
				_, err := p.Tick(play.Keys{})
				fixture.Must(b, err)
			}
			p.Close()
		}
	})
}

// BenchmarkFastWalk walks the tour of the demo world, from a new game each time.
func BenchmarkFastWalk(b *testing.B) {
	steps, err := play.ParseSteps(fixture.Read(b, "internal/play/testdata/tour.steps"))
	fixture.Must(b, err)
	newGame := demoGames(b)
	played := 0.0
	for b.Loop() {
		p := newGame()
		fixture.Must(b, play.Walk(p, steps, play.Fast(b.Context()), io.Discard))
		played += p.Game.Now().Seconds()
		p.Close()
	}
	b.ReportMetric(played/b.Elapsed().Seconds(), "×real-time")
}
