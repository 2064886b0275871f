package app

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/game/move"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/tools/edit"
)

// door is a link whose arrival is being chosen, on a picture of its destination.
type door struct {
	level *world.Level
	rect  geom.Rect
	to    text.Name
	// old is the link that the door replaces, or nil.
	old *links.Link

	// arrival is valid once placed is set, which happens when the destination has loaded.
	arrival geom.Point
	placed  bool
	// wayBack is set if a link back is to be added. side is the side of the arrival on which that link lies.
	wayBack bool
	side    geom.Dir

	picture image.Rectangle
	pointer image.Point
	chips   chips
}

func (b *builder) retargetSelected() {
	l, old := b.selection()
	b.pickLevel("Where does it lead?", func(to text.Name) {
		if !old.UsesPlayer() {
			b.showArrival(&door{level: l, rect: old.Rect, to: to, old: old})
			return
		}
		d := b.newDraft()
		link := d.link(edit.Retargeted(old, d.fileName(to)))
		d.replace(l.Name, old, link)
		if b.commit("Led the link to "+to.String(), d) {
			b.choose(l.Name, link)
		}
	})
}

func (b *builder) moveArrival() {
	l, old := b.selection()
	if _, exists := b.screen.play.Preview().World().Find(old.Level); !exists {
		b.retargetSelected()
		return
	}
	b.showArrival(&door{level: l, rect: old.Rect, to: old.Level, old: old})
}

func (b *builder) showArrival(d *door) {
	s := b.screen
	area, cell := d.level.Area()
	d.side, _ = edit.Approach(&area, cell, d.rect.Clip())
	m := s.app.push("Where in " + d.to.String() + " does the player arrive?")
	m.closed = s.renderer.ForgetLevel
	m.page = func(c ui.Canvas) { b.drawArrival(c, m.title, d) }
	m.capture = func(in ui.Input) {
		target := s.shown.World().Find(d.to)
		switch {
		case in.Back():
			s.app.pop()
		case d.chips.update(in):
		case !target.Arrived():
			s.queued = append(s.queued, game.Peek{Level: d.to})
		case d.update(in, target):
			s.app.pop()
			b.saveDoor(d)
		}
	}
}

// start proposes an arrival. If the destination is unchanged, it keeps the old link's arrival. Otherwise it chooses a
// spot beside a link that already leads back or, failing that, the middle of the level.
func (d *door) start(target *world.Level) {
	area, cell := target.Area()
	d.placed = true
	d.wayBack = d.old == nil
	d.arrival = move.ClearSpotNear(&area, cell, level.Middle())
	for _, link := range target.Links.All() {
		if link.Level.Is(d.level.Name) && link.Kind() != links.Edge && target != d.level {
			_, d.arrival = edit.Approach(&area, cell, link.Rect.Clip())
			d.wayBack = false
		}
	}
	if d.old != nil && d.old.Level.Is(d.to) {
		d.arrival, _ = d.old.Arrival(d.arrival) // If this fails, the proposal is the top-left corner.
	}
}

// update moves the arrival by the pointer and the keys, and reports whether the builder has confirmed it.
func (d *door) update(in ui.Input, target *world.Level) bool {
	if !d.placed {
		d.start(target)
		d.pointer = in.Pointer
	}
	onPicture := in.Pointer.In(d.picture)
	if onPicture && (in.Pointer != d.pointer || in.Clicked) {
		at := in.Pointer.Sub(d.picture.Min).Mul(int(geom.LevelSize)).Div(d.picture.Dx())
		d.arrival = edit.Pointed(geom.Point{X: geom.Px(at.X), Y: geom.Px(at.Y)})
	}
	d.pointer = in.Pointer
	for _, dir := range geom.Dirs() {
		if in.Arrow(dir) {
			d.arrival = d.arrival.Add(dir.Step().Times(geom.HalfTile)).Clamp()
		}
	}
	if in.Keys.JustPressed(ebiten.KeyB) {
		d.toggleWayBack()
	}
	if in.Keys.JustPressed(ebiten.KeyTab) || in.Wheel != 0 {
		d.turnWayBack()
	}
	return onPicture && in.Clicked || in.Enter() || in.Pad.JustPressed(ui.PadAccept)
}

func (d *door) toggleWayBack() { d.wayBack = !d.wayBack }
func (d *door) turnWayBack()   { d.side = (d.side + 1) % 4 }

func (b *builder) saveDoor(door *door) {
	d := b.newDraft()
	here := door.level.Name
	what := "Made a link to " + door.to.String()
	if door.old != nil {
		what = "Led the link to " + door.to.String() + " " + door.arrival.String()
	}
	// The way back is saved first, so that a failure half way leaves no door into a level with no way out.
	if door.wayBack {
		area, cell := door.level.Area()
		_, outside := edit.Approach(&area, cell, door.rect.Clip())
		back := level.Place{Level: d.fileName(here), Pos: outside}
		d.add(door.to, d.link(edit.Door(edit.WayBack(door.arrival, door.side), back)))
		what += ", and the way back"
	}
	link := d.link(edit.Door(door.rect, level.Place{Level: d.fileName(door.to), Pos: door.arrival}))
	if door.old == nil {
		d.add(here, link)
	} else {
		d.replace(here, door.old, link)
	}
	if b.commit(what, d) {
		b.choose(here, link)
	}
}

func (b *builder) drawArrival(c ui.Canvas, title string, d *door) {
	s := b.screen
	room := c.Bounds().Inset(c.Px(12))
	padding := c.Px(16)
	heading := c.Line(ui.Large) + c.Px(10)
	aside := min(c.Px(300), room.Dx()/3)
	side := max(1, min(room.Dy()-heading-2*padding, room.Dx()-aside-3*padding))
	panel := ui.Centred(ui.Centre(room), image.Pt(side+aside+3*padding, side+heading+2*padding))
	c.Panel(panel, ui.Border)
	column := c.Column(panel.Inset(padding))
	column.Row(title, ui.Large, ui.Ink)
	column.Space(10)
	d.picture = ui.Box(column.Free.Min, image.Pt(side, side))
	column.Free.Min.X += side + padding
	d.chips.clear()

	target := s.shown.World().Find(d.to)
	if !d.placed {
		c.Fill(d.picture, ui.Night.NRGBA())
		message := "Loading…"
		if s.shown.Silent(d.to) {
			message = "It cannot be read."
		}
		c.TextIn(message, d.picture, ui.Body, ui.Faint)
		d.chips.drawRow(column, d.pointer, chip{"Cancel", s.app.pop})
		return
	}
	area, cell := target.Area()
	colour := ui.Good
	verdict := "The player arrives at " + d.arrival.String() + "."
	if !move.Clear(&area, d.arrival.On(cell)) {
		colour = ui.Trouble
		verdict = "At " + d.arrival.String() + ", the player would be in a wall."
	}
	s.renderer.DrawLevel(c, target, d.picture)
	d.drawMarks(c.Clip(d.picture), target, colour, func(box geom.Box) image.Rectangle {
		scaled := func(p geom.Point) image.Point { return image.Pt(int(p.X), int(p.Y)).Mul(side).Div(int(geom.LevelSize)) }
		corner := box.Corner.In(cell)
		return image.Rectangle{scaled(corner), scaled(corner.Add(box.Size))}.Add(d.picture.Min)
	})

	near := c.Clip(column.Take(min(aside*2/3, side/3)))
	camera := s.renderer.DrawSpot(near, s.shown, target, d.arrival)
	d.drawMarks(near, target, colour, func(box geom.Box) image.Rectangle { return camera.Box(box.Corner, box.Size) })
	column.Space(8)
	column.Paragraph(verdict, ui.Body, colour)
	column.Space(4)
	column.Paragraph("Click to save it. The arrows and Enter work too.", ui.Small, ui.Faint)
	column.Heading("THE WAY BACK")
	row := []chip{{"Add it (B)", d.toggleWayBack}}
	if d.wayBack {
		promise := "The yellow box will lead back to " + d.level.Name.String() + ", just outside this door."
		column.Paragraph(promise, ui.Small, ui.Ink)
		row = []chip{{"Leave it out (B)", d.toggleWayBack}, {"Turn it (Tab)", d.turnWayBack}}
	} else {
		column.Paragraph("No link back will be added.", ui.Small, ui.Ink)
	}
	column.Space(6)
	d.chips.drawRow(column, d.pointer, row...)
	column.Space(10)
	d.chips.drawRow(column, d.pointer, chip{"Cancel (Esc)", s.app.pop})
}

// drawMarks outlines the destination's links, the arriving player's body, and the link that will lead back.
func (d *door) drawMarks(c ui.Canvas, target *world.Level, colour ui.Colour, onScreen func(geom.Box) image.Rectangle) {
	const most = 500
	_, cell := target.Area()
	all := target.Links.All()
	for _, link := range all[:min(len(all), most)] {
		c.Outline(onScreen(link.Rect.On(cell)), 1, ui.White.Alpha(0xB0))
	}
	if d.wayBack {
		box := onScreen(edit.WayBack(d.arrival, d.side).On(cell))
		c.Fill(box, ui.Accent.Alpha(0xA0))
		c.Outline(box, 1, ui.Night.NRGBA())
	}
	body := onScreen(move.Body(d.arrival.On(cell)))
	c.Outline(body.Inset(-c.Px(1)), 4, ui.Night.NRGBA())
	c.Outline(body, 2, colour.NRGBA())
}
