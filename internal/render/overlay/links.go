package overlay

import (
	"image"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/links"
)

const (
	fillAlpha = 100
	// More links or labels than these in one view could not be read.
	maxLinksDrawn = 2000
	maxLabels     = 60
)

func colourOf(kind links.Kind) ui.Colour {
	return [...]ui.Colour{links.Fixed: 0x00FF00, links.Relative: 0xFFFF00, links.Edge: 0xFF0000}[kind]
}

// swatch draws a link's rectangle: filled if it can fire, and hatched if it is ignored or broken.
func swatch(c ui.Canvas, box image.Rectangle, colour ui.Colour, live bool) {
	if live {
		c.Fill(box, colour.Alpha(fillAlpha))
	} else {
		c.Clip(box).Hatch(box.Add(c.Pt(2, 0)), ui.Night.Alpha(fillAlpha)) // Green stripes alone are lost on grass.
		c.Hatch(box, colour.Alpha(2*fillAlpha))
	}
	c.Outline(box, 1, colour.NRGBA())
}

func (o *Overlay) drawLinks(f Frame, tags *labels) {
	var visible []placedLink
	for cell, l := range f.levels() {
		for _, link := range l.Links.All() {
			if box := f.Camera.TileBox(cell, link.Rect); box.Overlaps(f.Camera.View) && len(visible) < maxLinksDrawn {
				swatch(f.Canvas, box, colourOf(link.Kind()), l.Links.Live(link))
				visible = append(visible, placedLink{link, l, cell})
			}
		}
	}
	if p := o.pointed; p.Link != nil {
		f.Canvas.Outline(f.Camera.TileBox(p.cell, p.Rect).Inset(-f.Canvas.Px(2)), 2, ui.White.NRGBA())
	}
	for _, p := range visible[:min(len(visible), maxLabels)] {
		label := destination(p.Link)
		colour := ui.Ink
		if problem, problemColour := f.problemWith(p); problem != "" {
			label += " · " + problem
			colour = problemColour
		}
		tags.draw(f.Canvas, f.Camera.TileBox(p.cell, p.Rect), label, colour)
	}
	drawScriptedDoors(f, tags)
}

func destination(link *links.Link) string {
	return link.Level.String() + " → " + link.X.String() + ", " + link.Y.String()
}

func linkUnderPointer(f Frame) placedLink {
	l, cell, tile := f.underPointer()
	if l == nil {
		return placedLink{}
	}
	return placedLink{l.Links.SmallestAt(tile), l, cell}
}

func drawSeams(f Frame) {
	if !f.Game.Area().IsMap() {
		return
	}
	c := f.Canvas
	for cell, l := range f.levels() {
		box := f.Camera.LevelBox(cell)
		c.Outline(box, 1, ui.Info.NRGBA())
		// The name goes in the corner of the visible part that is nearest to a seam.
		visible := box.Intersect(f.Camera.View)
		inner := visible.Inset(int(geom.TileSize)*f.Camera.Zoom + c.Px(4))
		name := c.Fit(l.Name.String(), ui.SmallStrong, c.Px(200))
		tag := ui.Box(inner.Min, c.TagSize(name, ui.SmallStrong))
		if box.Max.X < f.Camera.View.Max.X {
			tag = tag.Add(image.Pt(inner.Dx()-tag.Dx(), 0))
		}
		if box.Max.Y < f.Camera.View.Max.Y {
			tag = tag.Add(image.Pt(0, inner.Dy()-tag.Dy()))
		}
		c.Clip(visible).Tag(name, ui.Within(tag, visible), ui.SmallStrong, ui.Info)
	}
}
