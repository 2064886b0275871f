package actors

import (
	"image"
	"iter"

	"lintel/internal/base/geom"
)

const (
	// crowdSize is the number of NPCs from which sorting them into squares is quicker than looking at each.
	crowdSize = 32
	// The squares are 4 tiles a side, and repeat after two levels.
	squareBits    = 6
	squaresAcross = 32
	// mostSquares is how many one NPC may be listed in. A larger one is looked at wherever a script asks.
	mostSquares = 16
)

// crowd knows roughly where the NPCs are, so that a thousand can each ask what is in their way. It is made anew on
// each tick that needs it. One that moves is listed again, and so a list may name some that have gone.
type crowd struct {
	made    bool
	squares [squaresAcross * squaresAcross][]*actor
	large   []*actor
}

// squaresOf is the range of squares that a box touches.
func squaresOf(box geom.Box) image.Rectangle {
	square := func(p geom.MapPoint) image.Point { return image.Pt(int(p.X>>squareBits), int(p.Y>>squareBits)) }
	return image.Rectangle{square(box.Corner), square(box.Last()).Add(image.Pt(1, 1))}
}

func (c *crowd) square(x, y int) *[]*actor {
	return &c.squares[y&(squaresAcross-1)*squaresAcross+x&(squaresAcross-1)]
}

func (c *crowd) make(npcs []*actor) {
	for i := range c.squares {
		c.squares[i] = c.squares[i][:0]
	}
	c.large = c.large[:0]
	c.made = true
	for _, a := range npcs {
		a.squares = image.Rectangle{}
		c.note(a)
	}
}

// note is for an NPC that may have moved or grown.
func (c *crowd) note(a *actor) {
	if !c.made || a.npc.IsWeapon {
		return
	}
	squares := squaresOf(a.npc.Box())
	if squares == a.squares {
		return
	}
	a.squares = squares
	if squares.Dx()*squares.Dy() > mostSquares {
		c.large = append(c.large, a)
		return
	}
	for y := squares.Min.Y; y < squares.Max.Y; y++ {
		for x := squares.Min.X; x < squares.Max.X; x++ {
			*c.square(x, y) = append(*c.square(x, y), a)
		}
	}
}

// npcsNear yields lists that have every NPC within a box, and perhaps others.
func (r *Runner) npcsNear(box geom.Box) iter.Seq[[]*actor] {
	return func(yield func([]*actor) bool) {
		squares := squaresOf(box)
		if len(r.npcs()) < crowdSize || squares.Dx()*squares.Dy() > mostSquares {
			yield(r.npcs())
			return
		}
		if !r.crowd.made {
			r.crowd.make(r.npcs())
		}
		for y := squares.Min.Y; y < squares.Max.Y; y++ {
			for x := squares.Min.X; x < squares.Max.X; x++ {
				if !yield(*r.crowd.square(x, y)) {
					return
				}
			}
		}
		yield(r.crowd.large)
	}
}
