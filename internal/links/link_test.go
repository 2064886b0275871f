package links

import (
	"strings"
	"testing"

	"lintel/internal/base/geom"
)

func mustParse(t testing.TB, line string) *Link {
	t.Helper()
	link, err := Parse(line)
	if err != nil {
		t.Fatal(err)
	}
	return link
}

func TestParseTakesTheLastSixFieldsAsNumbers(t *testing.T) {
	link := mustParse(t, " my  shop 2.nw\t31.0 15.9 2 1 30 36 \r")
	if link.Level != "my shop 2.nw" || link.Rect != (geom.Rect{X: 31, Y: 15, W: 2, H: 1}) ||
		link.Raw != "my shop 2.nw 31.0 15.9 2 1 30 36" {
		t.Errorf("got %+v", link)
	}
}

func TestParseNamesWhatIsWrong(t *testing.T) {
	for line, want := range map[string]string{
		"a.nw 1 2 3 4 5":                 "6 of the 7 fields",
		"a.nw 1 two 3 4 5 6":             `its y is "two"`,
		"a.nw 1 2 NaN 4 5 6":             `its width is "NaN"`,
		strings.Repeat("a", MaxLength+1): "longer than 1024",
	} {
		if _, err := Parse(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q gives %v, want %q", line, err, want)
		}
	}
}

func TestParseAllKeepsTheGoodLines(t *testing.T) {
	parsed, err := ParseAll("a.nw 1 1 1 1 1 1\r\n\nbroken\nb c.nw 2 2 2 2 2 2")
	if len(parsed) != 2 || parsed[1].Level != "b c.nw" || err == nil || !strings.Contains(err.Error(), `"broken"`) {
		t.Errorf("got %v, %v", parsed, err)
	}
}

func TestArrival(t *testing.T) {
	player := geom.At(20, 30.25)
	for dest, want := range map[string]geom.Point{
		"30 29.5":                 geom.At(30, 29.5),
		"playerx PlayerY":         player,
		"-1 -1.0":                 player,
		"playery playerx":         geom.At(30.25, 20),
		"playerx+9 playery--14":   geom.At(29, 44.25),
		"2+3*4 (2+3)*4":           geom.At(14, 20),
		"10-2-3 64/4/2":           geom.At(5, 8),
		"-(playerx-25) .53":       geom.At(5, 0.5),
		"-2 999999999999999999.5": geom.At(0, 63.5),
		"0-1 playery-100":         geom.At(0, 0),
	} {
		if got, err := mustParse(t, "a.nw 1 1 1 1 "+dest).Arrival(player); err != nil || got != want {
			t.Errorf("%s gives %v, %v; want %v", dest, got, err, want)
		}
	}
}

func TestFaultsSayWhy(t *testing.T) {
	for dest, want := range map[string]string{
		"playerz":                     `"playerz" is not a number`,
		"30,5":                        `"30,5" is not a number`,
		"inf":                         `"inf" is not a number`,
		"playerx+":                    "a number is missing",
		"(1+2":                        "not closed",
		"1)":                          `")" is out of place`,
		"playerx/0":                   "divides by zero",
		"1/(1/(2-2))":                 "divides by zero",
		strings.Repeat("(", 40) + "1": "nests more than 32",
		strings.Repeat("-", 40) + "1": "nests more than 32",
	} {
		link := mustParse(t, "a.nw 1 1 1 1 5 "+dest)
		_, err := link.Arrival(geom.Point{})
		if fault := link.Fault(); err == nil || fault == nil || !strings.Contains(fault.Error(), want) {
			t.Errorf("%.20s gives %v, want %q", dest, fault, want)
		}
	}
}

func TestKind(t *testing.T) {
	for line, want := range map[string]Kind{
		"a 0 0 1 64 61 playery":  Edge,
		"a 63 9 1 2 0 0":         Edge,
		"a 5 0 9 1 playerx 61":   Edge,
		"a 0 63 64 1 playerx 0":  Edge,
		"a 0 0 2 64 61 playery":  Relative,
		"a 20 40 2 2 -1 5":       Relative,
		"a 62 62 2 2 29.5 2*3+1": Fixed,
	} {
		if got := mustParse(t, line).Kind(); got != want {
			t.Errorf("%s is %v, want %v", line, got, want)
		}
	}
}
