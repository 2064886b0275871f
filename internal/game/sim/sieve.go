package sim

import (
	"iter"

	"lintel/internal/base/geom"
)

const (
	// sieveSize is how many boxes a sieve takes: one for each bit of a number.
	sieveSize = 64
	// A sieve's strips are 2 tiles wide, so that they repeat once in a level.
	stripShift = 5
	strips     = 32
)

// sieve finds at once the few of its boxes that another may overlap. For each strip of the ground, down and across,
// it has a bit for each box that reaches into it.
type sieve struct{ columns, rows [strips]uint64 }

func (s *sieve) add(bit int, box geom.Box) {
	for strip := range stripsOf(box.Corner.X, box.Size.X) {
		s.columns[strip] |= 1 << bit
	}
	for strip := range stripsOf(box.Corner.Y, box.Size.Y) {
		s.rows[strip] |= 1 << bit
	}
}

// near has the bits of all that overlap a box, and maybe of others.
func (s *sieve) near(box geom.Box) uint64 {
	var columns, rows uint64
	for strip := range stripsOf(box.Corner.X, box.Size.X) {
		columns |= s.columns[strip]
	}
	for strip := range stripsOf(box.Corner.Y, box.Size.Y) {
		rows |= s.rows[strip]
	}
	return columns & rows
}

func stripsOf(start, length geom.Px) iter.Seq[geom.Px] {
	return func(yield func(geom.Px) bool) {
		first := start >> stripShift
		last := min((start+length-1)>>stripShift, first+strips-1)
		for strip := first; strip <= last; strip++ {
			if !yield(strip & (strips - 1)) {
				return
			}
		}
	}
}
