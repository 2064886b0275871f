package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"lintel/assets"
	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/level"
	"lintel/internal/media/content"
)

// Backdrop is a picture of the demo world's first level, which is drawn behind the menus.
type Backdrop struct {
	board *level.Board
	sheet *ebiten.Image
	start geom.MapPoint
}

// NewBackdrop reads the level and its tileset from the embedded files.
func NewBackdrop() (*Backdrop, error) {
	world, err := level.OpenWorld(assets.Demo())
	if err != nil {
		return nil, err
	}
	town, _ := world.Find(world.Options.Start.Level)
	parsed, err := world.ReadLevel(town)
	if err != nil {
		return nil, err
	}
	tileset, _ := world.Find(content.StockTileset)
	data, _, _ := world.Read(tileset) // If this fails, decoding fails too.
	sheet, err := content.DecodeImage([]byte(data))
	if err != nil {
		return nil, err
	}
	return &Backdrop{
		board: &parsed.Board,
		sheet: ebiten.NewImageFromImage(sheet),
		start: world.Options.Start.Pos.On(geom.Cell{}),
	}, nil
}

// Draw fills the canvas with the level.
func (b *Backdrop) Draw(c ui.Canvas) {
	size := c.Bounds().Size()
	zoom := max(DefaultZoom(size.Y), max(size.X, size.Y)/int(geom.LevelSize)+1)
	whole := geom.Rect{W: geom.LevelTiles, H: geom.LevelTiles}.On(geom.Cell{})
	camera := Follow(b.start, whole, c.Bounds(), zoom)
	for tile := range camera.Tiles(geom.Cell{}).Tiles() {
		drawTile(c, camera, tile.Origin().On(geom.Cell{}), b.sheet, b.board.At(tile).Origin(), 0xFF)
	}
}
