package render

import (
	"image"
	"maps"
	"slices"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/chart"
	"lintel/internal/level"
	"lintel/internal/media/content"
)

const (
	// mostTiles is the most tiles of a view that are drawn one by one while thumbnails could do instead.
	mostTiles = 12_000
	// mostSwatchSets is how many tilesets, with their patches, the map keeps ready.
	mostSwatchSets = 64
)

// Charted is a level of a chart, and the square in which it is to be drawn.
type Charted struct {
	*chart.Level
	Box image.Rectangle
}

// charted is what the renderer keeps for drawing a chart's levels.
type charted struct {
	packer chart.Packer
	thumbs thumbs
	// boards has the levels that were drawn tile by tile in the last frame, by the sum of their tiles.
	boards map[uint64]*boards
	// sets has the tilesets that thumbnails were made from, and lastSet is the number of the latest.
	sets    []*swatches
	lastSet int
	// found has the tilesets that have been looked up in this frame.
	found []foundTileset
	types [2]*level.TileTypes
}

type foundTileset struct {
	chart.Tileset
	swatches *swatches
}

// boards is a level's tiles, unpacked.
type boards struct {
	board  *level.Board
	layers level.Layers
	drawn  int
}

// DrawCharted draws levels in squares of about one size. Close up it draws their tiles, and from afar thumbnails, of
// which it makes a few in each frame. A level is a plain square until it has one.
func (r *Renderer) DrawCharted(c ui.Canvas, levels []Charted) {
	if len(levels) == 0 {
		return
	}
	r.charted.found = r.charted.found[:0]
	side := levels[0].Box.Dx()
	tiles := c.Bounds().Dx() * c.Bounds().Dy() * level.TileCount / max(side*side, 1)
	if tiles > mostTiles && side < int(geom.LevelSize) {
		r.drawThumbs(c, levels, side)
	} else {
		for _, l := range levels {
			r.drawChartedTiles(c, l)
		}
	}
	maps.DeleteFunc(r.charted.boards, func(_ uint64, b *boards) bool { return b.drawn != r.art.frame })
}

// CloseChart frees what DrawCharted keeps, but for the smallest thumbnails, which are the slowest to make again.
func (r *Renderer) CloseChart() {
	r.charted.boards = nil
	r.charted.thumbs.freeLarge()
}

func (r *Renderer) drawChartedTiles(c ui.Canvas, l Charted) {
	b := r.charted.boards[l.Tiles.Sum()]
	if b == nil {
		b = r.charted.unpack(l.Level)
		if r.charted.boards == nil {
			r.charted.boards = map[uint64]*boards{}
		}
		r.charted.boards[l.Tiles.Sum()] = b
	}
	b.drawn = r.art.frame
	sheet := r.textureOf(l.Tileset)
	var types *level.TileTypes
	if sheet == nil {
		sheet = r.art.standInSheet()
		types = r.charted.typesOf(l.Tileset.Layout)
	}
	size := l.Box.Size()
	corner := func(x, y int) image.Point { return l.Box.Min.Add(image.Pt(x*size.X, y*size.Y).Div(geom.LevelTiles)) }
	shown := l.Box.Intersect(c.Bounds()).Sub(l.Box.Min)
	first := image.Pt(shown.Min.X*geom.LevelTiles/size.X, shown.Min.Y*geom.LevelTiles/size.Y)
	last := image.Pt(shown.Max.X*geom.LevelTiles/size.X, shown.Max.Y*geom.LevelTiles/size.Y)
	area := geom.Rect{X: first.X, Y: first.Y, W: last.X - first.X + 1, H: last.Y - first.Y + 1}.Clip()
	bounds := sheet.Bounds()
	b.eachSprite(area, 1, types, func(tile geom.Tile, src image.Point, alpha uint8) {
		if from := ui.Box(src, image.Pt(tilePx, tilePx)); from.In(bounds) {
			to := image.Rectangle{corner(tile.X, tile.Y), corner(tile.X+1, tile.Y+1)}
			c.Draw(to, sheet, from, ui.White.Alpha(alpha), ui.Over)
		}
	})
}

func (ch *charted) unpack(l *chart.Level) *boards {
	board, layers := ch.packer.Unpack(l.Tiles)
	return &boards{board: board, layers: layers}
}

func (ch *charted) typesOf(layout level.Layout) *level.TileTypes {
	if ch.types[layout] == nil {
		ch.types[layout] = layout.Types()
	}
	return ch.types[layout]
}

// drawSprite draws on a tile what has its corner at src on the sheet.
type drawSprite func(tile geom.Tile, src image.Point, alpha uint8)

// eachSprite calls draw for all that is drawn on some tiles, lowest first. A step above 1 skips rows and columns.
// Given tile types, it chooses from the sheet of stand-ins, and otherwise from a tileset.
func (b *boards) eachSprite(area geom.Rect, step int, types *level.TileTypes, draw drawSprite) {
	tiles := func(yield func(geom.Tile) bool) {
		for y := area.Y; y < area.Y+area.H; y += step {
			for x := area.X; x < area.X+area.W; x += step {
				if !yield(geom.Tile{X: x, Y: y}) {
					return
				}
			}
		}
	}
	var standIn content.StandIn
	if types != nil {
		standIn = content.NewStandIn(b.board, types)
	}
	for tile := range tiles {
		if types == nil {
			draw(tile, b.board.At(tile).Origin(), 0xFF)
			continue
		}
		draw(tile, standIn.Ground(tile), 0xFF)
		if src, ok := standIn.Top(tile); ok {
			draw(tile, src, 0xFF)
		}
	}
	for _, layer := range &b.layers {
		if layer == nil {
			continue
		}
		for tile := range tiles {
			switch id := layer.At(tile); {
			case id.Unset():
			case types == nil:
				draw(tile, id.Origin(), 0xFF)
			default:
				src, _ := standIn.Layer(layer, tile)
				draw(tile, src, layerAlpha)
			}
		}
	}
}

// swatchesOf returns what to make a level's thumbnails from, or nil while its tileset is on its way.
func (r *Renderer) swatchesOf(tileset chart.Tileset) *swatches {
	ch := &r.charted
	for i := range ch.found {
		if ch.found[i].Equal(tileset) {
			return ch.found[i].swatches
		}
	}
	found := foundTileset{Tileset: tileset}
	switch base, pending := r.baseTileset(tileset.Image, tileset.Layout); {
	case base.Image != nil:
		found.swatches = ch.setFor(r.imagesOf(base, tileset), nil)
	case !pending:
		found.swatches = ch.setFor([]patch{{image: r.art.standInImage()}}, ch.typesOf(tileset.Layout))
	}
	if len(ch.found) < mostSwatchSets {
		ch.found = append(ch.found, found)
	}
	return found.swatches
}

func (ch *charted) setFor(images []patch, types *level.TileTypes) *swatches {
	isSame := func(s *swatches) bool { return s.types == types && slices.Equal(s.images, images) }
	if i := slices.IndexFunc(ch.sets, isSame); i >= 0 {
		return ch.sets[i]
	}
	if len(ch.sets) == mostSwatchSets {
		ch.sets = slices.Delete(ch.sets, 0, 1)
	}
	ch.lastSet++
	set := &swatches{number: ch.lastSet, images: images, types: types}
	ch.sets = append(ch.sets, set)
	return set
}
