package figure

import (
	"image"
	"slices"

	"lintel/assets/gen/paint"
	"lintel/internal/base/geom"
)

// layer is art at a place in a head's cell.
type layer struct {
	x, y int
	art  string
	// paired repeats the art, mirrored, on the other side of the cell.
	paired   bool
	mirrored bool
}

func one(x, y int, art string) layer     { return layer{x: x, y: y, art: art} }
func both(x, y int, art string) layer    { return layer{x: x, y: y, art: art, paired: true} }
func flipped(x, y int, art string) layer { return layer{x: x, y: y, art: art, mirrored: true} }

// feature is something on a head, seen from three sides. The side view faces left.
type feature struct{ front, back, side []layer }

func (f feature) seen(dir geom.Dir) []layer {
	return [...][]layer{f.back, f.side, f.front, f.side}[dir]
}

// person is a face, and the features that grow or are worn over it, from the innermost to the outermost.
type person struct {
	colours  paint.Palette
	features []feature
}

func people() []person {
	skin := func(base, shade, blush uint32) paint.Palette { return shades("sSr", base, shade, blush) }
	hair := func(light, base, shade uint32) paint.Palette { return shades("LhH", light, base, shade) }
	cloth := func(light, base, shade uint32) paint.Palette { return shades("laA", light, base, shade) }
	eyes := func(iris uint32) paint.Palette { return shades("e", iris) }
	var (
		warm  = skin(0xFFAD6B, 0xDD8450, 0xF7826A)
		fair  = skin(0xFFC08C, 0xE39663, 0xFA8F80)
		tan   = skin(0xE59A5E, 0xBC7344, 0xDB7457)
		brown = skin(0xA86D42, 0x85502F, 0xB55F48)
	)
	return []person{
		{
			colours:  palette(warm, hair(0xC98A4B, 0x96562F, 0x643622), eyes(0x3B66B5)),
			features: []feature{tousled()},
		},
		{
			colours:  palette(fair, hair(0xFF9257, 0xD9502F, 0x97302B), eyes(0x2F8F5B)),
			features: []feature{combed(), flowing(), daisy()},
		},
		{
			colours:  palette(brown, hair(0x6B5B7D, 0x453A56, 0x30283F), eyes(0x5A3420)),
			features: []feature{curls()},
		},
		{
			colours:  palette(warm, hair(0xFFFFFF, 0xDEDDE8, 0xA7A4BC), eyes(0x55607A)),
			features: []feature{beard()},
		},
		{
			colours:  palette(warm, cloth(0xFF8070, 0xD8433B, 0x8F2633), eyes(0x5A3420)),
			features: []feature{helmet()},
		},
		{
			colours:  palette(fair, hair(0xFFF3B0, 0xF4CB52, 0xC68F33), cloth(0xFFB0C8, 0xE8578A, 0xA83468), eyes(0x3B86D5)),
			features: []feature{combed(), bob(), bow()},
		},
		{
			colours:  palette(tan, hair(0x566A9C, 0x36426B, 0x272C4A), cloth(0xB98AE8, 0x8653C4, 0x57358F), eyes(0x6B3FA0)),
			features: []feature{bob(), pointedHat()},
		},
		{
			colours:  palette(tan, hair(0x6B5B7D, 0x453A56, 0x30283F), cloth(0x6FDCCB, 0x2AA39B, 0x1C6B73), eyes(0x5A3420)),
			features: []feature{bandana()},
		},
	}
}

// mood picks a group of four cells on a head sheet.
type mood int

const (
	calm mood = iota
	straining
	determined
	pained
	// fainted has only one cell, lying down.
	fainted
)

// headRect returns a head's cell in the stock layout, which is one column whose fifth cell is taller than the rest.
func headRect(m mood, dir geom.Dir) image.Rectangle {
	const tall, extra = 4, 16
	switch index := 4*int(m) + int(dir); {
	case index < tall:
		return box(0, index*cell, cell, cell)
	case index == tall:
		return box(0, index*cell, cell, cell+extra)
	default:
		return box(0, index*cell+extra, cell, cell)
	}
}

func faintedRect() image.Rectangle { return headRect(fainted, geom.Up) }

func (p person) sheet() *image.NRGBA {
	sheet := paint.New(cell, faintedRect().Max.Y)
	for m := range fainted {
		for _, dir := range geom.Dirs() {
			// In the tall cell, the head is thrown back towards the viewer.
			rect := headRect(m, dir)
			paint.Over(sheet, 0, rect.Min.Y+(rect.Dy()-cell)/2, p.head(m, dir))
		}
	}
	paint.Over(sheet, 0, faintedRect().Min.Y, rotated(p.head(fainted, geom.Down)))
	return sheet
}

func (p person) head(m mood, dir geom.Dir) *image.NRGBA {
	img := p.flatten(slices.Concat(skull().seen(dir), expression(m).seen(dir)))
	for _, f := range p.features {
		worn := p.flatten(f.seen(dir))
		p.castShadow(img, worn)
		paint.Over(img, 0, 0, worn)
	}
	if dir == geom.Right {
		img = paint.Mirror(img)
	}
	return outlined(img)
}

func (p person) flatten(layers []layer) *image.NRGBA {
	img := paint.New(cell, cell)
	for _, l := range layers {
		art := paint.Sprite(p.colours, l.art)
		if l.mirrored {
			art = paint.Mirror(art)
		}
		paint.Over(img, l.x, l.y, art)
		if l.paired {
			paint.Over(img, cell-l.x-art.Rect.Dx(), l.y, paint.Mirror(art))
		}
	}
	return img
}

// castShadow darkens the skin just below something worn.
func (p person) castShadow(head, worn *image.NRGBA) {
	for y := range cell {
		for x := range cell {
			if solid(worn, x, y-1) && head.NRGBAAt(x, y) == p.colours['s'] {
				head.SetNRGBA(x, y, p.colours['S'])
			}
		}
	}
}
