package render

import (
	"image"

	"lintel/internal/app/ui"
)

const (
	// maxScreenfuls is how many times over scripts may cover the view in a frame.
	maxScreenfuls = 64
	// maxDrawingWork is roughly how many letters, or pieces of polygons, scripts may draw in a frame.
	maxDrawingWork = 20_000
)

// allowance counts how much drawing scripts have asked for in a frame. Whatever goes over the limits is not drawn.
type allowance struct{ filled, work int }

// takeFill counts a rectangle against the allowance, and reports whether it is in view and may be drawn.
func (a *allowance) takeFill(c ui.Canvas, r image.Rectangle) bool {
	r = r.Intersect(c.Bounds())
	a.filled += r.Dx() * r.Dy()
	return !r.Empty() && a.filled <= maxScreenfuls*c.Bounds().Dx()*c.Bounds().Dy()
}

func (a *allowance) takeWork(work int) bool {
	a.work += work
	return a.work <= maxDrawingWork
}
