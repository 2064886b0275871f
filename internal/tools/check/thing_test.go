package check_test

import (
	"slices"
	"testing"

	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/tools/check"
)

func TestALinkBehindWhatCanBeLiftedOrCutIsReached(t *testing.T) {
	for name, c := range map[string]struct {
		plug        []fixture.Patch
		unreachable bool
	}{
		"a bush":              {plug: fixture.Thing(level.Bush, 9, 20)},
		"a sign":              {plug: fixture.Thing(level.Signpost, 9, 20)},
		"a vase":              {plug: fixture.Thing(level.Vase, 9, 20)},
		"a stone":             {plug: fixture.Thing(level.Stone, 9, 20)},
		"a black stone":       {plug: fixture.Thing(level.BlackStone, 9, 20)},
		"one for a tool":      {plug: fixture.Thing(0x14A, 9, 20)},
		"a low fence":         {[]fixture.Patch{patch(0x146, 9, 20, 2, 2)}, true},
		"a block":             {fixture.Thing(level.Block, 9, 20), true},
		"three quarters vase": {append(fixture.Thing(level.Vase, 9, 20), patch(fixture.Floor, 10, 21, 1, 1)), true},
		"a vase in the wall":  {append(fixture.Thing(level.Vase, 9, 20), walls(9, 22, 2, 1)...), true},
	} {
		t.Run(name, func(t *testing.T) {
			board := slices.Concat(walls(0, 20, 64, 2), c.plug)
			report := run(t, world{"a.nw": patched(board, "b.nw 30 40 2 2 30 30"), "b.nw": field()})
			got := slices.ContainsFunc(report.Findings, func(f check.Finding) bool { return f.Code == check.UnreachableLink })
			if got != c.unreachable {
				t.Errorf("the findings are %v", report.Findings)
			}
		})
	}
}
