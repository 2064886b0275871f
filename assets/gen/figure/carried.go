package figure

import (
	"bytes"
	"image"
	"image/color"
	"image/png"

	"lintel/assets/gen/paint"
	"lintel/assets/gen/world/art"
	"lintel/assets/gen/world/pixel"
)

// carriedSheet draws a bush, a sign, a vase, two stones, three bombs, and the shadow of any of them.
func carriedSheet() *image.NRGBA {
	ground := paint.New(cell, cell)
	stamp(ground, pt(16, 16), patch(color.NRGBA{0x14, 0x18, 0x2C, 0x28}, 28, 14))
	stamp(ground, pt(16, 16), patch(color.NRGBA{0x14, 0x18, 0x2C, 0x38}, 22, 10))
	return strip(
		withoutShadow(art.Bush(pixel.Clear)), withoutShadow(art.Signpost()), vase(),
		withoutShadow(art.Boulder(pixel.Stone)), withoutShadow(art.Boulder(pixel.Gloom)),
		bomb(iron()), bomb(red()), joltBomb(), ground)
}

// withoutShadow converts one of the demo world's objects to a picture, leaving out its shadow.
func withoutShadow(object art.Sprite) *image.NRGBA {
	picture, err := png.Decode(bytes.NewReader(object.PNG()))
	if err != nil {
		panic(err) // The picture was encoded a moment ago, so this cannot happen.
	}
	return render(cell, cell, func(x, y int) color.NRGBA {
		if !object.At(x, y).Opaque() {
			return color.NRGBA{}
		}
		r, g, b, _ := picture.At(x, y).RGBA()
		return color.NRGBA{uint8(r >> 8), uint8(g >> 8), uint8(b >> 8), 0xFF}
	})
}

func vase() *image.NRGBA {
	clay := ramp(0xF5BE8C, 0xD9824E, 0xAD5A3A, 0x7A3B30)
	m := model{paint.New(cell, cell)}
	m.part(4, 8, oval(clay, 24, 22))
	m.mark(5, 18, cream(), `
		aa..................AA
		.aaaa............AAAA.
		...aaaaaaaaaaaAAAAA...
		.......aaaaaAAA.......`)
	m.part(8, 3, oval(clay, 16, 9))
	paint.Over(m, 11, 5, patch(mane()['d'], 10, 4))
	return m.NRGBA
}

// bombSheet draws each power of bomb twice: as it lies, and as it blinks.
func bombSheet() *image.NRGBA {
	var cells []*image.NRGBA
	for _, b := range []*image.NRGBA{bomb(iron()), bomb(red()), joltBomb()} {
		m := model{paint.New(cell, cell)}
		m.castShadow(6, 22, 22, 9)
		paint.Over(m, 0, 0, b)
		cells = append(cells, m.NRGBA, flashed(m.NRGBA))
	}
	return strip(cells...)
}
