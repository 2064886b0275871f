package overlay

import (
	"image"
	"slices"

	"lintel/internal/geom"
	"lintel/internal/links"
	"lintel/internal/move"
	"lintel/internal/render"
	"lintel/internal/ui"
)

const (
	fillAlpha = 100
	// Beyond these, more links or labels in one view would only be a smear.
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

func (o *Overlay) drawLinks(f Frame) {
	var visible []placed
	for cell, l := range f.levels() {
		for _, link := range l.Links.All() {
			if box := f.Camera.TileBox(cell, link.Rect); box.Overlaps(f.Camera.View) && len(visible) < maxLinksDrawn {
				swatch(f.Canvas, box, colourOf(link.Kind()), l.Links.Live(link))
				visible = append(visible, placed{link, l, cell})
			}
		}
	}
	if p := o.pointed; p.Link != nil {
		f.Canvas.Outline(f.Camera.TileBox(p.cell, p.Rect).Inset(-f.Canvas.Px(2)), 2, ui.White.NRGBA())
	}
	var tags labels
	for _, p := range visible[:min(len(visible), maxLabels)] {
		label, colour := destination(p.Link), ui.Ink
		if remark, tone := f.remarkOn(p); remark != "" {
			label, colour = label+" · "+remark, tone
		}
		tags.draw(f.Canvas, f.Camera.TileBox(p.cell, p.Rect), label, colour)
	}
	drawDoors(f, &tags)
}

func destination(link *links.Link) string {
	return link.Level.String() + " → " + link.X.String() + ", " + link.Y.String()
}

// labels puts tags beside boxes, in view and clear of each other.
type labels struct{ taken []image.Rectangle }

func (l *labels) draw(c ui.Canvas, box image.Rectangle, label string, colour ui.Colour) {
	label = c.Fit(label, ui.Small, c.Px(320))
	size, gap := c.TagSize(label, ui.Small), c.Px(3)
	box = box.Intersect(c.Bounds())
	centred := ui.Centred(ui.Centre(box), size)
	above, below := image.Pt(centred.Min.X, box.Min.Y-size.Y-gap), image.Pt(centred.Min.X, box.Max.Y+gap)
	left, right := image.Pt(box.Min.X-size.X-gap, centred.Min.Y), image.Pt(box.Max.X+gap, centred.Min.Y)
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
		if try := ui.Within(ui.Box(corner, size), c.Bounds()); !try.Overlaps(box) && !slices.ContainsFunc(l.taken, try.Overlaps) {
			spot = try
			break
		}
	}
	l.taken = append(l.taken, spot)
	c.Tag(label, spot, ui.Small, colour)
}

// linkUnderPointer prefers the smallest, so that a link which another hides can be pointed at.
func linkUnderPointer(f Frame) placed {
	l, cell, tile := f.underPointer()
	if l == nil {
		return placed{}
	}
	found := placed{level: l, cell: cell}
	for _, link := range l.Links.All() {
		if link.Rect.Contains(tile) && (found.Link == nil || link.Rect.W*link.Rect.H < found.Rect.W*found.Rect.H) {
			found.Link = link
		}
	}
	return found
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

func bodyBox(camera render.Camera, pos geom.MapPoint) image.Rectangle {
	first, _ := move.Corners(pos)
	return camera.Box(first, geom.Offset{X: move.BodySize, Y: move.BodySize})
}

// feelerColour is used for nothing else, so the feelers stand out on any link.
const feelerColour ui.Colour = 0xFF40FF

// drawBody outlines the body, and draws the feelers: large for the keys that are held.
func drawBody(f Frame) {
	c, pos := f.Canvas, f.Game.Walker().Pos
	c.Outline(bodyBox(f.Camera, pos), 1, ui.White.NRGBA())
	for _, dir := range geom.Dirs() {
		tip, root := links.Feeler(dir)
		pixel := geom.Offset{X: 1, Y: 1}
		tipBox, rootBox := f.Camera.Box(pos.Add(tip), pixel), f.Camera.Box(pos.Add(root), pixel)
		if f.Game.Held().Net().Has(dir) {
			c.Fill(tipBox.Union(rootBox), feelerColour.NRGBA())
			c.Fill(rootBox.Inset(-c.Px(1)), feelerColour.NRGBA())
			tipBox = tipBox.Inset(-c.Px(2))
		}
		c.Fill(tipBox.Inset(-c.Px(1)), feelerColour.NRGBA())
	}
}
