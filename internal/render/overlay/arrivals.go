package overlay

import (
	"image"

	"lintel/internal/ui"
)

// drawArrivals outlines where the body lands for every known link into the levels in view. For a
// link that uses the player's position, that is the whole range.
func drawArrivals(f Frame) {
	const colour ui.Colour = 0x40F0F0
	var tags labels
	world := f.Game.World()
	for cell, l := range f.levels() {
		for from, link := range world.LinksInto(l) {
			var box image.Rectangle
			for _, pos := range link.TouchCorners() {
				if arrival, err := link.Arrival(pos); err == nil {
					box = box.Union(bodyBox(f.Camera, arrival.On(cell)))
				}
			}
			if box.Overlaps(f.Camera.View) && len(tags.taken) < maxLabels {
				f.Canvas.Fill(box, colour.Alpha(50))
				f.Canvas.Outline(box, 2, colour.NRGBA())
				origin := link.Rect.Origin()
				tags.draw(f.Canvas, box, "from "+from.Name.String()+" "+origin.String(), colour)
			}
		}
	}
}
