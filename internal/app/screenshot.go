package app

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/ui"
)

// saveScreenshot reads the frame now, and writes it to the working folder without holding up the game.
func (a *App) saveScreenshot(bounds image.Rectangle) {
	screen := ebiten.NewImageWithOptions(bounds, nil)
	picture := image.NewRGBA(bounds)
	defer screen.Deallocate()
	a.painter.Show(screen)
	screen.ReadPixels(picture.Pix)
	a.inBackground(func() func() {
		var encoded bytes.Buffer
		path, err := filepath.Abs(time.Now().Format("lintel-20060102-150405.000.png"))
		if err == nil {
			err = png.Encode(&encoded, picture)
		}
		if err == nil {
			err = os.WriteFile(path, encoded.Bytes(), 0o644)
		}
		if err != nil {
			return func() { a.warn(fmt.Errorf("cannot save the screenshot: %w", err)) }
		}
		return func() { a.notices.Add("Saved "+path, ui.Good) }
	})
}
