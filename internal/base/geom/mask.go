package geom

import "image"

// MaxMaskSide is the most pixels on a side of an image that gets a mask. That is a whole level.
const MaxMaskSide = int(LevelSize)

// Mask tells which pixels of an image are opaque. In the zero Mask they all are.
type Mask struct {
	// Bits has a bit for each pixel, lowest first, in rows of RowBytes.
	Bits     []byte
	RowBytes int
}

// MaskOf returns an image's mask. That is the zero Mask if the image has no holes, or is too large.
func MaskOf(picture *image.NRGBA) Mask {
	size := picture.Rect.Size()
	if max(size.X, size.Y) > MaxMaskSide || picture.Opaque() {
		return Mask{}
	}
	m := Mask{RowBytes: (size.X + 7) / 8}
	m.Bits = make([]byte, m.RowBytes*size.Y)
	for y := range size.Y {
		row := picture.Pix[y*picture.Stride:]
		for x := range size.X {
			if alpha := row[4*x+3]; alpha != 0 {
				m.Bits[y*m.RowBytes+x/8] |= 1 << (x % 8)
			}
		}
	}
	return m
}

// Meets reports whether any pixel of a rectangle is opaque.
func (m Mask) Meets(r image.Rectangle) bool {
	if m.RowBytes <= 0 {
		return true
	}
	r = r.Intersect(image.Rect(0, 0, 8*m.RowBytes, len(m.Bits)/m.RowBytes))
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x += 8 - x%8 {
			wanted := byte(1<<min(r.Max.X-x, 8) - 1)
			if m.Bits[y*m.RowBytes+x/8]>>(x%8)&wanted != 0 {
				return true
			}
		}
	}
	return false
}
