package art

import "lintel/assets/gen/world/pixel"

// These are pictures for NPCs: the doors that fill a Doorway, and what opens them.

// archedDoor draws 4×3 tiles of a pattern, in the shape of a Doorway's opening.
func archedDoor(pattern pixel.Shader) *pixel.Image {
	img := canvas(4, 3)
	img.Shade(0, 0, img.W, img.H, func(x, y int) pixel.Colour {
		switch {
		case !underArch(x, y, 0):
			return pixel.Clear
		case !underArch(x, y-3, 0):
			return pattern(x, y).Lit(-2)
		}
		return pattern(x, y)
	})
	return img
}

// Portcullis draws an iron grille with crossed swords on it.
func Portcullis() *pixel.Image {
	img := archedDoor(func(x, y int) pixel.Colour {
		switch {
		case (x+2)%8 < 3:
			return pixel.Stone.Lit(5 - (x+2)%8)
		case y%12 > 8 && y < 40:
			return pixel.Stone.Lit(13 - y%12)
		}
		return pixel.Gloom
	})
	swords := canvas(2, 2)
	swords.Ball(3, 3, 26, 26, pixel.Red+3)
	swords.Line(6, 6, 21, 21, 2, pixel.Cream+6)
	swords.Line(24, 6, 9, 21, 2, pixel.Cream+5)
	swords.Line(18, 23, 23, 18, 2, pixel.Gold+4)
	swords.Line(7, 18, 12, 23, 2, pixel.Gold+4)
	swords.Line(22, 22, 25, 25, 2, pixel.Gold+3)
	swords.Line(8, 22, 5, 25, 2, pixel.Gold+3)
	img.Over(16, 9, swords.Outline())
	return img
}

// CrackedWall draws old brickwork that is about to give way.
func CrackedWall() *pixel.Image {
	img := archedDoor(masonry(pixel.Rock+4, 16, 8))
	for _, crack := range [][]int{
		{31, 25, 27, 18, 31, 11, 28, 3},
		{31, 25, 40, 21, 44, 13, 52, 10},
		{31, 25, 38, 32, 47, 33, 53, 43},
		{31, 25, 28, 34, 32, 39, 29, 46},
		{31, 25, 21, 27, 15, 21, 6, 24},
	} {
		for i := 0; i+3 < len(crack); i += 2 {
			img.Line(crack[i], crack[i+1], crack[i+2], crack[i+3], 2-i/4, pixel.Gloom)
		}
	}
	img.Oval(27, 21, 10, 9, pixel.Gloom)
	return img
}

// oakDoor draws a pair of leaves with iron bands.
func oakDoor(wood pixel.Colour) *pixel.Image {
	return archedDoor(func(x, y int) pixel.Colour {
		switch {
		case x/2 == 15 || y == 47:
			return wood.Ramp()
		case y%26 >= 11 && y%26 < 15 && x%8 == 3 && y%2 == 0:
			return pixel.Stone + 6
		case y%26 >= 11 && y%26 < 15:
			return pixel.Stone + 2
		}
		return wood.Lit(int("21111110"[x%8]) - '1')
	})
}

// TargetDoor draws a door with the sign of a Target on it.
func TargetDoor() *pixel.Image {
	img := oakDoor(pixel.Pine + 3)
	rings(img, 22, 16, 20)
	return img
}

// LockedDoor draws a door with a golden lock.
func LockedDoor() *pixel.Image {
	img := oakDoor(pixel.Wood + 3)
	img.Block(22, 15, 19, 22, pixel.Gold+4)
	img.Oval(28, 20, 7, 7, pixel.Gloom)
	img.Rect(30, 26, 3, 7, pixel.Gloom)
	return img
}

// Target draws an archer's mark of 3×3 tiles.
func Target() *pixel.Image {
	img := canvas(3, 3)
	img.Ball(3, 3, 42, 42, pixel.Gold+3)
	rings(img, 7, 7, 34)
	return img.Outline()
}

func rings(img *pixel.Image, x, y, size int) {
	img.Ellipse(x, y, size, size, func(u, v int) pixel.Colour {
		return []pixel.Colour{pixel.Red + 3, pixel.Cream + 6}[min(pixel.Hypot(u, v)/26, 3)%2]
	})
}

// Key draws a golden key of 2×2 tiles.
func Key() *pixel.Image {
	img := canvas(2, 2)
	img.Bevel(12, 17, 18, 4, pixel.Gold+4)
	img.Bevel(21, 20, 3, 5, pixel.Gold+4)
	img.Bevel(26, 20, 3, 7, pixel.Gold+4)
	img.Ellipse(2, 12, 14, 14, func(u, v int) pixel.Colour {
		if pixel.Hypot(u, v) < 42 {
			return pixel.Clear
		}
		return pixel.Gold.Lit(4 - (u+v)/70)
	})
	return img.Outline()
}

// BombBox draws a box of 2×2 tiles, heaped with bombs.
func BombBox() *pixel.Image {
	img := canvas(2, 2)
	for _, at := range [][2]int{{10, 4}, {3, 10}, {16, 10}} {
		bomb := canvas(1, 1)
		bomb.Ball(1, 4, 12, 11, pixel.Blue+2)
		bomb.Line(7, 4, 9, 1, 1, pixel.Cream+5)
		img.Over(at[0]-1, at[1]-3, bomb.Outline())
	}
	return boxed(img)
}

// ArrowBox draws a box of 2×2 tiles, with arrows standing in it.
func ArrowBox() *pixel.Image {
	img := canvas(2, 2)
	arrow := pixel.Parse("3.f.3 43f34 43f34 .4f4. ..f.. ..f.. ..f.. ..f.. ..f.. ..f.. ..f.. ..f.. ..f.. ..f.. ..f..",
		pixel.Red, pixel.Cream)
	for i := range 4 {
		img.Over(3+7*i, 1+i%2*3, arrow)
	}
	return boxed(img)
}

func boxed(img *pixel.Image) *pixel.Image {
	img.Block(1, 16, 30, 16, pixel.Wood+4)
	img.Shade(4, 20, 24, 9, planks(pixel.Wood+3, 32, 4))
	return img
}
