package overlay

import (
	"image"

	"lintel/internal/app/ui"
	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/links"
	"lintel/internal/tools/check"
)

// drawInspector draws the card for the link under the pointer.
func (o *Overlay) drawInspector(f Frame) {
	c := f.Canvas
	p := o.pointed
	state := f.Game.StateOf(p.level, p.Link)
	card := ui.Card{Border: colourOf(p.Kind()), Width: min(c.Px(340), c.Bounds().Dx())}
	card.Add(p.Level.String(), ui.Strong, ui.Ink)
	card.Add("LINK "+text.ShowPath(p.Raw), ui.Mono, ui.Faint)
	card.Add(describeKind(p.Link), ui.Small, ui.Ink)
	findings := f.findingsOf(p)
	hasError := len(findings) > 0 && findings[0].Code.Severity() == check.Error
	if state != game.Ready || !hasError { // "Ready" would contradict the error.
		card.Add(explain(p, state), ui.Small, stateColour(state))
	}
	if state == game.Barred {
		o.addGates(&card, f, p)
	}
	for _, finding := range findings {
		card.Add(finding.String(), ui.Small, severityColour(finding))
	}

	target := f.Game.World().Find(p.Level)
	arrival, err := p.Arrival(f.Game.Walker().Pos.In(p.cell))
	if err == nil {
		card.Add("From here, the player arrives at "+arrival.String()+".", ui.Small, ui.Ink)
	} else if p.Fault() == nil {
		card.Add(ui.Sentence("from here it would not fire: "+err.Error()), ui.Small, ui.Trouble)
	}
	if err == nil && target.Arrived() {
		card.Below = c.Px(150)
	}

	room := c.Card(card, besidePointer(f, c.CardSize(card)))
	if card.Below > 0 {
		picture := c.Clip(room)
		camera := f.Renderer.DrawSpot(picture, f.Game, target, arrival)
		_, cell := target.Area()
		picture.Outline(bodyBox(camera, arrival.On(cell)), 1, ui.White.NRGBA())
		picture.Outline(room, 1, ui.Border.NRGBA())
	}
}

func describeKind(link *links.Link) string {
	return [...]string{
		links.Fixed:    "Fixed link: it always leads to the same spot.",
		links.Relative: "Relative link: the arrival depends on where the player stands.",
		links.Edge:     "Edge link: it lies along a border of the level.",
	}[link.Kind()]
}

// besidePointer returns a box of a size that is in view, on whichever side of the pointer has room.
func besidePointer(f Frame, size image.Point) image.Rectangle {
	gap := f.Canvas.Pt(18, 18)
	view := f.Canvas.Bounds().Inset(f.Canvas.Px(6))
	box := ui.Box(f.Pointer.Add(gap), size)
	if box.Max.X > view.Max.X {
		box = box.Sub(image.Pt(size.X+2*gap.X, 0))
	}
	return ui.Within(box, view)
}
