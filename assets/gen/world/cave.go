package world

import (
	"lintel/assets/gen/world/art"
	"lintel/assets/gen/world/pixel"
	"lintel/assets/gen/world/scene"
	"lintel/internal/geom"
)

// cave has a hall with a pool, and a vault that only a teleporter reaches.
func cave() *place {
	hall := scene.Union(scene.Oval(31, 44, 12, 9), scene.Oval(20, 42, 9, 8), scene.Oval(43, 42, 8, 8)).Rough(14, 4)
	vault := scene.Oval(32, 18, 12, 8).Rough(12, 4)
	hollow := scene.Union(hall, vault, scene.Box(30, 48, 34, 57))
	pool := scene.Oval(20, 43, 5, 3)
	light := scene.Union(scene.Oval(32, 48, 6, 5), scene.Oval(43, 42, 5, 4), scene.Oval(32, 20, 8, 4), scene.Oval(21, 43, 8, 5))
	p := newLevel("cave.nw", scene.Ground{
		art.CaveFloor: scene.Everywhere,
		art.CaveGloom: light.Not(),
		art.Shallows:  pool,
		art.Deep:      pool.Grown(-2),
	})
	p.Raise(geom.Rect{W: geom.LevelTiles, H: geom.LevelTiles}, hollow.Not(), art.Rock{Face: pixel.Gloom, Top: pixel.Gloom})
	p.Put(art.Stairs(4, 3), 29, 55)
	p.link("field.nw", 30, 56, 4, 1, "playerx-9 20.5")

	p.Put(art.Pad(), 41, 40, 25, 18)
	p.link("cave.nw", 42, 41, 2, 2, "31.5 20")
	p.link("cave.nw", 26, 19, 2, 2, "36.5 43")
	p.sign(36, 40, "#r A link may lead into its own level.", "Step on the glowing pad.")
	p.chest(35, 16, "goldrupee")

	p.Put(art.Crystal(pixel.Glow), 28, 39, 46, 38, 46, 45, 15, 38, 32, 14, 39, 19)
	p.Put(art.Crystal(pixel.Rose), 24, 48, 38, 15, 28, 14)
	p.Put(art.Stalagmite(), 32, 39, 38, 48, 13, 44, 21, 37, 36, 22)
	return p
}
