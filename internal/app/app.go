// Package app is the window: Ebitengine's loop, the keys, and the screens.
package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/geom"
	"lintel/internal/play"
	"lintel/internal/ui"
)

// Config is what the window opens on.
type Config struct {
	Where play.Where
	// Debug starts with the link overlay on.
	Debug bool
	Log   *slog.Logger
}

// App is the program in the window. It is an ebiten.Game.
type App struct {
	ctx    context.Context
	canvas ui.Canvas
	keys   keyboard
	screen *gameScreen
}

// Run opens the window, and returns when it is closed. The error is what ended play, if anything did.
func Run(ctx context.Context, config Config) error {
	p, err := play.Start(config.Where, config.Log)
	if err != nil {
		return err
	}
	defer p.Close()
	if ebiten.Monitor() == nil {
		return errors.New("cannot open a window, because there is no display; 'lintel walk' plays without one")
	}

	ebiten.SetWindowTitle("Lintel")
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetWindowSizeLimits(480, 320, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetTPS(int(geom.Second))
	a := &App{ctx: ctx, canvas: ui.NewCanvas(), screen: newGameScreen(p, config)}
	if err := ebiten.RunGameWithOptions(a, &ebiten.RunGameOptions{X11ClassName: "lintel", X11InstanceName: "lintel"}); err != nil {
		return fmt.Errorf("cannot open a window: %w", err)
	}
	return a.screen.ended
}

// Update runs one tick.
func (a *App) Update() error {
	if quit := a.screen.update(a.keys.read()); quit || a.ctx.Err() != nil {
		return ebiten.Termination
	}
	return nil
}

// Draw draws one frame.
func (a *App) Draw(screen *ebiten.Image) { a.screen.draw(a.canvas.On(screen, a.canvas.Scale)) }

// LayoutF makes the screen as large as the window is in device pixels, so that nothing is ever stretched.
func (a *App) LayoutF(width, height float64) (float64, float64) {
	if monitor := ebiten.Monitor(); monitor != nil {
		a.canvas.Scale = monitor.DeviceScaleFactor()
	}
	return max(1, math.Round(width*a.canvas.Scale)), max(1, math.Round(height*a.canvas.Scale))
}

// Layout is never called, since there is LayoutF.
func (a *App) Layout(width, height int) (int, int) { return width, height }
