package geom

import "iter"

// Dir is a direction, numbered as on the wire.
type Dir uint8

// The four directions.
const (
	Up Dir = iota
	Left
	Down
	Right
)

// Dirs lists the directions.
func Dirs() [4]Dir { return [4]Dir{Up, Left, Down, Right} }

// Step is one pixel in the direction.
func (d Dir) Step() Offset {
	switch d {
	case Up:
		return Offset{0, -1}
	case Left:
		return Offset{-1, 0}
	case Down:
		return Offset{0, 1}
	default:
		return Offset{1, 0}
	}
}

// Opposite is the direction after turning round.
func (d Dir) Opposite() Dir { return d ^ 2 }

// Sideways lists the two directions at right angles to d.
func (d Dir) Sideways() [2]Dir { return [2]Dir{d ^ 1, d ^ 3} }

func (d Dir) String() string { return [...]string{"up", "left", "down", "right"}[d&3] }

// DirSet is a set of directions, such as the keys that are held or some sides of a level.
type DirSet uint8

// SetOf is the set of the given directions.
func SetOf(dirs ...Dir) DirSet {
	var held DirSet
	for _, d := range dirs {
		held |= 1 << d
	}
	return held
}

// Has reports whether d is in the set.
func (h DirSet) Has(d Dir) bool { return h&(1<<d) != 0 }

// Net drops the keys that cancel each other, which leaves at most one on each axis.
func (h DirSet) Net() DirSet {
	both := h & (h >> 2) // Opposite directions are two bits apart.
	return h &^ (both | both<<2)
}

// Dirs yields one held direction for each axis that has any, the vertical one first.
func (h DirSet) Dirs() iter.Seq[Dir] {
	return func(yield func(Dir) bool) {
		for axis := Up; axis <= Left; axis++ {
			dir := axis
			if !h.Has(dir) {
				dir = axis.Opposite()
			}
			if h.Has(dir) && !yield(dir) {
				return
			}
		}
	}
}
