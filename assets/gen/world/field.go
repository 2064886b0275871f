package world

import (
	"lintel/assets/gen/world/art"
	"lintel/assets/gen/world/pixel"
	"lintel/assets/gen/world/scene"
	"lintel/internal/geom"
)

// field lies right of the town: a terrace under a cliff with a cave, and a pond below its ledge.
func field() *place {
	pond := scene.Union(scene.Oval(38, 46, 9, 5), scene.Oval(44, 49, 7, 5))
	p := newLevel("field.nw", scene.Ground{
		art.Lawn:     scene.Everywhere,
		art.Meadow:   scene.Union(scene.Oval(15, 47, 11, 7), scene.Oval(49, 26, 8, 5)).Rough(16, 4),
		art.Path:     scene.Union(scene.Trail(3, -2, 29, 14, 29, 19, 27, 21, 25, 23, 23, 23, 19), scene.Trail(3, 10, 29, 12, 31, 12, 36)),
		art.Shallows: pond,
		art.Deep:     pond.Grown(-2),
	})
	hill := scene.Union(scene.Box(-9, -9, 72, 13), scene.Box(16, 0, 30, 17), scene.Oval(32, 12, 8, 5), scene.Oval(14, 13, 6, 4), scene.Oval(54, 12, 9, 5))
	p.Raise(geom.Rect{W: 64, H: 24}, hill, art.Rock{Face: pixel.Rock})
	p.Put(art.CaveMouth(), 20, 17)
	p.link("cave.nw", 21, 19, 4, 1, "playerx+9 51")
	p.Keep(20, 20, 6, 4)

	p.Put(art.Ledge(44), 16, 34)
	woods := scene.Union(scene.Box(-9, -9, 72, 8), scene.Box(-9, 18, 3, 22), scene.Box(-9, 35, 3, 72), scene.Box(60, 20, 72, 72), scene.Box(0, 59, 72, 72))
	p.Forest(woods, art.Fir(), art.Fir(), art.Tree(pixel.Leaf))
	p.link("town.nw", 0, 24, 1, 9, "61 playery")

	p.sign(27, 22, "#u This link goes to playerx+9, so", "where you enter is where you arrive.", "F3 shows such links in yellow.")
	p.sign(20, 31, "Push #d against a ledge to hop it.")
	p.Put(art.Tree(pixel.Leaf), 8, 19, 36, 23, 25, 50)
	p.Put(art.Tree(pixel.Gold), 52, 38)
	p.Put(art.Boulder(pixel.Stone), 15, 22, 32, 29, 28, 39, 53, 54)
	p.Put(art.Bush(pixel.Clear), 6, 33, 8, 34, 6, 35, 33, 54, 35, 55, 40, 30, 42, 31)
	p.Put(art.Bush(pixel.Rose), 30, 25, 46, 39)
	p.Put(art.LilyPad(), 36, 45, 41, 47, 44, 50)
	p.Put(art.Reeds(), 30, 45, 30, 46, 49, 48, 49, 49, 37, 42)
	p.chest(50, 25, "greenrupee")
	p.Strew(art.TallGrass(), 1000, scene.Everywhere, art.Meadow)
	p.Strew(art.Flowers(pixel.Gold), 160, scene.Patches(6, 4).Grown(-1), art.Lawn)
	p.Strew(art.Flowers(pixel.Blue), 160, scene.Patches(6, 5).Grown(-1), art.Lawn)
	return p
}
