package packet

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/geom"
)

func TestEveryPlayerPropHasAShape(t *testing.T) {
	for id := range PlayerKey(84) {
		if playerShape(id) == unknown {
			t.Errorf("prop %d is unknown", id)
		}
	}
}

func TestRareProps(t *testing.T) {
	var d Decoder
	got, err := d.Decode(Raw{9, []byte("(\"" + ")#" + "+%" + "7!abcd" + "J   !" + "S" + "n %" + "/*" + "\xf0junk")})
	want := Set(
		PlayerProp{Sword, 2, "sword2.png"}, PlayerProp{Shield, 3, "shield3.png"}, PlayerProp{Head, 5, "head5.png"},
		PlayerProp{23, 1, "abcd"}, PlayerProp{42, 0, "   !"}, PlayerProp{ID: LoggedOff},
		PlayerProp{ID: ExactX, Number: -2}, PlayerProp{ID: HalfX, Number: 80},
	)
	if diff := cmp.Diff(FromServer(want), got); err != nil || diff != "" {
		t.Fatal(err, diff)
	}
	if pos, _ := want.Pos(geom.At(1, 1)); pos != (geom.Point{X: -2, Y: 16}) {
		t.Errorf("the position is %v", pos)
	}
}

func TestMalformedPacketsAreErrors(t *testing.T) {
	for _, raw := range []Raw{{14, []byte("a")}, {101, make([]byte, 8191)}, {107, []byte{0, 0, 0, 0, 0}}, {7, []byte("  \xff\xff")}, {9, []byte(" *abc")}} {
		if p, err := new(Decoder).Decode(raw); err == nil {
			t.Errorf("packet %d decodes as %+v", raw.ID, p)
		}
	}
}

func TestAnAnnouncedPacketMaySpanFrames(t *testing.T) {
	content := AppendServer(AppendServer(nil, File{Name: "a", Data: []byte("x\ny\n")}), IsLeader{})
	want := slices.Collect(new(Splitter).Split(content))
	for cut := 5; cut < len(content); cut++ {
		var s Splitter
		got := slices.AppendSeq(slices.Collect(s.Split(content[:cut])), s.Split(content[cut:]))
		if diff := cmp.Diff(want, got); diff != "" || len(got) != 3 {
			t.Errorf("cut at %d: %s", cut, diff)
		}
	}
}

func TestBestAllowed(t *testing.T) {
	for refusal, want := range map[string]Version{
		"No.\rAllowed: 6.037": "6.037", "Allowed: 1.41r1, 6.034, 2.31": "2.31", "Allowed: 2.3 - 6.037": "2.31", "Allowed: 4.0211 - 5.07": "5.07",
		"Allowed: 5.12, 5.07": "5.07",
		"Allowed: 2.17":       "", "Invalid account name or password.": "",
	} {
		if got, ok := BestAllowed(refusal); got != want || ok != (want != "") {
			t.Errorf("%q gives %q", refusal, got)
		}
	}
}
