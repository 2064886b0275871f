package level

import (
	"image"

	"lintel/internal/base/geom"
)

// TileCount is the number of tiles in a tileset, and also on a board.
const TileCount = geom.LevelTiles * geom.LevelTiles

// TileID is the number of a tile in the tileset.
type TileID uint16

// Board is a level's tiles, row by row.
type Board [TileCount]TileID

// At returns the tile at a place on the board.
func (b *Board) At(t geom.Tile) TileID { return b[t.Index()] }

// Layers are the boards drawn over the main one, lowest first, and nil where there is none.
// They never block.
type Layers [MaxLayers]*Board

// Unset reports whether a tile of a layer is empty. GServer 3 sends an empty tile as tile 0.
func (id TileID) Unset() bool { return id == 0 || id >= TileCount }

// Origin returns the top-left corner of a tile in a tileset's image. The image is a row of blocks of 16×32 tiles, and
// the numbers run through one block before the next.
func (id TileID) Origin() image.Point {
	n := int(id % TileCount)
	return image.Pt(n/512*16+n%16, n%512/16).Mul(int(geom.TileSize))
}
