package app

import (
	"image"
	"slices"

	"lintel/internal/app/ui"
	"lintel/internal/base/text"
)

const (
	mapButtonHeight ui.Dp = 36
	mapMargin       ui.Dp = 8
)

// mapButton is a button that is pressed only by a pointer. Each also has a key.
type mapButton struct {
	label string
	press func()
	box   image.Rectangle
}

func mapButtonSize(c ui.Canvas, label string) image.Point {
	return image.Pt(max(c.Width(label, ui.Strong)+c.Px(22), c.Px(mapButtonHeight)), c.Px(mapButtonHeight))
}

func (m *worldMap) drawButton(c ui.Canvas, b mapButton, font ui.Font) {
	border := ui.Border
	if m.pointer.In(b.box) {
		border = ui.Accent
	}
	c.FillRounded(b.box, border.NRGBA())
	c.FillRounded(b.box.Inset(c.Px(1)), ui.Raised.NRGBA())
	c.TextIn(b.label, b.box, font, ui.Ink)
	m.buttons = append(m.buttons, b)
}

// drawBar draws the title and the buttons along the top, and returns the rest of the canvas.
func (m *worldMap) drawBar(c ui.Canvas) (rest image.Rectangle) {
	v := m.viewer
	rest = c.Bounds()
	bar := ui.Box(rest.Min, image.Pt(rest.Dx(), c.Px(mapButtonHeight+2*mapMargin)))
	rest.Min.Y = bar.Max.Y
	c.Fill(bar, ui.Background.NRGBA())
	m.plates = append(m.plates, bar)

	buttons := []mapButton{{label: "Search", press: m.showSearch}, {label: "Find me", press: m.backToPlayer}}
	if m.showsPicture {
		buttons = append(buttons, mapButton{label: "Your map", press: m.togglePicture})
	} else if v.renderer.HasOwnMap(v.shown) {
		buttons = append(buttons, mapButton{label: "World’s map", press: m.togglePicture})
	}
	buttons = append(buttons, mapButton{label: "Close", press: m.close})
	free := bar.Inset(c.Px(mapMargin))
	for _, b := range slices.Backward(buttons) {
		size := mapButtonSize(c, b.label)
		b.box = ui.Box(image.Pt(free.Max.X-size.X, free.Min.Y), size)
		m.drawButton(c, b, ui.Strong)
		free.Max.X = b.box.Min.X - c.Px(6)
	}
	free.Min.X += c.Px(6)
	for _, part := range [...]ui.Paragraph{
		{Text: "Map", Font: ui.Large, Colour: ui.Ink},
		{Text: m.summary(), Font: ui.Body, Colour: ui.Faint},
	} {
		if width := c.Width(part.Text, part.Font); width <= free.Dx() {
			c.TextIn(part.Text, ui.Box(free.Min, image.Pt(width, free.Dy())), part.Font, part.Colour)
			free.Min.X += width + c.Px(12)
		}
	}
	return rest
}

// summary says what the map shows.
func (m *worldMap) summary() string {
	charts := &m.viewer.charts
	levels := text.Count(charts.shown().Len(), "level")
	switch {
	case m.showsPicture:
		return "The world’s own picture"
	case charts.folder != nil && charts.folder.chart == nil:
		return "Reading the folder…"
	case charts.folder != nil:
		return levels + " in the folder"
	case charts.store != nil && charts.store.IsLoading():
		return "Loading…"
	}
	return levels + " seen"
}

// legendItem is a mark and its meaning, or a hint with no mark.
type legendItem struct {
	words string
	mark  func(ui.Canvas, image.Point)
}

func (m *worldMap) legend() []legendItem {
	items := []legendItem{{"You", drawPlayerMark}}
	if m.showsPicture {
		return items
	}
	items = append(items,
		legendItem{"Door not yet taken", func(c ui.Canvas, at image.Point) { drawDoorMark(c, at, 7, false) }},
		legendItem{"Taken", func(c ui.Canvas, at image.Point) { drawDoorMark(c, at, 7, true) }},
		legendItem{"Pin", func(c ui.Canvas, at image.Point) { drawPinMark(c, at.Add(c.Pt(0, 9))) }},
	)
	if len(m.viewer.shown.Others()) > 0 {
		items = append(items, legendItem{"Player", drawOtherMark})
	}
	return items
}

// hints says how to work the map with the device that was used last, the most needed first.
func (m *worldMap) hints() []string {
	v := m.viewer
	keys := &v.app.keymap
	var hints []string
	add := func(applies bool, byKeys, byPad string) {
		if applies && v.app.usingPad {
			hints = append(hints, byPad)
		} else if applies {
			hints = append(hints, byKeys)
		}
	}
	if v.app.touching {
		return []string{"Tap to choose", "Pinch to zoom"}
	}
	add(v.renderer.HasOwnMap(v.shown), "Tab: the other map", "Select: the other map")
	add(!m.showsPicture, "Click or Enter: choose", "A: choose")
	add(m.isGuiding(), keys[stopGuide].keyNames()+": stop", "L3: stop")
	add(true, "/: search", "X: search")
	add(true, "Home: find me", "R3: find me")
	add(!m.showsPicture, "Drag or arrows: pan", "Stick: pan")
	add(!m.showsPicture, "Wheel: zoom", keys[zoomOut].button+", "+keys[zoomIn].button+": zoom")
	add(true, "Esc: close", "B: close")
	return hints
}

// drawLegend draws the legend along the bottom of a part of the canvas, with as many hints as fit beside it. It returns
// the rest of that part.
func (m *worldMap) drawLegend(c ui.Canvas, room image.Rectangle) (rest image.Rectangle) {
	const (
		height   ui.Dp = 30
		markRoom ui.Dp = 22
	)
	rest = room
	rest.Max.Y -= c.Px(height)
	strip := image.Rectangle{image.Pt(room.Min.X, rest.Max.Y), room.Max}
	c.Fill(strip, ui.Background.NRGBA())
	m.plates = append(m.plates, strip)
	middle := ui.Centre(strip).Y
	top := middle - c.Line(ui.Small)/2
	left := strip.Min.X + c.Px(mapMargin)
	for _, item := range m.legend() {
		item.mark(c, image.Pt(left+c.Px(markRoom)/2-c.Px(1), middle))
		c.Text(item.words, image.Pt(left+c.Px(markRoom), top), ui.Small, ui.Ink)
		left += c.Px(markRoom+8) + c.Width(item.words, ui.Small)
	}
	right := strip.Max.X - c.Px(mapMargin)
	line := ""
	for _, hint := range m.hints() {
		if line != "" {
			hint = line + "   ·   " + hint
		}
		if left+c.Px(8)+c.Width(hint, ui.Small) > right {
			break
		}
		line = hint
	}
	c.Text(line, image.Pt(right-c.Width(line, ui.Small), top), ui.Small, ui.Faint)
	return rest
}

// drawZoomButtons draws them in the bottom-right corner, and returns the part of the canvas that is left of them.
func (m *worldMap) drawZoomButtons(c ui.Canvas) (rest image.Rectangle) {
	rest = c.Bounds().Inset(c.Px(mapMargin))
	size := c.Pt(42, 42)
	box := ui.Box(rest.Max.Sub(size), size)
	m.drawButton(c, mapButton{"−", func() { m.zoomByStep(-2) }, box}, ui.Large)
	m.drawButton(c, mapButton{"+", func() { m.zoomByStep(2) }, box.Sub(image.Pt(0, size.Y+c.Px(6)))}, ui.Large)
	rest.Max.X = box.Min.X - c.Px(mapMargin)
	return rest
}

// drawStatus says where the guide leads, with a button that stops it. It returns the part of the canvas below that.
func (m *worldMap) drawStatus(c ui.Canvas) (rest image.Rectangle) {
	const stop = "Stop showing the way"
	rest = c.Bounds()
	if !m.isGuiding() {
		return rest
	}
	_, status := m.wayShown()
	padding := c.Px(mapMargin)
	room := rest.Inset(padding)
	button := mapButtonSize(c, stop)
	lines := c.Wrap(status, ui.Body, min(room.Dx(), c.Px(720))-button.X-4*padding)
	lines = lines[:min(len(lines), 4)]
	var words image.Point
	for _, line := range lines {
		words = image.Pt(max(words.X, c.Width(line, ui.Body)), words.Y+c.Line(ui.Body))
	}
	size := image.Pt(words.X+button.X+4*padding, max(words.Y, button.Y)+2*padding)
	panel := ui.Box(image.Pt(ui.Centre(room).X-size.X/2, room.Min.Y), size)
	c.Panel(panel, routeColour)
	m.plates = append(m.plates, panel)
	middle := ui.Centre(panel).Y
	column := c.Column(ui.Box(image.Pt(panel.Min.X+padding*3/2, middle-words.Y/2), words))
	for _, line := range lines {
		column.Row(line, ui.Body, ui.Ink)
	}
	box := ui.Box(image.Pt(panel.Max.X-padding-button.X, middle-button.Y/2), button)
	m.drawButton(c, mapButton{stop, m.viewer.guide.stop, box}, ui.Strong)
	rest.Min.Y = panel.Max.Y
	return rest
}
