package ground

import (
	"iter"
	"math/bits"

	"lintel/internal/base/geom"
)

// Bitboard has a bit for each tile of a board, with one integer for each row.
type Bitboard [geom.LevelTiles]uint64

// Has reports whether the bit of a tile of the board is set.
func (b *Bitboard) Has(tile geom.Tile) bool { return b[tile.Y]>>uint(tile.X)&1 != 0 }

// Add sets the bit of a tile of the board.
func (b *Bitboard) Add(tile geom.Tile) { b[tile.Y] |= 1 << uint(tile.X) }

// Remove clears the bit of a tile of the board.
func (b *Bitboard) Remove(tile geom.Tile) { b[tile.Y] &^= 1 << uint(tile.X) }

// AddRect sets the bits of the part of a rectangle that is on the board.
func (b *Bitboard) AddRect(rect geom.Rect) {
	rect = rect.Clip()
	for y := rect.Y; y < rect.Y+rect.H; y++ {
		b[y] |= (1<<rect.W - 1) << rect.X
	}
}

// AddAll sets the bits that another bitboard has.
func (b *Bitboard) AddAll(other *Bitboard) {
	for y, row := range other {
		b[y] |= row
	}
}

// RemoveAll clears the bits that another bitboard has.
func (b *Bitboard) RemoveAll(other *Bitboard) {
	for y, row := range other {
		b[y] &^= row
	}
}

// KeepOnly clears the bits that another bitboard lacks.
func (b *Bitboard) KeepOnly(other *Bitboard) {
	for y, row := range other {
		b[y] &= row
	}
}

// Inverse returns the bitboard with every bit flipped.
func (b *Bitboard) Inverse() (inverse Bitboard) {
	for y, row := range b {
		inverse[y] = ^row
	}
	return inverse
}

// Beside returns row y, shifted so that each tile has the bit of the tile some columns to its right. Tiles off the
// board count as 0.
func (b *Bitboard) Beside(y, columns int) uint64 {
	switch {
	case y < 0 || y >= geom.LevelTiles:
		return 0
	case columns < 0:
		return b[y] << -columns
	}
	return b[y] >> columns
}

// Tiles yields the tiles whose bits are set, row by row.
func (b *Bitboard) Tiles() iter.Seq[geom.Tile] {
	return func(yield func(geom.Tile) bool) {
		for y, row := range b {
			for ; row != 0; row &= row - 1 {
				if !yield(geom.Tile{X: bits.TrailingZeros64(row), Y: y}) {
					return
				}
			}
		}
	}
}

// PieceAt returns the set bits that are joined to a tile's, side by side.
func (b *Bitboard) PieceAt(tile geom.Tile) (piece Bitboard) {
	piece.Add(tile)
	for before := (Bitboard{}); piece != before; {
		before = piece
		for y := range piece {
			piece[y] |= b[y] & (piece.Beside(y, -1) | piece.Beside(y, 1) | piece.Beside(y-1, 0) | piece.Beside(y+1, 0))
		}
	}
	return piece
}

// Block is the bitboards of a segment and of the eight round it, by row and then by column. A nil bitboard is empty.
type Block [3][3]*Bitboard

// BlockOf gathers the bitboards round a cell.
func BlockOf(cell geom.Cell, at func(geom.Cell) *Bitboard) (block Block) {
	for near := range cell.Around() {
		block[near.Row-cell.Row+1][near.Col-cell.Col+1] = at(near)
	}
	return block
}

// Shifted returns the middle bitboard, with each tile given the bit of the tile that is some columns to its right and
// some rows below it. That tile may be in a neighbouring segment.
func (b *Block) Shifted(columns, rows int) (shifted Bitboard) {
	const side = geom.LevelTiles
	for y := range shifted {
		band := &b[(y+rows+side)/side]
		from := (y + rows + side) % side
		if middle := band[1]; middle != nil {
			shifted[y] = middle.Beside(from, columns)
		}
		if left := band[0]; left != nil && columns < 0 {
			shifted[y] |= left[from] >> (side + columns)
		}
		if right := band[2]; right != nil && columns > 0 {
			shifted[y] |= right[from] << (side - columns)
		}
	}
	return shifted
}

// UnderBody returns the spots of the middle segment at which the body is on any tile that the block has.
func (b *Block) UnderBody() Bitboard {
	spots := b.Shifted(0, 0)
	for _, tile := range [...]geom.Tile{{X: 1}, {Y: 1}, {X: 1, Y: 1}} {
		spots.AddAll(new(b.Shifted(tile.X, tile.Y)))
	}
	return spots
}
