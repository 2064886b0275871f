package gani

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/geom"
	"lintel/internal/text"
)

const twoFrames = letters + "SINGLEDIRECTION\nANI\n1 0 0\nPLAYSOUND one.wav\nWAIT 1\n2 0 0\nPLAYSOUND PARAM1 1.5 2\nANIEND\n"

func TestPlaying(t *testing.T) {
	look := &Look{Params: []string{"two.wav"}}
	for _, c := range []struct {
		settings string
		drawn    string
		sounds   map[geom.Ticks][]text.Name
	}{
		{"", "aaaaaaabbbbbbbbbb", map[geom.Ticks][]text.Name{0: {"one.wav"}, 6: {"two.wav"}}},
		{"LOOP", "aaaaaaabbbaaaaaab", map[geom.Ticks][]text.Name{0: {"one.wav"}, 6: {"two.wav"}, 9: {"one.wav"}, 15: {"two.wav"}}},
	} {
		a := mustParse(t, twoFrames+c.settings)
		drawn := ""
		sounds := map[geom.Ticks][]text.Name{}
		for age := geom.Ticks(-1); age <= 15; age++ {
			drawn += spell(a, age, geom.Left, look)
			if names := a.Sounds(age, look); names != nil {
				sounds[age] = names
			}
		}
		if diff := cmp.Diff(c.sounds, sounds); diff != "" || drawn != c.drawn {
			t.Errorf("%q: drew %s, want %s\n%s", c.settings, drawn, c.drawn, diff)
		}
	}
}

func TestImagesComeFromTheLookThenTheDefaults(t *testing.T) {
	dressed := &Look{
		Head: "h", Body: "b", Sword: "sw", Shield: "sh", Horse: "ho",
		Attrs: [30]string{0: "a1", 29: "a30"}, Params: []string{"p1", "p2"},
	}
	for _, c := range []struct{ source, dressed, bare string }{
		{"SPRITES", "sprites.png", "sprites.png"},
		{"HEAD", "h", "head0.png"},
		{"BODY", "b", "body.png"},
		{"SWORD", "sw", ""},
		{"SHIELD", "sh", ""},
		{"HORSE", "ho", ""},
		{"ATTR1", "a1", "hat.png"},
		{"ATTR30", "a30", ""},
		{"ATTR31", "", ""},
		{"PARAM2", "p2", "cup.png"},
		{"PARAM3", "", ""},
		{"Body2.PNG", "Body2.PNG", "Body2.PNG"},
	} {
		a := mustParse(t, "DEFAULTATTR1 hat.png\nDEFAULTPARAM2 cup.png\nSPRITE 1 "+c.source+" 0 0 1 1\nANI\n1 0 0")
		if got, bare := spell(a, 0, geom.Up, dressed), spell(a, 0, geom.Up, &Look{}); got != c.dressed || bare != c.bare {
			t.Errorf("%s: got %q and %q, want %q and %q", c.source, got, bare, c.dressed, c.bare)
		}
	}
}

func TestAParameterPicksTheSprite(t *testing.T) {
	a := mustParse(t, letters+"DEFAULTPARAM1 2\nANI\nPARAM1 0 0, 1 0 0")
	for param, want := range map[string]string{"3": "ca", "": "ba", "9": "a", "junk": "a"} {
		if got := spell(a, 0, geom.Up, &Look{Params: []string{param}}); got != want {
			t.Errorf("%q: got %q, want %q", param, got, want)
		}
	}
}

func TestParametersCannotExceedThePartLimit(t *testing.T) {
	a := mustParse(t, letters+strings.Repeat("ATTACHSPRITE 1 2 0 0\n", 99)+"ANI\n"+strings.Repeat("PARAM1 0 0,", 50))
	if got := len(a.AppendParts(nil, 0, geom.Up, &Look{Params: []string{"1"}})); got != MaxParts {
		t.Errorf("drew %d parts, want %d", got, MaxParts)
	}
}

func TestDrawingDoesNotAllocate(t *testing.T) {
	a := mustParse(t, letters+"SPRITE 5 HEAD 0 0 1 1\nATTACHSPRITE 1 5 0 0\nANI\nPARAM1 0 0, PARAM2 0 0, 2 0 0")
	look := &Look{Params: []string{"1", "junk"}}
	parts := make([]Part, 0, 3)
	if n := testing.AllocsPerRun(10, func() { parts = a.AppendParts(parts[:0], 1, geom.Up, look) }); n != 0 || len(parts) != 3 {
		t.Errorf("%v allocations for %d parts", n, len(parts))
	}
}

func TestSplitParams(t *testing.T) {
	for prop, want := range map[string][]string{
		"":                      {""},
		"idle":                  {"idle"},
		"carry,pot.png,,3":      {"carry", "pot.png", "", "3"},
		`say,"well, then",x`:    {"say", "well, then", "x"},
		`say,"a ""b"", c"`:      {"say", `a "b", c`},
		`say,"",`:               {"say", "", ""},
		`say,"never closed,end`: {"say", `"never closed`, "end"},
	} {
		name, params := SplitParams(prop)
		if diff := cmp.Diff(want, append([]string{name}, params...)); diff != "" {
			t.Errorf("%s: %s", prop, diff)
		}
	}
}
