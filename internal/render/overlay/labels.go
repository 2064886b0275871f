package overlay

import (
	"image"
	"slices"

	"lintel/internal/app/ui"
)

// labels puts tags beside boxes, in view and clear of each other.
type labels struct{ taken []image.Rectangle }

func (l *labels) draw(c ui.Canvas, box image.Rectangle, label string, colour ui.Colour) {
	label = c.Fit(label, ui.Small, c.Px(320))
	size := c.TagSize(label, ui.Small)
	gap := c.Px(3)
	box = box.Intersect(c.Bounds())
	centred := ui.Centred(ui.Centre(box), size)
	above := image.Pt(centred.Min.X, box.Min.Y-size.Y-gap)
	below := image.Pt(centred.Min.X, box.Max.Y+gap)
	left := image.Pt(box.Min.X-size.X-gap, centred.Min.Y)
	right := image.Pt(box.Max.X+gap, centred.Min.Y)
	corners := []image.Point{above, below, right, left}
	if box.Dy() > 3*box.Dx() {
		lift := image.Pt(0, box.Dy()/4) // The player is level with the middle of a long edge.
		corners = []image.Point{left.Sub(lift), right.Sub(lift), left.Add(lift), right.Add(lift)}
	}
	for row := 1; row <= 3; row++ {
		corners = append(corners, above.Sub(image.Pt(0, row*(size.Y+gap))), below.Add(image.Pt(0, row*(size.Y+gap))))
	}
	spot := ui.Within(centred, c.Bounds())
	for _, corner := range corners {
		try := ui.Within(ui.Box(corner, size), c.Bounds())
		if !try.Overlaps(box) && !slices.ContainsFunc(l.taken, try.Overlaps) {
			spot = try
			break
		}
	}
	l.taken = append(l.taken, spot)
	c.Tag(label, spot, ui.Small, colour)
}
