package text

import (
	"slices"
	"testing"
)

func TestEncodeCannotBreakAPacket(t *testing.T) {
	if got, want := Encode("café €5\r\n日"), "caf\xe9 \x805  ?"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNamesPrintWithoutControlCharacters(t *testing.T) {
	if got, want := Name("caf\xe9\x1b[2J.nw").String(), "café [2J.nw"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNamesIgnoreOnlyASCIICase(t *testing.T) {
	if a, b := Name("HOUSE.nw"), Name("house.NW"); !a.Is(b) || a.Key() != b.Key() {
		t.Errorf("%s and %s differ", a, b)
	}
	if a, b := Name("\xc9.nw"), Name("\xe9.nw"); a.Is(b) || a.Key() == b.Key() {
		t.Errorf("%s and %s are the same", a, b)
	}
	if !Name("Isle.GMAP").IsMap() {
		t.Error("an upper-case extension is not a map's")
	}
}

func TestFieldsSplitsOnlyAtASCIISpace(t *testing.T) {
	if got, want := Fields(" a\t\xc2\xa0b  c\r"), []string{"a", "\xc2\xa0b", "c"}; !slices.Equal(got, want) {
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
