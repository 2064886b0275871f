package level

import (
	"iter"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/links"
	"lintel/internal/net/wire"
)

// MaxMapSide is the most segments that a map may have on a side, since a packet names a column in one byte.
const MaxMapSide = wire.MaxG1

// Map is a grid of levels.
type Map struct {
	Width, Height int
	// Flaws lists what is wrong with the map's file, though servers load it all the same.
	Flaws []*FileError
	// Generated is set if the file gives only a pattern for the segments' names.
	Generated bool
	// Drops lists the parts of the file that GServer 3 would not read.
	Drops Drops

	rows  []mapRow
	cells map[text.Key]geom.Cell
}

type mapRow struct {
	line  int
	names []string
}

// At returns the name of the segment in a cell, or "" for a hole or a cell outside the map.
func (m *Map) At(cell geom.Cell) text.Name {
	if cell.Row < 0 || cell.Row >= len(m.rows) {
		return ""
	}
	names := m.rows[cell.Row].names
	if cell.Col < 0 || cell.Col >= len(names) {
		return ""
	}
	return text.Name(names[cell.Col])
}

// PlaceAt turns a position that counts from the corner of the whole map into a place in a segment. The place has no
// level if there is no segment there.
func (m *Map) PlaceAt(onMap geom.Point) Place {
	pos := onMap.On(geom.Cell{})
	return Place{Level: m.At(pos.Cell()), Pos: pos.In(pos.Cell())}
}

// Find returns the first cell that holds the named level.
func (m *Map) Find(name text.Name) (geom.Cell, bool) {
	cell, ok := m.cells[name.Key()]
	return cell, ok
}

// Packed returns a segment's cell as it is counted by a server that leaves the holes out of each row.
func (m *Map) Packed(cell geom.Cell) geom.Cell {
	packed := geom.Cell{Row: cell.Row}
	for col := range min(cell.Col, m.Width) {
		if m.At(geom.Cell{Col: col, Row: cell.Row}) != "" {
			packed.Col++
		}
	}
	return packed
}

// Unpacked reverses Packed. If no segment has the packed cell, Unpacked returns the cell unchanged.
func (m *Map) Unpacked(packed geom.Cell) geom.Cell {
	before := 0
	for col := range m.Width {
		cell := geom.Cell{Col: col, Row: packed.Row}
		if m.At(cell) == "" {
			continue
		}
		if before == packed.Col {
			return cell
		}
		before++
	}
	return packed
}

// Line returns the number of the line in the map's file that names the segment in a cell.
func (m *Map) Line(cell geom.Cell) int { return m.rows[cell.Row].line }

// Segments yields every cell that holds a level, row by row.
func (m *Map) Segments() iter.Seq2[geom.Cell, text.Name] {
	return func(yield func(geom.Cell, text.Name) bool) {
		for cell := range geom.Cells(geom.Cell{}, geom.Cell{Col: m.Width - 1, Row: m.Height - 1}) {
			if name := m.At(cell); name != "" && !yield(cell, name) {
				return
			}
		}
	}
}

// Seams returns a filter that matches the links which a gmap ignores in the segment at a cell. Those are the edge links
// into the same map, on a side that the player can cross by walking.
func (m *Map) Seams(cell geom.Cell) links.Filter {
	return func(link *links.Link) bool {
		sides := link.Sides()
		for side := range sides.Dirs() {
			if m.At(cell.Next(side)) == "" {
				return false
			}
		}
		_, within := m.Find(link.Level)
		return sides != 0 && within
	}
}
