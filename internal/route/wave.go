package route

import (
	"math/bits"

	"lintel/internal/base/geom"
	"lintel/internal/route/ground"
)

// plainMoves has the spots from which each of the eight plain moves can be made without leaving the level. It is kept
// by row, and within a row by the move's vertical and then its horizontal part: up or left, none, down or right.
type plainMoves [geom.LevelTiles][3][3]uint64

// newPlainMoves adds the diagonals to the straight moves. A diagonal is plain if both ways round its square are.
func newPlainMoves(straight *[4]ground.Bitboard) (moves plainMoves) {
	const first, last = 1, 1 << (geom.LevelTiles - 1)
	for y := range moves {
		moves[y][1][0] = straight[geom.Left][y] &^ first
		moves[y][1][2] = straight[geom.Right][y] &^ last
		if y > 0 {
			moves[y][0][1] = straight[geom.Up][y]
		}
		if y < geom.LevelTiles-1 {
			moves[y][2][1] = straight[geom.Down][y]
		}
	}
	for y := range moves {
		for _, rows := range [...]int{-1, 1} {
			along := moves[y][1+rows][1]
			if along == 0 {
				continue
			}
			moves[y][1+rows][0] = along & (along << 1) & moves[y][1][0] & moves[y+rows][1][0]
			moves[y][1+rows][2] = along & (along >> 1) & moves[y][1][2] & moves[y+rows][1][2]
		}
	}
	return moves
}

// allows reports whether the move by an offset of one pixel on each axis, or none, is plain from a spot.
func (m *plainMoves) allows(from geom.Tile, by geom.Offset) bool {
	return from.OnBoard() && m[from.Y][1+by.Y][1+by.X]>>uint(from.X)&1 != 0
}

func (m *plainMoves) add(from geom.Tile, by geom.Offset) {
	m[from.Y][1+by.Y][1+by.X] |= 1 << uint(from.X)
}

// wave is the spots that a walk gets to at one moment. Both axes are walked at once, so every plain move takes as long
// as any other, and the whole wave moves on by a few operations for each row.
type wave struct {
	spots ground.Bitboard
	// rows has a bit for each row that has any spot.
	rows uint64
}

func (w *wave) add(spot geom.Tile) {
	w.spots.Add(spot)
	w.rows |= 1 << uint(spot.Y)
}

// advance moves the wave on to the spots that are one plain move away, and which it is the first to get to by a time.
// It records that time for them, and adds them to reached.
func (w *wave) advance(moves *plainMoves, now paces, times *spotTimes, reached *ground.Bitboard) {
	var next [geom.LevelTiles + 2]uint64 // It has a spare row at each end.
	for rows := w.rows; rows != 0; rows &= rows - 1 {
		y := bits.TrailingZeros64(rows) % geom.LevelTiles
		row := w.spots[y]
		w.spots[y] = 0
		from := &moves[y]
		next[y] |= (row&from[0][0])>>1 | row&from[0][1] | (row&from[0][2])<<1
		next[y+1] |= (row&from[1][0])>>1 | (row&from[1][2])<<1
		next[y+2] |= (row&from[2][0])>>1 | row&from[2][1] | (row&from[2][2])<<1
	}
	near := w.rows | w.rows<<1 | w.rows>>1
	w.rows = 0
	for ; near != 0; near &= near - 1 {
		y := bits.TrailingZeros64(near) % geom.LevelTiles
		var sooner uint64
		for fresh := next[y+1] &^ reached[y]; fresh != 0; fresh &= fresh - 1 {
			if x := bits.TrailingZeros64(fresh) % geom.LevelTiles; now < times[y][x] {
				times[y][x] = now
				sooner |= fresh & -fresh
			}
		}
		if sooner != 0 {
			w.spots[y] = sooner
			w.rows |= 1 << uint(y)
			reached[y] |= sooner
		}
	}
}
