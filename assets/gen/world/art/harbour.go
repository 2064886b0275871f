package art

import (
	"strings"

	"lintel/assets/gen/world/pixel"
)

// Pier is a jetty that runs up and down: four tiles of deck between two rails.
func Pier(rows int) Sprite {
	img := canvas(6, rows)
	img.Rect(84, 0, 10, img.H, pixel.Shadow)
	img.Rect(7, 0, 82, img.H, pixel.Wood)
	img.Shade(8, 0, 80, img.H, func(x, y int) pixel.Color {
		if y%8 == 7 {
			return pixel.Wood + 2
		}
		return planks(pixel.Wood+4, 64, 8)(x+20, y)
	})
	for _, x := range []int{6, 82} {
		img.Rect(x+4, 0, 3, img.H, pixel.Shadow)
		img.Rect(x+3, 0, 2, img.H, pixel.Sand+4)
		for y := 0; y < img.H; y += 2 * Tile {
			img.Block(x, y+4, 8, 12, pixel.Wood+2)
			img.Block(x, y, 8, 7, pixel.Wood+5)
		}
	}
	return Sprite{Image: img, Plan: strings.Fields(strings.Repeat("#....# ", rows))}
}

// Ferry is a sailing boat of 12×4 tiles that lies across the end of a Pier, with a gangway on either side.
func Ferry() Sprite {
	img := canvas(12, 4)
	hull := func(inset, top int, shader pixel.Shader) {
		img.Shade(2+inset, top+inset, 186-3*inset, 46-2*inset, func(x, y int) pixel.Color {
			half, length := 23-inset, 186-3*inset
			bow, stern := max(x-length+62, 0), max(26-x, 0)
			if pixel.Abs(2*y+1-2*half) > 2*half-bow*bow*2*half/(62*62)-stern*stern/36 {
				return pixel.Clear
			}
			return shader(x, y)
		})
	}
	tint := func(c pixel.Color) pixel.Shader { return func(_, _ int) pixel.Color { return c } }
	hull(0, 18, tint(pixel.Lagoon+6))
	for i, c := range []pixel.Color{0, 1, 2, 2, 1, 3, 3, 2} {
		hull(0, 15-i, tint(pixel.Wood+c))
	}
	for i, c := range []pixel.Color{pixel.Cream + 5, pixel.Red + 3, pixel.Red + 3, pixel.Red + 2, pixel.Wood + 1, pixel.Wood + 5} {
		hull(0, 7-i, tint(c))
	}
	hull(3, 2, tint(pixel.Wood+1))
	hull(5, 4, planks(pixel.Wood+4, 32, 4))
	img.Outline()
	img.Over(18, 8, Crate().Image)
	img.Block(136, 1, 5, 30, pixel.Wood+3)
	img.Shade(141, 2, 26, 22, func(x, y int) pixel.Color {
		if x > y*26/21 {
			return pixel.Clear
		}
		return pixel.Cream.Lit(6 - x/5%2 - y/20*3)
	})
	for _, y := range []int{0, 42} {
		img.Rect(74, y, 44, 22, pixel.Wood)
		img.Shade(76, y, 40, 22, func(_, j int) pixel.Color { return pixel.Wood.Lit(int("65553"[j%5]) - '0') })
	}
	return Sprite{Image: img, Plan: strings.Fields(strings.Repeat("############ ", 4))}
}
