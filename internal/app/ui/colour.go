package ui

import "image/color"

// Colour is an opaque colour, written as 0xRRGGBB.
type Colour uint32

// The colours of the interface.
const (
	Black      Colour = 0x000000
	White      Colour = 0xFFFFFF
	Night      Colour = 0x101018
	Background Colour = 0x1B1C28
	Raised     Colour = 0x2B2D40
	Border     Colour = 0x474A66
	Ink        Colour = 0xF2F0E8
	Faint      Colour = 0xA5A8BF
	Accent     Colour = 0xF5C86B
	Good       Colour = 0x8FDC8A
	Trouble    Colour = 0xFF8F85
	Info       Colour = 0x82D2F5
)

// NRGBA returns the colour, fully opaque.
func (c Colour) NRGBA() color.NRGBA { return c.Alpha(0xFF) }

// Alpha returns the colour with the given opacity.
func (c Colour) Alpha(alpha uint8) color.NRGBA {
	return color.NRGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), alpha}
}
