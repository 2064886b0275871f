package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/game/world"
	"lintel/internal/level"
)

// portrait is a picture of one whole level.
type portrait struct {
	of      portraitKey
	picture *ebiten.Image
}

// portraitKey is everything that a portrait depends on.
type portraitKey struct {
	board   *level.Board
	tileset *ebiten.Image
	side    int
}

// DrawLevel draws all of one level in a square. ForgetLevel frees the picture.
func (r *Renderer) DrawLevel(c ui.Canvas, l *world.Level, square image.Rectangle) {
	if !l.Arrived() || square.Empty() {
		return
	}
	if key := (portraitKey{l.Board, r.tileset(l), square.Dx()}); key != r.portrait.of {
		r.ForgetLevel()
		r.portrait = portrait{key, r.makePortrait(l, key.side)}
	}
	c.Picture(r.portrait.picture, square.Min)
}

// ForgetLevel frees the picture that DrawLevel made.
func (r *Renderer) ForgetLevel() {
	if r.portrait.picture != nil {
		r.portrait.picture.Deallocate()
	}
	r.portrait = portrait{}
}

func (r *Renderer) makePortrait(l *world.Level, side int) *ebiten.Image {
	fullSize := ebiten.NewImage(int(geom.LevelSize), int(geom.LevelSize))
	defer fullSize.Deallocate()
	var painter ui.Painter
	whole := painter.Begin(fullSize.Bounds(), 1)
	whole.Fill(whole.Bounds(), ui.Night.NRGBA())
	area, cell := l.Area()
	r.drawGround(whole, Camera{Origin: cell.Origin(), Zoom: 1, View: whole.Bounds()}, &area, 0)
	painter.Show(fullSize)
	picture := ebiten.NewImage(side, side)
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	options.GeoM.Scale(float64(side)/float64(geom.LevelSize), float64(side)/float64(geom.LevelSize))
	picture.DrawImage(fullSize, &options)
	return picture
}
