package world

import (
	"lintel/assets/gen/world/art"
	"lintel/assets/gen/world/pixel"
	"lintel/assets/gen/world/scene"
)

// town is where the player starts: three houses on a square, with woods behind and the sea in front.
func town() *place {
	sea := scene.Union(scene.Oval(32, 76, 60, 24), scene.Oval(8, 60, 14, 10)).Rough(14, 7)
	woods := scene.Union(scene.Box(-9, -9, 72, 5), scene.Box(-9, 0, 3, 42), scene.Box(61, 0, 72, 22), scene.Box(61, 35, 72, 44))
	p := newLevel("town.nw", scene.Ground{
		art.Lawn:   scene.Everywhere,
		art.Meadow: scene.Union(scene.Box(0, 0, 64, 10).Rough(20, 4), scene.Oval(6, 38, 9, 5), scene.Oval(54, 40, 7, 3)),
		art.Path: scene.Union(
			scene.Trail(3, 32, 22, 32, 30), scene.Trail(3, 17, 23, 17, 27, 19, 29, 66, 29),
			scene.Trail(3, 48, 24, 48, 29), scene.Trail(3, 32, 36, 32, 50), scene.Trail(3, 17, 27, 15, 29, 10, 29)),
		art.Paving:   scene.Box(25, 29, 39, 38).Without(scene.Oval(32, 33, 9, 7).Not()),
		art.Beach:    sea.Grown(5),
		art.Shallows: sea,
		art.Deep:     sea.Grown(-3),
	})
	p.Forest(woods, art.Fir(), art.Tree(pixel.Leaf), art.Tree(pixel.Leaf))
	townHouses(p)
	townSquare(p)
	townGarden(p)
	townHarbour(p)

	p.link("field.nw", 63, 24, 1, 9, "0 playery")
	p.sign(55, 26, "#r The field, by an edge link.", "F3 shows edge links in red.")

	p.Strew(art.Flowers(pixel.Rose), 140, scene.Patches(5, 1).Grown(-1), art.Lawn)
	p.Strew(art.Flowers(pixel.Cream), 140, scene.Patches(5, 2).Grown(-1), art.Lawn)
	return p
}

func townHouses(p *place) {
	p.Put(art.Tree(pixel.Leaf), 22, 11, 39, 10)
	p.Put(art.Tree(pixel.Rose), 38, 17)

	p.Put(art.House{Cols: 12, Roof: pixel.Red, Shutters: pixel.Pine}.Sprite(), 26, 14)
	p.link("house.nw", 31, 22, 2, 1, roomArrival)
	p.Put(art.Fence(5), 25, 26, 34, 26)
	p.Put(art.Flowers(pixel.Red), 27, 23, 28, 23, 29, 23, 34, 23, 35, 23, 36, 23)
	p.Put(art.Flowers(pixel.Gold), 26, 24, 27, 24, 28, 24, 35, 24, 36, 24, 37, 24)

	p.Put(art.House{Cols: 12, Roof: pixel.Blue, Shutters: pixel.Red, Stone: true, Open: true}.Sprite(), 11, 15)
	p.link("library.nw", 16, 23, 2, 1, roomArrival)
	p.Put(art.Bush(pixel.Rose), 12, 24, 20, 24)

	p.Put(art.Windmill(), 42, 12)
	p.link("old mill.nw", 47, 24, 2, 1, roomArrival)
	p.Put(art.Sacks(), 51, 25)
	p.Put(art.Barrel(), 43, 25)
	p.Put(art.Crops(4, 2, pixel.Red), 55, 14, 55, 20)
	p.Put(art.Crops(4, 2, pixel.Leaf), 55, 17)
}

func townSquare(p *place) {
	p.sign(23, 26, "Walk with #u #d #l #r or W A S D.", "F1 lists the keys, and F3 shows links.", "Enter chats, and M shows the map.")
	p.sign(40, 26, "A door is a fixed link: it always", "leads to the same spot.", "F3 shows fixed links in green.")
	p.Put(art.Fountain(), 29, 31)
	p.Put(art.Lamp(), 23, 31, 40, 31)
	p.Put(art.Stall(pixel.Red), 42, 32)
	p.Put(art.Crate(), 48, 35)
	p.Put(art.Barrel(), 49, 33)
	p.Put(art.Tree(pixel.Gold), 53, 33)
	p.Put(art.Bench(), 25, 40, 35, 40)
	p.Put(art.Bush(pixel.Clear), 42, 40, 44, 41, 22, 41, 7, 26)
	p.Keep(35, 27, 4, 4)
}

// townGarden is walled all round but for a gap of four tiles in its top wall.
func townGarden(p *place) {
	p.Put(art.StoneWall(1, 9), 9, 32, 21, 32)
	p.Put(art.StoneWall(4, 2), 9, 32)
	p.Put(art.StoneWall(5, 2), 17, 32)
	p.Put(art.StoneWall(13, 2), 9, 41)
	p.Put(art.Bush(pixel.Rose), 10, 34, 19, 34, 19, 39)
	p.chest(14, 37, "goldrupee")
	p.Strew(art.Flowers(pixel.Blue), 700, scene.Box(10, 34, 20, 40), art.Lawn, art.Meadow)
}

func townHarbour(p *place) {
	p.Put(art.Pier(10), 29, 49)
	p.Put(art.Ferry(), 26, 59)
	p.link("isle_b1.nw", 30, 59, 4, 1, "-1 32")
	p.sign(35, 45, "#d The ferry to the isle.", "Its link has -1 for x, which keeps", "your own. F3 shows it in yellow.")
	p.Put(art.Crate(), 25, 49)
	p.Put(art.Barrel(), 37, 49)
}
