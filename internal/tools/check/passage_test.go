package check_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/tools/check"
)

func TestAScriptCanLeadPastAWall(t *testing.T) {
	// Two walls cut the level in three. The start is in the top part, and each of the others has a link.
	const middle, bottom = "a.nw:66 unreachable-link", "a.nw:67 unreachable-link"
	parted := patched(append(walls(0, 20, 64, 2), walls(0, 40, 64, 2)...), "b.nw 9 30 2 1 5 5", "b.nw 9 50 2 1 5 5")
	for source, want := range map[string][]string{
		"if (playerx > 5) say 1;":                       {middle, bottom},
		"tiles[9,20] = 0; updateboard 9,20,2,2;":        {bottom},
		"updateboard 9,20,2,2; updateboard2 30,40,2,2;": nil,
		"updateboard 9,5,2,2;":                          {middle, bottom},
		"updateboard x,y,2,2;":                          nil,
		"playerx = 30; playery = 30;":                   {bottom},
		"if (a) { playery = 50; playerx = 30; }":        {middle},
		"setplayery 50;":                                {middle},
		"playerx = 30;":                                 nil,
		"playery += 5;":                                 nil,
		"putnpc a.png,lift.txt,1,1;":                    {middle},
	} {
		files := world{"a.nw": parted + script(source), "b.nw": field(), "lift.txt": "playerx = 9; playery = 50;"}
		if diff := cmp.Diff(want, problems(t, files)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", source, diff)
		}
	}
}

func TestALinkDeepInAWallThatAScriptOpensCanBeReached(t *testing.T) {
	buried := patched(walls(20, 20, 20, 20), "b.nw 30 30 2 1 5 5") + script("updateboard 30,31,2,9;")
	if found := problems(t, world{"a.nw": buried, "b.nw": field()}); found != nil {
		t.Errorf("got %v", found)
	}
}

func TestEveryPlaceThatAPlayerIsPutIsJudged(t *testing.T) {
	walled := patched(walls(20, 20, 20, 20))
	const options = "config/serveroptions.txt"
	for name, c := range map[string]struct {
		files world
		want  []string
	}{
		"the start":   {world{options: "\nstartlevel = b.nw"}, []string{options + ":2"}},
		"a clear one": {world{options: "startlevel = b.nw\nstartx = 5\nunstickmelevel = b.nw\nunstickmey = 5"}, nil},
		"the account": {world{level.AccountPath: "GRACC001\nLEVEL b.nw"}, []string{level.AccountPath + ":2"}},
		"the stock start": {
			world{"world/onlinestartlocal.nw": walled}, []string{"world/onlinestartlocal.nw:1"},
		},
		"unstick me": {world{options: "unstickmelevel = b.nw\nunstickmex = 25"}, []string{options + ":1"}},
		"setlevel2": {
			world{"world/a.nw": field() + script("setlevel2 b.nw,5,5;\nsetlevel2 b.nw,30,30;\nsetlevel b.nw;")},
			[]string{"world/a.nw:68"},
		},
		"a weapon": {world{"weapons/weaponA.txt": weapon("setlevel2 b.nw,30,30;")}, []string{"weapons/weaponA.txt:4"}},
		"putnpc": {
			world{"world/a.nw": field() + script("putnpc a.png,p.txt,1,1;"), "world/p.txt": "\nsetlevel2 b.nw,30,30;"},
			[]string{"world/p.txt:2"},
		},
	} {
		opened, err := level.OpenWorld(served("", with(world{"world/b.nw": walled}, c.files)).FS())
		fixture.Must(t, err)
		var got []string
		for _, f := range check.Run(opened, check.Options{}).Findings {
			if f.Code == check.ArrivalStuck {
				got = append(got, f.Where())
			}
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}
