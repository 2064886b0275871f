package art

import (
	"image"
	"slices"

	"lintel/assets/gen/world/pixel"
	"lintel/internal/level"
)

// Material is a kind of ground. Where two lie together, the later one in this list is on top.
type Material int

// The materials.
const (
	Lawn Material = iota
	Meadow
	CaveFloor
	CaveGloom
	Path
	Beach
	Shallows
	Deep
	// Materials is how many there are.
	Materials
)

// Type returns the type of a tile that the material covers.
func (m Material) Type() level.TileType {
	switch m {
	case Shallows:
		return level.ShallowWater
	case Deep:
		return level.Water
	default:
		return level.Floor
	}
}

// Smooth reports whether the material's outline shows enough to be worth the tiles of a smooth curve.
func (m Material) Smooth() bool { return m == Path || m == Beach || m == Shallows }

// Spot is a pixel of a tile, as one material sees it.
type Spot struct {
	X, Y int
	// Depth is how many pixels inside the material's outline the spot is, and negative outside.
	Depth int
	// Lee is set along an outline that runs above or left of the material, where a bank casts shade.
	Lee   bool
	Under pixel.Colour
}

// ripple returns the height of a wave that is one tile long, and up to a pixel either way.
func ripple(n int) int { return int("1122221111000011"[n%Tile]) - '1' }

// tufts returns an offset that roughens an outline into blades of grass.
func tufts(x, y int) int {
	return ripple(x+y) + int("01210010"[x%8]) - '1' + int("1012101122100110"[y%Tile]) - '1'
}

// Colour returns the colour that the material gives to a spot.
func (m Material) Colour(s Spot) pixel.Colour {
	switch m {
	case Lawn:
		return turf(pixel.Grass+4, s)
	case Meadow:
		return fading(turf(pixel.Moss+4, s), s)
	case CaveFloor:
		return grit(pixel.Gloom+4, s)
	case CaveGloom:
		return fading(s.Under.Lit(-1), s)
	case Path:
		return worn(grit(pixel.Dirt+4, s), s)
	case Beach:
		return worn(grit(pixel.Sand+4, s), s)
	case Shallows:
		return shallows(s)
	default:
		return deep(s)
	}
}

func turf(c pixel.Colour, s Spot) pixel.Colour {
	glints := [...]image.Point{{2, 3}, {3, 4}, {5, 3}, {5, 4}, {10, 11}, {10, 12}, {12, 12}, {13, 11}}
	if slices.Contains(glints[:], image.Pt(s.X, s.Y)) {
		return c.Lit(1)
	}
	return c
}

func grit(c pixel.Colour, s Spot) pixel.Colour {
	switch pixel.Roll(44, s.X/2, s.Y, 3) {
	case 0, 1:
		return c.Lit(1)
	case 2:
		return c.Lit(-s.X % 2)
	}
	return c
}

// fading blends c into what lies under it, along a ragged outline.
func fading(c pixel.Colour, s Spot) pixel.Colour {
	if s.Depth+tufts(s.X, s.Y)+(s.X+s.Y)%2*2 > 0 {
		return c
	}
	return s.Under
}

// worn returns a spot's colour for ground of colour c that lies a little below the grass, which hangs over its outline.
func worn(c pixel.Colour, s Spot) pixel.Colour {
	switch depth := s.Depth + tufts(s.X, s.Y); {
	case depth < -2:
		return s.Under
	case depth < 0 && s.Lee:
		return s.Under.Lit(-1)
	case depth < 0:
		return s.Under.Lit(1)
	case depth == 0:
		return s.Under.Lit(-1)
	case depth < 3 && s.Lee:
		return c.Ramp() + 3
	}
	return c
}

func shallows(s Spot) pixel.Colour {
	depth := s.Depth + (ripple(s.X)+ripple(s.Y+5))/2
	if s.Under.Ramp() == pixel.Sand {
		switch {
		case depth < -3:
			return s.Under
		case depth < 0:
			return pixel.Sand + 3
		case depth < 2:
			return pixel.Lagoon + 6
		case depth < 4 || depth == 5 && (s.X+s.Y)%8 < 5:
			return pixel.Lagoon + 5
		}
	} else if bank := bank(s, depth); bank != pixel.Clear {
		return bank
	}
	water := pixel.Lagoon + 4
	if s.Under.Ramp() == pixel.Gloom {
		water = pixel.Lagoon + 2
	}
	if (s.Y+ripple(s.X))%8 == 3 && (s.X+s.Y/8*7)%Tile < 8 {
		return water.Lit(-1)
	}
	return water
}

// bank returns a spot's colour on the bank of a pond, or Clear in open water.
func bank(s Spot, depth int) pixel.Colour {
	switch {
	case depth < -3:
		return s.Under
	case depth == -3 && s.Lee:
		return s.Under.Lit(-2)
	case depth < 1 && s.Lee:
		return earth(s.Under).Lit(-s.X % 3 / 2)
	case depth < 4 && s.Lee:
		return pixel.Lagoon.Lit(depth)
	case depth < 0:
		return s.Under.Lit(1)
	case depth == 0:
		return s.Under.Lit(-3)
	case depth == 1:
		return pixel.Lagoon + 5
	}
	return pixel.Clear
}

func deep(s Spot) pixel.Colour {
	switch depth := s.Depth + ripple(s.X) + ripple(s.Y+3) + (s.X+s.Y)%2*2; {
	case depth < -3:
		return s.Under
	case depth < 1:
		return pixel.Lagoon + 3
	case depth < 5:
		return pixel.Sea + 4
	case (s.Y+ripple(s.X+s.Y/8*8))%8 == 4 && (s.X+s.Y/8*8)%Tile < 9:
		return pixel.Sea + 2
	}
	return pixel.Sea + 3
}

// earth returns the colour of a cut through ground with the given surface.
func earth(surface pixel.Colour) pixel.Colour {
	if surface.Ramp() == pixel.Gloom {
		return pixel.Gloom + 2
	}
	return pixel.Rock + 3
}
