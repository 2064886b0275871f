package figure

import (
	"image"
	"image/color"

	"lintel/assets/gen/paint"
	"lintel/internal/base/geom"
)

// baddySheet draws a row for each type of baddy: its steps, then a hurt frame, three frames of dying, and ripples.
func baddySheet() *image.NRGBA {
	steel := ramp(0xE9F0F7, 0xAEB4C4, 0x7E859E, 0x565B75)
	moss := ramp(0xB5C97A, 0x6F8F4A, 0x4C6B3C, 0x324A33)
	scales := ramp(0xB0F0D8, 0x3FB8A0, 0x26847F, 0x1C565E)
	views := []view{
		soldier{armour: steel, crest: iron(), weapon: spear}.draw,
		soldier{armour: blue(), crest: silver(), weapon: spear}.draw,
		soldier{armour: red(), crest: gold(), weapon: spear}.draw,
		soldier{armour: blue(), crest: green(), weapon: longbow}.draw,
		soldier{armour: moss, crest: leather(), weapon: longbow}.wade,
		frog,
		octopus,
		soldier{armour: gold(), crest: red(), weapon: halberd, horned: true}.draw,
		reptile{scales: scales}.draw,
		reptile{scales: red(), winged: true}.draw,
	}
	ripple := newModel()
	paint.Over(ripple, 8, 30, ripples(water(), 0))
	var rows []*image.NRGBA
	for _, v := range views {
		hurt := flashed(v(geom.Down, 0).NRGBA)
		rows = append(rows, strip(v.steps(), hurt, puff(0), puff(1), puff(2), ripple.NRGBA))
	}
	return stack(rows...)
}

// flashed returns a pale copy of src with a red outline. The shadow is unchanged.
func flashed(src *image.NRGBA) *image.NRGBA {
	pale := func(level uint8) uint8 { return 0xAA + level/3 }
	return render(src.Rect.Dx(), src.Rect.Dy(), func(x, y int) color.NRGBA {
		switch c := src.NRGBAAt(x, y); {
		case c.A < 0xFF:
			return c
		case c == ink():
			return paint.RGB(0xBF2F42)
		default:
			return color.NRGBA{0xFF, pale(c.G), pale(c.B), 0xFF}
		}
	})
}

// soldier is a suit of armour with two eyes in the dark of its helmet.
type soldier struct {
	armour, crest paint.Palette
	weapon        func() *image.NRGBA
	horned        bool
}

// marching returns the pose of one of a baddy's two strides, in which the head keeps still.
func marching(dir geom.Dir, step int) pose { return walking()[1+2*step][dir] }

// dressed draws a pose's body in one material.
func dressed(p pose, material paint.Palette, trim color.NRGBA) *image.NRGBA {
	doll := puppet{p, paint.New(cell, cell), palette(paint.Palette{
		's': material['A'],
		'c': material['A'],
		'a': material['a'],
		'g': material['d'],
		'p': material['A'],
		'P': material['d'],
		'f': material['d'],
		'o': material['a'],
		't': material['A'],
		'b': trim,
	})}
	switch p.dir {
	case geom.Up:
		doll.fromBehind()
	case geom.Down:
		doll.fromFront()
	default:
		doll.fromSide()
	}
	return doll.img
}

func (s soldier) draw(dir geom.Dir, step int) model {
	m := newModel()
	m.castShadow(12, 37, 24, 11)
	p := marching(dir, step)
	weapon := s.weapon()
	hold := func(x int) { m.part(x-weapon.Rect.Dx()/2, 43-2*step-weapon.Rect.Dy(), weapon) }
	if dir == geom.Up {
		hold(38)
	}
	paint.Over(m, p.at.X, p.at.Y, dressed(p, s.armour, palette()['T']))
	if dir != geom.Left {
		m.partPair(11, 26, oval(s.armour, 8, 6))
	}
	s.helmet(m, dir)
	if dir != geom.Up {
		hold(8)
		m.part(8, 32-2*step, oval(s.armour, 5, 5))
	}
	return m
}

func (s soldier) helmet(m model, dir geom.Dir) {
	if s.horned {
		m.partPair(9, 3, paint.Sprite(palette(), `w..... ww.... ww.... wwn... wwnn.. nwwnnn .nnnnm .mmnmm ..mmmm`))
	}
	m.part(13, 8, oval(s.armour, 22, 21))
	switch dir {
	case geom.Down:
		m.markPair(15, 17, s.armour, `
			lllllllll
			kkkkkkkka
			kkkzzkkka
			.kkzykkka
			..kkkkkka
			.....kkkA
			.....kkkk
			......kkk
			......kkk`)
		m.part(21, 2, oval(s.crest, 6, 12))
	case geom.Left:
		m.mark(13, 17, s.armour, `
			lllllllll....
			kkkkkkkkk....
			kkkzzkkkk..zy
			kkkzykkk...yY
			.kkkkkk......
			.kkk.........
			.kkk.........
			..kk.........`)
		m.limb(s.crest, 6, pt(21, 7), pt(26, 5), pt(32, 7), pt(36, 13))
	default:
		m.markPair(15, 23, s.armour, `ddd...... ...dddddd`)
		m.part(21, 2, oval(s.crest, 6, 19))
	}
}

// wade draws the soldier up to the waist in water.
func (s soldier) wade(dir geom.Dir, step int) model {
	const sunk = 5
	m := newModel()
	paint.Over(m, 8, 31, ripples(water(), step))
	paint.Over(m, 0, sunk, s.draw(dir, step).SubImage(box(0, 0, figureCell, 36)))
	paint.Over(m, 8, 40, ripples(water(), step).SubImage(box(0, 9, 32, 7)))
	return m
}

// polearm draws a head on a shaft.
func polearm(head *image.NRGBA) *image.NRGBA {
	const length = 33
	img := paint.New(head.Rect.Dx(), length)
	middle := head.Rect.Dx() / 2
	stroke(img, pt(middle, 4), pt(middle, length), paint.Sprite(palette(), `ot`))
	paint.Over(img, 0, 0, head)
	return img
}

func spear() *image.NRGBA {
	return polearm(symmetricLit(palette(), `..n ..n .nn .nn nnn nnn nnn .nn ..n .zz`))
}

func halberd() *image.NRGBA {
	return polearm(symmetricLit(palette(), `....n ....n .n..n nn..z nnmmz nnmmz nnmmz nnmmz nn..z .n..z`))
}

func longbow() *image.NRGBA {
	return rotated(paint.Mirror(symmetric(paint.Sprite(palette(), `
		ywwwwwwwwww
		oo.........
		too........
		.too.......
		..tooo.....
		...ttoooooy
		......ttttY`))))
}
