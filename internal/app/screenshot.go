package app

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/ui"
)

// saveScreenshot reads the screen now, and writes it to the working folder without holding up the game.
func saveScreenshot(screen *ebiten.Image, done chan<- ui.Paragraph) {
	picture := image.NewRGBA(screen.Bounds())
	screen.ReadPixels(picture.Pix)
	go func() {
		var encoded bytes.Buffer
		path, err := filepath.Abs(time.Now().Format("lintel-20060102-150405.000.png"))
		if err == nil {
			err = png.Encode(&encoded, picture)
		}
		if err == nil {
			err = os.WriteFile(path, encoded.Bytes(), 0o644)
		}
		if err != nil {
			done <- ui.Paragraph{Text: ui.Sentence("cannot save the screenshot: " + err.Error()), Colour: ui.Trouble}
		} else {
			done <- ui.Paragraph{Text: "Saved " + path, Colour: ui.Good}
		}
	}()
}
