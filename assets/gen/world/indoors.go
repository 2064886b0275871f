package world

import (
	"lintel/assets/gen/world/art"
	"lintel/assets/gen/world/pixel"
	"lintel/assets/gen/world/scene"
	"lintel/internal/base/geom"
)

// Every room has its way out at the same spot, so every door leads to the same arrival.
const (
	exitRow     = 40
	roomArrival = "30.5 35.5"
)

// newRoom returns a level with one empty room, whose way out leads to an arrival in the level outside.
func newRoom(name string, room art.Room, outside, arrival string) *place {
	p := newLevel(name, scene.Ground{})
	p.Put(art.Darkness(geom.LevelTiles), 0, 0)
	p.Put(room.Sprite(), (geom.LevelTiles-room.Cols)/2, exitRow-room.Rows)
	p.link(outside, 30, exitRow, 4, 1, arrival)
	return p
}

func house() *place {
	p := newRoom("house.nw", art.Room{Cols: 28, Rows: 15, Wall: pixel.Cream + 5}, "town.nw", "30.5 23.5")
	p.Put(art.Window(pixel.Red), 25, 25, 36, 25)
	p.Put(art.Painting(), 22, 25)
	p.Put(art.Hearth(), 29, 25)
	p.Put(art.Dresser(), 39, 26)
	p.Put(art.Sunbeam(), 25, 29, 36, 29)
	p.Put(art.Rug(8, 5, pixel.Red), 28, 32)
	p.Put(art.Bed(), 19, 29)
	p.Put(art.Nightstand(), 22, 28)
	p.Put(art.Cat(), 33, 30)
	p.Put(art.Table(art.Study()), 19, 36)
	p.Put(art.Chair(), 20, 34)
	p.Put(art.Table(art.Supper()), 39, 34)
	p.Put(art.Chair(), 37, 34, 43, 34)
	p.Put(art.PottedPlant(), 36, 37, 26, 37)
	p.Put(art.Barrel(), 43, 37)
	p.Put(art.Sacks(), 41, 37)
	p.chest(43, 29, "bluerupee")
	return p
}

func library() *place {
	p := newRoom("library.nw", art.Room{Cols: 24, Rows: 15, Wall: pixel.Pine + 4}, "town.nw", "15.5 24.5")
	p.Put(art.Painting(), 31, 25)
	p.Put(art.Bookcase(), 22, 26, 26, 26, 34, 26, 38, 26)
	p.Put(art.Rug(6, 7, pixel.Blue), 29, 31)
	p.Put(art.Table(art.Study()), 23, 34, 37, 34)
	p.Put(art.Chair(), 24, 32, 38, 32)
	p.Put(art.PottedPlant(), 26, 37, 36, 37)
	p.chest(31, 29, "redrupee")
	return p
}

func mill() *place {
	p := newRoom("old mill.nw", art.Room{Cols: 24, Rows: 15, Wall: pixel.Cream + 3, Stone: true}, "town.nw", "46.5 25.5")
	p.Put(art.Window(pixel.Red), 23, 25, 38, 25)
	p.Put(art.Cogwheel(), 27, 25, 34, 25)
	p.Put(art.Millstone(), 29, 28)
	p.Put(art.Sacks(), 22, 30, 24, 30, 22, 32, 36, 30, 40, 37, 38, 37)
	p.Put(art.Crate(), 22, 37, 24, 37, 22, 35)
	p.Put(art.Barrel(), 41, 35, 41, 33)
	p.chest(40, 29, "bombs")
	p.sign(26, 33,
		`This level is called "old mill.nw".`,
		"A link's last six words are numbers,",
		"so a name may hold spaces.")
	return p
}

func hut() *place {
	p := newRoom("hut.nw", art.Room{Cols: 20, Rows: 13, Wall: pixel.Sand + 4}, "isle_b1.nw", "42.5 57.5")
	p.Put(art.Window(pixel.Blue), 28, 27)
	p.Put(art.Painting(), 24, 27)
	p.Put(art.Sunbeam(), 28, 31)
	p.Put(art.Hearth(), 34, 27)
	p.Put(art.Rug(6, 4, pixel.Pine), 29, 34)
	p.Put(art.Bed(), 23, 31)
	p.Put(art.Table(art.Supper()), 37, 35)
	p.Put(art.Chair(), 37, 33)
	p.Put(art.Barrel(), 23, 37, 23, 35)
	p.Put(art.Crate(), 25, 37)
	p.chest(32, 31, "heart")
	return p
}

func lighthouse() *place {
	room := art.Room{Cols: 20, Rows: 15, Wall: pixel.Cream + 3, Stone: true}
	p := newRoom("lighthouse.nw", room, "isle_c2.nw", "10.5 17.5")
	p.Put(art.Window(pixel.Blue), 37, 25)
	p.Put(art.Banner(pixel.Red), 28, 25, 34, 25)
	p.Put(art.Bookcase(), 23, 26)
	p.Put(art.Lens(), 30, 27)
	p.Put(art.Rug(6, 5, pixel.Blue), 29, 33)
	p.Put(art.Bed(), 38, 29)
	p.Put(art.Table(art.Study()), 24, 34)
	p.Put(art.Chair(), 25, 32)
	p.Put(art.Barrel(), 39, 35, 39, 37)
	p.Put(art.Crate(), 36, 37)
	p.chest(27, 29, "fullheart")
	return p
}
