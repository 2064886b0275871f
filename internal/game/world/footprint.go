package world

import "lintel/internal/base/geom"

// Sketch returns a copy of an NPC for judging what it would block. The copy is in no game, its area is its own level,
// and its image is an opaque one of some size.
func (npc *NPC) Sketch(imageSize geom.Offset) *NPC {
	sketch := *npc
	sketch.Level = &Level{world: &World{}}
	sketch.outline = &outline{size: imageSize}
	return &sketch
}

// Footprint lists the tiles on which any part of the NPC's body lies, as a few rectangles that do not overlap. They are
// tiles of the NPC's level, and may overhang it.
func (npc *NPC) Footprint() []geom.Rect {
	box := npc.Box()
	_, cell := npc.Level.Area()
	isFull := npc.ShapeTiles == nil
	if isFull && !box.Empty() && npc.Shape == (geom.Offset{}) && !npc.IsCharacter() && npc.outline.mask.RowBytes > 0 {
		isFull = false
		// A part may be far larger than its image, and nothing is opaque beyond that.
		box.Size = geom.Offset{X: min(box.Size.X, npc.outline.size.X), Y: min(box.Size.Y, npc.outline.size.Y)}
	}
	if box.Empty() {
		return nil
	}
	bounds := box.TilesIn(cell)
	if isFull {
		return []geom.Rect{bounds}
	}
	return rectsOf(bounds, func(x, y int) bool { return npc.Overlaps(geom.Rect{X: x, Y: y, W: 1, H: 1}.On(cell)) })
}

// rectsOf covers the tiles that pass a test. Each run of them in a row joins a run of the same columns above it.
func rectsOf(bounds geom.Rect, has func(x, y int) bool) []geom.Rect {
	var rects []geom.Rect
	// latest has, for each column, the index of the last rectangle that started in it.
	latest := make([]int, bounds.W)
	for y := bounds.Y; y < bounds.Y+bounds.H; y++ {
		for x := bounds.X; x < bounds.X+bounds.W; x++ {
			run := geom.Rect{X: x, Y: y, H: 1}
			for ; x < bounds.X+bounds.W && has(x, y); x++ {
				run.W++
			}
			if run.W == 0 {
				continue
			}
			i := &latest[run.X-bounds.X]
			if *i < len(rects) && rects[*i].X == run.X && rects[*i].W == run.W && rects[*i].Y+rects[*i].H == y {
				rects[*i].H++
			} else {
				*i = len(rects)
				rects = append(rects, run)
			}
		}
	}
	return rects
}
