package art

import (
	"lintel/assets/gen/world/pixel"
	"lintel/internal/level"
)

// Keep draws a gatehouse of 12×10 tiles between two towers. Its doorway is the middle four tiles of the three lowest
// rows.
func Keep() Sprite {
	img := canvas(12, 10)
	img.Rect(40, 32, 112, 20, pixel.Stone+1)
	battlements(img, 40, 20, 112)
	img.Shade(40, 52, 112, 108, masonry(pixel.Stone+3, 16, 8))
	battlements(img, 40, 44, 112)
	img.Rect(48, 44, 6, 116, pixel.Shadow)
	img.Over(48, 96, Doorway().Image)
	img.Over(80, 50, Banner(pixel.Red).Image)
	for _, x := range []int{0, 144} {
		tower(img, x)
	}
	return solid(img)
}

// battlements draws a parapet whose merlons start at y.
func battlements(img *pixel.Image, x, y, w int) {
	img.Block(x, y+8, w, 10, pixel.Stone+4)
	for left := x + 2; left+12 <= x+w; left += Tile {
		img.Block(left, y, 12, 11, pixel.Stone+5)
	}
	img.Rect(x, y+18, w, 3, pixel.Shadow)
}

// tower draws a round tower, three tiles wide, with ivy at its foot.
func tower(img *pixel.Image, left int) {
	const w = 3 * Tile
	img.Rect(left+1, 40, w-2, 120, pixel.Stone)
	img.Shade(left+2, 40, w-4, 119, func(x, y int) pixel.Colour {
		if y+pixel.Noise(x+left, y, 7, 2)/4 > 104 {
			return pixel.Leaf.Lit(2 + pixel.Roll(3, x/2, y/2, 4) + roundness(x, w-4))
		}
		return masonry(pixel.Stone+4, 12, 8)(x, y).Lit(roundness(x, w-4))
	})
	img.Block(left+19, 66, 10, 24, pixel.Stone+5)
	img.Rect(left+22, 69, 4, 18, pixel.Gloom)
	img.Rect(left+23, 78, 2, 9, pixel.Gold+4)
	img.Rect(left+2, 44, w-4, 8, pixel.Shadow)
	roof := canvas(3, 3)
	roof.Shade(1, 1, w-2, 46, func(x, y int) pixel.Colour {
		half := y/2 + 1
		across := x - (w-2)/2
		if across < -half || across >= half || y > 45-across*across/120 {
			return pixel.Clear
		}
		return pixel.Blue.Lit(3 + roundness(across+half, 2*half) - (y+across*across/120)%6/5)
	})
	img.Over(left, 0, roof.Outline())
}

// underArch reports whether a pixel is within an opening of 4×3 tiles with a rounded top, grown by a margin.
func underArch(x, y, margin int) bool {
	const radius = 20
	across := pixel.Abs(2*x-63) / 2
	return pixel.Hypot(max(across-(32-radius), 0), max(radius-y, 0)) < radius+margin
}

// Doorway draws an arch of 6×4 tiles through a Room's back wall. The middle four tiles of its two lowest rows can be
// walked on, and a door of 4×3 tiles fills it.
func Doorway() Sprite {
	img := canvas(6, 4)
	img.Shade(0, 0, img.W, img.H, func(x, y int) pixel.Colour {
		x, y = x-Tile, y-Tile
		switch {
		case underArch(x, y, 0) && y < 2*Tile:
			return pixel.Gloom
		case underArch(x, y, 0):
			return pixel.Gloom.Lit((y - 2*Tile + (x+y)%2*3) / 5)
		case underArch(x, y, 1), underArch(x, y, 10) && !underArch(x, y, 9):
			return pixel.Stone
		case underArch(x, y, 9):
			return masonry(pixel.Stone+5, 16, 8)(x+Tile, y+Tile)
		}
		return pixel.Clear
	})
	img.Block(42, 3, 12, 15, pixel.Stone+6)
	return Sprite{Image: img, Plan: []string{"######", "######", "#....#", "#....#"}}
}

// Torch draws a light of 2×3 tiles, for a back wall.
func Torch() Sprite {
	img := canvas(2, 3)
	img.Block(13, 32, 6, 14, pixel.Wood+3)
	img.Block(9, 30, 14, 6, pixel.Stone+3)
	img.Cast(2, 2).Over(9, 14, flame())
	return solid(img)
}

// Moat draws a basin of dark water, which stops a walker but not an arrow.
func Moat(cols, rows int) Sprite {
	img := canvas(cols, rows)
	img.Shade(0, 0, img.W, img.H, func(x, y int) pixel.Colour {
		switch inset := min(x, y, img.W-1-x, img.H-1-y); {
		case inset == 0 || inset == 7:
			return pixel.Stone
		case inset < 7:
			return masonry(pixel.Stone+5, 16, 16)(x, y)
		case y < 14:
			return masonry(pixel.Stone+2, 16, 8)(x, y)
		case y < 20 || x < 12:
			return pixel.Sea + 1
		case y%8 == 4 && (x+y/8%2*8)%Tile < 5:
			return pixel.Sea + 3
		}
		return pixel.Sea + 2
	})
	return Sprite{Image: img, Type: level.LowObstacle}
}

// Plate draws a switch of 2×2 tiles in the floor.
func Plate() Sprite {
	img := canvas(2, 2)
	img.Block(0, 0, 32, 32, pixel.Stone+1)
	img.Block(3, 3, 26, 26, pixel.Gold+3)
	img.Bevel(9, 9, 14, 14, pixel.Gold+4)
	return flat(img)
}

// Plinth draws a stand of 2×2 tiles with a cushion.
func Plinth() Sprite {
	img := canvas(2, 2)
	img.Block(2, 24, 28, 7, pixel.Stone+4)
	img.Block(6, 12, 20, 14, pixel.Stone+4)
	img.Block(1, 1, 30, 15, pixel.Stone+5)
	img.Block(4, 2, 24, 11, pixel.Red+3)
	return solid(img)
}

// paved draws 2×2 tiles of a stone Room's floor. It lies under things whose tiles must be the same wherever they stand.
func paved() *pixel.Image {
	img := canvas(2, 2)
	img.Shade(0, 0, img.W, img.H, flagstones)
	return img
}

// Pot draws a clay pot of 2×2 tiles, with the floor that it stands on.
func Pot() Sprite {
	pot := canvas(2, 2)
	pot.Ball(3, 7, 25, 23, pixel.Dirt+3)
	pot.Rect(4, 17, 23, 2, pixel.Cream+4)
	pot.Oval(7, 2, 17, 10, pixel.Dirt+5)
	pot.Oval(10, 4, 11, 5, pixel.Dirt)
	img := paved()
	img.Oval(5, 20, 27, 12, pixel.Stone+1)
	img.Over(0, 0, pot.Outline())
	return Sprite{Image: img, Type: level.LowObstacle}
}

// PotMark draws what is left where a Pot was lifted.
func PotMark() Sprite {
	img := paved()
	img.Oval(6, 11, 20, 15, pixel.Stone+1)
	img.Oval(8, 13, 16, 11, pixel.Stone+3)
	return flat(img)
}
