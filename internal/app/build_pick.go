package app

import (
	"strings"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/chart"
	"lintel/internal/game"
	"lintel/internal/level"
	"lintel/internal/tools/edit"
)

// maxPicks is how many levels are listed at once.
const maxPicks = 30

// pickLevel asks for a level by a part of its name. Enter takes the first match.
func (b *builder) pickLevel(title string, picked func(text.Name)) {
	a := b.screen.app
	levels := b.screen.play.Preview().World().Levels()
	m := a.push(title)
	m.fullHeight = true
	field := &ui.Field{Label: "Level", Hint: "type a part of its name"}
	var matches []level.File
	pick := func(file level.File) {
		a.pop()
		picked(file.Name)
	}
	nameOf := func(file level.File) string { return text.DecodePath(string(file.OnDisk())) }
	field.Changed = func() {
		matches = chart.Matching(chart.NewQuery(field.Text()), levels, nameOf)
		m.Rows = nil
		m.Add(field)
		for i, file := range matches[:min(len(matches), maxPicks)] {
			row := button(text.ShowPath(string(file.OnDisk())), func() { pick(file) })
			row.Note = text.ShowPath(strings.TrimSuffix(file.Path, string(file.OnDisk())))
			row.Primary = i == 0
			m.Add(row)
		}
		if len(matches) == 0 {
			m.Add(hint("No level has that in its name."))
		} else if len(matches) > maxPicks {
			m.Add(hint("And " + text.Count(len(matches)-maxPicks, "more level") + "."))
		}
	}
	m.Submit = func() {
		if len(matches) > 0 {
			pick(matches[0])
		}
	}
	field.Changed()
}

func (b *builder) showGoTo() {
	b.pickLevel("Go to a level", func(name text.Name) {
		pos := level.Middle()
		if report := b.screen.report; report != nil {
			pos = report.WayInto(name, pos)
		}
		b.goTo(level.Place{Level: name, Pos: pos})
	})
}

func (b *builder) goTo(place level.Place) {
	b.screen.app.closeMenus()
	b.screen.queued = append(b.screen.queued, game.GoTo{Place: place})
}

// showNeighbours opens the menu that joins the player's level to a neighbour on each side, with an edge link in each
// direction.
func (b *builder) showNeighbours() {
	a := b.screen.app
	here := b.screen.shown.Level()
	m := a.push("Neighbours")
	m.Add(hint("Each side gets an edge link in " + here.Name.String() + ", and its neighbour gets the one back. " +
		"They take the place of any that run along all of those sides."))
	var chosen [4]text.Name
	for side, label := range [...]string{geom.Up: "North", geom.Left: "West", geom.Down: "South", geom.Right: "East"} {
		row := &ui.Button{Label: label, Note: "none"}
		for _, link := range here.Links.All() {
			if edit.IsWholeEdge(link, geom.Dir(side)) {
				chosen[side] = link.Level
				row.Note = link.Level.String()
			}
		}
		row.Press = func() {
			b.pickLevel("Which level lies to the "+strings.ToLower(label)+"?", func(name text.Name) {
				chosen[side] = name
				row.Note = name.String()
			})
		}
		m.Add(row)
	}
	m.Add(primary("Join them", func() {
		a.pop()
		b.join(here.Name, chosen)
	}), button("Cancel", a.pop))
}

func (b *builder) join(here text.Name, neighbours [4]text.Name) {
	d := b.newDraft()
	for _, side := range geom.Dirs() {
		if there := neighbours[side]; there != "" {
			d.in(there, func(c *edit.Change) error { return c.SetEdge(side.Opposite(), d.fileName(here)) })
			d.in(here, func(c *edit.Change) error { return c.SetEdge(side, d.fileName(there)) })
		}
	}
	b.commit("Joined "+here.String()+" to its neighbours", d)
}
