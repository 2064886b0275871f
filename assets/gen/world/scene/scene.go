// Package scene composes places from ground and sprites, and cuts them into levels and a tileset.
// Its coordinates are in tiles.
package scene

import (
	"lintel/assets/gen/world/art"
	"lintel/assets/gen/world/pixel"
	"lintel/internal/base/geom"
	"lintel/internal/level"
)

// tile is a tile's pixels and type. The tileset holds each distinct tile once, however often it is used.
type tile struct {
	pixels [art.Tile * art.Tile]pixel.Colour
	kind   level.TileType
}

// cell is a tile of a scene while it is being drawn.
type cell struct {
	tile
	// shaded marks the pixels that are in shadow already, since two shadows are no darker than one.
	shaded   [art.Tile * art.Tile]bool
	material art.Material
	// plain is set while the cell shows nothing but its material.
	plain bool
	// reserved is set where nothing may be planted.
	reserved bool
}

// Scene is one continuous picture: a level, or all the segments of a map. What is put on it later is drawn in front.
type Scene struct {
	cols, rows int
	cells      []cell
}

// New returns a square scene of bare ground, with the given number of levels on each side.
func New(levels int, ground Ground) *Scene {
	side := levels * geom.LevelTiles
	s := &Scene{side, side, make([]cell, side*side)}
	for m, shape := range ground {
		if shape != nil {
			ground[m] = shape.cached(s.cols, s.rows)
		}
	}
	drawn := map[recipe]cell{}
	for i := range s.cells {
		r := ground.recipeAt(i%s.cols, i/s.cols)
		c, ok := drawn[r]
		if !ok {
			c = r.draw()
			drawn[r] = c
		}
		s.cells[i] = c
	}
	return s
}

// at returns the cell at a tile, or nil outside the scene.
func (s *Scene) at(x, y int) *cell {
	if uint(x) >= uint(s.cols) || uint(y) >= uint(s.rows) {
		return nil
	}
	return &s.cells[y*s.cols+x]
}

// Put draws a sprite with its top-left tile at each of the given pairs of x and y.
func (s *Scene) Put(sprite art.Sprite, places ...int) {
	cols, rows := sprite.Size()
	for i := 0; i < len(places); i += 2 {
		for t := range (geom.Rect{W: cols, H: rows}).Tiles() {
			c := s.at(places[i]+t.X, places[i+1]+t.Y)
			if c == nil {
				continue
			}
			c.draw(sprite.Image, t.X, t.Y)
			if kind, ok := sprite.TypeAt(t.X, t.Y); ok {
				c.kind = kind
				c.plain = false
			}
		}
	}
}

// draw lays one tile of a picture over the cell.
func (c *cell) draw(img *pixel.Image, col, row int) {
	for i := range c.pixels {
		switch color := img.At(col*art.Tile+i%art.Tile, row*art.Tile+i/art.Tile); {
		case color.Opaque():
			c.pixels[i] = color
			c.shaded[i] = false
			c.plain = false
		case color == pixel.Shadow && !c.shaded[i]:
			c.pixels[i] = c.pixels[i].Lit(-1)
			c.shaded[i] = true
			c.plain = false
		}
	}
}

// Raise draws the cliffs of a plateau that lies within an area.
func (s *Scene) Raise(area geom.Rect, plateau Shape, rock art.Rock) {
	tiles := make([]corners, 0, area.W*area.H)
	for t := range area.Tiles() {
		tiles = append(tiles, cornersOf(plateau, t.X, t.Y, !rock.Cave))
	}
	s.Put(rock.Cliff(area.W, area.H, func(x, y int) int {
		switch c := tiles[y/art.Tile*area.W+x/art.Tile]; c {
		case inside():
			return art.Tile
		case outside():
			return -art.Tile
		default:
			return c.spot(x%art.Tile, y%art.Tile).Depth
		}
	}), area.X, area.Y)
}

// finish strews details over the tiles that are still plain.
func (s *Scene) finish() {
	var details [art.Materials][]*pixel.Image
	for m := range art.Materials {
		details[m] = m.Details()
	}
	for i := range s.cells {
		c := &s.cells[i]
		x, y := i%s.cols, i/s.cols
		if choice := details[c.material]; c.plain && len(choice) > 0 && pixel.Roll(100, x, y, 1) < 32 {
			c.draw(choice[pixel.Roll(len(choice), x, y, 2)], 0, 0)
		}
	}
}
