package game_test

import (
	"strings"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/fixture"
	"lintel/internal/net/packet"
)

// scriptOf is a script as GServer sends it.
func scriptOf(source string) packet.NPCProp {
	return packet.NPCProp{ID: packet.NPCScript, Text: "//#CLIENTSIDE\xa7" + strings.ReplaceAll(source, "\n", "\xa7")}
}

func npc(id packet.NPCID, image string, x, y float64, source string) packet.NPCProps {
	pos := geom.At(x, y)
	return packet.NPCProps{NPC: id, Props: []packet.NPCProp{
		{ID: packet.NPCImage, Text: image},
		scriptOf(source),
		{ID: packet.NPCExactX, Number: int(pos.X)},
		{ID: packet.NPCExactY, Number: int(pos.Y)},
	}}
}

// stageWorld has a.nw, with a wall at 2, 2, water at 6, 2 and a door to b.nw, and also the gmap m.
func stageWorld(t testing.TB) *atlas {
	board := fixture.Board(
		fixture.Patch{Tile: fixture.Wall, X: 2, Y: 2, W: 1, H: 1},
		fixture.Patch{Tile: fixture.Water, X: 6, Y: 2, W: 1, H: 1},
	)
	files := fixture.Files{
		"a.nw": fixture.NW(board, "b.nw 40 20 2 2 5 5"),
		"b.nw": fixture.Field("a.nw 5 10 3 1 30 30"),
	}
	return newAtlas(t, files, fixture.Gmap("m", 3, 1))
}

// enterStage has the player at 30, 30 in a.nw, with the login over and forgotten.
func enterStage(t testing.TB, kind kind, stage *atlas, oneWay geom.Ticks) *rig {
	r := newRig(t, kind, stage, place("a.nw", 30, 30), oneWay)
	r.add()
	return r
}

// newStage is enterStage in a stageWorld of its own.
func newStage(t testing.TB, kind kind, oneWay geom.Ticks) *rig {
	return enterStage(t, kind, stageWorld(t), oneWay)
}
