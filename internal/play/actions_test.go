package play_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/app/platform/desktop"
	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/play"
)

// yard returns a level with a chest, a pot and a block. A player in row 11 is just below them at x 9.5, 19.5 and 29.5.
func yard() string {
	patches := append(fixture.Thing(level.Vase, 20, 10), fixture.Thing(level.Block, 30, 10)...)
	return fixture.NW(fixture.Board(patches...)) + "CHEST 10 10 bluerupee -1\n"
}

func TestAWalkUsesItsHandsAndReplaysAlike(t *testing.T) {
	t.Parallel()
	type route struct {
		x      float64
		mortal bool
		steps  string
		// want is what is printed after the login, and failure is how the walk ends.
		want    []string
		failure string
	}
	const blast = "select BOMB; fire; wait 3.5"
	together(t, map[string]route{
		"a pot is lifted and thrown": {
			x: 19.5, steps: "up 1; grab; grab; up 2",
			want: []string{`{"event":"end","level":"a.nw","x":19.5,"y":9}`},
		},
		"a block is pulled": {
			x: 29.5, steps: "up 1; grab+down 2; up 2",
			want: []string{`{"event":"end","level":"a.nw","x":29.5,"y":13}`},
		},
		"a bomb does no harm": {
			x: 9.5, steps: "up 1; " + blast,
			want: []string{`{"event":"end","level":"a.nw","x":9.5,"y":11}`},
		},
		"a bomb hurts a mortal": {
			x: 29.5, mortal: true, steps: blast,
			want: []string{
				`{"event":"hurt","hearts":2}`,
				`{"event":"end","level":"a.nw","x":29.5,"y":11,"hearts":2,"rupees":0,"bombs":4,"arrows":10}`,
			},
		},
		"a dropped item is out of reach": {
			x: 9.5, mortal: true, steps: "up 1; wait 1; drop BlueRupee; select bow; fire; wait 0.5",
			want: []string{
				`{"event":"got","item":"bluerupee"}`,
				`{"event":"end","level":"a.nw","x":9.5,"y":11,"hearts":3,"rupees":0,"bombs":5,"arrows":9}`,
			},
		},
		"no such weapon": {
			x: 40, steps: "select axe", failure: `cannot select "axe": the player has only bomb, bow`,
			want: []string{`{"event":"end","level":"a.nw","x":40,"y":11}`},
		},
		"no ammunition": {
			x: 40, steps: "select bomb; drop bombs; fire", failure: "cannot fire: the player has no bombs",
			want: []string{`{"event":"end","level":"a.nw","x":40,"y":11}`},
		},
		"nothing to drop": {
			x: 40, steps: "drop redrupee", failure: "cannot drop redrupee: the player has none to spare",
			want: []string{`{"event":"end","level":"a.nw","x":40,"y":11}`},
		},
	}, func(t *testing.T, r route) {
		config := local(fixture.Files{"a.nw": yard()}.Dir(t), level.Place{Level: "a.nw", Pos: geom.At(r.x, 11)})
		config.Mortal = r.mortal
		config.Record = filepath.Join(t.TempDir(), "a.rec")
		steps, err := play.ParseSteps(r.steps)
		fixture.Must(t, err)
		p, err := play.Start(config, desktop.Platform{}, quiet())
		fixture.Must(t, err)
		var walked bytes.Buffer
		failure := ""
		if err := play.Walk(p, steps, play.Fast(t.Context()), &walked); err != nil {
			failure = err.Error()
		}
		p.Close()
		if failure != r.failure {
			t.Errorf("the walk ends with %q, want %q", failure, r.failure)
		}
		if diff := cmp.Diff(r.want, strings.Split(strings.TrimSpace(walked.String()), "\n")[1:]); diff != "" {
			t.Errorf("(-want +walked):\n%s", diff)
		}

		recording, err := os.ReadFile(config.Record)
		fixture.Must(t, err)
		replayed, err := replay(t, string(recording))
		fixture.Must(t, err)
		if diff := cmp.Diff(walked.String(), replayed); diff != "" {
			t.Errorf("(-walked +replayed):\n%s", diff)
		}
	})
}
