package content

import (
	"image"

	"lintel/internal/base/geom"
	"lintel/internal/level"
)

const (
	tilePx = int(geom.TileSize)
	// variants is how many versions each stand-in has, so that a field of them shows no pattern.
	variants = 4
	// shapes is the number of sets of open sides.
	shapes = 16
)

// StandInSheet draws the tiles that stand in for a missing tileset. Each material has a row, which holds every variant
// of every shape. A StandIn chooses among them.
func StandInSheet() *image.NRGBA {
	sheet := image.NewNRGBA(image.Rect(0, 0, shapes*variants*tilePx, int(materialCount)*tilePx))
	for m := range materialCount {
		style := m.style()
		for cell := range shapes * variants {
			for i := range tilePx * tilePx {
				x, y := i%tilePx, i/tilePx
				colour := style.at(x, y, geom.DirSet(cell/variants), cell%variants)
				sheet.SetNRGBA(cell*tilePx+x, int(m)*tilePx+y, colour)
			}
		}
	}
	return sheet
}

// StandIn chooses tiles of StandInSheet for a board, from its tile types alone.
type StandIn struct {
	board   *level.Board
	types   *level.TileTypes
	indoors bool
}

// NewStandIn returns the stand-in for a board. A board with walls all round its border is drawn as indoors.
func NewStandIn(board *level.Board, types *level.TileTypes) StandIn {
	s := StandIn{board: board, types: types}
	s.indoors = s.walledIn()
	return s
}

func (s StandIn) walledIn() bool {
	const last = geom.LevelTiles - 1
	for i := range geom.LevelTiles {
		for _, tile := range [...]geom.Tile{{X: i}, {Y: i}, {X: i, Y: last}, {X: last, Y: i}} {
			if s.typeAt(tile.X, tile.Y) != level.Wall {
				return false
			}
		}
	}
	return true
}

// Ground returns the top-left corner, on the sheet, of the floor that lies under a tile.
func (s StandIn) Ground(tile geom.Tile) image.Point {
	if s.indoors {
		return planks.cell(0, tile)
	}
	return grass.cell(0, tile)
}

// Top returns the top-left corner, on the sheet, of what is drawn over a tile's floor, if anything is.
func (s StandIn) Top(tile geom.Tile) (image.Point, bool) {
	kind := s.typeAt(tile.X, tile.Y)
	var open, walled geom.DirSet
	for _, side := range geom.Dirs() {
		step := side.Step()
		next := s.typeAt(tile.X+int(step.X), tile.Y+int(step.Y))
		if next == level.Wall {
			walled |= geom.SetOf(side)
		}
		if !joins(kind, next) {
			open |= geom.SetOf(side)
		}
	}
	switch kind {
	case level.Floor:
		walled &= geom.SetOf(geom.Up, geom.Left)
		return shade.cell(walled, tile), walled != 0
	case level.Wall:
		return s.wall(tile, open), true
	}
	return materialOf(kind).cell(open, tile), true
}

// Layer returns the top-left corner, on the sheet, of an extra layer's tile, if the layer has a tile there.
func (s StandIn) Layer(layer *level.Board, tile geom.Tile) (image.Point, bool) {
	id := layer.At(tile)
	return materialOf(s.types.Of(id)).cell(0, tile), !id.Unset()
}

// wall chooses the sheet's cell for a wall tile. A thick wall shows a face, two tiles high, towards the viewer.
func (s StandIn) wall(tile geom.Tile, open geom.DirSet) image.Point {
	isWall := func(x, y int) bool { return s.typeAt(x, y) == level.Wall }
	face := func(x, y int) bool {
		if !isWall(x, y-1) {
			return false
		}
		if !isWall(x, y+1) { // This is the lower of the face's two tiles.
			return true
		}
		return !isWall(x, y+2) && isWall(x, y-2)
	}
	if face(tile.X, tile.Y) {
		return wallFace.cell(open, tile)
	}
	for _, side := range [...]geom.Dir{geom.Left, geom.Down, geom.Right} {
		if step := side.Step(); face(tile.X+int(step.X), tile.Y+int(step.Y)) {
			open |= geom.SetOf(side)
		}
	}
	if s.indoors {
		return darkness.cell(open, tile)
	}
	return wallTop.cell(open, tile)
}

// typeAt returns a tile's type. Beyond the board it repeats the border, so that no edge is drawn at a gmap's seam.
func (s StandIn) typeAt(x, y int) level.TileType {
	const last = geom.LevelTiles - 1
	return s.types.Of(s.board.At(geom.Tile{X: min(max(x, 0), last), Y: min(max(y, 0), last)}))
}

// joins reports whether two neighbouring tiles are drawn with no edge between them.
func joins(kind, next level.TileType) bool {
	wet := func(t level.TileType) bool { return t == level.Water || t == level.ShallowWater }
	bed := func(t level.TileType) bool { return t == level.BedHead || t == level.BedFoot }
	return kind == next || wet(kind) && wet(next) || bed(kind) && bed(next)
}

func (m material) cell(open geom.DirSet, tile geom.Tile) image.Point {
	return image.Pt((int(open)*variants+noise(tile.X, tile.Y, 0)%variants)*tilePx, int(m)*tilePx)
}

// noise returns a number that looks random but depends only on its arguments.
func noise(x, y, seed int) int {
	h := uint32(x)*0x9E3779B1 ^ uint32(y)*0x85EBCA77 ^ uint32(seed+1)*0xC2B2AE3D
	h = (h ^ h>>15) * 0x2C1B3C6D
	return int((h ^ h>>13) >> 8)
}
