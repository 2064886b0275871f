package world

import (
	"testing"

	"lintel/assets/gen/world/art"
	"lintel/assets/gen/world/scene"
	"lintel/internal/base/geom"
	"lintel/internal/level"
)

func TestNPCGoesIntoItsSegment(t *testing.T) {
	p := newPlace([][]string{{"a1.nw", "b1.nw"}, {"a2.nw", "b2.nw"}}, scene.Ground{art.Lawn: scene.Everywhere})
	p.npc("door.png", 70.5, 3, "\nif (playertouchsme) hide;\n")
	files := map[string][]byte{}
	p.write(scene.NewTileset(), files)

	got, err := level.Parse(string(files["world/b1.nw"]))
	if err != nil {
		t.Fatal(err)
	}
	if len(got.NPCs) != 1 || got.NPCs[0].Image != "door.png" || got.NPCs[0].Pos != geom.At(6.5, 3) {
		t.Errorf("NPCs are %+v, want door.png at 6.5, 3", got.NPCs)
	}
}
