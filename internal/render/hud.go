package render

import (
	"image"
	"strconv"

	"lintel/internal/game/player"
	"lintel/internal/ui"
)

// DrawDownload draws the progress of a large download.
func (r *Renderer) DrawDownload(c ui.Canvas) {
	if name, done, ok := r.art.library.Progress(); ok {
		bar := ui.Box(c.Bounds().Max.Sub(c.Pt(230, 36)), c.Pt(220, 26))
		c.Tag(c.Fit("Downloading "+name.String(), ui.Small, bar.Dx()-c.Px(10)), bar, ui.Small, ui.Ink)
		filled := image.Pt(int(done*float64(bar.Dx())), c.Px(3))
		c.Fill(ui.Box(image.Pt(bar.Min.X, bar.Max.Y-filled.Y), filled), ui.Accent.NRGBA())
	}
}

// DrawHUD draws hearts and money.
func (r *Renderer) DrawHUD(c ui.Canvas, self *player.Player) {
	const (
		size   = 16
		perRow = 10
		most   = 40
	)
	// The cells of hearts.png.
	const (
		full = iota
		half
		empty
		coin
	)
	zoom := max(1, c.Px(3)/2+c.Px(3)%2)
	hearts := min(max(self.MaxHearts, 0), most)
	corner := c.Bounds().Min.Add(c.Pt(10, 10))
	step := size * zoom
	icon := func(n int, at image.Point) {
		sheet := r.art.texture(r.art.builtIn("hearts.png"))
		cell := image.Rect(n*size, 0, (n+1)*size, size)
		c.Draw(ui.Box(at, image.Pt(step, step)), sheet, cell, ui.White.NRGBA(), ui.Over)
	}
	for i := range hearts {
		halves := min(max(self.HalfHearts-2*i, 0), 2)
		at := corner.Add(image.Pt(i%perRow, i/perRow).Mul(step))
		icon([...]int{empty, half, full}[halves], at)
	}
	corner.Y += (hearts + perRow - 1) / perRow * step
	icon(coin, corner)
	money := strconv.Itoa(self.Rupees)
	tag := c.TagSize(money, ui.Strong)
	c.Tag(money, ui.Box(corner.Add(image.Pt(step, (step-tag.Y)/2)), tag), ui.Strong, ui.Ink)
}
