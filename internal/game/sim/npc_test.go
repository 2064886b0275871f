package sim_test

import (
	"fmt"
	"image"
	"image/draw"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/gametest"
)

func TestAnNPCBlocksByItsImageOrShapeToThePixel(t *testing.T) {
	for name, c := range map[string]struct {
		source string
		// y is how far up the player gets.
		y float64
	}{
		"its image":           {"", 22.3125},
		"a shape":             {"setshape 1,32,17;", 20.0625},
		"a character":         {"showcharacter;", 22},
		"a part of its image": {"setimgpart big.png,0,0,32,8;", 19.5},
		"a missing image":     {"setimg missing.png;", 21},
		"not blocking":        {"dontblock;", 15},
		"hidden":              {"hide;", 15},
		"no image":            {"setimg -;", 15},
		"a slip":              {"if (", 22.3125},
		"GS2":                 {"function onCreated() {}", 15},
		"an endless loop":     {"while (true) {}", 15},
	} {
		t.Run(name, func(t *testing.T) {
			r := gametest.NewStage(t)
			r.Facts = []game.Fact{game.ImageSize{Name: "BIG.png", Size: geom.Offset{X: 32, Y: 53}}}
			r.AddToLevel(gametest.NPC("big.png", 30.5, 20, c.source))
			r.Given()
			r.Run(0, 2*geom.Second)
			r.Walk(15, geom.Up)
			gametest.Equal(t, "y", geom.FromTiles(c.y), r.Game.Place().Pos.Y)
		})
	}
}

func TestNoNPCBlocksWhereScriptsAreWithheld(t *testing.T) {
	r := gametest.NewStage(t)
	r.Facts = []game.Fact{game.ScriptsWithheld{}}
	r.AddToLevel(gametest.NPC("door.png", 30.5, 20, ""))
	r.Given()
	r.Walk(15, geom.Up)
	r.Want(gametest.Place("a.nw", 30, 15))
}

func TestAnArchCanBeWalkedThrough(t *testing.T) {
	arch := image.NewNRGBA(image.Rect(0, 0, 96, 32))
	draw.Draw(arch, image.Rect(0, 0, 16, 32), image.Black, image.Point{}, draw.Src)
	draw.Draw(arch, image.Rect(80, 0, 96, 32), image.Black, image.Point{}, draw.Src)
	for x, wantY := range map[float64]float64{28.5: 24, 31: 27} {
		r := gametest.NewStage(t)
		r.Facts = []game.Fact{game.ImageSize{Name: "arch.png", Size: geom.Offset{X: 96, Y: 32}, Mask: geom.MaskOf(arch)}}
		r.AddToLevel(gametest.NPC("arch.png", x, 26, ""))
		r.Given()
		r.Walk(6, geom.Up)
		gametest.Equal(t, fmt.Sprint("the player's y, with the arch at ", x), wantY, r.Game.Place().Pos.Y.Tiles())
	}
}
