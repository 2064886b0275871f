package world

import (
	"fmt"
	"strings"

	"lintel/assets/gen/world/art"
	"lintel/assets/gen/world/pixel"
	"lintel/assets/gen/world/scene"
	"lintel/internal/geom"
)

const isleSide = 3

func isleNames() [][]string {
	names := make([][]string, isleSide)
	for row := range names {
		for col := range isleSide {
			names[row] = append(names[row], fmt.Sprintf("isle_%c%d.nw", 'a'+col, row+1))
		}
	}
	return names
}

func isleMap() []byte {
	out := fmt.Appendf(nil, "GRMAP001\nWIDTH %d\nHEIGHT %[1]d\nLEVELNAMES\n", isleSide)
	for _, row := range isleNames() {
		out = fmt.Appendf(out, "\"%s\"\n", strings.Join(row, `","`))
	}
	return append(out, "LEVELNAMESEND\n"...)
}

// isle is one picture of 3×3 levels, with a road that loops through six of them.
func isle() *place {
	coast := scene.Union(scene.Oval(96, 97, 56, 54), scene.Oval(136, 80, 24, 26), scene.Oval(58, 126, 22, 22),
		scene.Oval(62, 66, 18, 17), scene.Oval(130, 132, 19, 17)).Rough(50, 13).Rough(12, 5)
	sea := scene.Union(coast, scene.Oval(96, 54, 20, 12)).Not()
	roads := scene.Union(
		scene.Trail(3, 96, 44, 96, 76, 92, 80, 78, 80, 68, 90, 68, 112, 62, 118, 62, 124),
		scene.Trail(3, 96, 61, 108, 61, 108, 56),
		scene.Trail(3, 96, 72, 102, 78, 114, 78, 120, 84, 120, 92, 124, 96, 140, 96, 140, 80),
		scene.Trail(3, 124, 96, 120, 100, 120, 116, 110, 126, 82, 126, 68, 112))
	lake := scene.Union(scene.Oval(94, 104, 11, 7), scene.Oval(102, 109, 8, 6))
	woods := scene.Union(scene.Oval(78, 68, 11, 7), scene.Oval(55, 100, 7, 13), scene.Oval(100, 136, 17, 5),
		scene.Oval(106, 89, 9, 5), scene.Oval(131, 110, 6, 8), scene.Oval(80, 94, 6, 7))
	p := newPlace(isleNames(), scene.Ground{
		art.Lawn:     scene.Everywhere,
		art.Meadow:   scene.Patches(12, 8).Grown(-2).Without(scene.Union(sea.Grown(8), roads.Grown(2), lake.Grown(2), woods.Grown(4), scene.Box(124, 60, 156, 94))),
		art.Path:     roads,
		art.Beach:    sea.Grown(6),
		art.Shallows: scene.Union(sea, lake),
		art.Deep:     scene.Union(sea.Grown(-4), lake.Grown(-2)),
	})
	isleSeams(p)
	p.Forest(woods, art.Fir(), art.Tree(pixel.Leaf), art.Tree(pixel.Leaf))
	isleLanding(p)
	isleHeadland(p)
	isleStones(p)
	isleWilds(p, roads.Grown(3).Not())
	return p
}

// isleSeams joins the segments by edge links, for clients that do not know maps.
func isleSeams(p *place) {
	const side = geom.LevelTiles
	for row, names := range p.names {
		for col, name := range names {
			x, y := col*side, row*side
			if col > 0 {
				p.link(names[col-1], x, y, 1, side, "61 playery")
				p.link(name, x-1, y, 1, side, "0 playery")
			}
			if row > 0 {
				p.link(p.names[row-1][col], x, y, side, 1, "playerx 61")
				p.link(name, x, y-1, side, 1, "playerx 0")
			}
		}
	}
}

func isleLanding(p *place) {
	p.Put(art.Pier(14), 93, 31)
	p.Put(art.Ferry(), 90, 27)
	p.link("town.nw", 94, 30, 4, 1, "-1 54.5")
	p.sign(91, 53, "This isle is a gmap: nine levels", "that you walk as one. M shows the map.", "#u The ferry goes back to town.")
	p.sign(99, 66, "You just crossed a seam. F3 hatches", "its edge links, as a gmap ignores them.", "#r Lighthouse    #l Standing stones")

	p.Put(art.House{Cols: 10, Roof: pixel.Gold, Shutters: pixel.Blue}.Sprite(), 103, 48)
	p.link("hut.nw", 107, 56, 2, 1, roomArrival)
	p.Put(art.Barrel(), 101, 55)
	p.Put(art.Crops(4, 2, pixel.Gold), 112, 59)
	p.Keep(102, 57, 12, 6)
}

func isleHeadland(p *place) {
	p.Raise(geom.Rect{X: 124, Y: 62, W: 34, H: 32}, scene.Union(scene.Oval(140, 76, 12, 11), scene.Box(134, 80, 146, 87)), art.Rock{Face: pixel.Rock})
	p.Put(art.Stairs(4, 3), 137, 87)
	p.Put(art.Lighthouse(), 136, 67)
	p.link("lighthouse.nw", 139, 80, 2, 1, roomArrival)
	p.Put(art.Lamp(), 136, 82, 143, 82)
	p.Keep(135, 81, 10, 14)
}

func isleStones(p *place) {
	p.Put(art.Menhir(), 57, 124, 65, 124, 53, 128, 69, 128, 54, 133, 68, 133, 61, 136)
	p.chest(61, 130, "mirrorshield")
	p.Keep(53, 124, 18, 15)
}

func isleWilds(p *place, offRoad scene.Shape) {
	p.Strew(art.Palm(), 45, offRoad, art.Beach)
	p.Strew(art.Boulder(pixel.Stone), 3, offRoad, art.Beach, art.Lawn)
	p.Strew(art.Boulder(pixel.Stone), 1, scene.Everywhere, art.Deep)
	p.Strew(art.Tree(pixel.Leaf), 9, offRoad, art.Lawn, art.Meadow)
	p.Strew(art.Tree(pixel.Rose), 3, offRoad, art.Lawn)
	p.Strew(art.Tree(pixel.Gold), 3, offRoad, art.Lawn)
	p.Strew(art.Bush(pixel.Clear), 8, offRoad, art.Lawn)
	p.Strew(art.Bush(pixel.Rose), 4, offRoad, art.Lawn)
	p.Strew(art.TallGrass(), 1000, scene.Patches(7, 9), art.Meadow)
	for seed, petals := range []pixel.Color{pixel.Rose, pixel.Cream, pixel.Gold} {
		p.Strew(art.Flowers(petals), 200, scene.Patches(6, seed).Grown(-2), art.Lawn)
	}
}
