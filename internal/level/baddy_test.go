package level_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/level"
)

func flawsOf(l *level.Level) (flaws []string) {
	for _, flaw := range l.Flaws {
		flaws = append(flaws, flaw.Error())
	}
	return flaws
}

func TestBaddiesOfATextLevel(t *testing.T) {
	one := func(kind level.BaddyKind, verses level.Verses) []level.Baddy {
		return []level.Baddy{{Pos: geom.At(3, 4.5), Kind: kind, Verses: verses}}
	}
	for name, c := range map[string]struct {
		kind, verses string
		want         []level.Baddy
		flaws        []string
	}{
		"a number":       {"9", "Halt!\nOuch!\nHa!\n", one(level.Dragon, level.Verses{"Halt!", "Ouch!", "Ha!"}), nil},
		"a name":         {"SwampSoldier", "", one(level.SwampSoldier, level.Verses{}), nil},
		"a spider":       {"spider", "", one(level.Octopus, level.Verses{}), nil},
		"an empty verse": {"5", " \nOuch! \n", one(level.Frog, level.Verses{1: "Ouch!"}), nil},
		"four verses":    {"1", "a\nb\nc\nd\n", one(level.BlueSoldier, level.Verses{"a", "b", "c"}), nil},
		"no type":        {"", "", nil, []string{"line 2: BADDY needs x, y and type"}},
		"an unknown type": {"10", "", one(level.GraySoldier, level.Verses{}), []string{
			`line 2: "10" is no kind of baddy, so the one at 3, 4.5 is a gray soldier`,
		}},
	} {
		t.Run(name, func(t *testing.T) {
			data := "GLEVNW01\nBADDY 3 4.5 " + c.kind + "\n" + c.verses + "BADDYEND\n"
			if diff := cmp.Diff(c.flaws, flawsOf(parse(t, data))); diff != "" {
				t.Error(diff)
			}
			for way, save := range fixture.SavedWays() {
				if diff := cmp.Diff(c.want, parse(t, save(data)).Baddies); diff != "" {
					t.Errorf("%s: %s", way, diff)
				}
			}
		})
	}
}

func TestEveryKindIsFoundByItsName(t *testing.T) {
	for kind := range level.Dragon + 1 {
		if got, known := level.BaddyKindNamed(strings.ToUpper(kind.Name())); got != kind || !known {
			t.Errorf("%s is kind %d", kind.Name(), got)
		}
	}
}

func TestBaddiesBeyondGServersLimitAreNamed(t *testing.T) {
	l := parse(t, "GLEVNW01\n"+strings.Repeat("BADDY 1 2 0\nBADDYEND\n", 60))
	want := []string{"line 104: GServer keeps 51 baddies in a level, so the one at 1, 2 and all later ones are left out"}
	if diff := cmp.Diff(want, flawsOf(l)); diff != "" || len(l.Baddies) != 51 {
		t.Error(len(l.Baddies), diff)
	}
}

func TestBaddiesOfABinaryLevel(t *testing.T) {
	// In codes of 12 bits, each of these is a run of 128 of tile 0.
	board := strings.Repeat("\x80\x08\x00", 32)
	const layout = "%s%s#\n\x0a\x0a\x02%s\xff\x05\x09%s\xff\xff\xff\n%s!!A\n"
	for header, c := range map[string]struct {
		first, second, npcs string
		want                level.Verses
	}{
		"Z3-V1.03": {},
		"Z3-V1.04": {first: "Halt!\\\\Ha!\n", second: "\n", want: level.Verses{0: "Halt!", 2: "Ha!"}},
		"GR-V1.00": {first: "a\\b\\c\n", second: "\\\\\n", npcs: "#\n", want: level.Verses{"a", "b", "c"}},
	} {
		t.Run(header, func(t *testing.T) {
			l := parse(t, fmt.Sprintf(layout, header, board, c.first, c.second, c.npcs))
			want := []level.Baddy{
				{Pos: geom.At(10, 10), Kind: level.RedSoldier, Verses: c.want},
				{Pos: geom.At(-1, 5), Kind: level.Dragon},
			}
			if diff := cmp.Diff(want, l.Baddies); diff != "" || len(l.Signs) != 1 {
				t.Error(l.Signs, diff)
			}
		})
	}
}
