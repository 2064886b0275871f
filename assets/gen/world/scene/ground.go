package scene

import (
	"lintel/assets/gen/world/art"
	"lintel/assets/gen/world/pixel"
	"lintel/internal/level"
)

// Ground gives the shape of each material that a scene has.
type Ground [art.Materials]Shape

// corners is a shape sampled at a tile's corners: top left, top right, bottom left, bottom right. Each is one of
// a few values, positive inside, so that a few tiles can draw any outline.
type corners [4]int8

// The values of a corner: firm is well away from the outline, and slight is close to it.
const firm, slight = 3, 1

func inside() corners { return corners{firm, firm, firm, firm} }

func outside() corners { return corners{-firm, -firm, -firm, -firm} }

// cornersOf samples a shape. A smooth outline takes about five times as many different tiles.
func cornersOf(shape Shape, x, y int, smooth bool) corners {
	var c corners
	in := 0
	for i := range c {
		depth := shape(x+i%2, y+i/2)
		c[i] = firm
		if smooth && pixel.Abs(depth) < art.Tile/3 {
			c[i] = slight
		}
		if depth > 0 {
			in++
		} else {
			c[i] = -c[i]
		}
	}
	switch in {
	case 0:
		return outside()
	case len(c):
		return inside()
	}
	return c.simplified()
}

// simplified returns the corners with each one made firm if the outline does not pass next to it. That leaves fewer
// distinct tiles.
func (c corners) simplified() corners {
	for i, value := range c {
		if value*c[i^1] > 0 && value*c[i^2] > 0 {
			c[i] = max(min(value*firm, firm), -firm)
		}
	}
	return c
}

func (c corners) mostlyInside() bool { return c[0]+c[1]+c[2]+c[3] >= 0 }

// spot returns where a pixel of the tile lies relative to the outline.
func (c corners) spot(x, y int) art.Spot {
	const span = 2 * art.Tile
	u := 2*x + 1
	v := 2*y + 1
	top := int(c[0])*(span-u) + int(c[1])*u
	bottom := int(c[2])*(span-u) + int(c[3])*u
	left := int(c[0])*(span-v) + int(c[2])*v
	right := int(c[1])*(span-v) + int(c[3])*v
	slope := max(pixel.Hypot(right-left, bottom-top), 1)
	// Adding far keeps the number positive, so that the division does not round towards the outline.
	const far = 10000
	depth := (top*(span-v)+bottom*v+far*2*slope)/(2*slope) - far
	return art.Spot{X: x, Y: y, Depth: depth, Lee: 2*(bottom-top)+right-left > 0}
}

// recipe is all that decides how a tile of ground looks.
type recipe [art.Materials]corners

func (g *Ground) recipeAt(x, y int) recipe {
	var r recipe
	for m := range art.Materials {
		r[m] = outside()
	}
	for m := art.Materials - 1; m >= 0; m-- {
		if g[m] != nil {
			r[m] = cornersOf(g[m], x, y, m.Smooth())
		}
		// In a cave, the floor shows through the gloom and the shallows.
		if r[m] == inside() && g[art.CaveFloor] == nil {
			break
		}
	}
	return r
}

// draw draws a tile of ground.
func (r recipe) draw() cell {
	var c cell
	for m := range art.Materials {
		if r[m] == outside() {
			continue
		}
		for i := range c.pixels {
			spot := r[m].spot(i%art.Tile, i/art.Tile)
			spot.Under = c.pixels[i]
			c.pixels[i] = m.Colour(spot)
		}
		c.material = m
		c.plain = r[m] == inside()
		if c.plain || c.kind == level.ShallowWater && r[m].mostlyInside() {
			c.kind = m.Type()
		}
	}
	return c
}

// Everywhere is a Shape that covers a whole scene, for its lowest material.
func Everywhere(_, _ int) int { return 1 << 16 }

// cached returns the same shape, with its values at all the corners of a scene worked out in advance.
func (s Shape) cached(cols, rows int) Shape {
	depths := make([]int, (cols+1)*(rows+1))
	for i := range depths {
		depths[i] = s(i%(cols+1), i/(cols+1))
	}
	return func(x, y int) int { return depths[y*(cols+1)+x] }
}
