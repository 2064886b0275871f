package figure

import (
	"image"
	"image/color"

	"lintel/assets/gen/paint"
	"lintel/internal/base/geom"
)

// figureCell is the side of the square that a whole figure stands in.
const figureCell = 48

// model is a figure built from back to front, out of parts that each have their own outline.
type model struct{ *image.NRGBA }

func newModel() model { return model{paint.New(figureCell, figureCell)} }

func (m model) part(x, y int, art *image.NRGBA) {
	paint.Over(m, x-1, y-1, centred(art.Rect.Dx()+2, art.Rect.Dy()+2, art))
}

// partPair adds a part on the left, and its reflection on the right.
func (m model) partPair(x, y int, art *image.NRGBA) {
	m.part(x, y, art)
	m.part(flipX(x, art.Rect.Dx()), y, paint.Mirror(art))
}

// mark paints a detail, with no outline.
func (m model) mark(x, y int, colours paint.Palette, art string) {
	paint.Over(m, x, y, paint.Sprite(colours, art))
}

func (m model) markPair(x, y int, colours paint.Palette, art string) {
	detail := paint.Sprite(colours, art)
	paint.Over(m, x, y, detail)
	paint.Over(m, flipX(x, detail.Rect.Dx()), y, paint.Mirror(detail))
}

// limb adds a leg, a tail or a tentacle that runs through some points.
func (m model) limb(material paint.Palette, width int, joints ...image.Point) {
	layer := image.NewNRGBA(m.Rect)
	drag := func(shift image.Point, brush *image.NRGBA) {
		for i, joint := range joints[1:] {
			stroke(layer, joints[i].Add(shift), joint.Add(shift), brush)
		}
	}
	drag(pt(0, 0), patch(material['A'], width, width))
	drag(pt(-width%2, -width%2), patch(material['a'], width-1, width-1))
	paint.Over(m, 0, 0, outlined(layer))
}

func (m model) castShadow(x, y, width, height int) {
	paint.Over(m, x, y, patch(shadow().NRGBAAt(12, 6), width, height))
}

// patch draws an ellipse of one colour.
func patch(colour color.NRGBA, width, height int) *image.NRGBA {
	return render(width, height, func(x, y int) color.NRGBA {
		if ellipseDepth(box(0, 0, width, height), x, y) >= 100 {
			return color.NRGBA{}
		}
		return colour
	})
}

// oval draws an ellipse that is lit from the top left, with a duller highlight than a ball's.
func oval(material paint.Palette, width, height int) *image.NRGBA {
	whole := box(0, 0, width, height)
	return render(width, height, func(x, y int) color.NRGBA {
		switch lit := ellipseDepth(whole, x+width/7, y+height/5); {
		case ellipseDepth(whole, x, y) >= 100:
			return color.NRGBA{}
		case lit < 10:
			return material['l']
		case lit < 78:
			return material['a']
		case lit < 140:
			return material['A']
		default:
			return material['d']
		}
	})
}

// view draws one step of a creature that faces up, left or down.
type view func(dir geom.Dir, step int) model

// steps draws a row of two steps in each direction. The steps to the right mirror those to the left.
func (v view) steps() *image.NRGBA {
	var cells []*image.NRGBA
	for _, dir := range geom.Dirs() {
		for step := range 2 {
			if dir == geom.Right {
				cells = append(cells, paint.Mirror(v(geom.Left, step).NRGBA))
			} else {
				cells = append(cells, v(dir, step).NRGBA)
			}
		}
	}
	return strip(cells...)
}

// stack joins pictures of one size, each under the one before.
func stack(rows ...*image.NRGBA) *image.NRGBA {
	size := rows[0].Rect.Size()
	img := paint.New(size.X, size.Y*len(rows))
	for i, row := range rows {
		paint.Over(img, 0, i*size.Y, row)
	}
	return img
}
