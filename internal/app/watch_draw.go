package app

import (
	"fmt"
	"image"
	"strings"

	"lintel/internal/app/ui"
	"lintel/internal/base/text"
	"lintel/internal/render"
)

const watchMargin ui.Dp = 12

// draw draws the game above the panel of controls, so that the panel hides none of it.
func (s *watchScreen) draw(c ui.Canvas) (free ui.Canvas, drawn bool) {
	if s.worldMap.isOpen {
		return s.viewer.draw(c)
	}
	view := c.Bounds()
	title := s.title(c)
	panel := view
	panel.Min.Y = view.Max.Y - len(title)*c.Line(ui.Strong) - c.Line(ui.Small) - chipSize(c, "").Y - c.Px(32)
	view.Max.Y = panel.Min.Y
	free, drawn = s.viewer.draw(c.Clip(view))
	if !drawn {
		c.Fill(view, ui.Night.NRGBA())
	}
	s.drawPanel(c, panel, title)
	return free, true
}

// title returns the finding's message as one line or two. The second has all the rest, and is cut when it is drawn.
func (s *watchScreen) title(c ui.Canvas) []string {
	lines := c.Wrap(ui.Sentence(text.Line(s.finding.Cause())), ui.Strong, c.Bounds().Dx()-2*c.Px(watchMargin))
	if len(lines) > 2 {
		return []string{lines[0], strings.Join(lines[1:], " ")}
	}
	return lines
}

// drawPanel draws how far the walk has come, the finding that it leads to, the present step and the buttons.
func (s *watchScreen) drawPanel(c ui.Canvas, panel image.Rectangle, title []string) {
	c.Fill(panel, ui.Background.NRGBA())
	column := c.Column(panel)
	c.Bar(column.Take(c.Px(4)), float64(s.replay.Ticks)/float64(s.walk.Length), ui.Accent)
	column.Space(8)
	column.Free.Min.X += c.Px(watchMargin)
	column.Free.Max.X -= c.Px(watchMargin)
	for _, line := range title {
		column.Row(line, ui.Strong, ui.Ink)
	}
	column.Space(2)

	line := column.Take(c.Line(ui.Small))
	clock := minutesAndSeconds(s.replay.Ticks.Duration()) + " of " + minutesAndSeconds(s.walk.Length.Duration())
	clockAt := image.Pt(line.Max.X-c.Width(clock, ui.Small), line.Min.Y)
	c.Text(clock, clockAt, ui.Small, ui.Faint)
	status, colour := s.status()
	c.Text(c.Fit(status, ui.Small, clockAt.X-line.Min.X-c.Px(12)), line.Min, ui.Small, colour)

	column.Space(8)
	s.controls.clear()
	s.controls.drawRow(column, s.pointer, s.chips()...)
}

// status says which step is being played, or how the walk has ended.
func (s *watchScreen) status() (string, ui.Colour) {
	steps := s.finding.Steps
	begun := s.walk.Begun(s.replay.Ticks)
	switch {
	case s.ended && s.walk.Failure != nil:
		why := text.Line(s.walk.Failure.Error())
		return fmt.Sprintf("The play has ended at step %d of %d: %s.", begun, len(steps), why), ui.Accent
	case s.ended:
		return "The play has ended, in " + s.shown.Place().Level.String() + ".", ui.Accent
	case begun == 0:
		return "A new player starts.", ui.Faint
	}
	return fmt.Sprintf("Step %d of %d: %s", begun, len(steps), text.Line(steps[begun-1])), ui.Faint
}

func (s *watchScreen) chips() []chip {
	pause := chip{"Pause", s.togglePause}
	if s.paused {
		pause.label = "Go on"
	}
	speed := chip{fmt.Sprintf("Speed ×%d", s.speed), s.nextSpeed}
	skip := chip{"Skip to the end", s.skipToEnd}
	if s.ended {
		pause.press = nil
		skip.press = nil
	}
	return []chip{{"◄ Your game", s.leave}, {"Restart", s.restart}, skip, speed, pause}
}

// findingBox returns where a camera has the finding's place. It reports false if that is in another area.
func (s *watchScreen) findingBox(camera render.Camera) (image.Rectangle, bool) {
	l := s.shown.World().Find(s.finding.Level)
	if l == nil {
		return image.Rectangle{}, false
	}
	area, cell := l.Area()
	const margin = 3
	return camera.TileBox(cell, s.finding.Rect).Inset(-margin * camera.Zoom), area == *s.shown.Area()
}

// outlineFinding draws a frame round the finding's place, on the ground.
func (s *watchScreen) outlineFinding(ground ui.Canvas, camera render.Camera) {
	if box, ok := s.findingBox(camera); ok {
		ground.Outline(box.Inset(-1), 4, ui.Night.NRGBA())
		ground.Outline(box, 2, ui.Accent.NRGBA())
	}
}

// labelFinding writes the finding's code beside its place, if that is in view.
func (s *watchScreen) labelFinding(c ui.Canvas) {
	box, ok := s.findingBox(s.camera)
	if !ok || !box.Overlaps(c.Bounds()) {
		return
	}
	label := string(s.finding.Code)
	tag := ui.Box(image.Pt(box.Max.X+c.Px(4), box.Min.Y), c.TagSize(label, ui.SmallStrong))
	c.Tag(label, ui.Within(tag, c.Bounds()), ui.SmallStrong, ui.Accent)
}
