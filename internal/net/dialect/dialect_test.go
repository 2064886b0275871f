package dialect

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// listener knows of maps only what the translator has told it.
type listener struct {
	*Translator
	segments map[text.Name]OnMap
	heard    []string
}

func newListener() *listener {
	l := &listener{segments: map[text.Name]OnMap{}}
	l.Translator = New(l)
	return l
}

func (l *listener) Locate(name text.Name) (text.Name, geom.Cell, bool) {
	on, ok := l.segments[name]
	return on.Map, on.Cell, ok
}

func (*listener) Segment(text.Name, geom.Cell) (text.Name, bool) { return "", false }

func (*listener) AgreedSegment(text.Name, geom.Cell) (text.Name, bool) { return "", false }

func (l *listener) hear(packets ...packet.FromServer) {
	for _, p := range packets {
		for _, message := range l.Translate(p, geom.Point{}) {
			switch m := message.Body.(type) {
			case OnMap:
				l.segments[message.Level] = m
			case Confirmed:
				l.heard = append(l.heard, fmt.Sprintf("confirmed %d", m.Ticket))
			case Refused:
				l.heard = append(l.heard, fmt.Sprintf("refused %d", m.Ticket))
			case Returned:
				l.heard = append(l.heard, "back in "+m.To.String())
			case Moved:
				l.heard = append(l.heard, "moved to "+m.To.String())
			case packet.BoardModify:
				l.heard = append(l.heard, "tiles of "+message.Level.String())
			}
		}
	}
}

func TestTheRecordedAnswers(t *testing.T) {
	const login = "moved to town.nw 29.5, 30"
	for scene, want := range map[string][]string{
		"doors": {
			login, "confirmed 1", "confirmed 2", "confirmed 3", "confirmed 4", "confirmed 5",
			"refused 6", "back in crypt.graal 25, 25",
			"confirmed 7", "refused 8", "back in house.nw 30, 30", "confirmed 9", "confirmed 10",
		},
		"gmap": {
			login, "confirmed 1", "confirmed 2", "confirmed 3", "confirmed 4",
			"refused 5", "back in isle_b3.nw 0, 30",
		},
		"pygserver": {
			login, "confirmed 1", "confirmed 2", "confirmed 3",
			"refused 4", "back in town.nw 50, 24", "confirmed 5", "confirmed 6",
		},
		"prefetch": {login, "confirmed 1"},
		"players":  {login, "tiles of town.nw", "moved to field.nw 12, 20"},
	} {
		l := newListener()
		for _, turn := range fixture.Turns(t, scene) {
			for _, p := range turn.Client {
				switch p := p.(type) {
				case packet.LevelWarp:
					l.Warp(level.Place{}, level.Place{Level: p.Level, Pos: p.Pos}, geom.Up)
				case packet.AdjacentLevel:
					l.AskAhead(p.Level)
				}
			}
			l.hear(turn.Server...)
		}
		if diff := cmp.Diff(want, l.heard); diff != "" {
			t.Errorf("%s: %s", scene, diff)
		}
	}
}

func TestABigmapsAnswerToAskingAheadConfirmsNothing(t *testing.T) {
	l := newListener()
	next := level.Place{Level: "b.nw", Pos: geom.At(0, 9)}
	l.hear(packet.PlayerWarp{Level: "a.nw"})
	l.AskAhead("b.nw")
	l.Warp(level.Place{Level: "a.nw"}, next, geom.Right)
	l.hear(packet.LevelName{Name: "b.nw"}, packet.SetActiveLevel{Name: "b.nw"}, packet.LevelName{Name: "a.nw"})
	l.hear(packet.PlayerWarp{Level: next.Level, Pos: next.Pos})
	l.hear(packet.LevelName{Name: "b.nw"}, packet.SetActiveLevel{Name: "b.nw"})
	if diff := cmp.Diff([]string{"moved to a.nw 0, 0", "confirmed 1"}, l.heard); diff != "" {
		t.Error(diff)
	}
}
