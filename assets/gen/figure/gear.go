package figure

import (
	"image"
	"image/color"
	"math"

	"lintel/assets/gen/paint"
	"lintel/internal/base/geom"
)

// bearing is the compass direction in which a blade points.
type bearing int

const (
	north bearing = iota
	northNorthEast
	steepNorthEast
	northEast
	eastNorthEast
	east
	eastSouthEast
	southEast
	wideSouthSouthEast
	southSouthEast
	south
	southSouthWest
	southWest
	west
	westNorthWest
	northWest
	northNorthWest
)

// blade is a cell of the stock sword sheet, and where our sword lies in it.
type blade struct {
	rect        image.Rectangle
	pommel, tip image.Point
}

func blades() []blade {
	return []blade{
		north:              {box(118, 0, 10, 22), pt(5, 26), pt(5, 1)},
		northNorthEast:     {box(10, 76, 14, 20), pt(3, 25), pt(11, 1)},
		steepNorthEast:     {box(112, 64, 16, 28), pt(2, 26), pt(14, 2)},
		northEast:          {box(38, 52, 28, 28), pt(4, 24), pt(26, 2)},
		eastNorthEast:      {box(14, 48, 24, 28), pt(-1, 25), pt(23, 13)},
		east:               {box(94, 24, 34, 12), pt(0, 6), pt(29, 6)},
		eastSouthEast:      {box(14, 20, 24, 28), pt(-3, 5), pt(23, 18)},
		southEast:          {box(66, 28, 28, 28), pt(1, 2), pt(22, 23)},
		wideSouthSouthEast: {box(38, 28, 28, 24), pt(6, -1), pt(18, 23)},
		southSouthEast:     {box(0, 36, 14, 24), pt(3, -2), pt(11, 23)},
		south:              {box(0, 12, 12, 24), pt(6, -3), pt(6, 23)},
		southSouthWest:     {box(90, 0, 28, 24), pt(22, -1), pt(10, 23)},
		southWest:          {box(62, 0, 28, 28), pt(27, 2), pt(6, 23)},
		west:               {box(56, 84, 34, 12), pt(34, 6), pt(5, 6)},
		westNorthWest:      {box(66, 56, 24, 28), pt(25, 25), pt(1, 13)},
		northWest:          {box(94, 36, 28, 28), pt(24, 24), pt(2, 2)},
		northNorthWest:     {box(0, 60, 10, 24), pt(7, 27), pt(3, 1)},
	}
}

func swordSheet() *image.NRGBA {
	sheet := paint.New(128, 96)
	for _, b := range blades() {
		paint.Over(sheet, b.rect.Min.X, b.rect.Min.Y, b.draw(palette()))
	}
	return sheet
}

func (b blade) draw(colours paint.Palette) *image.NRGBA {
	// Lengths are in tenths of a pixel.
	const pommelEnd, gripEnd, guardEnd, halfGuard, halfBlade, halfGrip = 15, 55, 78, 46, 22, 11
	axis := b.tip.Sub(b.pommel)
	length := int(math.Sqrt(float64(100 * (axis.X*axis.X + axis.Y*axis.Y))))
	return outlined(render(b.rect.Dx(), b.rect.Dy(), func(x, y int) color.NRGBA {
		p := pt(10*x+5, 10*y+5).Sub(b.pommel.Mul(10))
		along := 10 * (p.X*axis.X + p.Y*axis.Y) / length
		across := 10 * (p.X*axis.Y - p.Y*axis.X) / length
		if axis.X < axis.Y {
			across = -across // The light comes from the top right, whichever way the blade points.
		}
		byWidth := func(half int, lit, shaded byte) color.NRGBA {
			switch {
			case along < 0 || abs(across) > half:
				return color.NRGBA{}
			case across <= 0:
				return colours[lit]
			default:
				return colours[shaded]
			}
		}
		switch {
		case along < pommelEnd:
			return byWidth(halfGrip+5, 'y', 'Y')
		case along < gripEnd:
			return byWidth(halfGrip, 't', 'T')
		case along < guardEnd:
			return byWidth(halfGuard, 'y', 'Y')
		default:
			return byWidth(min(halfBlade, (length-along)*2/3), 'n', 'm')
		}
	}))
}

// shieldRects returns the cells of the stock shield sheet, by direction.
func shieldRects() [4]image.Rectangle {
	return [...]image.Rectangle{box(0, 0, 6, 18), box(6, 0, 8, 20), box(14, 0, 16, 20), box(30, 0, 8, 20)}
}

func shieldSheet() *image.NRGBA {
	colours := palette()
	behind := paint.Sprite(colours, `.mm. TtmM TtmM TtmM TTmM TtmM TtmM TTmM TtmM TtmM .TmM .mM.`)
	edge := paint.Sprite(colours, `..nm. .nomM .ootM .ootM notTM zytTM yYtTM motTM .otTM .otTM .mTMM ..MM.`)
	face := paint.Sprite(colours, `
		...nnnnmm...
		..nootootm..
		.noootoottm.
		nooootootttM
		nooootottttM
		nooozzyytttM
		mooozwyYtttM
		mottyyYYttTM
		mttttTttTTTM
		.mtttTttTTM.
		..mttTTTTM..
		...MMMMMM...`)
	// The stock ganis hold a shield at the height of the head, so ours hangs low in its cells.
	low := func(dir geom.Dir, art *image.NRGBA) *image.NRGBA {
		size := shieldRects()[dir].Size()
		img := paint.New(size.X, size.Y)
		paint.Over(img, size.X-art.Rect.Dx()-1, size.Y-art.Rect.Dy()-1, art)
		return outlined(img)
	}
	side := low(geom.Left, edge)
	return strip(low(geom.Up, behind), side, centred(16, 20, face), paint.Mirror(side))
}
