package level_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/fixture"
	"lintel/internal/level"
)

func TestRulesComeFromTheOptions(t *testing.T) {
	options := "HeartLimit = 5 # few\r\nshieldlimit = 9\r\nrespawntime = soon\r\n"
	world, err := level.OpenWorld(fixture.Files{"config/serveroptions.txt": options}.FS())
	fixture.Must(t, err)
	got := world.Options.Rules
	const fault = `[config/serveroptions.txt:3: respawntime is "soon", and not a whole number from 1; 15 is used]`
	if fmt.Sprint(world.Options.Faults) != fault {
		t.Errorf("the faults are %v", world.Options.Faults)
	}
	want := level.Rules{HeartLimit: 5, SwordLimit: 3, ShieldLimit: 3, TileRespawn: 15, BaddyRespawn: 60, HorseLife: 30}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
