package overlay

import (
	"image"
	"iter"

	"lintel/internal/app/ui"
	"lintel/internal/base/text"
	"lintel/internal/game/world"
	"lintel/internal/links"
)

// drawArrivals outlines where the body lands for every known link into the levels in view. For a
// link that uses the player's position, that is the whole range.
func drawArrivals(f Frame) {
	const colour ui.Colour = 0x40F0F0
	var tags labels
	for cell, l := range f.levels() {
		for from, link := range f.linksInto(l) {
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
				tags.draw(f.Canvas, box, "from "+from.String()+" "+origin.String(), colour)
			}
		}
	}
}

// linksInto yields the links that lead to a level. With a report from the checker, they are from the whole world;
// without one, from the levels that the server has sent.
func (f Frame) linksInto(l *world.Level) iter.Seq2[text.Name, *links.Link] {
	return func(yield func(text.Name, *links.Link) bool) {
		if f.Report != nil {
			for _, a := range f.Report.LinksInto(l.Name) {
				if !yield(a.From.File.Name, a.Link) {
					return
				}
			}
			return
		}
		for from, link := range f.Game.World().LinksInto(l) {
			if !yield(from.Name, link) {
				return
			}
		}
	}
}
