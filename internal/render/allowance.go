package render

import (
	"image"

	"lintel/internal/app/ui"
)

const (
	// maxScreenfuls is how many times over scripts may cover the view in a frame.
	maxScreenfuls = 64
	// maxDrawingWork is about how many letters, or pieces of polygons, they may draw.
	maxDrawingWork = 20_000
)

// allowance is how much of a frame scripts have used. What goes over it is not drawn.
type allowance struct{ filled, work int }

// takeFill reports whether a rectangle is in view, and may be filled.
func (a *allowance) takeFill(c ui.Canvas, r image.Rectangle) bool {
	r = r.Intersect(c.Bounds())
	a.filled += r.Dx() * r.Dy()
	return !r.Empty() && a.filled <= maxScreenfuls*c.Bounds().Dx()*c.Bounds().Dy()
}

func (a *allowance) takeWork(work int) bool {
	a.work += work
	return a.work <= maxDrawingWork
}
