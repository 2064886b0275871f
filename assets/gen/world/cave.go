package world

import (
	"lintel/assets/gen/world/art"
	"lintel/assets/gen/world/pixel"
	"lintel/assets/gen/world/scene"
	"lintel/internal/base/geom"
)

// cave builds a hall with a pool, and a vault that only a teleporter reaches.
func cave() *place {
	hall := scene.Union(scene.Oval(31, 44, 12, 9), scene.Oval(20, 43, 10, 10), scene.Oval(43, 43, 9, 9)).Rough(14, 4)
	vault := scene.Oval(32, 17, 13, 9).Rough(12, 4)
	hollow := scene.Union(hall, vault, scene.Box(28, 48, 36, 54), scene.Box(30, 48, 34, 57))
	pool := scene.Union(scene.Oval(19, 45, 6, 4), scene.Oval(22, 43, 5, 3))
	light := scene.Union(
		scene.Oval(32, 52, 7, 7),
		scene.Oval(43, 45, 5, 4),
		scene.Oval(32, 20, 9, 4),
		scene.Oval(34, 45, 5, 3))
	p := newLevel("cave.nw", scene.Ground{
		art.CaveFloor: scene.Everywhere,
		art.CaveGloom: light.Rough(8, 3).Not(),
		art.Shallows:  pool,
	})
	p.Raise(geom.Rect{W: geom.LevelTiles, H: geom.LevelTiles}, hollow.Not(), art.Rock{Face: pixel.Gloom, Cave: true})
	p.Put(art.Stairs(4, 3), 29, 55)
	p.link("field.nw", 30, 56, 4, 1, "playerx-9 20.5")

	p.Put(art.Pad(), 41, 43, 25, 18)
	p.link("cave.nw", 42, 44, 2, 2, "31.5 18.5")
	p.link("cave.nw", 26, 19, 2, 2, "36.5 43.5")
	p.sign(38, 42, "#r A link may lead into its own level.", "Step on the glowing pad.")
	p.chest(34, 15, "goldrupee")

	p.Put(art.Crystal(pixel.Glow), 17, 44, 28, 39, 46, 39, 48, 45, 14, 38, 27, 13, 41, 18)
	p.Put(art.Crystal(pixel.Rose), 23, 49, 43, 38, 22, 16, 40, 15)
	p.Put(art.Stalagmite(), 21, 42, 32, 39, 44, 49, 11, 43, 19, 37, 37, 22)
	p.Put(art.Brazier(), 26, 47, 36, 47, 31, 14, 37, 14)
	p.Strew(art.Mushrooms(pixel.Glow), 70, scene.Everywhere, art.CaveGloom)
	return p
}
