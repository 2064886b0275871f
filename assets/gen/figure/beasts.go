package figure

import (
	"image"

	"lintel/assets/gen/paint"
	"lintel/internal/base/geom"
)

func cream() paint.Palette { return ramp(0xFFFDF5, 0xFBE9B0, 0xE0BE80, 0xB58F5C) }

func frog(dir geom.Dir, step int) model {
	skin := ramp(0xF2FAA0, 0xB5D840, 0x74A832, 0x46722E)
	const eye = `.www. wwkkw wwkkw .wkk.`
	m := newModel()
	m.castShadow(10+4*step, 37+2*step, 28-8*step, 10-3*step)
	top := 25 - 11*step
	if dir == geom.Left {
		m.limb(skin, 4, pt(18, top+12), pt(16-5*step, top+18), pt(13-5*step, top+18))
		m.part(10, top, oval(skin, 27, 17))
		m.mark(11, top+9, cream(), `kkkkkkk.... .aaaaaakk.. ..aaaaaaaa. ....AAAAAAA`)
		m.limb(skin, 4, pt(33, top+13), pt(35+3*step, top+18), pt(26+17*step, top+18+5*step))
		m.part(26, top+7, oval(skin, 12, 10))
		m.part(14, top-4, oval(skin, 9, 9))
		paint.Over(m, 15, top-2, paint.Mirror(paint.Sprite(skin, eye)))
		m.mark(25, top+2, skin, `dd.... dd..dd ....dd`)
		return m
	}
	m.limb(skin, 4, pt(13, top+12), pt(13, top+18+5*step), pt(8, top+18+7*step))
	m.limb(skin, 4, pt(35, top+12), pt(35, top+18+5*step), pt(40, top+18+7*step))
	m.partPair(8+2*step, top+7, oval(skin, 9, 11))
	if dir == geom.Up {
		m.partPair(13, top-4, oval(skin, 9, 9))
		m.part(12, top, oval(skin, 24, 19))
		m.markPair(17, top+5, skin, `....dd ....dd dd.... dd.... ...... ...dd. ...dd.`)
		return m
	}
	m.part(12, top, oval(skin, 24, 19))
	paint.Over(m, 17, top+10, oval(cream(), 14, 9))
	m.markPair(15, top+7, skin, `k........ .kk...... ...kkkkkk`)
	m.partPair(13, top-4, oval(skin, 9, 9))
	m.markPair(15, top-2, skin, eye)
	m.partPair(15, top+16, oval(skin, 5, 4))
	return m
}

func octopus(dir geom.Dir, step int) model {
	const eye = `kk.... .kkkk. wwwkkk wwkkww wwkkww .wwww.`
	skin := violet()
	m := newModel()
	m.castShadow(9, 37, 30, 11)
	for i, side := range []int{-1, 1, -1, 1} {
		curl := 2 * ((i + i/2 + step) % 2)
		reach := 13 - 8*(i/2)
		knee := pt(24+side*reach, 41+2*(i/2)-curl)
		m.limb(skin, 5, pt(24+side*reach/2, 34), knee, knee.Add(pt(4*side, -1-curl)))
	}
	top := 14 + step
	m.part(11, top, oval(skin, 26, 24-step))
	m.mark(25, top+3, skin, `AA..... AA..... ....AAA ....AAA`)
	switch dir {
	case geom.Down:
		m.markPair(16, top+9, skin, eye)
		m.part(20, top+17, oval(gold(), 8, 7))
		m.mark(22, top+19, skin, `.kk. kkkk .kk.`)
	case geom.Left:
		paint.Over(m, 15, top+9, paint.Mirror(paint.Sprite(skin, eye)))
		m.part(6, top+14, paint.Sprite(gold(), `.ll..... lklllll. lkaaaaaa akaaaaaa akAAAAA. .AA.....`))
	default:
		m.mark(16, top+11, skin, `AAA........ AAA........ AAA.....dd. ........dd.`)
	}
	return m
}

// reptile is a baddy that walks upright: a lizard or, with wings and horns, a dragon.
type reptile struct {
	scales paint.Palette
	winged bool
}

func (r reptile) draw(dir geom.Dir, step int) model {
	m := newModel()
	m.castShadow(11, 37, 26, 11)
	p := marching(dir, step)
	body := func() { paint.Over(m, p.at.X, p.at.Y, dressed(p, r.scales, r.scales['A'])) }
	switch dir {
	case geom.Up:
		body()
		m.limb(r.scales, 5, pt(24, 36), pt(24, 42), pt(19+10*step, 44))
		r.wings(m, dir, step)
		r.horns(m)
		m.part(13, 9, oval(r.scales, 22, 19))
		for y := 7; y < 38; y += 7 {
			m.part(22, y, paint.Sprite(fire(), `.la. .la. laaA aaAA`))
		}
	case geom.Left:
		m.limb(r.scales, 5, pt(28, 37), pt(37, 41), pt(43, 37-3*step))
		r.wings(m, dir, step)
		body()
		paint.Over(m, 18, 29, oval(cream(), 5, 10))
		r.profile(m)
	default:
		m.limb(r.scales, 5, pt(26, 38), pt(36, 42), pt(41, 38-2*step))
		r.wings(m, dir, step)
		body()
		paint.Over(m, 19, 27, oval(cream(), 10, 13))
		m.mark(20, 33, cream(), `AAAAAAAA ........ ........ .AAAAAA.`)
		r.face(m)
	}
	return m
}

func (r reptile) face(m model) {
	r.horns(m)
	m.part(13, 9, oval(r.scales, 22, 18))
	m.part(22, 6, paint.Sprite(fire(), `.la. .la. laaA laaA .aA.`))
	m.markPair(15, 14, r.scales, `kkk... zzkkk. zzkzkk .ykyy.`)
	m.part(17, 20, oval(r.scales, 14, 9))
	m.markPair(18, 22, r.scales, `...k.. ...... k..... .kkkkk ..w...`)
}

func (r reptile) profile(m model) {
	if r.winged {
		m.limb(cream(), 3, pt(27, 12), pt(33, 7), pt(35, 3))
	}
	for _, at := range []image.Point{{20, 6}, {29, 9}, {32, 15}, {31, 21}} {
		m.part(at.X, at.Y, paint.Sprite(fire(), `...la .llaA laaaA aaaA. aaAA.`))
	}
	skull := paint.New(29, 19)
	paint.Over(skull, 9, 0, oval(r.scales, 20, 19))
	paint.Over(skull, 0, 7, oval(r.scales, 20, 11))
	m.part(5, 9, skull)
	m.mark(18, 13, r.scales, `...kkk .kkkzz kkzkzz .yyky.`)
	m.mark(6, 19, r.scales, `..k........... .............. .............k kkkkkkkkkkkkk. ..w..w..w.....`)
}

// horns draws a dragon's horns, or a lizard's frills.
func (r reptile) horns(m model) {
	if r.winged {
		m.partPair(13, 3, paint.Sprite(cream(), `l..... la.... la.... laa... laaA.. .aaAA. .aaAAA ..AAAA`))
		return
	}
	m.partPair(8, 12, paint.Sprite(fire(), `la..... .laaa.. ..AAaaa ..laaaa llaaaaa ..AAAAA ...aaaa .aaAAAA`))
}

func (r reptile) wings(m model, dir geom.Dir, step int) {
	if !r.winged {
		return
	}
	wing := paint.Sprite(palette(r.scales, shades("fF", 0xFFB23D, 0xF2702E)), `
		.....w..........
		....aaa.........
		...aAAaa........
		..aAfAAaa.......
		.aAffAfAaa......
		.aAffAffAaa.....
		aAfffAfffAaaa...
		aAfffAffffAAaaa.
		aAffFAfffffAAAaa
		aFfFFAFfffFAffAA
		aFFFFAFFfFFAFfff
		aFF.FAFFFFFAFFFF
		aF...AFF..FAFFFF
		a....AF....AF..F
		.....A.....A....`)
	if dir == geom.Left {
		m.part(30, 19+3*step, paint.Mirror(wing))
		return
	}
	m.partPair(1, 17+3*step, wing)
}
