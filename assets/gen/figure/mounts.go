package figure

import (
	"image"
	"image/color"

	"lintel/assets/gen/paint"
	"lintel/internal/base/geom"
)

// horse draws one step of a horse. Its head stays clear of the rider, who is drawn over the horse.
func horse(dir geom.Dir, step int) model {
	if dir == geom.Left {
		return horseFromSide(step)
	}
	coat := leather()
	m := newModel()
	m.castShadow(11, 35, 26, 13)
	for i, x := range []int{17, 31} {
		horseLeg(m, pt(x, 32), pt(x, 43-3*((i+step)%2)))
	}
	ear := paint.Sprite(coat, `a.. aa. ada ada aaa`)
	if dir == geom.Up {
		m.partPair(18, 2+step, ear)
		m.part(18, 5+step, oval(coat, 12, 18))
		m.limb(mane(), 4, pt(24, 6+step), pt(24, 18))
		m.part(13, 16, oval(coat, 22, 24))
		m.part(14, 19, oval(red(), 20, 10))
		m.limb(mane(), 5, pt(24, 34), pt(24, 39), pt(22+4*step, 44))
		return m
	}
	m.limb(mane(), 5, pt(24, 15), pt(22+4*step, 10))
	m.part(13, 13, oval(coat, 22, 26))
	m.part(14, 17, oval(red(), 20, 10))
	m.partPair(17, 24+step, ear)
	m.part(18, 27+step, oval(coat, 12, 17))
	m.part(20, 40+step, oval(cream(), 8, 6))
	m.markPair(19, 27+step, palette(), `...TT ..TTT ...TT ....T ..... kk..w kk..w ....w ....w ....w`)
	m.markPair(21, 42+step, palette(), `k`)
	return m
}

func mane() paint.Palette { return ramp(0x96603A, 0x6E4230, 0x4E2E2A, 0x3A2228) }

func horseLeg(m model, hip, hoof image.Point) {
	m.limb(leather(), 4, hip, hoof)
	m.part(hoof.X-2, hoof.Y, paint.Sprite(mane(), `wwwn aaaA`))
}

func horseFromSide(step int) model {
	coat := leather()
	swing := 6*step - 3
	m := newModel()
	m.castShadow(8, 39, 36, 9)
	horseLeg(m, pt(18, 34), pt(18-swing, 42))
	horseLeg(m, pt(34, 34), pt(34+swing, 42))
	m.limb(mane(), 5, pt(39, 26), pt(43, 28), pt(44, 36-3*step))
	horseLeg(m, pt(16, 34), pt(15+swing, 44))
	horseLeg(m, pt(36, 34), pt(37-swing, 44))
	m.limb(mane(), 5, pt(13, 12+step), pt(17, 16), pt(20, 23))
	m.part(11, 7+step, paint.Sprite(coat, `..a .aa ada ada aaa`))
	trunk := paint.New(figureCell, figureCell)
	stroke(trunk, pt(12, 17), pt(16, 28), patch(coat['a'], 9, 9))
	paint.Over(trunk, 11, 22, oval(coat, 30, 16))
	stroke(trunk, pt(8, 18+step), pt(5, 22+step), oval(coat, 7, 7))
	paint.Over(trunk, 5, 11+step, oval(coat, 11, 11))
	paint.Over(trunk, 1, 20+step, oval(cream(), 7, 6))
	m.part(0, 0, trunk)
	m.mark(3, 15+step, coat, `.....kk .....kk ....... ....... ....... ....... ....... k......`)
	m.part(21, 22, symmetricLit(red(), `llllll llllll llllll llllll laaaaa laaaaa zzzzzz .aaaaa`))
	return m
}

func boat(dir geom.Dir, step int) model {
	m := newModel()
	deck := box(8, 8+step, 32, 32)
	if dir == geom.Left {
		deck = box(1, 18+step, 45, 20)
	}
	width, height := deck.Dx(), deck.Dy()
	paint.Over(m, deck.Min.X-2+step, deck.Min.Y+6-step, patch(water()['w'], width+4-2*step, height+2))
	paint.Over(m, deck.Min.X, deck.Min.Y+6-step, patch(water()['b'], width, height+1))
	wood := palette()
	hull := paint.New(width, height+5)
	for i, shade := range "TTtto" {
		paint.Over(hull, 0, 5-i, boatPlan(dir, width, height, func(_, _, _ int) color.NRGBA { return wood[byte(shade)] }))
	}
	paint.Over(hull, 0, 0, boatPlan(dir, width, height, func(along, across, depth int) color.NRGBA {
		switch {
		case depth >= 72:
			return cream()['a']
		case depth >= 56:
			return wood['T']
		case along > 8 && along < 32:
			return wood['o']
		case across%4 == 0:
			return wood['T']
		default:
			return wood['t']
		}
	}))
	m.part(deck.Min.X, deck.Min.Y, hull)
	return m
}

// boatPlan draws a boat from above. The shader is told how far along the boat a pixel is (-100 at the bow, 100 at the
// stern), which row or column of planking it is in, and how near the rim it is (100 at the rim).
func boatPlan(dir geom.Dir, width, height int, shader func(along, across, depth int) color.NRGBA) *image.NRGBA {
	return render(width, height, func(x, y int) color.NRGBA {
		along := 100 * (2*y + 1 - height) / height
		abeam := 100 * (2*x + 1 - width) / width
		plank := x
		switch dir {
		case geom.Left:
			along, abeam = abeam, along
			plank = y
		case geom.Down:
			along = -along
		}
		depth := max(abs(abeam)+along*along/400, along)
		if along < 0 {
			depth = abs(abeam) + along*along/100
		}
		if depth >= 100 {
			return color.NRGBA{}
		}
		return shader(along, plank, depth)
	})
}
