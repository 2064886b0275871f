package scene

import (
	"slices"

	"lintel/assets/gen/world/art"
	"lintel/assets/gen/world/pixel"
	"lintel/internal/base/geom"
)

// Reserve reserves a rectangle, so that Strew puts nothing in it.
func (s *Scene) Reserve(x, y, w, h int) {
	for t := range (geom.Rect{X: x, Y: y, W: w, H: h}).Tiles() {
		s.at(t.X, t.Y).reserved = true
	}
}

// Forest fills a shape with staggered rows of trees. Each kind of tree grows in groves of its own.
func (s *Scene) Forest(shape Shape, trees ...art.Sprite) {
	const across, down, groveSize = 4, 3, 11
	shade := art.Shade(across, down)
	for row := -1; row*down < s.rows; row++ {
		y := row * down
		stagger := (row & 1) * across / 2
		for x := stagger - across; x < s.cols; x += across {
			if shape(x+2, y+3) > 0 {
				if min(shape(x-2, y+3), shape(x+6, y+3), shape(x, y+6), shape(x+4, y+6)) > 0 {
					s.Put(shade, x, y+3)
				}
				grove := (pixel.Noise(x+across, y+down, groveSize, 3) + 100) * len(trees) / 201
				s.Put(trees[grove], x, y)
			}
		}
	}
}

// Strew puts a sprite on about perMille in a thousand of a shape's tiles. It uses only places where the whole sprite
// stands on one of the given materials, with nothing else there.
func (s *Scene) Strew(sprite art.Sprite, perMille int, shape Shape, on ...art.Material) {
	cols, rows := sprite.Size()
	seed := 0
	for _, c := range sprite.Pix { // The seed comes from the pixels, so that different sprites try different places.
		seed += int(c)
	}
	for i, c := range s.cells {
		area := geom.Rect{X: i % s.cols, Y: i / s.cols, W: cols, H: rows}
		if pixel.Roll(1000, area.X, area.Y, seed) < perMille && slices.Contains(on, c.material) &&
			shape(area.X, area.Y) > 0 && s.vacant(area, c.material) {
			s.Put(sprite, area.X, area.Y)
		}
	}
}

func (s *Scene) vacant(area geom.Rect, material art.Material) bool {
	for t := range area.Tiles() {
		if c := s.at(t.X, t.Y); c == nil || !c.plain || c.reserved || c.material != material {
			return false
		}
	}
	return true
}
