package gani

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
)

// CutBody returns a part of a body sheet without its background. Many sheets are saved on an opaque colour, so the
// colour of the top-left pixel is made transparent, unless it is one of the key colours.
func CutBody(sheet *image.NRGBA, part image.Rectangle) image.Image {
	background := sheet.NRGBAAt(sheet.Rect.Min.X, sheet.Rect.Min.Y)
	keys := KeyColours()
	if background.A != 0xFF || slices.Contains(keys[:], background) {
		return sheet.SubImage(part)
	}
	cut := image.NewNRGBA(part)
	draw.Draw(cut, part, sheet, part.Min, draw.Src)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if cut.NRGBAAt(x, y) == background {
				cut.SetNRGBA(x, y, color.NRGBA{})
			}
		}
	}
	return cut
}
