package gani

import (
	"image"
	"image/color"
	"testing"
)

func TestColourNamed(t *testing.T) {
	for name, want := range map[string]uint8{
		"white": 0, "orange": 2, "DarkRed": 5, "cynober": 13, "lightgray": 16, "grey": 17, "transparent": 19,
	} {
		if got, ok := ColourNamed(name); !ok || got != want {
			t.Errorf("%s: got %d, %v, want %d", name, got, ok, want)
		}
	}
	if _, ok := ColourNamed("mauve"); ok {
		t.Error("mauve has a number")
	}
}

func TestRecolour(t *testing.T) {
	cases := []struct{ from, to color.NRGBA }{
		{rgb(0xFFAD6B), rgb(0x8C5A35)},
		{rgb(0xFFFFFF), rgb(0x3FA34D)},
		{rgb(0xFF0000), color.NRGBA{}},
		{rgb(0xCE1829), rgb(0xD8433B)}, // This colour's number is unknown, so it gets the default.
		{rgb(0x0000FF), rgb(0xF7D451)},
		{rgb(0xFFFFFE), rgb(0xFFFFFE)},
		{color.NRGBA{}, color.NRGBA{}},
	}
	body := image.NewPaletted(image.Rect(5, 9, 5+len(cases), 10), nil)
	for i, c := range cases {
		body.Palette = append(body.Palette, c.from)
		body.Pix[i] = uint8(i)
	}
	recoloured := Recolour(body, Colours{12, 7, 19, 200, 1})
	for i, c := range cases {
		if got := recoloured.NRGBAAt(5+i, 9); got != c.to {
			t.Errorf("%v became %v, want %v", c.from, got, c.to)
		}
	}
}
