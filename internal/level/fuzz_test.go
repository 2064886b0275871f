package level_test

import (
	"strings"
	"testing"
	"unicode"

	"lintel/internal/fixture"
	"lintel/internal/level"
)

// checkLevel requires that each link's offset points at its text, since -fix-case writes there.
func checkLevel(t *testing.T, data string) {
	parsed, err := level.Parse(data)
	if err != nil {
		return
	}
	for _, line := range parsed.Links {
		if !strings.HasPrefix(data[line.Offset:], line.Text) {
			t.Errorf("%q is not at byte %d", line.Text, line.Offset)
		}
	}
	again, err := level.Parse("GLEVNW01\n" + level.FormatBoard(&parsed.Board))
	if err != nil || again.Board != parsed.Board {
		t.Errorf("the board does not survive being written: %v", err)
	}
}

func FuzzTextLevels(f *testing.F) {
	f.Add("BOARD 0 0 2 0 AEAE\r\nBOARD 62 63 2 1 f/f/\n" +
		"LINK a b.nw 1 2 3 4 5 6\n" +
		"SIGN 1 2\nLINK\nSIGNEND\n" +
		"NPC - 1.5 2\nhide;\nNPCEND\n" +
		"CHEST 1 2 bow -1\n" +
		"BADDY 1.5 1 frog\nHalt!\n\nHa!\nBADDYEND\n" +
		"BADDY 1 1 0\nBADDYEND")
	f.Fuzz(func(t *testing.T, body string) { checkLevel(t, "GLEVNW01\n"+body) })
}

func FuzzBinaryLevels(f *testing.F) {
	crypt := fixture.Read(f, "testdata/proving/crypt.graal")
	headers := []string{crypt[:8], "GR-V1.00", "GR-V1.01", "GR-V1.02", "Z3-V1.03", "Z3-V1.04"}
	for version := range headers {
		f.Add(uint8(version), crypt[8:])
	}
	f.Fuzz(func(t *testing.T, version uint8, body string) {
		header := headers[int(version)%len(headers)]
		checkLevel(t, header+body)
	})
}

func FuzzMaps(f *testing.F) {
	f.Add(fixture.Read(f, "testdata/proving/isle.gmap"))
	f.Add("\"a.nw\",\"\",b.nw,\r\nc.nw")
	f.Fuzz(func(t *testing.T, data string) {
		for _, parse := range []func(string) (*level.Map, error){level.ParseMap, level.ParseBigmap} {
			m, err := parse(data)
			if err != nil {
				continue
			}
			if max(m.Width, m.Height) > level.MaxMapSide {
				t.Errorf("the map is %d×%d", m.Width, m.Height)
			}
			for cell, name := range m.Segments() {
				if found, ok := m.Find(name); !ok || !m.At(found).Is(name) || m.Line(cell) < 1 {
					t.Errorf("%q at %v is found at %v", name, cell, found)
				}
			}
		}
	})
}

func FuzzSignGlyphs(f *testing.F) {
	f.Add(level.EncodeSign("Caf\xe9 #u#h#4 50% ##\n#K(37)"))
	isUnprintable := func(r rune) bool { return unicode.IsControl(r) && r != '\n' }
	f.Fuzz(func(t *testing.T, glyphs string) {
		source := level.DecodeSign(glyphs)
		if shown := level.ReadSign(source); strings.ContainsFunc(shown, isUnprintable) {
			t.Errorf("%q is shown as %q", source, shown)
		}
		if written := level.EncodeSign(source); strings.Contains(written, "\n") {
			t.Errorf("%q would end its packet", written)
		}
	})
}
