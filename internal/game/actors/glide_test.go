package actors_test

import (
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/game/gametest"
	"lintel/internal/net/packet"
)

func TestTheServerMovesAndWarpsNPCs(t *testing.T) {
	r := gametest.NewYard(t, gametest.NPC("x.png", 2, 4, ""), gametest.NPC("x.png", 5, 5, ""))
	// The bytes are as the server's source writes them.
	const ploMove2 = 189
	move := gametest.FromBytes(t, ploMove2, "  ! `!  @ A * ")
	by := geom.Offset{X: geom.TileSize, Y: -geom.TileSize}
	want := packet.NPCMoves{NPC: 1, Moves: []packet.Move{{From: geom.At(2, 4), By: by, Time: geom.Second / 2}}}
	gametest.Equal[packet.FromServer](t, "the move", want, move)
	const ploNPCMoved = 24
	gone := gametest.FromBytes(t, ploNPCMoved, `  "`)
	gametest.Equal[packet.FromServer](t, "the warp", packet.NPCGone{NPC: 2}, gone)
	r.Inject(move, gone)
	r.Run(0, geom.Second/4)
	gametest.Equal(t, "half way", geom.At(2.5, 3.5), r.Game.Level().NPCs[0].Pos)
	r.Settle()
	if npcs := r.Game.Level().NPCs; len(npcs) != 1 || npcs[0].Pos != geom.At(3, 3) {
		t.Errorf("there are %d, and the first is at %v", len(npcs), npcs[0].Pos)
	}
}

func TestAPacketMayHoldSeveralMoves(t *testing.T) {
	const ploMove, ploMove2 = 165, 189
	// The bytes are as the server's source writes them: 1 tile right in half a second, then 2 up in the same time.
	for id, body := range map[packet.ID]string{
		ploMove:  "  !" + "$(\x86\x84 * " + "&(\x84\x80 * ",
		ploMove2: "  !" + " `!  @   * " + " \x80!    a * ",
	} {
		r := gametest.NewYard(t, gametest.NPC("x.png", 2, 4, ""))
		mover := r.Game.Level().NPCs[0]
		moves := gametest.FromBytes(t, id, body)
		gametest.Equal(t, "written again", body, string(packet.EncodeServer(moves).Body))
		r.Hear(geom.Second/4, moves)
		gametest.Equal(t, "on the first", geom.At(2.5, 4), mover.Pos)
		r.Run(0, geom.Second/2)
		gametest.Equal(t, "on the second", geom.At(3, 3), mover.Pos)
		r.Settle()
		gametest.Equal(t, "at the end", geom.At(3, 2), mover.Pos)
	}
}
