package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/media/content"
)

// layerAlpha is the opacity of a layer's stand-ins. A layer's tiles never block, so they are drawn translucent.
const layerAlpha = 0xC0

// drawTile draws the tile whose top-left corner on the sheet is src.
func drawTile(c ui.Canvas, camera Camera, at geom.MapPoint, sheet *ebiten.Image, src image.Point, alpha uint8) {
	size := image.Pt(int(geom.TileSize), int(geom.TileSize))
	c.Draw(ui.Box(camera.ToScreen(at), size.Mul(camera.Zoom)), sheet, ui.Box(src, size), ui.White.Alpha(alpha), ui.Over)
}

func (r *Renderer) drawGround(c ui.Canvas, camera Camera, area *world.Area, now geom.Ticks) {
	for cell := range geom.Cells(camera.Cells(0)) {
		l := area.At(cell)
		if l == nil {
			continue
		}
		if tileset := r.tileset(l); tileset != nil {
			drawTiles(c, camera, cell, l, tileset, now)
		} else {
			r.drawStandIns(c, camera, cell, l, now)
		}
	}
}

func drawTiles(c ui.Canvas, camera Camera, cell geom.Cell, l *world.Level, tileset *ebiten.Image, now geom.Ticks) {
	bounds := tileset.Bounds()
	for i, board := range append([]*level.Board{l.Board}, l.Layers[:]...) {
		if board == nil {
			continue
		}
		for tile := range camera.Tiles(cell).Tiles() {
			id := board.At(tile)
			if i > 0 && id.Unset() { // An extra layer has no tile here.
				continue
			}
			if src := id.Origin(); src.Add(image.Pt(15, 15)).In(bounds) {
				drawTile(c, camera, tile.Origin().On(cell), tileset, src, 0xFF)
			}
		}
		if i == 0 { // Water lies under the extra layers.
			source := func(tile geom.Tile) image.Point { return board.At(tile).Origin() }
			water{l, tileset, source}.draw(c, camera, cell, now)
		}
	}
}

func (r *Renderer) drawStandIns(c ui.Canvas, camera Camera, cell geom.Cell, l *world.Level, now geom.Ticks) {
	sheet := r.art.standInSheet()
	standIn := content.NewStandIn(l.Board, l.Types)
	for tile := range camera.Tiles(cell).Tiles() {
		at := tile.Origin().On(cell)
		drawTile(c, camera, at, sheet, standIn.Ground(tile), 0xFF)
		if src, ok := standIn.Top(tile); ok {
			drawTile(c, camera, at, sheet, src, 0xFF)
		}
	}
	source := func(tile geom.Tile) image.Point {
		src, _ := standIn.Top(tile) // Every liquid has a top.
		return src
	}
	water{l, sheet, source}.draw(c, camera, cell, now)
	for _, layer := range &l.Layers {
		if layer == nil {
			continue
		}
		for tile := range camera.Tiles(cell).Tiles() {
			if src, ok := standIn.Layer(layer, tile); ok {
				drawTile(c, camera, tile.Origin().On(cell), sheet, src, layerAlpha)
			}
		}
	}
	drawDoors(c, camera, cell, l)
}

// drawDoors marks the links, since tile types alone cannot show a door that lies on a wall.
func drawDoors(c ui.Canvas, camera Camera, cell geom.Cell, l *world.Level) {
	const (
		frame   ui.Colour = 0x8A5D36
		opening ui.Colour = 0x1A1420
		glow    ui.Colour = 0xFFF3C4
	)
	c.Scale = float64(camera.Zoom)
	for _, link := range l.Links.All() {
		tiles := link.Rect.Clip()
		box := camera.TileBox(cell, tiles)
		inView := box.Inset(-c.Px(16)).Overlaps(camera.View)
		if link.Kind() == links.Edge || !l.Links.Live(link) || !inView || tiles.Empty() {
			continue
		}
		blocks := func(dx, dy int) bool {
			tile := geom.Tile{X: tiles.X + dx, Y: tiles.Y + dy}
			return tile.OnBoard() && l.TypeAt(tile).Blocks()
		}
		recessed := blocks(0, -1) && blocks(-1, 0) && blocks(tiles.W, 0)
		if !recessed && !blocks(0, 0) {
			c.FillRounded(box.Inset(c.Px(1)), glow.Alpha(0x50))
			c.Outline(box.Inset(c.Px(4)), 1, glow.Alpha(0xC0))
			continue
		}
		if tiles.H == 1 && blocks(0, -1) {
			box.Min.Y -= c.Px(12)
		}
		c.FillRounded(box, frame.NRGBA())
		c.Fill(image.Rectangle{box.Min.Add(c.Pt(3, 4)), box.Max.Sub(c.Pt(3, 0))}, opening.NRGBA())
	}
}
