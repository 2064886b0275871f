package gametest

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/sim"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
)

// This file picks out what has happened on a rig, and compares it with what a test wants.

// Equal reports how a value differs from the one that is wanted.
func Equal[T any](t testing.TB, what string, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// Only returns the items of one type.
func Only[T, S any](items []S) []T {
	var found []T
	for _, item := range items {
		if match, ok := any(item).(T); ok {
			found = append(found, match)
		}
	}
	return found
}

// Sent returns the packets of one type that the game has sent.
func Sent[P packet.FromClient](r *Rig) []P { return Only[P](r.Sent) }

// Read returns the same packets as Sent does, as a server reads them.
func Read[P packet.FromClient](r *Rig) []P { return Only[P](OverTheWire(r.T, r.Sent)) }

// Events returns the events of one type.
func Events[E event.Event](r *Rig) []E { return Only[E](r.Events) }

// Entities returns a level's entities of one type.
func Entities[E sim.Entity](g *game.Game, l *world.Level) []E {
	return Only[E](slices.Collect(g.Entities(l)))
}

// InLevel returns the entities of one type in the player's level.
func InLevel[E sim.Entity](r *Rig) []E { return Entities[E](r.Game, r.Game.Level()) }

// OverTheWire returns packets as a server reads them, rounded and cut by their encoding.
func OverTheWire(t Failer, sent []packet.FromClient) []packet.FromClient {
	t.Helper()
	var content []byte
	for _, p := range sent {
		content = packet.AppendClient(content, p)
	}
	var read []packet.FromClient
	for raw := range packet.SplitClient(content) {
		p, err := packet.DecodeClient(raw)
		must(t, err)
		read = append(read, p)
	}
	return read
}

// PropsIn returns all the props of the player in some packets.
func PropsIn(sent []packet.FromClient) []packet.PlayerProp {
	var props []packet.PlayerProp
	for _, p := range Only[packet.PlayerProps](sent) {
		props = append(props, p.Props...)
	}
	return props
}

// SentNumbers returns each value that the game has sent for one of the player's props.
func (r *Rig) SentNumbers(id packet.PlayerKey) []int {
	var numbers []int
	for _, prop := range PropsIn(OverTheWire(r.T, r.Sent)) {
		if prop.ID == id {
			numbers = append(numbers, prop.Number)
		}
	}
	return numbers
}

// LackingWords returns the unknown and unsupported words in the scripts nearby, whether or not they have run.
func (r *Rig) LackingWords() (words []string) {
	for script := range r.Game.Scripts().Scripts() {
		words = append(words, LackingIn(script.Tree().Problems)...)
	}
	return words
}

// LackingIn returns the unknown and unsupported words among a script's problems.
func LackingIn(problems []gs1.Problem) (words []string) {
	for _, problem := range problems {
		if problem.Kind != gs1.Unreadable {
			words = append(words, problem.Word)
		}
	}
	return words
}

// Story returns the events that tell where the player went, or could not go.
func (r *Rig) Story() []event.Event {
	var story []event.Event
	for _, e := range r.Events {
		switch e.(type) {
		case event.Entered, event.Crossed, event.WarpFailed, event.MapFailed:
			story = append(story, e)
		}
	}
	return story
}

// Entered returns the event of entering a level with no wait.
func Entered(name text.Name, x, y float64) event.Entered {
	return event.Entered{Place: Place(name, x, y)}
}

// Crossed returns the event of crossing into a segment.
func Crossed(name text.Name) event.Crossed { return event.Crossed{Place: level.Place{Level: name}} }

// Failed returns the event of a failed warp.
func Failed(name text.Name) event.WarpFailed { return event.WarpFailed{Level: name} }

// Want ends the test unless the player is at a place, and the whole Story is as given.
func (r *Rig) Want(at level.Place, story ...event.Event) {
	r.T.Helper()
	details := cmp.Options{
		cmpopts.IgnoreFields(event.Entered{}, "From", "Way"),
		cmpopts.IgnoreFields(event.Crossed{}, "From", "Place.Pos"),
		cmpopts.IgnoreFields(event.MapFailed{}, "Err"),
	}
	if diff := cmp.Diff(at, r.Game.Place()) + cmp.Diff(story, r.Story(), details); diff != "" {
		r.T.Fatalf("(-want +got):\n%s", diff)
	}
}

// WantAt ends the test unless the player is at a position in a level, however they came there.
func (r *Rig) WantAt(name text.Name, x, y float64) {
	r.T.Helper()
	want := Place(name, x, y)
	if got := r.Game.Place(); got != want {
		r.T.Fatalf("the player is at %v, want %v", got, want)
	}
}
