package app

import (
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/ui"
)

// action is something that a key does. The first four are the directions, in geom's order.
type action uint8

const (
	walkUp action = iota
	walkLeft
	walkDown
	walkRight
	showLinks
	showTileTypes
	showGrid
	showArrivals
	zoomIn
	zoomOut
	takeScreenshot
	showKeys
	actionCount
)

type binding struct {
	label string
	keys  []ebiten.Key
}

func (a action) binding() binding {
	bind := func(label string, keys ...ebiten.Key) binding { return binding{label, keys} }
	return [actionCount]binding{
		walkUp:         bind("Walk up", ebiten.KeyArrowUp, ebiten.KeyW),
		walkLeft:       bind("Walk left", ebiten.KeyArrowLeft, ebiten.KeyA),
		walkDown:       bind("Walk down", ebiten.KeyArrowDown, ebiten.KeyS),
		walkRight:      bind("Walk right", ebiten.KeyArrowRight, ebiten.KeyD),
		showLinks:      bind("Links and inspector", ebiten.KeyF3),
		showTileTypes:  bind("Tile types", ebiten.KeyF4),
		showGrid:       bind("Grid and coordinates", ebiten.KeyF5),
		showArrivals:   bind("Arrival points", ebiten.KeyF6),
		zoomIn:         bind("Zoom in", ebiten.KeyEqual, ebiten.KeyNumpadAdd),
		zoomOut:        bind("Zoom out", ebiten.KeyMinus, ebiten.KeyNumpadSubtract),
		takeScreenshot: bind("Save a screenshot", ebiten.KeyF12),
		showKeys:       bind("This list", ebiten.KeyF1),
	}[a]
}

func (a action) keys() []ebiten.Key { return a.binding().keys }

func keyNames(keys []ebiten.Key) string {
	short := strings.NewReplacer("ArrowUp", "↑", "ArrowLeft", "←", "ArrowDown", "↓", "ArrowRight", "→",
		"Equal", "+", "Minus", "−", "NumpadAdd", "Num +", "NumpadSubtract", "Num −", "Numpad", "Num ", "Digit", "")
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = short.Replace(key.String())
	}
	return strings.Join(names, "  or  ")
}

// drawKeys lists every key, in a panel on the right of the canvas.
func drawKeys(c ui.Canvas) {
	var rows [][2]string
	for a := range actionCount {
		rows = append(rows, [2]string{a.binding().label, keyNames(a.keys())})
	}
	rows = append(rows, [2]string{"Zoom", "Wheel"}, [2]string{"Jump there (local worlds)", "Ctrl + click"})

	size := image.Pt(c.Px(300), (len(rows)+1)*c.Line(ui.Body)+c.Px(36))
	box := ui.Box(image.Pt(c.Bounds().Max.X-size.X-c.Px(10), c.Bounds().Min.Y+c.Px(10)), size)
	c.Panel(box, ui.Border)
	column := c.Column(box.Inset(c.Px(12)))
	column.Row("Keys", ui.Large, ui.Ink)
	column.Space(4)
	for _, row := range rows {
		line := column.Take(c.Line(ui.Body))
		c.Text(row[0], line.Min, ui.Body, ui.Ink)
		c.Text(row[1], image.Pt(line.Max.X-c.Width(row[1], ui.Strong), line.Min.Y), ui.Strong, ui.Accent)
	}
}
