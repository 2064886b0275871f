package render

import (
	"image"
	"strconv"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/actors"
	"lintel/internal/game/figure"
	"lintel/internal/game/sim"
	"lintel/internal/net/packet"
)

// maxCaptions is the most figures in one view whose names and speech are drawn.
const maxCaptions = 150

// drawCaptions writes names and speech over heads, in the screen's own pixels.
func drawCaptions(c ui.Canvas, camera Camera, g *game.Game) {
	const figureMiddle = 24
	drawn := 0
	disabled := g.Scripts().Scene().Disabled
	caption := func(pos geom.MapPoint, name, speech string) {
		if disabled&actors.NamesFeature != 0 {
			name = ""
		}
		if disabled&actors.SpeechFeature != 0 {
			speech = ""
		}
		if name == "" && speech == "" {
			return
		}
		if drawn < maxCaptions && camera.Near(pos, 3*geom.TileSize) {
			drawn++
			drawCaption(c, camera.ToScreen(pos.Add(geom.Offset{X: figureMiddle})), name, speech)
		}
	}
	caption(clearOfLoad(&g.Player().Figure, g.Walker().Pos), "", g.Player().Speech(g.Now()))
	for _, person := range g.Others() {
		if person.InView && !person.Hidden {
			caption(clearOfLoad(&person.Figure, person.Shown), person.Name(), person.Speech(g.Now()))
		}
	}
	for npc := range g.Area().NPCsAround(g.Walker().Pos.Cell()) {
		speech := npc.Chat
		if npc.Countdown > 0 {
			speech = strconv.Itoa(int((npc.Countdown + geom.Second - 1) / geom.Second))
		}
		if npc.IsCharacter() && !npc.Hidden {
			caption(npc.MapPos(), npc.Nickname, speech)
		} else if !npc.Hidden {
			caption(npc.MapPos().Add(geom.Offset{X: npc.Box().Size.X/2 - figureMiddle}), npc.Nickname, speech)
		}
	}
	for e := range g.Entities(g.Level()) {
		if baddy, ok := e.(*sim.Baddy); ok {
			caption(baddy.Where(), "", baddy.Speech(g.Now()))
		}
	}
}

// drawCaption draws a name just above a point, and a speech bubble above the name.
func drawCaption(c ui.Canvas, above image.Point, name, speech string) {
	if name != "" {
		name = c.Fit(name, ui.SmallStrong, c.Px(160))
		size := c.TagSize(name, ui.SmallStrong)
		above.Y -= size.Y
		c.Tag(name, ui.Box(above.Sub(image.Pt(size.X/2, 0)), size), ui.SmallStrong, ui.Ink)
	}
	if speech == "" {
		return
	}
	lines := c.Wrap(speech, ui.Body, c.Px(240))
	size := image.Pt(0, len(lines)*c.Line(ui.Body))
	for _, line := range lines {
		size.X = max(size.X, c.Width(line, ui.Body))
	}
	size = size.Add(c.Pt(16, 8))
	tail := ui.Box(above.Sub(c.Pt(3, 8)), c.Pt(6, 6))
	bubble := ui.Within(ui.Box(image.Pt(above.X-size.X/2, tail.Min.Y+c.Px(1)-size.Y), size), c.Bounds())
	c.FillRounded(bubble.Inset(-c.Px(1)), ui.Night.NRGBA())
	c.FillRounded(tail.Inset(-c.Px(1)), ui.Night.NRGBA())
	c.FillRounded(bubble, ui.Ink.NRGBA())
	c.Fill(tail, ui.Ink.NRGBA())
	column := c.Column(bubble.Inset(c.Px(4)))
	for _, line := range lines {
		c.TextIn(line, column.Take(c.Line(ui.Body)), ui.Body, ui.Night)
	}
}

// clearOfLoad returns a figure's position, raised by the height of its horse or of what it carries, so that a caption
// hides neither.
func clearOfLoad(f *figure.Figure, pos geom.MapPoint) geom.MapPoint {
	switch {
	case f.Carrying != packet.CarryNothing:
		pos.Y -= 24
	case f.Horse != "":
		pos.Y -= 12
	}
	return pos
}
