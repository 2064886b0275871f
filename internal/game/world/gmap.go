package world

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/links"
)

// Map is a gmap. It is awaited until it has a Layout or has Failed.
type Map struct {
	Name   text.Name
	Layout *level.Map
	// Failed says why there is no layout. The segments then work as plain levels.
	Failed error
	// Asked is when its file was asked for.
	Asked geom.Ticks
	// Named is set once the server has put the player on the map.
	Named bool

	world *World
	// packs is set once the server has been seen to leave the holes out when it counts columns.
	packs bool
	// segments remembers the level in each cell, row by row, once it has been found.
	segments []*Level
}

// Awaited reports whether the map's file is still on its way. It accepts a nil map.
func (m *Map) Awaited() bool { return m != nil && m.Layout == nil && m.Failed == nil }

// Has reports whether the map's layout lists a level.
func (m *Map) Has(name text.Name) bool {
	if m.Layout == nil {
		return false
	}
	_, listed := m.Layout.Find(name)
	return listed
}

// Agreed reports whether a cell means the same segment to every server. That is so if no hole comes before it.
func (m *Map) Agreed(cell geom.Cell) bool {
	return m.Layout.Packed(cell) == cell && m.Layout.At(cell) != ""
}

// CellOf is the cell of the layout that the server means by a column and a row.
func (m *Map) CellOf(told geom.Cell) geom.Cell {
	if m.packs || m.Layout.At(told) == "" {
		return m.Layout.Unpacked(told)
	}
	return told
}

// learnCounting learns how the server counts columns, from the cell that it gave for a segment. It reports whether the
// server left the holes out.
func (m *Map) learnCounting(l *Level, told geom.Cell) (packed bool) {
	cell, listed := m.Layout.Find(l.Name)
	packed = listed && told != cell && told == m.Layout.Packed(cell)
	m.packs = m.packs || packed
	return packed
}

func (m *Map) at(cell geom.Cell) *Level {
	if uint(cell.Col) >= uint(m.Layout.Width) || uint(cell.Row) >= uint(m.Layout.Height) {
		return nil
	}
	segment := &m.segments[cell.Row*m.Layout.Width+cell.Col]
	if *segment == nil {
		if name := m.Layout.At(cell); name != "" {
			*segment = m.world.Find(name)
		}
	}
	return *segment
}

// Maps lists the gmaps that the server has named.
func (w *World) Maps() []*Map { return w.maps }

// FindMap is the gmap with a name, or nil.
func (w *World) FindMap(name text.Name) *Map {
	if i := slices.IndexFunc(w.maps, func(m *Map) bool { return m.Name.Is(name) }); i >= 0 {
		return w.maps[i]
	}
	return nil
}

// AddMap adds a gmap that is awaited from now.
func (w *World) AddMap(name text.Name) *Map {
	const mapBytes = MaxBytes / 1024 // This overcharges, to keep the list of maps short enough to search.
	w.bytes += mapBytes + len(name)
	m := &Map{Name: name, Asked: w.Now, world: w}
	w.maps = append(w.maps, m)
	return m
}

// PutOnMap records the server's word that a level is a segment of a map.
func (w *World) PutOnMap(l *Level, m *Map, cell geom.Cell) {
	if l.Map != m || l.Cell != cell {
		l.Map = m
		l.Cell = cell
		w.fitToMap(l)
	}
}

// SetMapLayout gives a map its layout or, with a nil layout, the reason why it has none.
func (w *World) SetMapLayout(m *Map, layout *level.Map, failure error) {
	w.bytes -= thingBytes * len(m.segments)
	m.Layout = layout
	m.Failed = failure
	m.segments = nil
	if layout != nil {
		m.segments = make([]*Level, layout.Width*layout.Height)
	}
	w.bytes += thingBytes * len(m.segments)
	for _, l := range w.inOrder {
		if l.Map == m {
			w.fitToMap(l)
		}
		if l.Map == nil || l.Map.Failed != nil {
			w.findMapOf(l)
		}
	}
}

func (w *World) findMapOf(l *Level) {
	for _, m := range w.maps {
		if m.Layout == nil {
			continue
		}
		if cell, ok := m.Layout.Find(l.Name); ok {
			w.PutOnMap(l, m, cell)
			return
		}
	}
}

// fitToMap brings a segment's cell, links and NPCs in line with what is known of its map.
func (w *World) fitToMap(l *Level) {
	w.Version++
	layout := l.Map.Layout
	if layout != nil && !layout.At(l.Cell).Is(l.Name) {
		l.Map.learnCounting(l, l.Cell)
		var listed bool
		l.Cell, listed = layout.Find(l.Name)
		if !listed {
			l.Map = nil
			layout = nil
		}
	}
	switch {
	case layout != nil:
		l.Links.Ignore(layout.Seams(l.Cell))
		for _, npc := range slices.Clone(l.NPCs) {
			w.moveToSegment(npc)
		}
	case l.Map.Awaited():
		l.Links.Ignore(func(link *links.Link) bool { return link.Kind() == links.Edge })
	default:
		l.Links.Ignore(nil)
	}
}

// Locate is the map and the cell of a level that is known to be a segment.
func (w *World) Locate(name text.Name) (gmap text.Name, cell geom.Cell, ok bool) {
	if l := w.Find(name); l != nil && l.Map != nil {
		return l.Map.Name, l.Cell, true
	}
	return "", geom.Cell{}, false
}

// AgreedSegment returns the level in a cell of a map, if that cell means the same segment to every server.
func (w *World) AgreedSegment(gmap text.Name, cell geom.Cell) (text.Name, bool) {
	name, ok := w.Segment(gmap, cell)
	return name, ok && w.FindMap(gmap).Agreed(cell)
}

// Segment is the level in a cell of a map whose file has come.
func (w *World) Segment(gmap text.Name, cell geom.Cell) (text.Name, bool) {
	if m := w.FindMap(gmap); m != nil && m.Layout != nil {
		name := m.Layout.At(cell)
		return name, name != ""
	}
	return "", false
}

// PlaceOnMap turns a position on a whole gmap into one in a segment.
func (w *World) PlaceOnMap(on level.Place) (level.Place, bool) {
	pos := on.Pos.On(geom.Cell{})
	segment, ok := w.Segment(on.Level, pos.Cell())
	return level.Place{Level: segment, Pos: pos.In(pos.Cell()).Clamp()}, ok
}
