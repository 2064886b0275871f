package app

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/fixture"
	"lintel/internal/play"
	"lintel/internal/server/host"
	"lintel/internal/tools/check"
	"lintel/internal/tools/explore"
)

// pitWorld has a pit that cannot be left, a level that nothing leads to, and a link that the checker finds fault with.
func pitWorld() fixture.Files {
	return fixture.Files{
		"a.nw":     fixture.Field("pit.nw 30 10 2 1 20 40"),
		"pit.nw":   fixture.Field(),
		"attic.nw": fixture.Field("gone.nw 1 1 1 1 5 5"),
	}
}

// openExplorer plays a folder from a.nw, and opens its menu of findings.
func openExplorer(t *testing.T, dir string, explorer Explorer) *window {
	t.Helper()
	config := play.Config{Dir: dir, Preview: host.Options{Start: place(t, "a.nw 30 30")}}
	w := launch(t, Config{Target: &Target{Config: config, Debug: true}, Explorer: explorer})
	w.showFindings()
	return w
}

func (w *window) showFindings() {
	w.t.Helper()
	w.untilPlaying()
	w.until(func() bool { return w.playing().report != nil })
	w.press(ebiten.KeyControlLeft, ebiten.KeyF)
}

func (w *window) wantWords(words string, want bool) {
	w.t.Helper()
	if strings.Contains(w.words(), words) != want {
		w.t.Errorf("want %q on the screen: %v; it says %q", words, want, w.words())
	}
}

// endlessExplorer stands for the explorer on a world that is too large to finish. It closes ended when it is stopped.
func endlessExplorer(ended chan<- struct{}) Explorer {
	return func(ctx context.Context, _ *check.Report, options explore.Options) (*explore.Result, error) {
		defer close(ended)
		options.Progress(explore.Progress{Reached: 1, Levels: 3})
		<-ctx.Done()
		return &explore.Result{
			Reached:    []explore.Reached{{Level: "a.nw"}},
			NotReached: []explore.NotReached{{Level: "attic.nw"}, {Level: "pit.nw"}},
			Unfinished: true,
		}, nil
	}
}

func TestTheExplorersFindingsJoinTheCheckersUntilTheWorldChanges(t *testing.T) {
	dir := pitWorld().Dir(t)
	w := openExplorer(t, dir, explore.Run)
	w.choose("Explore the world")
	w.untilItSays("The explorer reached 2 of 3 levels, with 1 finding.")
	w.wantWords("leads to gone.nw", true)
	w.wantWords("out of date", false)
	w.tabTo("Filter")
	w.enter("[trap]")
	w.wantWords("\n1 of ", true)

	w.choose("Not reached (1)", "attic.nw", "Go there")
	w.untilIn("attic.nw")

	wayBack := fixture.Field("a.nw 30 10 2 1 30 30")
	fixture.Must(t, os.WriteFile(filepath.Join(dir, "pit.nw"), []byte(wayBack), 0o644))
	w.clickChip("Findings (2)")
	w.untilItSays("out of date")
	w.choose("Explore again")
	w.untilItSays("The explorer reached 2 of 3 levels, with 0 findings.")
	w.wantWords("out of date", false)
}

func TestTheExplorerShowsItsProgressAndCanBeStopped(t *testing.T) {
	w := openExplorer(t, pitWorld().Dir(t), endlessExplorer(make(chan struct{})))
	w.choose("Explore the world")
	w.untilItSays("Reached 1 of 3 levels")
	w.press(ebiten.KeyEscape)
	w.clickChip("Findings (1, exploring)")
	w.choose("Stop exploring")
	w.untilItSays("You stopped the explorer. By then it had replayed the way to 1 of 3 levels")
	if got := labelOf(w.top().Focused()); got != "Explore again" {
		t.Errorf("the focus is on %q", got)
	}
}

func TestTheBuilderIsToldWhenTheExplorersTimeRunsOut(t *testing.T) {
	w := openExplorer(t, pitWorld().Dir(t), endlessExplorer(make(chan struct{})))
	w.playing().builder.exploring.limit = time.Millisecond
	w.choose("Explore the world")
	w.press(ebiten.KeyEscape)
	w.untilItSays("Time ran out. By then the explorer had replayed the way to 1 of 3 levels")
}

func TestLeavingAWorldStopsItsExplorer(t *testing.T) {
	ended := make(chan struct{})
	w := openExplorer(t, pitWorld().Dir(t), endlessExplorer(ended))
	w.choose("Limit 2 min")
	w.wantWords("Limit 10 min", true)
	w.choose("Explore the world")
	w.press(ebiten.KeyEscape)
	w.press(ebiten.KeyEscape)
	w.choose("Leave")
	<-ended
	(<-w.finished)()
	w.wantWords("explorer", false)
}

func TestAFailureOfTheExplorerIsShown(t *testing.T) {
	failing := func(context.Context, *check.Report, explore.Options) (*explore.Result, error) {
		return nil, errors.New("it has no start")
	}
	w := openExplorer(t, pitWorld().Dir(t), failing)
	w.choose("Explore the world")
	w.untilItSays("Cannot explore the world: it has no start.")
}

func TestAnAppWithNoExplorerOffersNone(t *testing.T) {
	w := openExplorer(t, pitWorld().Dir(t), nil)
	w.wantWords("leads to gone.nw", true)
	w.wantWords("Explore", false)
}
