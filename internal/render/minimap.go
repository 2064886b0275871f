package render

import (
	"image"
	"maps"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/game/actors"
	"lintel/internal/game/move"
	"lintel/internal/game/world"
	"lintel/internal/level"
)

// mapReach is how many segments the map shows on each side of the player's.
const mapReach = 8

// minimap holds small pictures of levels while the map is open.
type minimap struct {
	painter ui.Painter
	scratch *ebiten.Image
	thumbs  map[thumbKey]*ebiten.Image
}

// thumbKey is everything that a level's picture depends on.
type thumbKey struct {
	board   *level.Board
	tileset *ebiten.Image
	side    int
}

// DrawMap draws the map in a panel on the right. It shows the world's own map picture if there is one, and otherwise
// the gmap's segments that have been seen so far, or the plain level.
func (r *Renderer) DrawMap(c ui.Canvas, g *game.Game) {
	scene := g.Scripts().Scene()
	for _, picture := range [...]actors.MapPicture{scene.Map, scene.Minimap} {
		if source := r.art.library.Image(picture.Image); source != nil {
			r.drawMapPicture(c, g, picture, source)
			return
		}
	}
	view := c.Bounds().Inset(c.Px(10))
	here := move.Centre(g.Walker().Pos).Cell()
	seen := image.Rectangle{}
	first := geom.Cell{Col: here.Col - mapReach, Row: here.Row - mapReach}
	last := geom.Cell{Col: here.Col + mapReach, Row: here.Row + mapReach}
	for cell := range geom.Cells(first, last) {
		if g.Area().At(cell) != nil {
			seen = seen.Union(image.Rect(cell.Col, cell.Row, cell.Col+1, cell.Row+1))
		}
	}
	side := max(1, min(view.Dx()*2/5, view.Dy()-c.Px(60))/max(seen.Dx(), seen.Dy(), 1))
	title := g.Level().Name
	if g.Area().IsMap() {
		title = g.Level().MapName()
	}
	origin := drawMapCard(c, title, seen.Size().Mul(side)).Min.Sub(seen.Min.Mul(side))

	r.drawThumbs(c, g.Area(), seen, origin, side)
	mark := func(pos geom.MapPoint, size ui.Dp, colour ui.Colour) {
		centre := move.Centre(pos)
		if cell := centre.Cell(); image.Pt(cell.Col, cell.Row).In(seen) {
			offset := image.Pt(int(centre.X), int(centre.Y)).Mul(side).Div(int(geom.LevelSize))
			drawDot(c, origin.Add(offset), size, colour)
		}
	}
	for _, person := range g.Others() {
		if person.InView && !person.Hidden {
			mark(person.Shown, 4, ui.Info)
		}
	}
	mark(g.Walker().Pos, 6, ui.White)
}

// drawMapCard draws the map's panel, and returns the rectangle inside it for a map of the given size.
func drawMapCard(c ui.Canvas, title text.Name, inner image.Point) image.Rectangle {
	view := c.Bounds().Inset(c.Px(10))
	card := ui.Card{Border: ui.Border, Width: max(inner.X+c.Px(20), c.Px(160)), Below: inner.Y + c.Px(4)}
	card.Add(c.Fit(title.String(), ui.Strong, card.Width-c.Px(20)), ui.Strong, ui.Ink)
	size := c.CardSize(card)
	return ui.Box(c.Card(card, ui.Box(image.Pt(view.Max.X-size.X, view.Min.Y), size)).Min, inner)
}

func drawDot(c ui.Canvas, at image.Point, size ui.Dp, colour ui.Colour) {
	dot := ui.Centred(at, c.Pt(size, size))
	c.FillRounded(dot.Inset(-c.Px(2)), ui.Night.NRGBA())
	c.Fill(dot, colour.NRGBA())
}

// drawMapPicture draws a world's own map picture, and marks the player on it. Each level covers an equal share of the
// picture.
func (r *Renderer) drawMapPicture(c ui.Canvas, g *game.Game, picture actors.MapPicture, source *image.NRGBA) {
	view := c.Bounds().Inset(c.Px(10))
	whole := source.Rect.Size()
	scale := min(float64(view.Dx()*2/5)/float64(whole.X), float64(view.Dy()-c.Px(60))/float64(whole.Y))
	scaled := func(x, y float64) image.Point { return image.Pt(int(x*scale), int(y*scale)) }
	room := drawMapCard(c, g.Level().Name, scaled(float64(whole.X), float64(whole.Y)))
	c.Draw(room, r.art.texture(source), source.Rect, ui.White.NRGBA(), ui.Over)
	levels := picture.Levels
	if levels == nil {
		return
	}
	at := scaled(float64(picture.Elsewhere.X), float64(picture.Elsewhere.Y))
	if cell, found := levels.Find(g.Level().Name); found {
		centre := move.Centre(g.Place().Pos.On(cell))
		at = scaled(
			centre.X.Tiles()/float64(levels.Width*geom.LevelTiles)*float64(whole.X),
			centre.Y.Tiles()/float64(levels.Height*geom.LevelTiles)*float64(whole.Y),
		)
	}
	drawDot(c.Clip(room), room.Min.Add(at), 6, ui.White)
}

// drawThumbs draws a small picture of the level in each cell. It makes at most one new picture a frame, so that opening
// the map does not stall the game.
func (r *Renderer) drawThumbs(c ui.Canvas, area *world.Area, cells image.Rectangle, origin image.Point, side int) {
	kept := map[thumbKey]*ebiten.Image{}
	made := false
	first := geom.Cell{Col: cells.Min.X, Row: cells.Min.Y}
	last := geom.Cell{Col: cells.Max.X - 1, Row: cells.Max.Y - 1}
	for cell := range geom.Cells(first, last) {
		l := area.At(cell)
		if l == nil {
			continue
		}
		key := thumbKey{l.Board, r.tileset(l), side}
		thumb := r.minimap.thumbs[key]
		if thumb == nil && !made {
			thumb = r.makeThumb(area, cell, side)
			made = true
		}
		if thumb != nil {
			kept[key] = thumb
			c.Picture(thumb, origin.Add(image.Pt(cell.Col, cell.Row).Mul(side)))
		}
	}
	maps.DeleteFunc(r.minimap.thumbs, func(key thumbKey, _ *ebiten.Image) bool { return kept[key] != nil })
	for _, unused := range r.minimap.thumbs {
		unused.Deallocate()
	}
	r.minimap.thumbs = kept
}

func (r *Renderer) makeThumb(area *world.Area, cell geom.Cell, side int) *ebiten.Image {
	if r.minimap.scratch == nil {
		r.minimap.scratch = ebiten.NewImage(int(geom.LevelSize), int(geom.LevelSize))
	}
	whole := r.minimap.painter.Begin(r.minimap.scratch.Bounds(), 1)
	whole.Fill(whole.Bounds(), ui.Night.NRGBA())
	r.drawGround(whole, Camera{Origin: cell.Origin(), Zoom: 1, View: whole.Bounds()}, area, 0)
	r.minimap.painter.Show(r.minimap.scratch)
	thumb := ebiten.NewImage(side, side)
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	options.GeoM.Scale(float64(side)/float64(geom.LevelSize), float64(side)/float64(geom.LevelSize))
	thumb.DrawImage(r.minimap.scratch, &options)
	return thumb
}

// CloseMap frees the map's pictures.
func (r *Renderer) CloseMap() { r.minimap = minimap{} }

// DrawLevel draws all of one level in a square. CloseMap frees the picture.
func (r *Renderer) DrawLevel(c ui.Canvas, l *world.Level, square image.Rectangle) {
	area, cell := l.Area()
	side := square.Dx()
	cells := image.Rect(cell.Col, cell.Row, cell.Col+1, cell.Row+1)
	r.drawThumbs(c, &area, cells, square.Min.Sub(cells.Min.Mul(side)), side)
}
