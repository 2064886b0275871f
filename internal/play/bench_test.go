package play_test

import (
	"io"
	"path/filepath"
	"testing"
	"time"

	"lintel/assets"
	"lintel/internal/app/platform/desktop"
	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/play"
	"lintel/internal/server"
	"lintel/internal/server/host"
)

// demoGames returns a function that starts games of the demo world, each on a server of its own.
func demoGames(t testing.TB) func() *play.Play {
	files := openSource(t, assets.Demo())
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

// BenchmarkSaving plays as the window does, while a script changes one of 1,000 flags 20 times a second and the save is
// written to a real disk. A frame is dropped if a tick takes longer than 16 ms.
func BenchmarkSaving(b *testing.B) {
	const hoarder = "NPC - 1 1\nif (created) for (i = 0; i < 1000; i++) setstring flag#v(i),some text;\n" +
		"if (created || timeout) { setstring flag0,#v(random(0,1)); timeout = 0.05; }\nNPCEND\n"
	config := watched(fixture.Files{"a.nw": fixture.Field() + hoarder}.Dir(b), atStart())
	var err error
	config.Preview.Save, err = host.OpenSave(desktop.Platform{}, filepath.Join(b.TempDir(), "game.json"))
	fixture.Must(b, err)
	p := join(b, config)
	for range 15 * geom.Second { // Scripts may send only 60 packets a second.
		p.tickAlone(0)
	}
	var longest time.Duration
	for b.Loop() {
		for range 5 * geom.Second {
			fixture.Must(b, p.pace())
			began := time.Now()
			p.tickAlone(0)
			longest = max(longest, time.Since(began))
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(longest.Seconds()*1000, "ms/longest-tick")
}
