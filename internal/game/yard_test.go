package game_test

import (
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/game/sim"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// bobID is another player, whom tests put where they need him.
const bobID packet.PlayerID = 5

func number(id packet.PlayerKey, n int) packet.PlayerProp {
	return packet.PlayerProp{ID: id, Number: n}
}

// newYard has the player at 30, 30 of an empty level, facing down, with GServer's stock account.
func newYard(t *testing.T, patches ...fixture.Patch) *rig {
	world := newAtlas(t, fixture.Files{"a.nw": fixture.NW(fixture.Board(patches...))})
	r := enterStage(t, gserver3, world, 0)
	r.add(
		packet.Set(
			number(packet.Arrows, 10), number(packet.Bombs, 5), number(packet.GlovePower, 1),
			number(packet.Sword, 1), number(packet.Shield, 1), number(packet.Rupees, 7),
		),
		packet.DefaultWeapon{Item: level.Bomb},
		packet.DefaultWeapon{Item: level.Bow},
	)
	return r
}

// thingAt is the change that puts a thing on the board. One at 30, 33 is just below the player.
func thingAt(thing level.Thing, x, y int) packet.BoardModify {
	return packet.BoardModify{Rect: geom.Rect{X: x, Y: y, W: 2, H: 2}, Tiles: level.Square(level.TileID(thing))}
}

func bobAt(x, y float64, more ...packet.PlayerProp) packet.OtherPlayerProps {
	return other(bobID, "a.nw", geom.At(x, y), more...)
}

func fromBob[P packet.Relayable](p P) packet.From[P] { return packet.From[P]{Player: bobID, Packet: p} }

// hear has the server send packets, and plays on for a time.
func (r *rig) hear(ticks geom.Ticks, packets ...packet.FromServer) {
	r.server.send(packets...)
	r.run(0, ticks)
}

// finish does something, and waits for as long as anything that it starts can take.
func (r *rig) finish(command game.Command) {
	r.do(command)
	r.run(0, 5*geom.Second)
}

// sentNumbers is each value that was sent for a prop.
func (r *rig) sentNumbers(id packet.PlayerKey) []int {
	var numbers []int
	for _, prop := range propsIn(overTheWire(r.t, r.sent)) {
		if prop.ID == id {
			numbers = append(numbers, prop.Number)
		}
	}
	return numbers
}

func inLevel[E sim.Entity](r *rig) []E { return entities[E](r.game, r.game.Level()) }
