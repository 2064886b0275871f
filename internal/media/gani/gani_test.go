package gani

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
)

const twoFrames = letters + `SINGLEDIRECTION
ANI
1 0 0
PLAYSOUND one.wav
WAIT 1
2 0 0
PLAYSOUND PARAM1 1.5 2
ANIEND
`

func TestPlaying(t *testing.T) {
	look := &Look{Params: []string{"two.wav"}}
	for name, c := range map[string]struct {
		settings string
		drawn    string
		sounds   map[geom.Ticks][]text.Name
	}{
		"once": {
			drawn:  "aaaaaaabbbbbbbbbb",
			sounds: map[geom.Ticks][]text.Name{0: {"one.wav"}, 6: {"two.wav"}},
		},
		"in a loop": {
			settings: "LOOP",
			drawn:    "aaaaaaabbbaaaaaab",
			sounds:   map[geom.Ticks][]text.Name{0: {"one.wav"}, 6: {"two.wav"}, 9: {"one.wav"}, 15: {"two.wav"}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			a := mustParse(t, twoFrames+c.settings)
			drawn := ""
			sounds := map[geom.Ticks][]text.Name{}
			for age := geom.Ticks(-1); age <= 15; age++ {
				drawn += drawnImages(a, age, geom.Left, look)
				if names := a.Sounds(age, look); names != nil {
					sounds[age] = names
				}
			}
			if drawn != c.drawn {
				t.Errorf("drew %s, want %s", drawn, c.drawn)
			}
			if diff := cmp.Diff(c.sounds, sounds); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestImagesComeFromTheLookThenTheDefaults(t *testing.T) {
	dressed := &Look{
		Head:   "h",
		Body:   "b",
		Sword:  "sw",
		Shield: "sh",
		Horse:  "ho",
		Attrs:  [30]string{0: "a1", 29: "a30"},
		Params: []string{"p1", "p2"},
	}
	for _, c := range []struct{ source, dressed, bare string }{
		{"SPRITES", "sprites.png", "sprites.png"},
		{"HEAD", "h", "head0.png"},
		{"BODY", "b", "body.png"},
		{"SWORD", "sw", ""},
		{"SHIELD", "sh", ""},
		{"HORSE", "ho", ""},
		{"ATTR1", "a1", ""},
		{"ATTR30", "a30", ""},
		{"ATTR31", "", ""},
		{"PARAM2", "p2", "cup.png"},
		{"PARAM3", "", ""},
		{"Body2.PNG", "Body2.PNG", "Body2.PNG"},
	} {
		t.Run(c.source, func(t *testing.T) {
			const defaults = "DEFAULTATTR1 hat.png\nDEFAULTPARAM2 cup.png\n"
			a := mustParse(t, defaults+"SPRITE 1 "+c.source+" 0 0 1 1\nANI\n1 0 0")
			if got := drawnImages(a, 0, geom.Up, dressed); got != c.dressed {
				t.Errorf("with a full look: got %q, want %q", got, c.dressed)
			}
			if got := drawnImages(a, 0, geom.Up, &Look{}); got != c.bare {
				t.Errorf("with an empty look: got %q, want %q", got, c.bare)
			}
		})
	}
}

func TestAParameterPicksTheSprite(t *testing.T) {
	a := mustParse(t, letters+"DEFAULTPARAM1 2\nANI\nPARAM1 0 0, 1 0 0")
	for param, want := range map[string]string{"3": "ca", "": "ba", "9": "a", "junk": "a"} {
		if got := drawnImages(a, 0, geom.Up, &Look{Params: []string{param}}); got != want {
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
	allocations := testing.AllocsPerRun(10, func() {
		parts = a.AppendParts(parts[:0], 1, geom.Up, look)
	})
	if allocations != 0 || len(parts) != 3 {
		t.Errorf("%v allocations for %d parts", allocations, len(parts))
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
