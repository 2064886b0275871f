package overlay

import (
	"image"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/links"
	"lintel/internal/render"
)

func bodyBox(camera render.Camera, pos geom.MapPoint) image.Rectangle {
	first, _ := move.Corners(pos)
	return camera.Box(first, geom.Offset{X: move.BodySize, Y: move.BodySize})
}

// feelerColour is used for nothing else, so the feelers stand out on any link.
const feelerColour ui.Colour = 0xFF40FF

// drawBody outlines the body, and draws the feelers: large for the keys that are held.
func drawBody(f Frame) {
	c := f.Canvas
	pos := f.Game.Walker().Pos
	c.Outline(bodyBox(f.Camera, pos), 1, ui.White.NRGBA())
	for _, dir := range geom.Dirs() {
		tip, root := links.Feeler(dir)
		pixel := geom.Offset{X: 1, Y: 1}
		tipBox := f.Camera.Box(pos.Add(tip), pixel)
		rootBox := f.Camera.Box(pos.Add(root), pixel)
		if f.Game.Held().Net().Has(dir) {
			c.Fill(tipBox.Union(rootBox), feelerColour.NRGBA())
			c.Fill(rootBox.Inset(-c.Px(1)), feelerColour.NRGBA())
			tipBox = tipBox.Inset(-c.Px(2))
		}
		c.Fill(tipBox.Inset(-c.Px(1)), feelerColour.NRGBA())
	}
}
