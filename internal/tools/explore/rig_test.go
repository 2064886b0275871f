package explore_test

import (
	"context"
	"io"
	"log/slog"
	"maps"
	"strings"
	"testing"
	"time"

	"lintel/internal/app/platform/desktop"
	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/net"
	"lintel/internal/play"
	"lintel/internal/tools/check"
	"lintel/internal/tools/explore"
)

// world is a world on disk that has been checked.
type world struct {
	t      testing.TB
	dir    string
	report *check.Report
}

// newWorld writes some levels, and starts players in hall.nw.
func newWorld(t testing.TB, levels fixture.Files) *world {
	files := fixture.Files{"config/serveroptions.txt": fixture.RoomStart}
	for name, data := range levels {
		if !strings.Contains(name, "/") {
			name = "world/" + name
		}
		files[name] = data
	}
	return openWorld(t, files.Dir(t))
}

func openWorld(t testing.TB, dir string) *world {
	t.Helper()
	folder, err := level.OpenFolder(dir)
	fixture.Must(t, err)
	t.Cleanup(folder.Close)
	files, err := folder.World()
	fixture.Must(t, err)
	return &world{t, dir, check.Run(files, check.Options{})}
}

func (w *world) explore(ctx context.Context, options explore.Options) *explore.Result {
	w.t.Helper()
	result, err := explore.Run(ctx, w.report, options)
	fixture.Must(w.t, err)
	return result
}

// exploreAll explores the world to the end, and checks that the steps to every level work.
func (w *world) exploreAll() *explore.Result {
	w.t.Helper()
	result := w.explore(w.t.Context(), explore.Options{})
	if result.Unfinished {
		w.t.Error("the exploring did not finish")
	}
	for _, reached := range result.Reached {
		steps := strings.Join(reached.Steps, "\n") + "\nexpect " + reached.Level.String()
		// The explorer has tried neither this seed nor this latency.
		for seed, latency := range map[uint64]time.Duration{0: 0, 77: 150 * time.Millisecond} {
			if err := w.walk(steps, seed, latency); err != nil {
				w.t.Errorf("with a latency of %v, these steps fail: %v\n%s", latency, err, steps)
			}
		}
	}
	return result
}

// walk plays steps as lintel walk does.
func (w *world) walk(script string, seed uint64, latency time.Duration) error {
	w.t.Helper()
	steps, err := play.ParseSteps(script)
	fixture.Must(w.t, err)
	config := play.Config{Server: net.Config{Account: "player"}, Dir: w.dir, Repeatable: true}
	config.Preview.Seed = seed
	config.Preview.Latency = latency
	config.Preview.Unwatched = true
	p, err := play.Start(config, desktop.Platform{}, slog.New(slog.DiscardHandler))
	fixture.Must(w.t, err)
	defer p.Close()
	return play.Walk(p, steps, play.Fast(w.t.Context()), io.Discard)
}

// gated returns a hall with some more lines and a vault to its north, and some more levels.
func gated(more fixture.Files, lines ...string) fixture.Files {
	files := fixture.Files{
		"hall.nw":  fixture.Room(append([]string{fixture.North("vault.nw")}, lines...)...),
		"vault.nw": fixture.Room("LINK hall.nw 30 44 2 1 29.5 30"),
	}
	maps.Copy(files, more)
	return files
}

// describe lists what a result has besides the levels that were reached.
func describe(result *explore.Result) string {
	var lines []string
	for _, f := range result.Findings {
		lines = append(lines, f.String())
	}
	for _, missed := range result.NotReached {
		lines = append(lines, missed.Level.String()+": "+missed.Why)
	}
	return strings.Join(lines, "\n")
}
