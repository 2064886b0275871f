package play_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/app/platform/desktop"
	"lintel/internal/fixture"
	"lintel/internal/play"
)

func TestAFightOpensItsGateAndReplaysExactly(t *testing.T) {
	t.Parallel()
	const fight = "BADDY 30 34 frog\n\n\n\nBADDYEND\nBADDY 30 35 frog\n\n\n\nBADDYEND\n" +
		"NPC - 1 1\nif (playerenters) putnewcomp graysoldier,30,33,baddygray.png,1;\n" +
		"if (compusdied) setlevel2 b.nw,5,5;\n" +
		"if (playerchats) for (i=0; i<compuscount; i++) hitcompu i,9,0,0;\nNPCEND\n"
	dir := fixture.Files{"a.nw": fixture.Field() + fight, "b.nw": fixture.Field()}.Dir(t)
	path := filepath.Join(t.TempDir(), "a.rec")
	config := play.Config{Dir: dir, Record: path, Mortal: true, Repeatable: true}
	p, err := play.Start(config, desktop.Platform{}, quiet())
	fixture.Must(t, err)
	defer p.Close()
	steps, err := play.ParseSteps("wait 1; swing; wait 1; swing; wait 1; say die; wait 2; expect b.nw")
	fixture.Must(t, err)
	var walked bytes.Buffer
	fixture.Must(t, play.Walk(p, steps, play.Fast(t.Context()), &walked))
	p.Close()
	if !strings.Contains(walked.String(), `"event":"hurt"`) {
		t.Errorf("no baddy fought back:\n%s", &walked)
	}
	recording, err := os.ReadFile(path)
	fixture.Must(t, err)
	replayed, err := replay(t, string(recording))
	fixture.Must(t, err)
	if diff := cmp.Diff(walked.String(), replayed); diff != "" {
		t.Error(diff)
	}
}
