package figure

import (
	"image"
	"image/color"

	"lintel/assets/gen/paint"
)

// ring returns eight unevenly spaced points round a centre, at about the given distance.
func ring(centre image.Point, distance int) []image.Point {
	hundredths := []image.Point{{10, -100}, {72, -62}, {100, 8}, {62, 74}, {-8, 96}, {-74, 64}, {-100, -10}, {-60, -76}}
	var points []image.Point
	for _, p := range hundredths {
		points = append(points, centre.Add(p.Mul(distance).Div(100)))
	}
	return points
}

func smoke() paint.Palette { return ramp(0xFFFFFF, 0xEDE8F2, 0xBDB4CE, 0x8E84A6) }

// puff draws a frame of the smoke that a baddy leaves.
func puff(frame int) *image.NRGBA {
	img := paint.New(figureCell, figureCell)
	middle := pt(24, 28-frame)
	size := [...]int{13, 11, 5}[frame]
	for _, at := range ring(middle, [...]int{8, 14, 18}[frame]) {
		stamp(img, at, oval(smoke(), size, size))
	}
	if frame == 0 {
		stamp(img, middle, oval(smoke(), 16, 16))
	}
	if frame == 1 {
		stamp(img, middle, spark())
	}
	return outlined(img)
}

func spark() *image.NRGBA {
	return paint.Sprite(palette(), `...y... ...z... ..zwz.. yzwwwzy ..zwz.. ...z... ...y...`)
}

// explosionSheet draws a fireball that grows and turns to smoke. At its largest it fills its cell, so that it meets its
// neighbours.
func explosionSheet() *image.NRGBA {
	middle := pt(16, 16)
	fireball := func(size int, heat string) *image.NRGBA {
		img := paint.New(cell, cell)
		colours := palette(fire(), shades("s", 0x665C78))
		for layer, shade := range []byte(heat) {
			width := size - layer*size/(len(heat)+1)
			stamp(img, middle, patch(colours[shade], width*3/4, width*3/4))
			for _, at := range ring(middle, width/3) {
				stamp(img, at, patch(colours[shade], width*2/5, width*2/5))
			}
		}
		return img
	}
	fading := paint.New(cell, cell)
	for i, at := range ring(middle, 11) {
		stamp(fading, at, oval(ramp(0xBDB4CE, 0x8E84A6, 0x665C78, 0x4E455F), 10-i%2*3, 10-i%2*3))
		stamp(fading, middle.Add(at).Div(2), patch(fire()['A'], 2*(i%2), 2))
	}
	return strip(fireball(21, "Aalw"), fireball(33, "Aalww"), fireball(33, "dAAal"), translucent(fading, 0xC0))
}

func translucent(src *image.NRGBA, alpha uint8) *image.NRGBA {
	return render(src.Rect.Dx(), src.Rect.Dy(), func(x, y int) color.NRGBA {
		c := src.NRGBAAt(x, y)
		c.A = min(c.A, alpha)
		return c
	})
}

// debrisSheet draws four frames each of leaves, grass, stone, wood, sparks and a splash.
func debrisSheet() *image.NRGBA {
	scrap := func(colours paint.Palette, art string) *image.NRGBA {
		return centred(12, 12, paint.Sprite(colours, art))
	}
	return stack(
		scattering(scrap(green(), `...lla .llaaA laaAaA laAaA. aAAA.. d.....`), 24),
		scattering(scrap(green(), `....l ...la ..la. .laA. .aA.. aA...`), 20),
		scattering(scrap(ramp(0xE8E0D8, 0xB8AEA8, 0x8A8088, 0x5E5668), `.lll.. llaaa. laaaAA aaaAAd .AAdd.`), 22),
		scattering(scrap(leather(), `......ll ....llaA ..llaaA. llaaAd.. aaAd....`), 24),
		scattering(spark(), 16),
		splash())
}

// debrisCell is the side of a frame of debris.
const debrisCell = 64

// scattering draws the frames of scraps that tumble outwards, rise and fall.
func scattering(scrap *image.NRGBA, reach int) *image.NRGBA {
	var frames []*image.NRGBA
	for frame, percent := range []int{36, 66, 88, 100} {
		img := paint.New(debrisCell, debrisCell)
		rise := [...]int{1, 4, 2, -1}[frame]
		for i, at := range ring(pt(32, 32-rise), reach*percent/100) {
			scrap = rotated(scrap)
			if i%3 == 1 {
				at = at.Mul(2).Add(pt(32, 32)).Div(3)
			}
			stamp(img, at, scrap)
		}
		scrap = rotated(scrap)
		frames = append(frames, translucent(img, [...]uint8{0xFF, 0xFF, 0xFF, 0x90}[frame]))
	}
	return strip(frames...)
}

func splash() *image.NRGBA {
	const frames = 4
	rings := render(frames*debrisCell, debrisCell, func(x, y int) color.NRGBA {
		frame := x / debrisCell
		radius := 11 + 5*frame
		depth := ellipseDepth(box(32-radius, 34-radius/2, 2*radius, radius), x%debrisCell, y)
		foam := water()['w']
		if depth < 80 {
			foam = water()['b']
		}
		if depth >= 100 || depth < 40+12*frame {
			return color.NRGBA{}
		}
		foam.A = uint8(0xFF - 0x28*frame)
		return foam
	})
	paint.Over(rings, 0, -5, scattering(paint.Sprite(water(), `.ww. wwwb wwbd .bd.`), 17))
	return rings
}
