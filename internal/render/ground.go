package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/content"
	"lintel/internal/game/known"
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/ui"
)

// tileBatch collects tiles from one sheet, and draws them with one call.
type tileBatch struct {
	vertices []ebiten.Vertex
	indices  []uint32
}

func (b *tileBatch) add(dst image.Point, zoom int, src image.Point, alpha float32) {
	const size = int(geom.TileSize)
	n := uint32(len(b.vertices))
	for i := range 4 {
		dx, dy := i%2*size, i/2*size
		b.vertices = append(b.vertices, ebiten.Vertex{
			DstX: float32(dst.X + dx*zoom), DstY: float32(dst.Y + dy*zoom), SrcX: float32(src.X + dx), SrcY: float32(src.Y + dy),
			ColorR: 1, ColorG: 1, ColorB: 1, ColorA: alpha,
		})
	}
	b.indices = append(b.indices, n, n+1, n+2, n+1, n+2, n+3)
}

func (b *tileBatch) draw(dst, sheet *ebiten.Image) {
	dst.DrawTriangles32(b.vertices, b.indices, sheet, nil)
	b.vertices, b.indices = b.vertices[:0], b.indices[:0]
}

func (r *Renderer) drawGround(c ui.Canvas, camera Camera, area *known.Area) {
	for cell := range geom.Cells(camera.Cells(0)) {
		l := area.At(cell)
		if l == nil {
			continue
		}
		if tileset := r.tileset(l); tileset != nil {
			r.drawTiles(c, camera, cell, l, tileset)
		} else {
			r.drawStandIns(c, camera, cell, l)
		}
	}
}

func (r *Renderer) drawTiles(c ui.Canvas, camera Camera, cell geom.Cell, l *known.Level, tileset *ebiten.Image) {
	for i, board := range append([]*level.Board{l.Board}, l.Layers[:]...) {
		if board == nil {
			continue
		}
		for tile := range camera.Tiles(cell).Tiles() {
			id := board.At(tile)
			if src := id.Origin(); (i == 0 || !id.Unset()) && src.Add(image.Pt(15, 15)).In(tileset.Bounds()) {
				r.tiles.add(camera.ToScreen(tile.Origin().On(cell)), camera.Zoom, src, 1)
			}
		}
	}
	r.tiles.draw(c.Image, tileset)
}

func (r *Renderer) drawStandIns(c ui.Canvas, camera Camera, cell geom.Cell, l *known.Level) {
	const layerAlpha = 0.75 // What is on a layer never blocks, so it must not look as solid.
	standIn := content.NewStandIn(l.Board, l.Types)
	for tile := range camera.Tiles(cell).Tiles() {
		at := camera.ToScreen(tile.Origin().On(cell))
		r.tiles.add(at, camera.Zoom, standIn.Ground(tile), 1)
		if src, ok := standIn.Top(tile); ok {
			r.tiles.add(at, camera.Zoom, src, 1)
		}
		for _, layer := range &l.Layers {
			if layer == nil {
				continue
			}
			if src, ok := standIn.Layer(layer, tile); ok {
				r.tiles.add(at, camera.Zoom, src, layerAlpha)
			}
		}
	}
	r.tiles.draw(c.Image, r.art.standInSheet())
	drawDoors(c, camera, cell, l)
}

// drawDoors marks the links, since tile types alone cannot show a door that lies on a wall.
func drawDoors(c ui.Canvas, camera Camera, cell geom.Cell, l *known.Level) {
	const (
		frame   ui.Colour = 0x8A5D36
		opening ui.Colour = 0x1A1420
		glow    ui.Colour = 0xFFF3C4
	)
	c.Scale = float64(camera.Zoom)
	for _, link := range l.Links.All() {
		tiles := link.Rect.Clip()
		box := camera.TileBox(cell, tiles)
		if link.Kind() == links.Edge || !l.Links.Live(link) || !box.Inset(-c.Px(16)).Overlaps(camera.View) || tiles.Empty() {
			continue
		}
		blocks := func(dx, dy int) bool {
			tile := geom.Tile{X: tiles.X + dx, Y: tiles.Y + dy}
			return tile.OnBoard() && l.TypeAt(tile).Blocks()
		}
		if recessed := blocks(0, -1) && blocks(-1, 0) && blocks(tiles.W, 0); !recessed && !blocks(0, 0) {
			c.Plate(box.Inset(c.Px(1)), glow.Alpha(0x50))
			c.Outline(box.Inset(c.Px(4)), 1, glow.Alpha(0xC0))
			continue
		}
		if tiles.H == 1 && blocks(0, -1) {
			box.Min.Y -= c.Px(12)
		}
		c.Plate(box, frame.NRGBA())
		c.Fill(image.Rectangle{box.Min.Add(c.Pt(3, 4)), box.Max.Sub(c.Pt(3, 0))}, opening.NRGBA())
	}
}
