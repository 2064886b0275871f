package record

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/net/packet"
)

// everything has each kind of input that format1 holds.
func everything() game.Input {
	return game.Input{
		Held: geom.SetOf(geom.Up, geom.Left),
		Packets: []packet.FromServer{
			packet.LevelName{Name: "caf\xe9.nw"},
			packet.Raw{ID: 200, Body: []byte("\n\xff")},
		},
		Facts: []game.Fact{
			game.TileLayout(1),
			game.Seed(1<<64 - 1),
			game.ScriptsWithheld{},
			game.ImageSize{Name: "\xe9.png", Size: geom.Offset{X: 3, Y: 4}},
			game.MapFile{Name: "a.gmap", Data: "GRMAP\xff"},
			game.MapFile{Name: "b.gmap", Err: errors.New("gone")},
		},
		Commands: []game.Command{
			game.Say{Text: "é"},
			game.SayToAll{Text: "b"},
			game.Whisper{To: 7, Text: "c"},
			game.Rename{Nickname: "d"},
			game.Dismiss{},
			game.Swing{},
			game.Jump{Centre: geom.MapPoint{X: 5, Y: -6}},
			game.Peek{Level: "\xe9.nw"},
		},
	}
}

func format1(t testing.TB) string {
	return fixture.Read(t, "internal/play/record/testdata/format1.rec")
}

// readAll is the ticks, and the error that ended them.
func readAll(recording string) (ticks []Tick, err error) {
	r, err := NewReader(strings.NewReader(recording))
	for err == nil {
		var tick Tick
		if tick, err = r.Next(); err == nil {
			ticks = append(ticks, tick)
		}
	}
	return ticks, err
}

func byMessage() cmp.Option {
	return cmp.Comparer(func(a, b error) bool { return fmt.Sprint(a) == fmt.Sprint(b) })
}

func TestFormat1IsWritten(t *testing.T) {
	in := everything()
	result := Result{At: "a.nw 1, 2 facing up", Did: 99}
	var written bytes.Buffer
	w := NewWriter(&written)
	w.Connect("Zoë")
	w.Tick(in, []packet.Raw{packet.EncodeServer(in.Packets[0]), packet.EncodeServer(in.Packets[1])}, result)
	w.Tick(game.Input{}, nil, Result{At: result.At})
	fixture.Must(t, w.Err())
	want := strings.Replace(format1(t), `"Zoë"`, fmt.Sprintf(`"Zoë","rules":%d`, game.Rules), 1)
	if diff := cmp.Diff(want, written.String()); diff != "" {
		t.Error(diff)
	}
}

func TestFormat1OpensWholeHoweverItWasSaved(t *testing.T) {
	const at = "a.nw 1, 2 facing up"
	want := []Tick{
		{Connects: true, Nickname: "Zoë", Rules: 1, Input: everything(), Result: Result{At: at, Did: 99}},
		{Rules: 1, Result: Result{At: at}},
	}
	for name, saved := range map[string]string{
		"as written":              format1(t),
		"on Windows":              "\xef\xbb\xbf" + strings.ReplaceAll(format1(t), "\n", "\r\n\r\n"),
		"with no last line break": strings.TrimSpace(format1(t)),
	} {
		t.Run(name, func(t *testing.T) {
			ticks, err := readAll(saved)
			if diff := cmp.Diff(want, ticks, byMessage()); diff != "" || !errors.Is(err, io.EOF) {
				t.Error(diff, err)
			}
		})
	}
}

func TestACutAnywhereKeepsTheTicksBeforeIt(t *testing.T) {
	whole := format1(t)
	for end := len("lintel-recording 1\n"); end < len(whole); end++ {
		ticks, err := readAll(whole[:end])
		want := max(0, strings.Count(whole[:end+1], "\n")-2)
		if len(ticks) != want || !errors.Is(err, io.EOF) && !errors.Is(err, ErrCut) {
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
	library := game.NewLibrary()
	f.Fuzz(func(t *testing.T, recording string) {
		g := library.NewGame("")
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
