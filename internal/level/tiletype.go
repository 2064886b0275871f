package level

import (
	_ "embed"
	"strings"

	"lintel/internal/base/geom"
)

// TileType is what a tile does to a walker.
type TileType uint8

// The tile types.
const (
	Floor        TileType = 0
	Hurts        TileType = 2
	Chair        TileType = 3
	BedHead      TileType = 4
	BedFoot      TileType = 5
	TallGrass    TileType = 6
	LavaGrass    TileType = 7
	ShallowWater TileType = 8
	ShallowLava  TileType = 9
	Sand         TileType = 10
	Water        TileType = 11
	Lava         TileType = 12
	LowObstacle  TileType = 20
	Ledge        TileType = 21
	Wall         TileType = 22
	// NoBoard is the type of a point outside the level or map, or in a segment that is missing. No tile has this type.
	NoBoard TileType = 23
)

// Blocks reports whether the body cannot step onto the tile.
func (t TileType) Blocks() bool { return t >= LowObstacle }

func (t TileType) String() string {
	return [...]string{
		Floor: "floor", Hurts: "hurts", Chair: "chair", BedHead: "bed", BedFoot: "bed", TallGrass: "tall grass",
		LavaGrass: "lava grass", ShallowWater: "shallow water", ShallowLava: "shallow lava", Sand: "sand",
		Water: "water", Lava: "lava", LowObstacle: "low obstacle", Ledge: "ledge", Wall: "wall",
		NoBoard: "nothing",
	}[t]
}

// TileTypes gives the type of every tile of a tileset. The client must know the types itself, since no packet has them.
type TileTypes [TileCount]TileType

// Of returns the type of a tile.
func (t *TileTypes) Of(id TileID) TileType { return t[id%TileCount] }

//go:embed classic.txt
var classicTable string

// Classic returns the tile types of the default tileset.
func Classic() *TileTypes {
	legend := map[rune]TileType{
		'c': Chair, 'b': BedHead, 'B': BedFoot, 'g': TallGrass, 'G': LavaGrass, 's': ShallowWater,
		'w': Water, 'l': Lava, 'o': LowObstacle, 'j': Ledge, '#': Wall,
	}
	var types TileTypes
	row := 0
	for line := range strings.Lines(classicTable) {
		if strings.HasPrefix(line, ";") {
			continue
		}
		for block, symbols := range strings.Fields(line) {
			for column, symbol := range symbols {
				types[block*512+row*16+column] = legend[symbol]
			}
		}
		row++
	}
	return &types
}

// Layout is the way in which a tileset is arranged, numbered as scripts do.
type Layout uint8

// The layouts.
const (
	ClassicLayout Layout = iota
	NewOrderLayout
)

// Types returns the layout's tile types.
func (l Layout) Types() *TileTypes {
	if l == ClassicLayout {
		return Classic()
	}
	var types TileTypes
	fill := func(block, firstRow, lastRow, firstColumn int, kind TileType) {
		area := geom.Rect{X: firstColumn, Y: firstRow, W: 16 - firstColumn, H: lastRow - firstRow + 1}
		for tile := range area.Tiles() {
			types[block*512+tile.Y*16+tile.X] = kind
		}
	}
	types[2*16] = Wall
	fill(0, 4, 17, 0, Water)
	fill(0, 18, 19, 0, Hurts)
	fill(0, 20, 23, 0, Chair)
	fill(0, 24, 24, 0, BedHead)
	fill(0, 25, 25, 0, BedFoot)
	fill(0, 26, 27, 0, TallGrass)
	fill(0, 26, 27, 2, Wall)
	fill(0, 30, 31, 0, Wall)
	fill(0, 30, 31, 8, Ledge)
	fill(1, 0, 15, 0, LowObstacle)
	fill(1, 16, 17, 0, TallGrass)
	fill(1, 18, 19, 0, LavaGrass)
	fill(1, 20, 24, 0, ShallowWater)
	fill(1, 25, 26, 0, ShallowLava)
	fill(1, 27, 29, 0, Sand)
	for block := 2; block < 4; block++ {
		fill(block, 20, 31, 0, Wall)
	}
	for block := 4; block < 8; block++ {
		fill(block, 16, 31, 0, Wall)
	}
	return &types
}
