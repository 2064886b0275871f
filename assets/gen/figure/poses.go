package figure

import (
	"image"
	"slices"

	"lintel/internal/base/geom"
)

// pose is one cell of the body sheet. A body that faces right is described facing left, and mirrored.
type pose struct {
	dir  geom.Dir
	rect image.Rectangle
	// at and head are where the body's cell and the head's cell are drawn, from the figure's position. They stay within a
	// few pixels of where the stock ganis put them.
	at, head image.Point
	// lean moves the torso within the cell.
	lean image.Point
	// hands and feet are points within the cell: left then right, or near then far. A hand at 0, 0 is not drawn.
	hands, feet      pair
	seated, armsOnly bool
}

type pair [2]image.Point

func two(x0, y0, x1, y1 int) pair { return pair{pt(x0, y0), pt(x1, y1)} }

// abreast returns a point and its reflection across the middle of the cell.
func abreast(x, y int) pair { return two(x, y, cell-x, y) }

// stance is a pose for each direction.
type stance [4]pose

// onRow returns the stance whose cells are a row of the sheet. The side view serves for both left and right.
func onRow(row int, up, side, down pose) stance {
	s := stance{up, side, down, side}
	for _, dir := range geom.Dirs() {
		s[dir].dir = dir
		s[dir].rect = box(int(dir)*cell, row*cell, cell, cell)
	}
	s[geom.Right].at.X = flipX(side.at.X, cell)
	s[geom.Right].head.X = flipX(side.head.X, cell)
	return s
}

// flipX returns the x of something of the given width once the whole figure is mirrored.
func flipX(x, width int) int {
	const figureWidth = 48
	return figureWidth - width - x
}

// facing returns a pose seen from the front or the back, with the head and the torso lowered by sink.
func facing(sink int, hands, feet pair) pose {
	return pose{at: pt(8, 16), head: pt(8, 2+sink), lean: pt(0, sink), hands: hands, feet: feet}
}

// profile returns a pose seen from the side.
func profile(lean image.Point, hands, feet pair) pose {
	return pose{at: pt(12, 16), head: pt(12, 2).Add(lean), lean: lean, hands: hands, feet: feet}
}

// drawnAt returns the pose with its cell drawn at x, y. The body shifts within the cell, so it stays where it was on
// the screen.
func (p pose) drawnAt(x, y int) pose {
	shift := p.at.Sub(pt(x, y))
	p.at = pt(x, y)
	p.lean = p.lean.Add(shift)
	for i := range p.hands {
		if p.hands[i] != (image.Point{}) {
			p.hands[i] = p.hands[i].Add(shift)
		}
		p.feet[i] = p.feet[i].Add(shift)
	}
	return p
}

func (p pose) withHead(x, y int) pose {
	p.head = pt(x, y)
	return p
}

func planted() pair { return abreast(13, 25) }

func allPoses() []stance {
	return slices.Concat(
		[]stance{standing(), gripping(), hauling(), lifting(), raisedArms(), reeling()},
		walking(), swinging(), pushing(), carrying())
}

func standing() stance {
	front := facing(0, abreast(6, 20), planted())
	return onRow(0, front, profile(pt(0, 0), two(13, 21, 0, 0), two(14, 25, 11, 25)), front)
}

// walking returns the steps of a walk: from one full stride, through the feet passing, to the other full stride.
func walking() []stance {
	front := [...]pose{
		facing(-1, two(6, 16, 24, 21), two(13, 26, 19, 21)),
		facing(0, two(6, 18, 25, 21), two(13, 26, 19, 23)),
		facing(1, abreast(6, 21), planted()),
		facing(0, two(7, 21, 26, 18), two(13, 23, 19, 26)),
		facing(-1, two(8, 21, 26, 16), two(13, 21, 19, 26)),
	}
	side := [...]pose{
		profile(pt(0, -1), two(19, 18, 4, 17), two(7, 23, 20, 23)).drawnAt(10, 16),
		profile(pt(0, 0), two(17, 20, 5, 19), two(9, 25, 17, 24)).drawnAt(12, 14),
		profile(pt(0, 1), two(13, 22, 0, 0), two(12, 25, 14, 24)).drawnAt(12, 18),
		profile(pt(0, 0), two(9, 20, 18, 19), two(17, 24, 9, 25)),
		profile(pt(0, -1), two(6, 18, 20, 17), two(20, 23, 7, 23)).drawnAt(10, 16),
	}
	upY := [...]int{15, 16, 17, 16, 17}
	downY := [...]int{14, 16, 16, 16, 20}
	var steps []stance
	for i := range front {
		steps = append(steps, onRow(1+i, front[i].drawnAt(8, upY[i]), side[i], front[i].drawnAt(8, downY[i])))
	}
	return steps
}

// swinging returns the poses of a sword's swing. As on the stock sheet, only facing up has a fourth pose.
func swinging() []stance {
	last := onRow(9, facing(0, two(3, 9, 26, 20), two(12, 25, 20, 24)), pose{}, pose{})
	return []stance{
		onRow(6,
			facing(-1, two(6, 19, 29, 10), two(12, 25, 20, 24)),
			profile(pt(-1, 2), two(5, 14, 19, 20), two(17, 25, 8, 25)).withHead(10, 4),
			facing(2, two(12, 18, 27, 20), two(12, 24, 20, 25))),
		onRow(7,
			facing(-4, two(5, 15, 22, 3), two(12, 21, 20, 25)),
			profile(pt(-4, 3), two(3, 18, 18, 18), two(19, 25, 6, 25)).withHead(5, 6),
			facing(4, two(5, 20, 23, 27), two(12, 26, 20, 24))),
		onRow(8,
			facing(-7, two(5, 13, 16, 3), two(12, 18, 20, 24)),
			profile(pt(-1, 2), two(4, 23, 19, 19), two(18, 25, 8, 25)).withHead(10, 4),
			facing(1, two(5, 19, 29, 20), two(12, 25, 20, 25))),
		{geom.Up: last[geom.Up]},
	}
}

func pushing() []stance {
	shove := func(row, sink int, feet, sideFeet pair) stance {
		return onRow(row,
			facing(sink, abreast(3, 8+sink), feet),
			profile(pt(-1, sink), two(0, 16+sink, 0, 13+sink), sideFeet).drawnAt(8, 16).withHead(9, 2+sink),
			facing(2+sink, abreast(9, 24+sink), feet))
	}
	return []stance{
		shove(10, -1, planted(), two(17, 25, 11, 25)),
		shove(11, 0, two(12, 26, 20, 23), two(20, 25, 10, 24)),
		shove(12, 1, two(12, 23, 20, 26), two(12, 25, 20, 25)),
	}
}

// gripping returns the stance of grabbing. It reuses the first stance of pushing, except when facing up.
func gripping() stance {
	s := pushing()[0]
	s[geom.Up] = onRow(13, facing(0, abreast(5, 8), planted()), pose{}, pose{})[geom.Up]
	return s
}

func hauling() stance {
	s := onRow(13, pose{},
		profile(pt(3, 1), two(1, 18, 1, 15), two(9, 25, 4, 25)).drawnAt(8, 16),
		facing(1, abreast(12, 26), abreast(9, 24)))
	s[geom.Up] = facing(0, abreast(4, -6), abreast(10, 22)).drawnAt(8, 0).withHead(8, 0)
	s[geom.Up].rect = haulingUpRect()
	return s
}

// lifting returns a crouch. Its pose for facing up is also used for sitting.
func lifting() stance {
	return onRow(14,
		facing(3, abreast(5, 21), abreast(11, 24)),
		profile(pt(-1, 3), two(3, 24, 1, 22), two(15, 25, 8, 25)).drawnAt(8, 16),
		facing(3, abreast(11, 26), abreast(9, 25)))
}

// raisedArms returns the arms that hold a load. They are drawn over the head, at the head's position.
func raisedArms() stance {
	front := pose{lean: pt(0, 14), hands: abreast(3, 14), armsOnly: true}
	return onRow(15, front, pose{lean: pt(1, 14), hands: two(15, 15, 0, 0), armsOnly: true}, front)
}

// carrying returns the stances of a body without arms: standing, two steps with one foot, then two with the other. The
// sheet has side views only for the first three, so the last two steps repeat the two before.
func carrying() []stance {
	step := func(row, sink int, feet pair, side pose) stance {
		front := facing(sink, pair{}, feet)
		return onRow(row, front, side, front)
	}
	steps := []stance{
		step(16, -1, planted(), profile(pt(0, -1), pair{}, two(14, 25, 11, 25)).drawnAt(10, 16)),
		step(17, 0, two(13, 26, 19, 23), profile(pt(0, 0), pair{}, two(9, 25, 17, 24)).drawnAt(10, 14)),
		step(18, 1, two(13, 26, 19, 22), profile(pt(0, 1), pair{}, two(7, 25, 19, 24)).drawnAt(10, 14)),
		step(19, 0, two(13, 23, 19, 26), pose{}),
		step(20, 1, two(13, 22, 19, 26), pose{}),
	}
	for i := 3; i < len(steps); i++ {
		steps[i][geom.Left] = steps[i-2][geom.Left]
		steps[i][geom.Right] = steps[i-2][geom.Right]
	}
	return steps
}

// reeling returns the stance with the legs out in front, for being hurt and for sitting. It uses the cells of the sheet
// that carrying leaves free.
func reeling() stance {
	up := pose{
		at:    pt(8, 14),
		head:  pt(8, 0),
		hands: abreast(3, 16),
		feet:  abreast(10, 22),
	}
	side := pose{
		at:    pt(8, 14),
		head:  pt(14, 0),
		lean:  pt(7, 0),
		hands: two(17, 20, 0, 0),
		feet:  two(11, 22, 10, 20),
	}
	down := pose{
		at:     pt(8, 14),
		head:   pt(8, -1),
		lean:   pt(0, -1),
		hands:  abreast(5, 19),
		feet:   abreast(12, 22),
		seated: true,
	}
	s := onRow(20, up, side, down)
	s[geom.Up].rect = box(cell, 19*cell, cell, cell)
	s[geom.Down].rect = box(3*cell, 19*cell, cell, cell)
	return s
}

// sprawled returns the pose that is turned on its side to make the fallen body.
func sprawled() pose {
	p := facing(0, abreast(3, 18), abreast(11, 25))
	p.dir = geom.Down
	p.rect = box(0, 0, cell, cell)
	return p
}
