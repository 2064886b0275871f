package level

import (
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"lintel/internal/geom"
	"lintel/internal/links"
	"lintel/internal/net/wire"
	"lintel/internal/text"
)

// MaxMapSide is the most segments that a map may have on a side, since a packet names a column in one byte.
const MaxMapSide = wire.MaxG1

// Map is a grid of levels.
type Map struct {
	Width, Height int

	rows  []mapRow
	cells map[text.Key]geom.Cell
}

type mapRow struct {
	line  int
	names []string
}

// At is the segment in a cell, or "" for a hole or a cell beyond the rim.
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

// Find is the first cell that holds a level.
func (m *Map) Find(name text.Name) (geom.Cell, bool) {
	cell, ok := m.cells[name.Key()]
	return cell, ok
}

// Line is the line of the map's file that names the segment in a cell.
func (m *Map) Line(cell geom.Cell) int { return m.rows[cell.Row].line }

// Segments yields every cell that is no hole, row by row.
func (m *Map) Segments() iter.Seq2[geom.Cell, text.Name] {
	return func(yield func(geom.Cell, text.Name) bool) {
		for cell := range geom.Cells(geom.Cell{}, geom.Cell{Col: m.Width - 1, Row: m.Height - 1}) {
			if name := m.At(cell); name != "" && !yield(cell, name) {
				return
			}
		}
	}
}

// Seams picks the links that a gmap ignores in the segment in a cell: the edge links into the same
// map, on a side that can be crossed by walking.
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

// ParseMap reads a .gmap file.
func ParseMap(data string) (*Map, error) {
	lines := text.NewLines(data)
	if !hasHeader(lines, "GRMAP001") {
		return nil, wrongFormat("map", data)
	}
	m := &Map{}
	var width, height mapSide
	for lines.Next() {
		var err error
		switch keyword, rest := lines.Keyword(); keyword {
		case "WIDTH":
			width, err = parseSide(keyword, rest, lines.Number)
		case "HEIGHT":
			height, err = parseSide(keyword, rest, lines.Number)
		case "LEVELNAMES":
			err = m.readRows(lines, "LEVELNAMESEND")
		}
		if err != nil {
			return nil, &FileError{lines.Number, err}
		}
	}
	if err := m.index(); err != nil {
		return nil, err
	}
	if err := m.checkSize(width, height); err != nil {
		return nil, err
	}
	return m, nil
}

// ParseBigmap reads a bigmap: only the rows, which may be ragged.
func ParseBigmap(data string) (*Map, error) {
	m := &Map{}
	lines := text.NewLines(data)
	if err := m.readRows(lines, ""); err != nil {
		return nil, &FileError{lines.Number, err}
	}
	if err := m.index(); err != nil {
		return nil, err
	}
	return m, nil
}

// mapSide is a WIDTH or HEIGHT line.
type mapSide struct{ segments, line int }

var errMapTooLarge = fmt.Errorf("it is over %d segments a side", MaxMapSide)

func parseSide(keyword, rest string, line int) (mapSide, error) {
	field, _ := text.CutField(rest)
	segments, err := strconv.Atoi(field)
	if segments > MaxMapSide {
		return mapSide{}, errMapTooLarge
	}
	if err != nil {
		return mapSide{}, fmt.Errorf("its %s is %.20q, not a whole number", keyword, text.Decode(field))
	}
	return mapSide{segments, line}, nil
}

// readRows reads rows of names up to a line that holds only end, or to the end of the file if end is "".
func (m *Map) readRows(lines *text.Lines, end string) error {
	const maxRowLength = MaxMapSide * links.MaxLength
	for lines.Next() {
		row := text.Trim(lines.Text)
		if row == "" {
			continue
		}
		if strings.EqualFold(row, end) {
			return nil
		}
		if len(m.rows) == MaxMapSide || len(row) > maxRowLength {
			return errMapTooLarge
		}
		names := wire.SplitList(strings.Clone(row)) // The map must not keep a large file alive.
		if len(names) > MaxMapSide {
			return errMapTooLarge
		}
		m.rows = append(m.rows, mapRow{lines.Number, names})
		m.Width = max(m.Width, len(names))
		m.Height = len(m.rows)
	}
	if end != "" {
		return fmt.Errorf("%w: it has no %s", errCutShort, end)
	}
	return nil
}

func (m *Map) index() error {
	m.cells = map[text.Key]geom.Cell{}
	for cell, name := range m.Segments() {
		if _, taken := m.Find(name); !taken {
			m.cells[name.Key()] = cell
		}
	}
	if len(m.cells) == 0 {
		return errors.New("it is empty: it names no level")
	}
	return nil
}

func (m *Map) checkSize(width, height mapSide) error {
	if width.line == 0 || height.line == 0 {
		return errors.New("it lacks its WIDTH or its HEIGHT")
	}
	if len(m.rows) != height.segments {
		rows := text.Count(len(m.rows), "row")
		return &FileError{height.line, fmt.Errorf("its HEIGHT is %d, but it has %s", height.segments, rows)}
	}
	for _, row := range m.rows {
		if len(row.names) != width.segments {
			names := text.Count(len(row.names), "name")
			return &FileError{row.line, fmt.Errorf("its WIDTH is %d, but this row has %s", width.segments, names)}
		}
	}
	return nil
}
