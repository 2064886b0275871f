package overlay

import (
	"fmt"
	"image"

	"lintel/internal/app/ui"
	"lintel/internal/base/text"
	"lintel/internal/links"
)

func (o *Overlay) drawPanel(f Frame) {
	box := f.Canvas.Bounds()
	box.Min.X = f.Camera.View.Max.X
	c := f.Canvas.Clip(box)
	c.Fill(box, ui.Background.NRGBA())
	column := c.Column(box.Inset(c.Px(12)))
	drawPosition(column, f)
	drawLegend(column)
	drawLevelFindings(column, f)
	o.drawScriptProblems(column, f)

	// The log and the keys keep their room at the bottom, and the list has what is left.
	logRows := min(journalLength, column.Free.Dy()/3/c.Line(ui.Small))
	bottom := column.Free
	bottom.Min.Y = bottom.Max.Y - (logRows+3)*c.Line(ui.Small) - c.Px(24)
	column.Free.Max.Y = bottom.Min.Y
	o.drawList(column, f)

	column = c.Column(bottom)
	o.journal.draw(column, logRows)
	column.Free.Min.Y = bottom.Max.Y - 2*c.Line(ui.Small)
	column.Row(f.Keys.TileTypes+" tile types · "+f.Keys.Grid+" grid · "+f.Keys.Arrivals+" arrivals", ui.Small, ui.Faint)
	column.Row("Point at a link or an NPC · "+f.Keys.All+" all keys", ui.Small, ui.Faint)
}

func drawPosition(column *ui.Column, f Frame) {
	g := f.Game
	place := g.Place()
	l := g.Level()
	column.Row(place.Level.String(), ui.Large, ui.Ink)
	column.Row(fmt.Sprintf("x %v   y %v   facing %v", place.Pos.X, place.Pos.Y, g.Walker().Facing), ui.Small, ui.Ink)
	switch {
	case l.Map.Awaited():
		column.Row("Waiting for "+l.Map.Name.String(), ui.Small, ui.Accent)
	case l.Map != nil && l.Map.Failed != nil:
		column.Row(l.Map.Name.String()+" cannot be used", ui.Small, ui.Trouble)
	case l.Map != nil:
		column.Row(fmt.Sprintf("%s, column %d, row %d", l.Map.Name, l.Cell.Col, l.Cell.Row), ui.Small, ui.Info)
	}
	switch f.handler() {
	case Unknown:
		column.Row("No link has come so far", ui.Small, ui.Accent)
	case Server:
		column.Row("The server handles links", ui.Small, ui.Accent)
	case Client:
		column.Row("The client handles links", ui.Small, ui.Good)
	}
}

func drawLegend(column *ui.Column) {
	column.Heading("LEGEND")
	entries := [...]struct {
		label string
		draw  func(box image.Rectangle)
	}{
		{"fixed arrival", func(box image.Rectangle) { swatch(column.Canvas, box, colourOf(links.Fixed), true) }},
		{"ignored or broken", func(box image.Rectangle) { swatch(column.Canvas, box, ui.Faint, false) }},
		{"uses position", func(box image.Rectangle) { swatch(column.Canvas, box, colourOf(links.Relative), true) }},
		{"body", func(box image.Rectangle) { column.Outline(box, 1, ui.White.NRGBA()) }},
		{"edge", func(box image.Rectangle) { swatch(column.Canvas, box, colourOf(links.Edge), true) }},
		{"feelers", func(box image.Rectangle) { column.Fill(box.Inset(column.Px(3)), feelerColour.NRGBA()) }},
		{"script that warps", func(box image.Rectangle) { scriptSwatch(column.Canvas, box) }},
		{"hit box", func(box image.Rectangle) { column.Outline(box, 1, hitColour.NRGBA()) }},
		{"lift, cut or push", func(box image.Rectangle) { thingMark(column.Canvas, box) }},
		{"hands", func(box image.Rectangle) { column.Fill(box.Inset(column.Px(3)), thingColour.NRGBA()) }},
	}
	var row image.Rectangle
	for i, entry := range entries {
		if i%2 == 0 {
			row = column.Take(column.Line(ui.Small) + column.Px(1))
		}
		corner := row.Min.Add(image.Pt(i%2*row.Dx()/2, 0))
		entry.draw(ui.Box(corner.Add(column.Pt(0, 2)), column.Pt(12, 12)))
		column.Text(entry.label, corner.Add(column.Pt(18, 0)), ui.Small, ui.Ink)
	}
}

func (o *Overlay) drawList(column *ui.Column, f Frame) {
	l := f.Game.Level()
	all := l.Links.All()
	if why := whyNoLinks(f.handler()); why != "" {
		column.Heading("LINKS")
		column.Paragraph(why+" Blue boxes mark the spots where it has warped you.", ui.Small, ui.Ink)
		return
	}
	column.Heading(fmt.Sprintf("LINKS IN THIS LEVEL (%d)", len(all)))
	height := column.Line(ui.Small) + column.Px(3)
	rows := max(0, column.Free.Dy()/height)
	if rows < len(all) {
		rows = max(0, rows-1)
	}
	o.scroll = max(0, min(o.scroll, len(all)-rows))
	_, cell := l.Area()
	for _, link := range all[o.scroll:min(o.scroll+rows, len(all))] {
		row := column.Take(height)
		if f.Pointer.In(row) {
			o.pointed = placedLink{link, l, cell}
		}
		if o.pointed.Link == link {
			highlight(column.Canvas, row)
		}
		drawListRow(column.Canvas, row, f, placedLink{link, l, cell})
	}
	if hidden := len(all) - rows; hidden > 0 {
		column.Row(text.Count(hidden, "more link")+": scroll here", ui.Small, ui.Faint)
	}
}

func whyNoLinks(handler Handler) string {
	return [...]string{
		Unknown: "The server has sent no links. Either it follows them itself, or the levels so far have none " +
			"whose destination it can find.",
		Client: "",
		Server: "The server follows links itself, and sends none.",
	}[handler]
}

func highlight(c ui.Canvas, row image.Rectangle) {
	c.FillRounded(image.Rectangle{row.Min.Sub(c.Pt(4, 0)), row.Max.Add(c.Pt(4, 0))}, ui.Raised.NRGBA())
}

func drawListRow(c ui.Canvas, row image.Rectangle, f Frame, link placedLink) {
	swatch(c, ui.Box(row.Min.Add(c.Pt(0, 3)), c.Pt(12, 12)), colourOf(link.Kind()), link.level.Links.Live(link.Link))
	note, colour := f.problemWith(link)
	if note == "" {
		note = "at " + link.Rect.Origin().String()
		colour = ui.Faint
	}
	at := row.Min.Add(c.Pt(18, 1))
	noteWidth := c.Width(note, ui.Small)
	c.Text(c.Fit(link.Level.String(), ui.Small, row.Dx()-c.Px(24)-noteWidth), at, ui.Small, ui.Ink)
	c.Text(note, image.Pt(row.Max.X-noteWidth, at.Y), ui.Small, colour)
}
