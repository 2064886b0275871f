package prefetch_test

import (
	"fmt"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/game/gametest"
	"lintel/internal/game/prefetch"
	"lintel/internal/net/packet"
)

func TestMissingLevelsDoNotHoldUpTheOthers(t *testing.T) {
	var doors []string
	for i := range 12 {
		doors = append(doors, fmt.Sprintf("gone%d.nw %d 10 1 1 1 1", i, 10+i))
	}
	world := gametest.NewWorld(t, fixture.Files{
		"hall.nw": fixture.Field(append(doors, "far.nw 60 10 1 1 1 1", "near.nw 40 10 1 1 1 1")...),
		"near.nw": fixture.Field(),
		"far.nw":  fixture.Field(),
	})
	r := gametest.New(t, gametest.Preview, world, gametest.Place("hall.nw", 5, 10), 0)
	r.Run(0, geom.Second/2)
	asked := gametest.Sent[packet.AdjacentLevel](r)
	if len(asked) != prefetch.MaxInFlight || asked[0].Level != "gone0.nw" {
		t.Errorf("first asked for %v", asked)
	}
	r.Run(0, 6*geom.Second)
	if asked := gametest.Sent[packet.AdjacentLevel](r); len(asked) != 13 {
		t.Errorf("asked for %v", asked)
	}
	for name, want := range map[text.Name]bool{"near.nw": true, "far.nw": false} {
		if got := r.Game.World().Find(name).Arrived(); got != want {
			t.Errorf("%s has arrived: %v", name, got)
		}
	}
	if !r.Game.Silent("gone0.nw") {
		t.Error("gone0.nw does not count as unanswered")
	}
}

func TestLayersInDoubtAreAskedForAgainOneAtATime(t *testing.T) {
	files := fixture.Files{
		"hall.nw": fixture.Field("a.nw 1 1 1 1 1 1", "b.nw 2 2 1 1 1 1"),
		"a.nw":    fixture.Field(),
		"b.nw":    fixture.Field() + "BOARD 1 1 1 2 AE\n",
	}
	r := gametest.New(t, gametest.Preview, gametest.NewWorld(t, files), gametest.Place("hall.nw", 9, 9), 0)
	r.Run(0, 10*geom.Second)
	for name, want := range map[text.Name]bool{"hall.nw": false, "a.nw": false, "b.nw": true} {
		if got := r.Game.World().Find(name).Layers[1] != nil; got != want {
			t.Errorf("%s has the layer: %v", name, got)
		}
	}
}
