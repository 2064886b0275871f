package wire

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"lintel/internal/base/geom"
)

func TestNumbersReachTheirMaximaAndStopThere(t *testing.T) {
	for width, most := range map[int]int{1: 223, 2: 28767, 3: 3682399, 4: 471347295} {
		for _, value := range []int{most, most + 1} {
			var w Writer
			w.Number(width, value)
			if got := NewReader(w.Data()).Number(width); got != most {
				t.Errorf("%d in %d bytes reads as %d", value, width, got)
			}
		}
	}
}

func TestRecordedValues(t *testing.T) {
	r := NewReader([]byte(" `\"" + "\x1f" + "\xff" + "%(" + " !" + "&walker"))
	type values struct {
		Number, Negative int
		Half, Px, ZeroPx geom.Px
		Str              string
	}
	got := values{
		Number:   r.Number(3),
		Negative: r.G1(),
		Half:     r.Half(),
		Px:       r.Px(),
		ZeroPx:   r.Px(),
		Str:      r.Str(),
	}
	want := values{Number: 8194, Negative: -1, Half: 0, Px: geom.FromTiles(20.25), ZeroPx: 0, Str: "walker"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if r.Err() != nil {
		t.Error(r.Err())
	}
}

func TestReaderKeepsItsFirstFailure(t *testing.T) {
	for _, data := range []string{"*abc", "\x1fabc"} {
		r := NewReader([]byte(data))
		s := r.Str()
		n := r.G1()
		if s != "" || n != 0 || !errors.Is(r.Err(), ErrShort) {
			t.Errorf("%q gives %q, %d, %v", data, s, n, r.Err())
		}
	}
}

func TestNothingWrittenHoldsALineBreak(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var w Writer
		n := rapid.IntRange(-14000, 14000).Draw(t, "n")
		s := rapid.StringMatching(`[a\n]{0,300}`).Draw(t, "s")
		w.Px(geom.Px(n))
		w.G1(n)
		w.Half(geom.Px(n))
		w.Str(s)
		w.Rest(s)
		if bytes.ContainsRune(w.Data(), '\n') || NewReader(w.Data()).Px() != geom.Px(n) {
			t.Fatalf("wrote %q", w.Data())
		}
	})
}

func TestSplitList(t *testing.T) {
	for list, want := range map[string][]string{
		`"","Private message:","hello, you"`: {"", "Private message:", "hello, you"},
		` "a.nw" , "",`:                      {"a.nw", ""},
		`a b ,,c`:                            {"a b", "", "c"},
		`"say ""hi"" \\ C:\x`:                {`say "hi" \ C:\x`},
	} {
		if got := SplitList(list); !slices.Equal(got, want) {
			t.Errorf("%s gives %q, want %q", list, got, want)
		}
	}
}

func TestListsSurviveJoining(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		items := rapid.SliceOf(rapid.StringMatching(`[a,"\\ ]{0,5}`)).Draw(t, "items")
		if got := SplitList(JoinList(items)); !slices.Equal(got, items) {
			t.Fatalf("got %q", got)
		}
	})
}

func TestFramesOpenInOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		key := Key(rapid.IntRange(0, 127).Draw(t, "key"))
		contents := rapid.SliceOf(rapid.SliceOfN(rapid.Byte(), 1, 120)).Draw(t, "contents")
		var stream bytes.Buffer
		w := NewFrameWriter(&stream, key)
		r := NewFrameReader(&stream, key)
		for _, content := range contents {
			if err := w.Write(content); err != nil {
				t.Fatal(err)
			}
			if got, err := r.Next(); err != nil || !bytes.Equal(got, content) {
				t.Fatalf("got %q, %v", got, err)
			}
		}
	})
}

func TestBrokenFramesGiveTheirReason(t *testing.T) {
	var bomb bytes.Buffer
	if err := NewFrameWriter(&bomb, 0).Write(make([]byte, MaxInflated+1)); err != nil {
		t.Fatal(err)
	}
	for stream, reason := range map[string]string{
		"\x00\x02\x09x":        "unknown mode 9",
		"\x00\x04\x04abc":      "zlib",
		"\x00\x05\x06abcd":     "bzip2",
		"\x00\x03\x78\x9c\x53": "unexpected EOF",
		bomb.String():          "more than 4 MiB",
	} {
		_, err := NewFrameReader(strings.NewReader(stream), 0).Next()
		if !errors.Is(err, ErrBrokenFrame) || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want a broken frame for %q", err, reason)
		}
	}
}

func TestACutInsideAFrameIsNoCleanEnd(t *testing.T) {
	for _, stream := range []string{"\x00", "\x00\x05", "\x00\x05\x02a"} {
		if _, err := NewFrameReader(strings.NewReader(stream), 0).Next(); !errors.Is(err, io.ErrUnexpectedEOF) {
			t.Errorf("%q gives %v", stream, err)
		}
	}
}
