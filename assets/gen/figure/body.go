package figure

import (
	"image"

	"lintel/assets/gen/paint"
	"lintel/internal/base/geom"
	"lintel/internal/media/gani"
)

const (
	frontTorso = `
		....sss
		...ssss
		..cccss
		.ccccss
		cccaaaa
		ccaaaaa
		cccaaaa
		ccccaaa
		cccccca
		gcccccc
		ggccccc
		bbbbbyy
		bbbbbyk
		gccccYY
		ccccccc
		gggccgg`
	backTorso = `
		....sss
		...ssss
		..ccccc
		.cccccc
		ccaaaaa
		ccaaaaa
		cccaaaa
		ccccccc
		ccccccc
		gcccccc
		ggccccc
		bbbbbbb
		bbbbbbb
		gcccccc
		cccgccc
		ggggggg`
	sideTorso = `
		....ssssss....
		....ssssss....
		...ccsssccc...
		..cccccccccc..
		..aaaaaaaaaa..
		.aaaaaaaaaaaa.
		.aaaaaaaaaaac.
		.aaaccccccccc.
		.cacccccccccg.
		.cccccccccccg.
		.ccccccccccgg.
		.yybbbbbbbbbb.
		.yYbbbbbbbbbb.
		.cccccccccccgg
		cccccccccccccg
		ggcccggggggggg`

	frontBoot = `
		.ooot
		.ffff
		fffff
		fffff`
	sideBoot = `
		...ooot
		..fffff
		fffffff
		fffffff`
	sleeveBrush  = `.aa. aaaa aaaa .aa.`
	trouserBrush = `pppP pppP`
	hand         = `.ss. ssss ssss .ss.`
)

// bodyPalette returns the key colours for skin (s), coat (c), sleeves (a), shoes (f) and belt (b). Its other colours
// are neutral, since they must suit whatever colours a player chooses.
func bodyPalette() paint.Palette {
	colours := palette(shades("gpP", 0xA9A3B8, 0x5A5470, 0x433D57))
	for i, key := range gani.KeyColours() {
		colours["scafb"[i]] = key
	}
	return colours
}

// These two cells of the stock body sheet lie outside the grid of poses.
func haulingUpRect() image.Rectangle { return box(0, 672, 32, 48) }
func fallenRect() image.Rectangle    { return box(32, 672, 48, 32) }

func bodySheet() *image.NRGBA {
	sheet := paint.New(4*cell, haulingUpRect().Max.Y)
	for _, set := range allPoses() {
		for _, p := range set {
			if !p.rect.Empty() {
				paint.Over(sheet, p.rect.Min.X, p.rect.Min.Y, p.draw())
			}
		}
	}
	const neckToCollar = 7
	paint.Over(sheet, fallenRect().Min.X+neckToCollar, fallenRect().Min.Y, rotated(sprawled().draw()))
	return sheet
}

// puppet draws a body from pieces, each with its own outline.
type puppet struct {
	pose
	img     *image.NRGBA
	colours paint.Palette
}

func (p pose) draw() *image.NRGBA {
	doll := puppet{p, paint.New(p.rect.Dx(), p.rect.Dy()), bodyPalette()}
	switch p.dir {
	case geom.Up:
		doll.fromBehind()
	case geom.Down:
		doll.fromFront()
	case geom.Left:
		doll.fromSide()
	case geom.Right:
		doll.fromSide()
		return paint.Mirror(doll.img)
	}
	return doll.img
}

func (p puppet) fromFront() {
	p.legs()
	p.torso(pt(16, 15), symmetric(p.sprite(frontTorso)))
	if p.seated {
		p.legs()
	}
	p.arms()
}

func (p puppet) fromBehind() {
	p.legs()
	p.arms()
	p.torso(pt(16, 15), symmetric(p.sprite(backTorso)))
}

func (p puppet) fromSide() {
	const near, far = 0, 1
	boot := p.sprite(sideBoot)
	p.arm(pt(11, 14), p.hands[far])
	p.leg(pt(12, 22), p.feet[far], boot)
	p.leg(pt(12, 22), p.feet[near], boot)
	p.torso(pt(12, 15), p.sprite(sideTorso))
	p.arm(pt(13, 15), p.hands[near])
}

func (p puppet) legs() {
	boot := p.sprite(frontBoot)
	p.leg(pt(13, 22), p.feet[0], boot)
	p.leg(pt(19, 22), p.feet[1], paint.Mirror(boot))
}

func (p puppet) arms() {
	p.arm(pt(8, 14), p.hands[0])
	p.arm(pt(24, 14), p.hands[1])
}

func (p puppet) torso(middle image.Point, art *image.NRGBA) {
	if p.armsOnly {
		return
	}
	p.piece(func(layer *image.NRGBA) { stamp(layer, middle.Add(p.lean), art) })
}

func (p puppet) leg(hip, ankle image.Point, boot *image.NRGBA) {
	if p.armsOnly {
		return
	}
	p.piece(func(layer *image.NRGBA) {
		stroke(layer, hip.Add(p.lean), ankle.Sub(pt(0, 1)), p.sprite(trouserBrush))
		// The boot's shaft stands under the ankle, and its toe sticks out.
		left := ankle.X - 2
		if !solid(boot, 0, 0) {
			left -= boot.Rect.Dx() - 4
		}
		paint.Over(layer, left, ankle.Y, boot)
	})
}

func (p puppet) arm(shoulder, fist image.Point) {
	if fist == (image.Point{}) {
		return
	}
	shoulder = shoulder.Add(p.lean)
	p.piece(func(layer *image.NRGBA) {
		wrist := fist.Mul(3).Add(shoulder).Add(pt(2, 2)).Div(4)
		stroke(layer, shoulder, wrist, p.sprite(sleeveBrush))
		stamp(layer, fist, p.sprite(hand))
	})
}

func (p puppet) piece(draw func(layer *image.NRGBA)) {
	layer := image.NewNRGBA(p.img.Rect)
	draw(layer)
	paint.Over(p.img, 0, 0, outlined(layer))
}

func (p puppet) sprite(art string) *image.NRGBA { return paint.Sprite(p.colours, art) }
