package overlay

import (
	"fmt"
	"image"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/game/player"
	"lintel/internal/level"
)

const (
	hitColour   ui.Colour = 0xFF9020
	thingColour ui.Colour = 0x30E0D0
)

func (f Frame) box(b geom.Box) image.Rectangle { return f.Camera.Box(b.Corner, b.Size) }

// drawHitBoxes outlines where entities and other players can be hit or touched.
func drawHitBoxes(f Frame) {
	outline := func(b geom.Box) {
		if box := f.box(b); box.Overlaps(f.Camera.View) {
			f.Canvas.Outline(box, 1, hitColour.NRGBA())
		}
	}
	for _, l := range f.levels() {
		for e := range f.Game.Entities(l) {
			outline(e.Box())
		}
	}
	for _, other := range f.Game.Others() {
		if other.CanBeHit() {
			outline(move.Body(other.Shown))
		}
	}
}

// drawReach marks the point that the hands are on, and the blade while it cuts.
func drawReach(f Frame) {
	p := f.Game.Player()
	for _, dir := range geom.Dirs() {
		if p.State == player.Spin || p.State == player.Swing && dir == p.Body.Facing {
			swatch(f.Canvas, f.box(p.Ahead(dir)), hitColour, true)
		}
	}
	hands := f.Camera.Box(p.Ahead(p.Body.Facing).Centre(), geom.Offset{X: 1, Y: 1}).Inset(-f.Canvas.Px(2))
	f.Canvas.Fill(hands.Inset(-f.Canvas.Px(1)), ui.Night.NRGBA())
	f.Canvas.Fill(hands, thingColour.NRGBA())
}

// thingMark draws only the corners of a box, so that a field of bushes does not become a grid.
func thingMark(c ui.Canvas, box image.Rectangle) {
	arm := image.Pt(box.Dx()/4, box.Dy()/4)
	for _, corner := range []image.Point{box.Min, box.Max.Sub(arm)} {
		c.Clip(ui.Box(corner, arm)).Outline(box, 2, thingColour.NRGBA())
	}
}

// drawThings marks what can be lifted, cut or pushed, and says which for the one under the pointer.
func drawThings(f Frame, tags *labels) {
	for cell, l := range f.levels() {
		if l.Tileset.Layout != level.ClassicLayout {
			continue
		}
		for tile := range f.Camera.Tiles(cell).Tiles() {
			thing, ok := l.Board.ThingAt(tile)
			if !ok {
				continue
			}
			box := f.Camera.TileBox(cell, geom.Rect{X: tile.X, Y: tile.Y, W: 2, H: 2})
			thingMark(f.Canvas, box)
			if f.Pointer.In(box.Intersect(f.Camera.View)) {
				tags.draw(f.Canvas, box, describeThing(thing), thingColour)
			}
		}
	}
}

func describeThing(thing level.Thing) string {
	switch gloves, liftable := thing.Gloves(); {
	case thing.CanBePushed():
		return "push or pull"
	case !liftable:
		return "cut"
	case thing.CanBeCut():
		return "cut or lift"
	case gloves == 0:
		return "lift"
	default:
		return fmt.Sprintf("lift with gloves %d", gloves)
	}
}
