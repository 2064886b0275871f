package game_test

import (
	"bytes"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/game"
	"lintel/internal/net/packet"
)

// wander plays on for a while, and requires that nothing the game sends could pass for two packets.
// It holds the directions in the low four bits of keys, and then those in the high four.
func wander(r *rig, keys uint8) {
	held := geom.DirSet(keys & 15)
	for i := range 40 {
		if i == 20 {
			held = geom.DirSet(keys >> 4)
			r.commands = []game.Command{game.Swing{}, game.Say{Text: "go"}, game.Dismiss{}}
		}
		for _, p := range r.tick(held).Send {
			if bytes.Count(packet.AppendClient(nil, p), []byte{'\n'}) != 1 {
				r.t.Fatalf("it sent %#v", p)
			}
		}
	}
}

// rightThenLeft is the keys with which the seeds wander.
const rightThenLeft uint8 = 1<<geom.Right | 1<<geom.Left<<4

// fuzzStage is a game that has just logged in, beside a seam of the gmap m.
func fuzzStage(t *testing.T, world *atlas) *rig {
	r := newRig(t, gserver3, world, place("m_0_0.nw", 62, 30), 0)
	r.run(0, 5)
	return r
}

// FuzzHostileServer sends a game that is on a gmap any packets at all.
func FuzzHostileServer(f *testing.F) {
	for _, scene := range []string{"players", "gmap", "pygserver"} {
		for _, turn := range fixture.Turns(f, scene) {
			var content []byte
			for _, p := range turn.Server {
				if written := packet.AppendServer(nil, p); len(written) < 300 {
					content = append(content, written...)
				}
			}
			f.Add(content, rightThenLeft)
		}
	}
	world := newAtlas(f, fixture.Gmap("m", 2, 2))
	f.Fuzz(func(t *testing.T, content []byte, keys uint8) {
		r := fuzzStage(t, world)
		var decoder packet.Decoder
		for raw := range new(packet.Splitter).Split(content) {
			if p, err := decoder.Decode(raw); err == nil {
				r.server.send(p)
			}
		}
		wander(r, keys)
	})
}

// FuzzHostileScript runs a script, with the game's words, as an NPC's and as a weapon's.
func FuzzHostileScript(f *testing.F) {
	for _, c := range wordCases() {
		f.Add(c.source, rightThenLeft)
	}
	world := newAtlas(f, fixture.Gmap("m", 2, 2))
	f.Fuzz(func(t *testing.T, source string, keys uint8) {
		r := fuzzStage(t, world)
		r.server.send(
			packet.IsLeader{},
			npc(1, "x.png", 63, 33, source),
			npc(2, "#c#", 60, 28, ""),
			packet.WeaponAdd{Name: "w", Props: []packet.NPCProp{scriptOf(source)}},
		)
		wander(r, keys)
	})
}
