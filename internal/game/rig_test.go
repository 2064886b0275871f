package game_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/move"
	"lintel/internal/game/player"
	"lintel/internal/game/sim"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// failer is what testing.T and rapid.T share.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// delayed is a queue that keeps its order, as TCP does.
type delayed[T any] struct {
	due   []geom.Ticks
	items []T
}

func (d *delayed[T]) put(due geom.Ticks, item T) {
	d.due = append(d.due, due)
	d.items = append(d.items, item)
}

func (d *delayed[T]) take(now geom.Ticks) []T {
	n := 0
	for n < len(d.due) && d.due[n] <= now {
		n++
	}
	taken := d.items[:n:n]
	d.due = d.due[n:]
	d.items = d.items[n:]
	return taken
}

// rig is a game and a scripted server, joined by a wire with no real time.
type rig struct {
	t      failer
	game   *game.Game
	server *scripted
	// delay is the time that the next packet takes, one way.
	delay func() geom.Ticks
	// noMaps has every download of a map fail.
	noMaps bool

	up    delayed[packet.FromClient]
	down  delayed[packet.FromServer]
	facts delayed[game.Fact]
	// commands are for the next tick.
	commands []game.Command
	// buttons are held until they are cleared.
	buttons player.Buttons

	sent   []packet.FromClient
	events []event.Event
}

func place(name text.Name, x, y float64) level.Place {
	return level.Place{Level: name, Pos: geom.At(x, y)}
}

func newRig(t failer, kind kind, world *atlas, start level.Place, oneWay geom.Ticks) *rig {
	never := func() bool { return false }
	r := &rig{t: t, game: game.NewLibrary().NewGame("walker"), delay: func() geom.Ticks { return oneWay }}
	r.server = &scripted{atlas: world, kind: kind, left: map[text.Name]bool{}, refuses: never, silently: never}
	r.server.send(packet.PlayerProps{})
	r.server.warp(start)
	return r
}

// forEachKind runs a test against each server, once the player has stood in the start level for a while.
func forEachKind(t *testing.T, world *atlas, start level.Place, oneWay geom.Ticks, test func(*testing.T, *rig)) {
	t.Helper()
	for _, kind := range kinds() {
		t.Run(string(kind), func(t *testing.T) {
			r := newRig(t, kind, world, start, oneWay)
			r.run(0, 3*geom.Second)
			r.sent = nil
			r.events = nil
			test(t, r)
			r.settle()
		})
	}
}

func (r *rig) tick(held geom.DirSet) game.Output {
	now := r.game.Now()
	for _, p := range r.up.take(now) {
		r.server.handle(p)
	}
	for _, p := range r.server.out {
		r.down.put(now+r.delay(), p)
	}
	r.server.out = nil
	out, err := r.game.Step(game.Input{
		Held:     held,
		Buttons:  r.buttons,
		Packets:  r.down.take(now),
		Facts:    r.facts.take(now),
		Commands: r.commands,
	})
	r.commands = nil
	if err != nil {
		r.t.Fatalf("%v", err)
	}
	for _, p := range out.Send {
		r.up.put(now+r.delay(), p)
	}
	for _, name := range out.Fetch {
		file := game.MapFile{Name: name, Data: r.server.files[string(name)]}
		if r.noMaps {
			file.Err = errors.New("no such file")
		}
		r.facts.put(now+2*r.delay(), file)
	}
	r.sent = append(r.sent, out.Send...)
	r.events = append(r.events, out.Events...)
	return out
}

func (r *rig) run(held geom.DirSet, ticks geom.Ticks) {
	for range ticks {
		r.tick(held)
	}
}

func (r *rig) walk(tiles float64, dirs ...geom.Dir) {
	r.run(geom.SetOf(dirs...), geom.Ticks(tiles*float64(move.TicksPerTile)))
}

func (r *rig) do(commands ...game.Command) {
	r.commands = commands
	r.run(0, 2)
}

// add has the server send packets, lets them take effect, and forgets what has happened so far.
func (r *rig) add(packets ...packet.FromServer) {
	r.server.send(packets...)
	r.settle()
	r.sent = nil
	r.events = nil
}

// settle stands still until the wire is quiet, and then requires both sides to agree.
func (r *rig) settle() {
	r.t.Helper()
	quiet := 0
	for limit := 60 * geom.Second; quiet < 70; limit-- {
		r.tick(0)
		quiet++
		if !r.game.Settled() || len(r.up.items)+len(r.down.items)+len(r.facts.items) > 0 {
			quiet = 0
		}
		if limit == 0 {
			r.t.Fatalf("it never settles: %+v", r.story())
		}
	}
	if got := r.game.Place(); got != r.server.at {
		r.t.Fatalf("the client is at %v, and the server has it at %v, after %+v", got, r.server.at, r.story())
	}
}

// story is the events that tell where the player went, or could not go.
func (r *rig) story() []event.Event {
	var story []event.Event
	for _, e := range r.events {
		switch e.(type) {
		case event.Entered, event.Crossed, event.WarpFailed, event.MapFailed:
			story = append(story, e)
		}
	}
	return story
}

// entered is entering a level with no wait.
func entered(name text.Name, x, y float64) event.Entered {
	return event.Entered{Place: place(name, x, y)}
}

func crossed(name text.Name) event.Crossed { return event.Crossed{Place: level.Place{Level: name}} }

func failed(name text.Name) event.WarpFailed { return event.WarpFailed{Level: name} }

// want requires the player's place, and the story of how they came there.
func (r *rig) want(at level.Place, story ...event.Event) {
	r.t.Helper()
	details := cmp.Options{
		cmpopts.IgnoreFields(event.Entered{}, "From", "Way"),
		cmpopts.IgnoreFields(event.Crossed{}, "From", "Place.Pos"),
		cmpopts.IgnoreFields(event.MapFailed{}, "Err"),
	}
	if diff := cmp.Diff(at, r.game.Place()) + cmp.Diff(story, r.story(), details); diff != "" {
		r.t.Fatalf("(-want +got):\n%s", diff)
	}
}

// wantEqual reports how a value differs from the one that is wanted.
func wantEqual[T any](t *testing.T, what string, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// overTheWire is what a server reads when packets are sent.
func overTheWire(t failer, sent []packet.FromClient) []packet.FromClient {
	t.Helper()
	var content []byte
	for _, p := range sent {
		content = packet.AppendClient(content, p)
	}
	var read []packet.FromClient
	for raw := range packet.SplitClient(content) {
		p, err := packet.DecodeClient(raw)
		if err != nil {
			t.Fatalf("%v", err)
		}
		read = append(read, p)
	}
	return read
}

func only[T, S any](items []S) []T {
	var found []T
	for _, item := range items {
		if match, ok := any(item).(T); ok {
			found = append(found, match)
		}
	}
	return found
}

func entities[E sim.Entity](g *game.Game, l *world.Level) []E {
	return only[E](slices.Collect(g.Entities(l)))
}
