package app

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/platform"
	"lintel/internal/app/ui"
)

// saveScreenshot reads the frame now, and saves it without holding up the game.
func (a *App) saveScreenshot(bounds image.Rectangle) {
	screen := ebiten.NewImageWithOptions(bounds, nil)
	picture := image.NewRGBA(bounds)
	defer screen.Deallocate()
	a.painter.Show(screen)
	screen.ReadPixels(picture.Pix)
	a.inBackground(func() func() {
		where, err := savePNG(a.config.Platform, picture)
		if err != nil {
			return func() { a.warn(fmt.Errorf("cannot save the screenshot: %w", err)) }
		}
		return func() { a.notices.Add("Saved "+where, ui.Good) }
	})
}

func savePNG(system platform.Platform, picture image.Image) (where string, err error) {
	name := time.Now().Format("lintel-20060102-150405.000.png")
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		return "", err
	}
	return system.SaveScreenshot(name, encoded.Bytes())
}
