package record

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/geom"
	"lintel/internal/net/packet"
)

// everything has each kind of input, as format1 holds it.
func everything() game.Input {
	return game.Input{
		Held:    geom.SetOf(geom.Up, geom.Left),
		Packets: []packet.FromServer{packet.LevelName{Name: "caf\xe9.nw"}, packet.Raw{ID: 200, Body: []byte("\n\xff")}},
		Facts: []game.Fact{
			game.TileLayout(1), game.Seed(1<<64 - 1), game.ScriptsWithheld{}, game.ImageSize{Name: "\xe9.png", Size: geom.Offset{X: 3, Y: 4}},
			game.MapFile{Name: "a.gmap", Data: "GRMAP\xff"}, game.MapFile{Name: "b.gmap", Err: errors.New("gone")},
		},
		Commands: []game.Command{
			game.Say{Text: "é"}, game.SayToAll{Text: "b"}, game.Whisper{To: 7, Text: "c"}, game.Rename{Nickname: "d"},
			game.Dismiss{}, game.Swing{}, game.Jump{Centre: geom.MapPoint{X: 5, Y: -6}}, game.Peek{Level: "\xe9.nw"},
		},
	}
}

func format1(t testing.TB) string { return fixture.Read(t, "internal/record/testdata/format1.rec") }

// readAll describes each tick, and then the error that ended them.
func readAll(recording string) (ticks []string, err error) {
	r, err := NewReader(strings.NewReader(recording))
	for err == nil {
		var tick Tick
		if tick, err = r.Next(); err == nil {
			ticks = append(ticks, fmt.Sprintf("%+v", tick))
		}
	}
	return ticks, err
}

func TestFormat1IsWrittenAndOpensWholeHoweverItWasSaved(t *testing.T) {
	in := everything()
	result := Result{At: "a.nw 1, 2 facing up", Did: 99}
	var written bytes.Buffer
	w := NewWriter(&written)
	w.Connect("Zoë")
	w.Tick(in, []packet.Raw{packet.EncodeServer(in.Packets[0]), packet.EncodeServer(in.Packets[1])}, result)
	w.Tick(game.Input{}, nil, Result{At: result.At})
	if written.String() != format1(t) || w.Err() != nil {
		t.Errorf("wrote %s, %v", &written, w.Err())
	}
	want := fmt.Sprintf("%+v", []Tick{{true, "Zoë", in, result}, {Result: Result{At: result.At}}})
	for _, saved := range []string{format1(t), "\xef\xbb\xbf" + strings.ReplaceAll(format1(t), "\n", "\r\n\r\n"), strings.TrimSpace(format1(t))} {
		if ticks, err := readAll(saved); fmt.Sprint(ticks) != want || !errors.Is(err, io.EOF) {
			t.Errorf("read %s, %v", ticks, err)
		}
	}
}

func TestEveryFactAndCommandOfTheGameIsCovered(t *testing.T) {
	covered := fixture.Read(t, "internal/record/record_test.go")
	paths, err := filepath.Glob(fixture.Path("internal/game/*.go"))
	fixture.Must(t, err)
	for _, path := range paths {
		for _, method := range regexp.MustCompile(`(\w+)\) (learn|run)\(g \*Game\)`).FindAllStringSubmatch(fixture.Read(t, "internal/game", filepath.Base(path)), -1) {
			if !strings.Contains(covered, "game."+method[1]) {
				t.Errorf("game.%s is not recorded", method[1])
			}
		}
	}
}

func TestACutAnywhereKeepsTheTicksBeforeIt(t *testing.T) {
	whole := format1(t)
	for end := len("lintel-recording 1\n"); end < len(whole); end++ {
		ticks, err := readAll(whole[:end])
		if want := max(0, strings.Count(whole[:end+1], "\n")-2); len(ticks) != want || !errors.Is(err, io.EOF) && !errors.Is(err, ErrCut) {
			t.Fatalf("cut at %d, it has %d ticks and %v", end, len(ticks), err)
		}
	}
}

func TestWhatCannotBeReadSaysWhereAndWhy(t *testing.T) {
	for recording, want := range map[string]string{
		"GIF89a":               "it is not a Lintel recording",
		"lintel-recording 2\n": "it is from a newer Lintel (format 2)",
		strings.Replace(format1(t), `"held"`, `held`, 1):             "line 3: it is damaged",
		strings.Replace(format1(t), `"swing"`, `"fly"`, 1):           `line 3: it has an unknown command, "fly"`,
		strings.Replace(format1(t), `"number":1}`, `"number":2}`, 1): `line 3: it has an unknown fact, "layout"`,
	} {
		if _, err := readAll(recording); err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// FuzzRecordings plays whatever can be read.
func FuzzRecordings(f *testing.F) {
	f.Add(format1(f))
	f.Fuzz(func(t *testing.T, recording string) {
		g := game.New("")
		r, err := NewReader(strings.NewReader(recording))
		for ticks := geom.Ticks(1); err == nil; ticks++ {
			var tick Tick
			if tick, err = r.Next(); err == nil {
				if _, err = g.Step(tick.Input); g.Now() != ticks || int(ticks) > len(recording) {
					t.Fatalf("%d ticks came of %d bytes", ticks, len(recording))
				}
			}
		}
	})
}
