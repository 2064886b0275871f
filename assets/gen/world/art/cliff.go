package art

import (
	"strings"

	"lintel/assets/gen/world/pixel"
	"lintel/internal/level"
)

// Rock is what a cliff is made of.
type Rock struct {
	// Face is the ramp of the rock.
	Face pixel.Color
	// Top covers the plateau. If it is Clear, the plateau keeps its ground and can be walked on.
	Top pixel.Color
}

// cliffHeight ends a straight cliff, with its shadow, just within the third row of tiles.
const cliffHeight = 35

// crags is a repeating patch of bare rock.
func crags(ramp pixel.Color) *pixel.Image {
	img := canvas(2, 3)
	mosaic := pixel.Mosaic{StoneW: 8, StoneH: 12, Cols: 4, Rows: 4, Seed: 9}
	img.Shade(0, 0, img.W, img.H, func(x, y int) pixel.Color { return ramp.Lit(4 + mosaic.Relief(x, y)) })
	return img
}

// Cliff draws the rim and the face of a plateau. depth tells how far inside the plateau a pixel is.
func (r Rock) Cliff(cols, rows int, depth func(x, y int) int) Sprite {
	img, face := canvas(cols, rows), crags(r.Face)
	for x := range img.W {
		drop := img.H // How far below the plateau the pixel is.
		for y := range img.H {
			drop++
			inside := depth(x, y) + ripple(x) + ripple(y+4)
			if inside >= 0 {
				drop = 0
				img.Set(x, y, r.rim(inside, x, y))
				continue
			}
			foot := cliffHeight - ripple(2*x)
			switch stone := face.At(x%face.W, y%(2*Tile)); {
			case drop < 3:
				img.Set(x, y, r.Face+1)
			case drop < foot:
				img.Set(x, y, stone.Lit(-(drop+(x+y)%2*2)/17))
			case drop == foot:
				img.Set(x, y, r.Face)
			case drop < foot+5:
				img.Set(x, y, pixel.Shadow)
			case inside > -5:
				img.Set(x, y, face.At(x%Tile, y%Tile).Lit(-1))
			case inside == -5:
				img.Set(x, y, r.Face)
			}
		}
	}
	return solid(img)
}

func (r Rock) rim(inside, x, y int) pixel.Color {
	if r.Top != pixel.Clear {
		if inside > 6 {
			return r.Top
		}
		return r.Face.Lit([]int{3, 5, 4, 3, 2, 1, 1}[inside] - pixel.Roll(4, x%Tile/2, y%Tile/2, 1)/3)
	}
	if inside > 3 {
		return pixel.Clear
	}
	return pixel.Grass.Lit([]int{1, 3, 6, 5}[inside])
}

// Ledge is a low bank to hop down, two tiles tall.
func Ledge(cols int) Sprite {
	img, face := canvas(cols, 2), crags(pixel.Dirt)
	img.Shade(0, 0, img.W, img.H, func(x, y int) pixel.Color {
		taper := max(12-min(x, img.W-1-x), 0)
		lip, foot := 9+tufts(x, 0), 26+ripple(2*x)-taper*taper/9
		switch {
		case y < lip-4 || y > foot+4:
			return pixel.Clear
		case y > foot:
			return pixel.Shadow
		case y <= lip:
			return pixel.Grass.Lit([]int{5, 6, 6, 3, 1}[y-lip+4])
		case y == foot:
			return pixel.Dirt
		}
		return face.At(x%face.W, y).Lit(-1)
	})
	return Sprite{Image: img, Type: level.Ledge}
}

// CaveMouth is an opening in a cliff's face, 6×3 tiles, of which the middle four columns are the way in.
func CaveMouth() Sprite {
	img, face := canvas(6, 3), crags(pixel.Rock)
	img.Ellipse(2, 0, 92, 110, func(_, _ int) pixel.Color { return pixel.Rock })
	img.Shade(0, 0, img.W, img.H, func(x, y int) pixel.Color {
		if img.At(x, y) == pixel.Clear {
			return pixel.Clear
		}
		return face.At(x%face.W, y).Lit(1 - x/40)
	})
	img.Outline()
	img.Oval(14, 10, 68, 90, pixel.Rock+1)
	img.Ellipse(17, 13, 62, 84, func(_, v int) pixel.Color { return pixel.Gloom.Lit(max(v+52, 0) / 14) })
	return solid(img)
}

// Stairs is a flight of stone steps that can be walked on.
func Stairs(cols, rows int) Sprite {
	img := canvas(cols+2, rows)
	img.Shade(Tile, 0, cols*Tile, img.H, func(x, y int) pixel.Color {
		return pixel.Stone.Lit(int("65555332"[y%8]) - '0' - max(6-x, 0)/3)
	})
	plan := make([]string, rows)
	for row := range plan {
		img.Block(Tile-8, row*Tile, 9, Tile, pixel.Stone+4)
		img.Block(img.W-Tile-1, row*Tile, 9, Tile, pixel.Stone+4)
		plan[row] = "#" + strings.Repeat(".", cols) + "#"
	}
	return Sprite{Image: img, Plan: plan}
}

// Boulder is a rock of 2×2 tiles.
func Boulder(ramp pixel.Color) Sprite {
	img := canvas(2, 2)
	img.Oval(3, 18, 29, 14, pixel.Shadow)
	img.Ball(2, 10, 26, 19, ramp+3)
	img.Ball(5, 4, 19, 19, ramp+4)
	img.Line(17, 12, 14, 18, 1, ramp+2)
	img.Line(14, 18, 16, 23, 1, ramp+1)
	img.Oval(19, 20, 11, 10, ramp+1)
	img.Ball(20, 21, 9, 8, ramp+4)
	return solid(img.Outline())
}

// spike draws a pointed stone or crystal with a lit and a shaded facet.
func spike(img *pixel.Image, centre, top, bottom, reach, point int, c pixel.Color) {
	one := pixel.New(img.W, img.H)
	for y := top; y < bottom; y++ {
		half := min((y-top)*reach/point+1, reach)
		one.Shade(centre-half, y, 2*half, 1, func(x, _ int) pixel.Color { return c.Lit(roundness(x, 2*half)) })
	}
	img.Over(0, 0, one.Outline())
}

// Stalagmite is a cluster of stone spikes of 2×2 tiles.
func Stalagmite() Sprite {
	img := canvas(2, 2)
	img.Oval(2, 21, 30, 11, pixel.Shadow)
	spike(img, 15, 1, 27, 7, 26, pixel.Gloom+5)
	spike(img, 24, 14, 29, 5, 15, pixel.Gloom+4)
	spike(img, 7, 17, 30, 4, 12, pixel.Gloom+5)
	return solid(img)
}

// Crystal is a cluster of glowing crystals of 2×2 tiles.
func Crystal(ramp pixel.Color) Sprite {
	img := canvas(2, 2)
	img.Oval(1, 20, 30, 12, pixel.Shadow)
	spike(img, 16, 1, 27, 5, 7, ramp+4)
	spike(img, 7, 11, 28, 4, 5, ramp+4)
	spike(img, 24, 13, 29, 4, 5, ramp+3)
	spike(img, 14, 21, 30, 3, 3, ramp+5)
	img.Over(25, 3, pixel.Parse("..5.. ..6.. 56665 ..6.. ..5..", ramp))
	return solid(img)
}

// Menhir is a standing stone of 2×3 tiles with a glowing mark.
func Menhir() Sprite {
	img := canvas(2, 3)
	img.Oval(3, 36, 29, 12, pixel.Shadow)
	spike(img, 15, 4, 43, 10, 7, pixel.Stone+4)
	img.Over(11, 16, pixel.Parse("..44... .4..4.. 4.54.4. .4..4.. ..44... ..4.... ..443.. ..4.... ..3....", pixel.Glow))
	img.Over(5, 37, pixel.Parse("..4.......... .443..4...... 43332443..33. 3222233223322", pixel.Moss))
	return solid(img)
}

// Pad is a glowing disc of 4×4 tiles, to lie under a teleporter.
func Pad() Sprite {
	img := canvas(4, 4)
	img.Oval(2, 8, 60, 54, pixel.Stone+1)
	img.Ellipse(2, 4, 60, 54, func(u, v int) pixel.Color {
		switch r := pixel.Hypot(u, v); {
		case r > 80 && (pixel.Abs(u) < 3 || pixel.Abs(v) < 3 || pixel.Abs(pixel.Abs(u)-pixel.Abs(v)) < 4):
			return pixel.Stone + 1
		case r > 80:
			return pixel.Stone.Lit(4 - (u+v)/80)
		case r > 74:
			return pixel.Glow
		case r > 62 && r < 69 || pixel.Abs(pixel.Abs(u)+pixel.Abs(v)-58) < 4:
			return pixel.Glow + 5
		default:
			return pixel.Glow.Lit(6 - r/14)
		}
	})
	return flat(img.Outline())
}
