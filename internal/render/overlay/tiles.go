package overlay

import (
	"fmt"
	"image"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/level"
)

// tintOf returns a tile type's colour, and a letter so that colour is not the only cue.
func tintOf(kind level.TileType) (ui.Colour, string) {
	switch kind {
	case level.Wall:
		return 0xD03060, ""
	case level.Ledge:
		return 0xFF9020, "J"
	case level.LowObstacle:
		return 0xB060FF, "O"
	case level.Water, level.ShallowWater:
		return 0x2080FF, "~"
	case level.Lava, level.ShallowLava, level.Hurts:
		return 0xFF5000, "!"
	case level.Chair:
		return 0x30E0D0, "C"
	case level.BedHead, level.BedFoot:
		return 0x30E0D0, "B"
	default:
		return 0xC0FF60, "·"
	}
}

func drawTileTypes(f Frame) {
	for cell, l := range f.levels() {
		for tile := range f.Camera.Tiles(cell).Tiles() {
			kind := l.TypeAt(tile)
			if kind == level.Floor {
				continue
			}
			colour, letter := tintOf(kind)
			box := f.Camera.TileBox(cell, geom.Rect{X: tile.X, Y: tile.Y, W: 1, H: 1})
			f.Canvas.Fill(box.Inset(1), colour.Alpha(120))
			if letter != "" && box.Dy() > f.Canvas.Line(ui.SmallStrong) {
				f.Canvas.TextIn(letter, box, ui.SmallStrong, ui.White)
			}
		}
	}
}

func drawGrid(f Frame) {
	const strongEvery = 8
	c := f.Canvas
	for cell := range f.levels() {
		board := f.Camera.LevelBox(cell)
		for i := range geom.LevelTiles {
			line := ui.Black.Alpha(50)
			if i%strongEvery == 0 {
				line = ui.White.Alpha(140)
			}
			at := f.Camera.ToScreen(geom.Tile{X: i, Y: i}.Origin().On(cell))
			c.Fill(image.Rect(at.X, board.Min.Y, at.X+c.Px(1), board.Max.Y), line)
			c.Fill(image.Rect(board.Min.X, at.Y, board.Max.X, at.Y+c.Px(1)), line)
		}
	}
}

func drawPointerTag(f Frame) {
	l, cell, tile := f.underPointer()
	if l == nil {
		return
	}
	f.Canvas.Outline(f.Camera.TileBox(cell, geom.Rect{X: tile.X, Y: tile.Y, W: 1, H: 1}), 2, ui.White.NRGBA())
	label := fmt.Sprintf("%d, %d · %v (tile 0x%03X)", tile.X, tile.Y, l.TypeAt(tile), uint16(l.Board.At(tile)))
	f.Canvas.Tag(label, besidePointer(f, f.Canvas.TagSize(label, ui.Small)), ui.Small, ui.Ink)
}
