package check

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/level"
	"lintel/internal/route/ground"
)

func (r *Report) readMaps() {
	inUse := map[level.File]bool{}
	for _, file := range slices.Concat(r.World.Maps(), r.World.Bigmaps()) {
		inUse[file] = true
	}
	for _, file := range r.World.Files() {
		if !file.Name.IsMap() && !inUse[file] {
			continue
		}
		layout, err := r.World.ReadMap(file)
		if err != nil {
			r.addErrorFinding(BadMap, file, err)
			continue
		}
		for _, flaw := range layout.Flaws {
			r.addErrorFinding(BadMap, file, flaw)
		}
		r.addDrops(file, layout.Drops)
		m := &Map{File: file, Layout: layout}
		if inUse[file] {
			r.Maps = append(r.Maps, m)
		} else if r.World.Options.ServerFolder && r.World.IsFound(file) {
			r.addFileFinding(ServerDrops, file, 1, "GServer 3 does not load this map, because gmaps does not list it")
		}
		r.checkSegments(m)
		if file.Name.IsMap() {
			r.placeSegments(m, inUse[file])
		}
	}
}

// checkSegments reports a map's levels that a server would not find. A bigmap's levels need only exist, since players
// get to them by links, which are checked anyway.
func (r *Report) checkSegments(m *Map) {
	for cell, name := range m.Layout.Segments() {
		t := target{code: BadMap, fault: "which " + absence(r.World)}
		if _, exists := r.World.Find(name); exists {
			t = r.lookUp(name, m.File)
		}
		if t.code == BadMap || t.code != "" && m.File.Name.IsMap() {
			r.addNameFinding(Finding{File: m.File, Line: m.Layout.Line(cell)}, "names", name, t)
		}
	}
}

func (r *Report) placeSegments(m *Map, inUse bool) {
	m.segments = make([]*Level, m.Layout.Width*m.Layout.Height)
	for cell, name := range m.Layout.Segments() {
		if l := r.Find(name); l != nil && l.Gmap == nil && inUse {
			l.Gmap = m
			l.Cell = cell
			l.Segment = m.fieldAt
			m.segments[cell.Row*m.Layout.Width+cell.Col] = l
			l.Links.Ignore(m.Layout.Seams(cell))
		}
	}
}

// at returns the level in a cell of the area that l is part of, or nil.
func (l *Level) at(cell geom.Cell) *Level {
	if cell == l.Cell {
		return l
	}
	if l.Gmap == nil {
		return nil
	}
	return l.Gmap.at(cell)
}

// at returns the segment in a cell, or nil.
func (m *Map) at(cell geom.Cell) *Level {
	layout := m.Layout
	if cell.Col < 0 || cell.Col >= layout.Width || cell.Row < 0 || cell.Row >= layout.Height {
		return nil
	}
	return m.segments[cell.Row*layout.Width+cell.Col]
}

func (m *Map) fieldAt(cell geom.Cell) *ground.Field {
	if l := m.at(cell); l != nil {
		return &l.Field
	}
	return nil
}
