// Package gametest is the rig on which the game's packages are tested: a Game that plays on the preview server's rules,
// with the world in memory and no real time. Only tests may import it.
//
// A test that needs what the preview never does can put a packet of its own into the game, or play on an Imitation of
// another server.
package gametest

import (
	"errors"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/move"
	"lintel/internal/game/player"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// Failer is the part that testing.T and rapid.T have in common.
type Failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// farEnd is the server that a rig plays on.
type farEnd interface {
	// exchange plays the server's side of one tick. It handles the requests, and returns what it sends.
	exchange(requests []packet.FromClient) []packet.FromServer
	// warp has the server move the player, who has not asked for it.
	warp(to level.Place)
	// place returns where the server has the player.
	place() level.Place
}

// Rig is a game and its server, joined by a wire that holds packets back for as long as the test likes.
type Rig struct {
	T    Failer
	Game *game.Game
	Kind Kind
	// Preview is the server if Kind is Preview, and Imitation is the server otherwise. The other one is nil.
	Preview   *PreviewServer
	Imitation *Imitation

	// Delay returns the time that the next packet takes, one way.
	Delay func() geom.Ticks
	// Loses, if set, picks packets of the server's own that never arrive. It shows what the game does unprompted.
	Loses func(packet.FromServer) bool
	// NoMaps makes every download of a map fail.
	NoMaps bool
	// Buttons are held until they are cleared.
	Buttons player.Buttons
	// Commands, Facts and Packets enter the game on the next tick, ahead of anything that is on the wire.
	Commands []game.Command
	Facts    []game.Fact
	Packets  []packet.FromServer

	// Sent and Events are all that has left the game since Forget.
	Sent   []packet.FromClient
	Events []event.Event

	world    *World
	server   farEnd
	injected []packet.FromServer
	up       delayed[packet.FromClient]
	down     delayed[packet.FromServer]
	maps     delayed[game.Fact]
}

// New starts a server of some kind, and a game that logs in to it on its first tick.
func New(t Failer, kind Kind, world *World, start level.Place, oneWay geom.Ticks) *Rig {
	t.Helper()
	if kind == Preview {
		return newPreviewServer(t, world, start).Connect("alice", oneWay)
	}
	r := newRig(t, kind, world, oneWay)
	r.Imitation = newImitation(kind, world, start)
	r.server = r.Imitation
	return r
}

func newRig(t Failer, kind Kind, world *World, oneWay geom.Ticks) *Rig {
	return &Rig{
		T:     t,
		Game:  world.library.NewGame("walker"),
		Kind:  kind,
		Delay: func() geom.Ticks { return oneWay },
		world: world,
	}
}

// Tick plays one tick with some keys held, and returns what left the game.
func (r *Rig) Tick(held geom.DirSet) game.Output {
	now := r.Game.Now()
	answers := r.server.exchange(r.up.take(now))
	if r.Loses != nil {
		answers = slices.DeleteFunc(answers, r.Loses)
	}
	for _, p := range append(answers, r.injected...) {
		r.down.put(now+r.Delay(), p)
	}
	out, err := r.Game.Step(game.Input{
		Held:     held,
		Buttons:  r.Buttons,
		Packets:  slices.Concat(r.Packets, r.down.take(now)),
		Facts:    slices.Concat(r.Facts, r.maps.take(now)),
		Commands: r.Commands,
	})
	if err != nil {
		r.T.Fatalf("%v", err)
	}
	r.injected = nil
	r.Packets = nil
	r.Facts = nil
	r.Commands = nil

	for _, p := range out.Send {
		r.up.put(now+r.Delay(), p)
	}
	for _, name := range out.Fetch {
		file := game.MapFile{Name: name, Data: r.world.Files[string(name)]}
		if r.NoMaps {
			file.Err = errors.New("no such file")
		}
		r.maps.put(now+2*r.Delay(), file)
	}
	r.Sent = append(r.Sent, out.Send...)
	r.Events = append(r.Events, out.Events...)
	return out
}

// Run holds some keys for a time.
func (r *Rig) Run(held geom.DirSet, ticks geom.Ticks) {
	for range ticks {
		r.Tick(held)
	}
}

// Walk holds some keys for as long as it takes to walk a distance.
func (r *Rig) Walk(tiles float64, dirs ...geom.Dir) {
	r.Run(geom.SetOf(dirs...), geom.Ticks(tiles*float64(move.TicksPerTile)))
}

// Do gives commands, and plays two ticks.
func (r *Rig) Do(commands ...game.Command) {
	r.Commands = commands
	r.Run(0, 2)
}

// Finish gives a command, and plays for as long as anything that it starts can take.
func (r *Rig) Finish(command game.Command) {
	r.Do(command)
	r.Run(0, 5*geom.Second)
}

// Inject puts packets on the wire on the next tick, after the server's own. The server knows nothing of them.
func (r *Rig) Inject(packets ...packet.FromServer) { r.injected = append(r.injected, packets...) }

// Hear injects packets, and plays on for a time.
func (r *Rig) Hear(ticks geom.Ticks, packets ...packet.FromServer) {
	r.Inject(packets...)
	r.Run(0, ticks)
}

// Given sets a test up. It injects any packets, lets all that is under way take effect, and forgets what has happened.
func (r *Rig) Given(packets ...packet.FromServer) {
	r.T.Helper()
	r.Inject(packets...)
	r.Settle()
	r.Forget()
}

// Forget empties Sent and Events.
func (r *Rig) Forget() {
	r.Sent = nil
	r.Events = nil
}

// Warp has the server move the player, who hears of it from the next tick on.
func (r *Rig) Warp(to level.Place) { r.server.warp(to) }

// Is reports whether a packet has a type. It suits Rig.Loses.
func Is[P packet.FromServer](p packet.FromServer) bool {
	_, is := p.(P)
	return is
}

// LoseMaps drops the files of maps that are on their way to the game.
func (r *Rig) LoseMaps() { r.maps = delayed[game.Fact]{} }

// OnTheWire returns the packets that are on their way to the server, and those on their way to the game.
func (r *Rig) OnTheWire() (up []packet.FromClient, down []packet.FromServer) {
	return r.up.items, r.down.items
}

// Settle stands still until the wire is quiet. It fails the test unless both sides then agree on the player's place.
func (r *Rig) Settle() {
	r.T.Helper()
	const longEnough = 70
	quiet := 0
	for limit := 60 * geom.Second; quiet < longEnough; limit-- {
		r.Tick(0)
		quiet++
		if !r.Game.Settled() || len(r.up.items)+len(r.down.items)+len(r.maps.items) > 0 {
			quiet = 0
		}
		if limit == 0 {
			r.T.Fatalf("it never settles: %+v", r.Story())
		}
	}
	client := r.Game.Place()
	if server := r.server.place(); client != server {
		r.T.Fatalf("the client is at %v, and the server has it at %v, after %+v", client, server, r.Story())
	}
}

// delayed is one direction of the wire. It keeps its items in order, as TCP does.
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
