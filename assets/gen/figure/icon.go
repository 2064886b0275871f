package figure

import (
	"image"
	"image/color"

	"lintel/assets/gen/paint"
)

// icon draws Lintel's icon, a doorway under a stone lintel. It is drawn at half size and then doubled, so that it stays
// clear when it is scaled down.
func icon() *image.NRGBA {
	small := paint.New(cell, cell)
	paint.Fill(small, 3, 9, 26, 19, ink())
	paint.Over(small, 9, 9, beyondTheDoor())
	for _, block := range []image.Rectangle{
		box(3, 10, 5, 5), box(3, 16, 5, 5), box(3, 22, 5, 5),
		box(24, 10, 5, 6), box(24, 17, 5, 4), box(24, 22, 5, 5),
		box(1, 28, 30, 3), box(1, 2, 30, 7),
	} {
		paint.Over(small, block.Min.X-1, block.Min.Y-1, stone(block.Size()))
	}
	colours := green()
	paint.Over(small, 14, 4, paint.Sprite(colours, `.zy. zwyY .yY.`))
	paint.Over(small, 1, 2, paint.Sprite(colours, `laalaaA aaAaA.. aA.A... A......`))
	paint.Over(small, 25, 24, paint.Sprite(colours, `...a .laA aaAA`))
	return render(2*cell, 2*cell, func(x, y int) color.NRGBA { return small.NRGBAAt(x/2, y/2) })
}

// stone draws a block of the given size, with an outline round it.
func stone(size image.Point) *image.NRGBA {
	colours := ramp(0xE6E0D4, 0xB8B2AE, 0x8A8494, 0xA29CA2)
	return centred(size.X+2, size.Y+2, render(size.X, size.Y, func(x, y int) color.NRGBA {
		switch {
		case y == size.Y-1 || x == size.X-1:
			return colours['A']
		case y == 0 || x == 0:
			return colours['l']
		case (x/2+5*y)%7 == 3:
			return colours['d']
		default:
			return colours['a']
		}
	}))
}

// beyondTheDoor draws a path to a sunrise.
func beyondTheDoor() *image.NRGBA {
	return paint.Sprite(palette(shades("BbpgGd", 0x4C7FD6, 0x7DBDF0, 0xFFD9A8, 0x86CF5C, 0x52A647, 0x357F45)), `
		BBBBBBBBBBBBBB
		BBBBBBBBBBBBBB
		BBBBBBBBBBBBBB
		bBbBbBbBbBbBbB
		bbbbbbbbbbwwbb
		bbwwbbbbbwwwwb
		bbbbbbbbbbbbbb
		bbbbbpzzpbbbbb
		pbpppzwwzpppbp
		ppppzwwwwzpppp
		ddppzwwwwzpddd
		ddddggzzgggggd
		ggggggzzgggggg
		gggggggzzggggg
		GggggggzzzgggG
		GGGggozzzzgGGG
		GGGGozzzzoGGGG
		GGGozzzzzoGGGG
		GGozzzzzzzoGGG`)
}
