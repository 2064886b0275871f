package play_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"lintel/assets"
	"lintel/internal/app/platform/desktop"
	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/level"
	"lintel/internal/play"
	"lintel/internal/server"
	"lintel/internal/server/host"
)

func TestTheSameKeysAlwaysPlayTheSameGame(t *testing.T) {
	t.Parallel()
	files := openSource(t, assets.Demo())
	games := game.NewLibrary().NewSeries()
	rapid.Check(t, func(r *rapid.T) {
		seed := rapid.Uint64().Draw(r, "seed")
		latency := geom.Ticks(rapid.IntRange(0, 30).Draw(r, "latency")).Duration()
		turns := rapid.SliceOfN(rapid.Uint8Range(0, 15), 20, 20).Draw(r, "keys")
		playOnce := func() string {
			start := level.Place{Level: "keep_guards.nw", Pos: geom.At(30.5, 35)}
			rules, err := server.New(files, server.Options{Start: start, Seed: seed})
			fixture.Must(t, err)
			p := play.Local(games, rules, play.Config{Preview: host.Options{Seed: seed, Latency: latency}}, quiet())
			defer p.Close()
			var story strings.Builder
			for _, held := range turns {
				commands := []game.Command{game.Swing{}}
				for range 25 {
					events, err := p.Tick(play.Keys{Held: geom.DirSet(held)}, commands...)
					fixture.Must(t, err)
					commands = nil
					fmt.Fprintln(&story, p.Game.Place(), p.Game.Player().Stats, len(events))
				}
			}
			fmt.Fprint(&story, rules.Saved())
			return story.String()
		}
		if diff := cmp.Diff(playOnce(), playOnce()); diff != "" {
			r.Fatal(diff)
		}
	})
}

// slowDisk has files that cannot be opened until ready is closed, like those that are being downloaded.
type slowDisk struct {
	fs.FS
	slow  []string
	ready chan struct{}
}

func (d slowDisk) Open(name string) (fs.File, error) {
	if slices.Contains(d.slow, name) {
		<-d.ready
	}
	return d.FS.Open(name)
}

func TestTheWindowPlaysOnAndSavesWhileFilesDownload(t *testing.T) {
	t.Parallel()
	const teller = "NPC slow.png 1 1\nif (playerchats) playerrupees = 77;\nNPCEND\n"
	files := fixture.Files{"a.nw": fixture.Field("b.nw 40 0 1 64 5 5") + teller, "b.nw": fixture.Field(), "slow.png": ""}
	disk := slowDisk{files.FS(), []string{"b.nw", "slow.png"}, make(chan struct{})}
	saveDir := t.TempDir()
	config := watched("", atStart())
	config.Folder = &level.Folder{FS: disk}
	var err error
	config.Preview.Save, err = host.OpenSave(desktop.Platform{}, filepath.Join(saveDir, "game.json"))
	fixture.Must(t, err)
	p := join(t, config)
	p.goTo(34, 30)
	p.tick(0, game.Say{Text: "pay"})
	p.until("the save", func() bool {
		stored, _ := os.ReadFile(filepath.Join(saveDir, "game.json")) // There is none at first.
		return strings.Contains(string(stored), `"rupees": 77`)
	})
	p.until("the door", func() bool { return !p.Game.CanMove() }, geom.Right)
	p.tick(0)
	p.Preview().Report() // The server now waits for the level, and this must not wait for the server.
	close(disk.ready)
	p.enter("b.nw", geom.Right)
}

func TestALargeFileCrossesOverManyTicks(t *testing.T) {
	files := fixture.Files{"a.nw": fixture.Field(), "big.png": strings.Repeat("x", 20<<20)}
	p := share(t, files.FS(), server.Options{}).login("alice")
	p.Library.Image("big.png")
	began := p.Game.Now()
	p.until("the file", func() bool { return !p.Library.Pending("big.png") })
	if took := p.Game.Now() - began; took < 20 {
		t.Errorf("it took only %d ticks", took)
	}

	// A game that ends in the middle of a file leaves no goroutine behind, as TestMain checks.
	p.Reconnect()
	p.until("the login", p.Game.Settled)
	p.Library.Image("big.png")
	p.until("a part", func() bool {
		_, _, coming := p.Library.Progress()
		return coming
	})
}
