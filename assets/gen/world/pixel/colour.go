// Package pixel draws indexed pictures in the demo world's palette. All of its arithmetic is in
// whole numbers, so that every machine draws the same pixels.
package pixel

import (
	"image/color"

	"lintel/assets/gen/paint"
)

// Colour is one step of a ramp. A ramp's name is its darkest step, so Wood+4 is a light wood.
type Colour uint8

const (
	rampStride = 8
	lightest   = 6
)

// The colours that belong to no ramp.
const (
	// Clear leaves what lies beneath.
	Clear Colour = iota
	// Shadow darkens what lies beneath by one step.
	Shadow
)

// The ramps, each of seven steps from a cool dark to a warm light.
const (
	Grass Colour = rampStride * (iota + 1)
	Moss
	Leaf
	Pine
	Rose
	Gold
	Dirt
	Sand
	Sea
	Lagoon
	Stone
	Rock
	Wood
	Red
	Blue
	Cream
	Gloom
	Glow
)

// Opaque reports whether c hides what lies beneath.
func (c Colour) Opaque() bool { return c >= rampStride }

// Ramp returns the darkest step of c's ramp.
func (c Colour) Ramp() Colour { return c - c%rampStride }

// Lit returns c moved along its ramp: lighter for positive steps, darker for negative ones.
func (c Colour) Lit(steps int) Colour {
	if !c.Opaque() {
		return c
	}
	return c.Ramp() + Colour(min(max(int(c%rampStride)+steps, 0), lightest))
}

func palette() color.Palette {
	ramps := [...][lightest + 1]uint32{
		Grass / rampStride:  {0x1b3a34, 0x265238, 0x356e3e, 0x4a8c46, 0x66aa4e, 0x80be58, 0xa6d56c},
		Moss / rampStride:   {0x18332f, 0x224a36, 0x2f633b, 0x407e43, 0x589c4a, 0x70b052, 0x92c862},
		Leaf / rampStride:   {0x10262b, 0x173d36, 0x1f573c, 0x2d7543, 0x46964a, 0x76ba52, 0xb4de6e},
		Pine / rampStride:   {0x0d1f2a, 0x12333a, 0x184a44, 0x22634d, 0x347f58, 0x559e64, 0x8cc47c},
		Rose / rampStride:   {0x3d1f3f, 0x6e2f58, 0xa2476f, 0xd06c8c, 0xec98aa, 0xf9c2c6, 0xfff0e8},
		Gold / rampStride:   {0x3f2418, 0x70401e, 0xa36424, 0xcf8e2e, 0xebb843, 0xf8dc70, 0xfff6bc},
		Dirt / rampStride:   {0x3a2826, 0x5e4032, 0x866040, 0xb08a58, 0xcba66e, 0xdaba82, 0xeed8a6},
		Sand / rampStride:   {0x54403a, 0x82664c, 0xab8c62, 0xd2b67e, 0xe8d29a, 0xf4e4b4, 0xfff6d8},
		Sea / rampStride:    {0x142850, 0x1a3f78, 0x2668ac, 0x2c7cbe, 0x3c98ce, 0x7ccce6, 0xd8f6f8},
		Lagoon / rampStride: {0x1a4060, 0x226484, 0x2e88a6, 0x44aecc, 0x5cc4d4, 0x98e2de, 0xf0fcf4},
		Stone / rampStride:  {0x23222f, 0x43414f, 0x63626e, 0x86858c, 0xa8a6a6, 0xc6c3ba, 0xe8e6da},
		Rock / rampStride:   {0x261a22, 0x45302f, 0x664637, 0x886044, 0xa87e56, 0xc59f70, 0xe0c494},
		Wood / rampStride:   {0x2a181a, 0x4a2a22, 0x6e402a, 0x935c34, 0xb57c44, 0xd3a05e, 0xecc888},
		Red / rampStride:    {0x35141f, 0x621f2a, 0x8f2f30, 0xba4838, 0xd96a44, 0xee9460, 0xfbc490},
		Blue / rampStride:   {0x181c38, 0x252f5c, 0x324884, 0x4466a8, 0x5f8ac6, 0x88b0dc, 0xc0dcf0},
		Cream / rampStride:  {0x40323a, 0x6e5a58, 0x9c8878, 0xc4b298, 0xe2d4b6, 0xf2e8d0, 0xfffcf0},
		Gloom / rampStride:  {0x0c0a14, 0x1a1628, 0x2a2440, 0x3c3556, 0x524a6e, 0x6e668a, 0x9690ac},
		Glow / rampStride:   {0x1a1c50, 0x2a3a8c, 0x2c68c0, 0x30a4dc, 0x58dce8, 0xa8f8f0, 0xffffff},
	}
	colors := make(color.Palette, len(ramps)*rampStride)
	for i := range colors {
		colors[i] = color.NRGBA{}
		if c := Colour(i); c.Opaque() {
			colors[i] = paint.RGB(ramps[c/rampStride][min(c%rampStride, lightest)])
		}
	}
	return colors
}
