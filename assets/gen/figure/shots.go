package figure

import (
	"image"

	"lintel/assets/gen/paint"
)

// shotSheet draws a row each for a ball, an arrow, a fireball, a fireblast and a nuke, with a column for each
// direction.
func shotSheet() *image.NRGBA {
	stone := item(ball(leather(), 12))
	return stack(
		strip(stone, stone, stone, stone),
		compass(flyingArrow()),
		compass(comet(fire(), 12)),
		compass(comet(fire(), 18)),
		compass(comet(violet(), 18)))
}

// compass draws a row of a picture that points up, turned to each direction.
func compass(up *image.NRGBA) *image.NRGBA {
	right := rotated(up)
	return strip(up, paint.Mirror(right), rotated(right), right)
}

func flyingArrow() *image.NRGBA {
	img := paint.New(6, 26)
	stroke(img, pt(3, 4), pt(3, 23), paint.Sprite(palette(), `ot`))
	paint.Over(img, 0, 0, symmetricLit(palette(), `..n ..n .nn .nn nnn nn.`))
	paint.Over(img, 0, 19, symmetricLit(red(), `.l. ll. ll. ww. ll. ll. l..`))
	return item(img)
}

// comet draws a ball of fire that flies up, with three tongues behind it.
func comet(material paint.Palette, size int) *image.NRGBA {
	img := paint.New(cell, cell)
	head := pt(16, 12)
	for layer, shade := range []byte("dAalw") {
		width := size - layer*size/5
		for tongue := -1; tongue <= 1; tongue++ {
			length := size/2 + 9 - 3*layer - 4*abs(tongue)
			for i := range length {
				girth := max(width*(length-i)/length, 2)
				stamp(img, head.Add(pt(tongue*i*width/(2*length), i)), patch(material[shade], girth, girth))
			}
		}
		stamp(img, head, patch(material[shade], width, width))
	}
	return img
}

// heldBowSheet draws a bow aimed in each direction.
func heldBowSheet() *image.NRGBA { return compass(item(rotated(longbow()))) }
