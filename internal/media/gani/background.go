package gani

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
)

// CutBody is a part of a body sheet without its background. Many sheets are saved on an opaque colour,
// which their top-left corner shows. A key colour there is taken to be part of the body.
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
