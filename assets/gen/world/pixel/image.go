package pixel

import (
	"image"
	"strings"

	"lintel/assets/gen/paint"
)

// Image is a picture. Drawing beyond its edges does nothing.
type Image struct {
	W, H int
	Pix  []Colour
}

// Shader gives the colour of each pixel of a shape.
type Shader func(x, y int) Colour

// New returns a clear picture.
func New(w, h int) *Image { return &Image{w, h, make([]Colour, w*h)} }

// Parse reads a picture with one character for each pixel, and rows separated by white space.
// The characters 0 to 6 are steps of the first ramp, a to g of the second and A to G of the third.
// A tilde is a shadow and a dot is clear.
func Parse(text string, ramps ...Colour) *Image {
	rows := strings.Fields(text)
	img := New(len(rows[0]), len(rows))
	for y, row := range rows {
		for x, symbol := range row {
			if i := strings.IndexRune("0123456 abcdefg ABCDEFG", symbol); i >= 0 {
				img.Set(x, y, ramps[i/rampStride].Lit(i%rampStride))
			} else if symbol == '~' {
				img.Set(x, y, Shadow)
			}
		}
	}
	return img
}

func (m *Image) has(x, y int) bool { return uint(x) < uint(m.W) && uint(y) < uint(m.H) }

// At returns the colour of a pixel.
func (m *Image) At(x, y int) Colour {
	if !m.has(x, y) {
		return Clear
	}
	return m.Pix[y*m.W+x]
}

// Set draws one pixel.
func (m *Image) Set(x, y int, c Colour) {
	if c == Clear || !m.has(x, y) {
		return
	}
	p := &m.Pix[y*m.W+x]
	if c == Shadow && p.Opaque() {
		c = p.Lit(-1)
	}
	*p = c
}

// Shade fills a rectangle from a shader, whose origin is the rectangle's corner.
func (m *Image) Shade(x, y, w, h int, shader Shader) {
	for j := range h {
		for i := range w {
			m.Set(x+i, y+j, shader(i, j))
		}
	}
}

// Rect fills a rectangle.
func (m *Image) Rect(x, y, w, h int, c Colour) {
	m.Shade(x, y, w, h, func(_, _ int) Colour { return c })
}

// Bevel fills a rectangle that is lit from the top left.
func (m *Image) Bevel(x, y, w, h int, c Colour) {
	m.Rect(x, y, w, h, c.Lit(-1))
	m.Rect(x, y, w-1, h-1, c.Lit(1))
	m.Rect(x+1, y+1, w-2, h-2, c)
}

// Block draws a Bevel with a dark line round it.
func (m *Image) Block(x, y, w, h int, c Colour) {
	m.Rect(x, y, w, h, c.Ramp())
	m.Bevel(x+1, y+1, w-2, h-2, c)
}

// Ellipse fills the ellipse within a rectangle. The shader's coordinates run from -100 to 100.
func (m *Image) Ellipse(x, y, w, h int, shader Shader) {
	m.Shade(x, y, w, h, func(i, j int) Colour {
		u := (2*i + 1 - w) * 100 / w
		v := (2*j + 1 - h) * 100 / h
		if u*u+v*v > 100*100 {
			return Clear
		}
		return shader(u, v)
	})
}

// Oval fills the ellipse within a rectangle with one colour.
func (m *Image) Oval(x, y, w, h int, c Colour) {
	m.Ellipse(x, y, w, h, func(_, _ int) Colour { return c })
}

// Ball draws an Oval that is lit as a solid.
func (m *Image) Ball(x, y, w, h int, c Colour) {
	m.Ellipse(x, y, w, h, func(u, v int) Colour { return c.Lit(2 - (Hypot(u+35, v+45)+15)/40) })
}

// Line draws a line with a square pen.
func (m *Image) Line(x0, y0, x1, y1, pen int, c Colour) {
	steps := max(Abs(x1-x0), Abs(y1-y0), 1)
	for i := range steps + 1 {
		m.Rect(x0+(x1-x0)*i/steps, y0+(y1-y0)*i/steps, pen, pen, c)
	}
}

// Over draws src with its top-left corner at x, y.
func (m *Image) Over(x, y int, src *Image) { m.Shade(x, y, src.W, src.H, src.At) }

// Outline surrounds everything opaque with the darkest step of its own ramp.
func (m *Image) Outline() *Image {
	line := New(m.W, m.H)
	line.Shade(0, 0, m.W, m.H, func(x, y int) Colour {
		if m.At(x, y).Opaque() {
			return Clear
		}
		return max(m.At(x-1, y), m.At(x+1, y), m.At(x, y-1), m.At(x, y+1)).Ramp()
	})
	m.Over(0, 0, line)
	return m
}

// Cast adds the shadow of everything opaque, moved by dx, dy.
func (m *Image) Cast(dx, dy int) *Image {
	m.Shade(0, 0, m.W, m.H, func(x, y int) Colour {
		if m.At(x, y) == Clear && m.At(x-dx, y-dy).Opaque() {
			return Shadow
		}
		return Clear
	})
	return m
}

// PNG encodes the picture. Shadows come out clear.
func (m *Image) PNG() []byte {
	out := image.NewPaletted(image.Rect(0, 0, m.W, m.H), palette())
	for i, c := range m.Pix {
		out.Pix[i] = uint8(c)
	}
	return paint.PNG(out)
}
