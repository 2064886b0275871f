package play_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"
	"time"

	"lintel/internal/app/platform/desktop"
	"lintel/internal/fixture"
	"lintel/internal/play"
	"lintel/internal/server/host"
)

func TestAWalkEndsThoughScriptsWarpThePlayerForEver(t *testing.T) {
	t.Parallel()
	bounce := func(to string) string {
		return fixture.Field() + "NPC - 1 1\ntimereverywhere; timeout=.05; if (timeout) setlevel " + to + ";\nNPCEND\n"
	}
	config := play.Config{
		Dir:        fixture.Files{"a.nw": bounce("b.nw"), "b.nw": bounce("a.nw")}.Dir(t),
		Preview:    host.Options{Latency: 600 * time.Millisecond},
		Repeatable: true,
	}
	p, err := play.Start(config, desktop.Platform{}, quiet())
	fixture.Must(t, err)
	defer p.Close()
	steps, err := play.ParseSteps("wait 4")
	fixture.Must(t, err)
	pace := func() error {
		if p.Game.Now() > 60*60 {
			return errors.New("the walk has not ended after a minute")
		}
		return nil
	}
	var out bytes.Buffer
	fixture.Must(t, play.Walk(p, steps, pace, &out))
	if strings.Count(out.String(), `"enter"`) < 8 || !strings.Contains(out.String(), `"end"`) {
		t.Errorf("got %s", &out)
	}
}
