package geom

import (
	"iter"
	"slices"
)

const (
	// An Index sorts boxes into squares that are 4 tiles a side, and that repeat after two levels.
	squareBits    = 6
	squaresAcross = 32
	// mostSquares is how many squares one box may be listed in. A larger box is a candidate in every search.
	mostSquares = 16
	// fewBoxes is the number of boxes below which looking at each is quicker than sorting them into squares.
	fewBoxes = 32
)

// Boxes is a list of things that each have a box.
type Boxes interface {
	Len() int
	Box(i int) Box
}

// Index finds the few boxes of a long list that are near another box. It sorts them into squares on the first search
// that gains by it. Call Reset before any other method.
type Index struct {
	boxes Boxes
	// all is the numbers 0, 1, 2 and so on, for the searches that look at every box.
	all []int
	// sorted is set once the fields below describe the boxes.
	sorted bool
	// squares has the boxes that reach into each square, and used names the squares that have any.
	squares [][]int
	used    []int
	large   []int
	// spans has the squares that each box was last listed in.
	spans []span
}

// span is a block of squares. The right column and the bottom row are not part of it.
type span struct{ left, top, right, bottom Px }

func spanOf(box Box) span {
	last := box.Last()
	return span{box.Corner.X >> squareBits, box.Corner.Y >> squareBits, last.X>>squareBits + 1, last.Y>>squareBits + 1}
}

func (s span) isLarge() bool { return (s.right-s.left)*(s.bottom-s.top) > mostSquares }

func squareAt(x, y Px) int { return int(y&(squaresAcross-1)*squaresAcross + x&(squaresAcross-1)) }

// Reset starts again with a list. Until the next Reset the list must keep its length, and Moved must be told of each
// box that changes.
func (ix *Index) Reset(boxes Boxes) {
	ix.boxes = boxes
	ix.sorted = false
}

// Moved notes that a box may have moved or grown. The box stays a candidate at its old place too.
func (ix *Index) Moved(i int) {
	if !ix.sorted {
		return
	}
	s := spanOf(ix.boxes.Box(i))
	if s == ix.spans[i] {
		return
	}
	ix.spans[i] = s
	if s.isLarge() {
		ix.large = append(ix.large, i)
		return
	}
	for y := s.top; y < s.bottom; y++ {
		for x := s.left; x < s.right; x++ {
			square := squareAt(x, y)
			if len(ix.squares[square]) == 0 {
				ix.used = append(ix.used, square)
			}
			ix.squares[square] = append(ix.squares[square], i)
		}
	}
}

func (ix *Index) sort(count int) {
	if ix.squares == nil {
		ix.squares = make([][]int, squaresAcross*squaresAcross)
	}
	for _, square := range ix.used {
		ix.squares[square] = ix.squares[square][:0]
	}
	ix.used = ix.used[:0]
	ix.large = ix.large[:0]
	ix.spans = append(ix.spans[:0], make([]span, count)...)
	ix.sorted = true
	for i := range count {
		ix.Moved(i)
	}
}

// Candidates yields lists that between them have the number of every box that overlaps a box. They may also have
// other numbers, and a number more than once. Their lengths are a measure of the work that the search takes.
func (ix *Index) Candidates(box Box) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		s := spanOf(box)
		count := ix.boxes.Len()
		if count < fewBoxes || s.isLarge() {
			for len(ix.all) < count {
				ix.all = append(ix.all, len(ix.all))
			}
			yield(ix.all[:count])
			return
		}
		if !ix.sorted {
			ix.sort(count)
		}
		for y := s.top; y < s.bottom; y++ {
			for x := s.left; x < s.right; x++ {
				if !yield(ix.squares[squareAt(x, y)]) {
					return
				}
			}
		}
		yield(ix.large)
	}
}

// AppendOverlapping appends the numbers of the boxes that overlap a box, each once and in rising order.
func (ix *Index) AppendOverlapping(found []int, box Box) []int {
	start := len(found)
	for candidates := range ix.Candidates(box) {
		for _, i := range candidates {
			if ix.boxes.Box(i).Overlaps(box) {
				found = append(found, i)
			}
		}
	}
	if len(found)-start < 2 {
		return found
	}
	slices.Sort(found[start:])
	return found[:start+len(slices.Compact(found[start:]))]
}
