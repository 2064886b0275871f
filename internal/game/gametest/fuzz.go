package gametest

import (
	"bytes"

	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/net/packet"
)

// RightThenLeft is the keys with which the seeds of fuzz tests Wander.
const RightThenLeft uint8 = 1<<geom.Right | 1<<geom.Left<<4

// NewAtSeam returns a rig that has just logged in to the preview server, beside a seam of the world's gmap m.
func NewAtSeam(t Failer, world *World) *Rig {
	t.Helper()
	r := New(t, Preview, world, Place(Segment(0, 0), 62, 30), 0)
	r.Run(0, 5)
	return r
}

// Wander plays on for a while, and ends the test if anything that the game sends could pass for two packets.
// It holds the directions in the low four bits of keys, and then those in the high four.
func (r *Rig) Wander(keys uint8) {
	held := geom.DirSet(keys & 15)
	for i := range 40 {
		if i == 20 {
			held = geom.DirSet(keys >> 4)
			r.Commands = []game.Command{game.Swing{}, game.Say{Text: "go"}, game.Dismiss{}}
		}
		for _, p := range r.Tick(held).Send {
			if bytes.Count(packet.AppendClient(nil, p), []byte{'\n'}) != 1 {
				r.T.Fatalf("it sent %#v", p)
			}
		}
	}
}
