package gametest

import (
	"strings"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// This file has the worlds and the starting points that the tests of several packages share. Where a function takes
// lines, it adds them to the file of the world's first level.

// Slow is the delay in each direction of a connection whose round trip takes 400 ms.
const Slow = geom.Second / 5

// YardRupees is how many rupees the player has in a yard.
const YardRupees = 7

// Enter returns a rig whose player stands at 30, 30 of a.nw, facing down, with the login over and forgotten.
func Enter(t Failer, kind Kind, world *World, oneWay geom.Ticks) *Rig {
	t.Helper()
	r := New(t, kind, world, Place("a.nw", 30, 30), oneWay)
	r.Given()
	return r
}

// NewYard enters a level of open floor on the preview server. The player leads it, and has GServer's stock account
// and YardRupees.
func NewYard(t Failer, lines ...string) *Rig {
	t.Helper()
	return NewTiledYard(t, fixture.Board(), lines...)
}

// NewTiledYard is NewYard with another board.
func NewTiledYard(t Failer, board *level.Board, lines ...string) *Rig {
	t.Helper()
	r := connectToYard(t, board, lines)
	r.GivenProps(Number(packet.Rupees, YardRupees))
	return r
}

// NewFollower is NewYard with a puppet who came first, and so leads the level. A puppet moves no baddy.
func NewFollower(t Failer, lines ...string) (r *Rig, leader *Puppet) {
	t.Helper()
	r = connectToYard(t, fixture.Board(), lines)
	leader = r.Preview.AddPuppet()
	r.GivenProps(Number(packet.Rupees, YardRupees))
	return r, leader
}

func connectToYard(t Failer, board *level.Board, lines []string) *Rig {
	t.Helper()
	world := NewWorld(t, fixture.Files{"a.nw": fixture.NW(board) + strings.Join(lines, "")})
	return New(t, Preview, world, Place("a.nw", 30, 30), 0)
}

// StageWorld has a.nw, with a wall at 2, 2, water at 6, 2 and a door to b.nw at 40, 20. The door back is at 5, 10.
// It also has the gmap m, of three segments in a row.
func StageWorld(t Failer, lines ...string) *World {
	t.Helper()
	board := fixture.Board(
		fixture.Patch{Tile: fixture.Wall, X: 2, Y: 2, W: 1, H: 1},
		fixture.Patch{Tile: fixture.Water, X: 6, Y: 2, W: 1, H: 1},
	)
	files := fixture.Files{
		"a.nw": fixture.NW(board, "b.nw 40 20 2 2 5 5") + strings.Join(lines, ""),
		"b.nw": fixture.Field("a.nw 5 10 3 1 30 30"),
	}
	return NewWorld(t, files, fixture.Gmap("m", 3, 1))
}

// NewStage enters a StageWorld on the preview server. The player leads the level.
func NewStage(t Failer, lines ...string) *Rig {
	t.Helper()
	return Enter(t, Preview, StageWorld(t, lines...), 0)
}

// Village has town.nw, with a wall along row 15. In the wall are a door to house.nw and, ten tiles to its right, one to
// a missing level. Nothing leads to jail.nw.
func Village(t Failer, lines ...string) *World {
	t.Helper()
	wall := fixture.Board(fixture.Patch{Tile: fixture.Wall, Y: 15, W: 64, H: 1})
	return NewWorld(t, fixture.Files{
		"town.nw":   fixture.NW(wall, "house.nw 30 15 2 1 29.5 36", "gone.nw 40 15 2 1 30 30") + strings.Join(lines, ""),
		"house.nw":  fixture.Field("town.nw 30 39 2 1 29.5 15", "mirror.nw 20 30 2 8 -1 -1"),
		"mirror.nw": fixture.Field("house.nw 20 30 2 8 -1 -1"),
		"jail.nw":   fixture.Field(),
	})
}

// Isles has the gmap m, of 3×3 with a hole at 1, 0. Its right rim leads to a second gmap, and a door leads to hut.nw.
func Isles(t Failer) *World {
	t.Helper()
	files := fixture.Gmap("m", 3, 3)
	files["m.gmap"] = strings.Replace(files["m.gmap"], string(Segment(1, 0)), "", 1)
	files[string(Segment(2, 1))] += "LINK n_0_0.nw 63 0 1 64 0 playery\nLINK hut.nw 0 10 2 2 30 30\n"
	files[string(Segment(0, 0))] = fixture.Field()
	files[string(Segment(2, 2))] += "LINK m_0_0.nw 63 0 1 64 0 playery\n"
	files["hut.nw"] = fixture.Field("m_2_1.nw 33 0 2 64 5 10")
	return NewWorld(t, files, fixture.Gmap("n", 2, 1))
}

// OnEach runs a test on each of some kinds of server, once the player has stood at the start for three seconds.
// Afterwards both sides must agree on where the player is.
func OnEach(
	t *testing.T, kinds []Kind, world *World, start level.Place, oneWay geom.Ticks, test func(*testing.T, *Rig),
) {
	t.Helper()
	for _, kind := range kinds {
		t.Run(string(kind), func(t *testing.T) {
			r := New(t, kind, world, start, oneWay)
			r.Run(0, 3*geom.Second)
			r.Forget()
			test(t, r)
			r.Settle()
		})
	}
}
