package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/game/world"
	"lintel/internal/level"
)

// waterStep is how long water holds still between steps. Ebitengine presents every changed frame four times, so
// frequent steps would be costly.
const waterStep = 2 * geom.Second / 3

// water animates a level's water and lava. It redraws parts of the level's own tiles, so it suits any tileset.
type water struct {
	level *world.Level
	sheet *ebiten.Image
	// source returns the top-left corner of a tile's picture on the sheet.
	source func(geom.Tile) image.Point
}

func (w water) draw(c ui.Canvas, camera Camera, cell geom.Cell, now geom.Ticks) {
	step := int(now / waterStep)
	tileBox := image.Rect(0, 0, int(geom.TileSize), int(geom.TileSize))
	redraw := func(tile geom.Tile, part image.Rectangle, shift int, alpha uint8, blend ui.Blend) {
		from := part.Sub(image.Pt(shift, 0)).Intersect(tileBox)
		to := from.Min.Add(image.Pt(shift, 0))
		corner := camera.ToScreen(tile.Origin().On(cell)).Add(to.Mul(camera.Zoom))
		if src := from.Add(w.source(tile)); src.In(w.sheet.Bounds()) {
			c.Draw(ui.Box(corner, from.Size().Mul(camera.Zoom)), w.sheet, src, ui.White.Alpha(alpha), blend)
		}
	}
	for tile := range camera.Tiles(cell).Tiles() {
		if !w.open(tile) {
			continue
		}
		for half := range 2 {
			if shift := sway(2*tile.Y+half, step); shift != 0 {
				redraw(tile, image.Rect(0, 8*half, tileBox.Dx(), 8*half+8), shift, 0xFF, ui.Over)
			}
		}
	}
	// Glints use another blend. They are drawn in a second pass, so that all of them take one draw call.
	for tile := range camera.Tiles(cell).Tiles() {
		if !w.liquid(tile) {
			continue
		}
		if streak, strength := glint(tile, step); strength > 0 {
			redraw(tile, streak, 0, strength, ui.Light)
		}
	}
}

func (w water) liquid(tile geom.Tile) bool {
	switch w.level.TypeAt(tile) {
	case level.Water, level.ShallowWater, level.Lava, level.ShallowLava:
		return true
	default:
		return false
	}
}

// open reports whether a tile and all its neighbours are liquid. Only such a tile sways, since a bank must keep still.
func (w water) open(tile geom.Tile) bool {
	if !w.liquid(tile) {
		return false
	}
	around := geom.Rect{X: tile.X - 1, Y: tile.Y - 1, W: 3, H: 3}
	for neighbour := range around.Clip().Tiles() {
		if !w.liquid(neighbour) {
			return false
		}
	}
	return true
}

// sway returns how many pixels to the right a band of water is shifted. The wave runs down the level.
func sway(band, step int) int {
	wave := [...]int{0, 1, 1, 0, -1, -1}
	return wave[(step+band*(len(wave)-1))%len(wave)]
}

// glint returns a tile's streak of light at a step. The streak grows, drifts and fades, and comes back in another
// place.
func glint(tile geom.Tile, step int) (streak image.Rectangle, strength uint8) {
	const period = 10
	widths := [period]int{3, 6, 5, 2}
	step += scramble(tile, 0) % period
	age := step % period
	width := widths[age]
	place := scramble(tile, 1+step/period)
	middle := image.Pt(4+place%6+age, 3+place/6%10)
	return ui.Centred(middle, image.Pt(width, 1)), uint8(0x18 * width)
}

// scramble returns a number that looks random, but is always the same for a tile and a seed.
func scramble(tile geom.Tile, seed int) int {
	n := uint32(tile.X+geom.LevelTiles*(tile.Y+geom.LevelTiles*seed)) * 0x9E3779B1
	n = (n ^ n>>15) * 0x85EBCA6B
	return int(n >> 16)
}
