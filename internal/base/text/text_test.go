package text

import (
	"slices"
	"strings"
	"testing"
)

func TestEncodeCannotBreakAPacket(t *testing.T) {
	const want = "caf\xe9 \x805  ?"
	if got := Encode("café €5\r\n日"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNamesPrintWithoutControlCharacters(t *testing.T) {
	const want = "café [2J.nw"
	if got := Name("caf\xe9\x1b[2J.nw").String(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNamesIgnoreOnlyASCIICase(t *testing.T) {
	for name, c := range map[string]struct {
		a, b Name
		same bool
	}{
		"ASCII letters":    {"HOUSE.nw", "house.NW", true},
		"accented letters": {"\xc9.nw", "\xe9.nw", false},
	} {
		t.Run(name, func(t *testing.T) {
			if got := c.a.Is(c.b); got != c.same {
				t.Errorf("Is gives %v", got)
			}
			if got := c.a.Key() == c.b.Key(); got != c.same {
				t.Errorf("the keys are %q and %q", c.a.Key(), c.b.Key())
			}
		})
	}
	if !Name("Isle.GMAP").IsMap() {
		t.Error("an upper-case extension is not a map's")
	}
}

func TestFieldsSplitsOnlyAtASCIISpace(t *testing.T) {
	want := []string{"a", "\xc2\xa0b", "c"}
	if got := Fields(" a\t\xc2\xa0b  c\r"); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLinesOfAWindowsFile(t *testing.T) {
	lines := NewLines("\xef\xbb\xbfsign 1 2\r\nLINK\r\n\r\n signend \r\nlast")
	lines.Next()
	if keyword, rest := lines.Keyword(); keyword != "SIGN" || rest != " 1 2" || lines.Offset != 3 {
		t.Errorf("got %q, %q at %d", keyword, rest, lines.Offset)
	}
	if block, ok := lines.Block("SIGNEND"); !ok || block != "LINK\n" {
		t.Errorf("got block %q, %v", block, ok)
	}
	if !lines.Next() || lines.Text != "last" || lines.Number != 5 || lines.Next() {
		t.Errorf("ended on line %d, %q", lines.Number, lines.Text)
	}
}

func TestANameReadsTheSameInEitherEncoding(t *testing.T) {
	for name, want := range map[Name]string{"caf\xe9.nw": "café.nw", "café.nw": "café.nw", "Dvořák.nw": "Dvořák.nw"} {
		if got := name.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAKeyFoldsASCIICapitalsAndNothingElse(t *testing.T) {
	for b := range 256 {
		want := byte(b)
		if 'A' <= b && b <= 'Z' {
			want += 'a' - 'A'
		}
		got := Name("A" + strings.Repeat(string([]byte{byte(b)}), 19)).Key()
		if string(got) != "a"+strings.Repeat(string([]byte{want}), 19) {
			t.Errorf("byte %#x gives %q", b, got)
		}
	}
}
