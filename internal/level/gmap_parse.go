package level

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/links"
	"lintel/internal/net/wire"
)

const mapHeader = "GRMAP001"

// ParseMap reads a .gmap file. Like a server, it reads what it can of a damaged file, and lists the damage in Flaws.
func ParseMap(data string) (*Map, error) {
	m := &Map{}
	lines := text.NewLines(data)
	if !hasHeader(lines, mapHeader) {
		lines = text.NewLines(data)
		m.addFlaw(1, errors.New("it does not start with "+mapHeader))
	}
	headless := m.Flaws != nil
	var width, height mapSide
	var lastName string
	var lastNameLine int
	for lines.Next() {
		var err error
		keyword, rest := lines.Keyword()
		if keyword == "WIDTH" || keyword == "HEIGHT" || keyword == "LEVELNAMES" {
			m.Drops.checkEntry(lines, keyword, rest)
		}
		if keyword == "WIDTH" || keyword == "HEIGHT" {
			m.checkSide(lines.Number, keyword, rest)
		}
		switch keyword {
		case "WIDTH":
			width, err = m.parseSide(keyword, rest, lines.Number)
		case "HEIGHT":
			height, err = m.parseSide(keyword, rest, lines.Number)
		case "GENERATED":
			lastName = text.Trim(rest[:min(len(rest), wire.MaxG1)])
			lastNameLine = lines.Number
		case "LEVELNAMES":
			err = m.readRows(lines, "LEVELNAMESEND")
		}
		if err != nil {
			return nil, &FileError{lines.Number, err}
		}
	}
	switch {
	case width.line != 0 && height.line != 0:
	case headless:
		return nil, wrongFormat("map", data)
	default:
		return nil, errors.New("it lacks its WIDTH or its HEIGHT")
	}
	if m.rows == nil {
		m.Drops.add(Drop{Line: lastNameLine, Cause: "GServer 3 finds no levels on this map, because it has no LEVELNAMES"})
		m.Generated = true
		m.generateRows(lastName, lastNameLine, width.segments, height.segments)
	}
	m.fitRows(width, height)
	m.checkHoles()
	if err := m.index(); err != nil {
		return nil, err
	}
	return m, nil
}

func (m *Map) checkSide(line int, keyword, rest string) {
	m.Drops.checkFields(line, keyword, text.Fields(rest), 1)
	if m.rows != nil {
		m.Drops.add(Drop{Line: line, Cause: "GServer 3 finds no levels on this map, because its " + keyword + " comes last"})
	}
}

func (m *Map) checkHoles() {
	for _, row := range m.rows {
		hole := slices.Index(row.names, "")
		if hole >= 0 && slices.ContainsFunc(row.names[hole:], func(name string) bool { return name != "" }) {
			m.Drops.add(Drop{Line: row.line, Cause: "GServer 3 closes the hole in this row, and so moves the levels after it"})
		}
	}
}

func (m *Map) addFlaw(line int, cause error) { m.Flaws = append(m.Flaws, &FileError{line, cause}) }

// CutShort reports whether the file ends among its rows, as a file does while it is being saved.
func (m *Map) CutShort() bool {
	return slices.ContainsFunc(m.Flaws, func(flaw *FileError) bool { return errors.Is(flaw.Cause, errCutShort) })
}

// ParseBigmap reads a bigmap, which has nothing but rows of names. The rows may differ in length.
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

// parseSide reads a WIDTH or HEIGHT. As servers do, it uses the leading digits and ignores any junk after them.
func (m *Map) parseSide(keyword, rest string, line int) (mapSide, error) {
	field, _ := text.CutField(rest)
	notANumber := fmt.Errorf("its %s is %.20q, not a whole number", keyword, text.Decode(field))
	junk := strings.TrimLeft(field, "0123456789")
	segments, err := strconv.Atoi(strings.TrimSuffix(field, junk))
	switch {
	case segments > MaxMapSide:
		return mapSide{}, errMapTooLarge
	case err != nil:
		return mapSide{}, notANumber
	case junk != "":
		m.addFlaw(line, notANumber)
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
		if end != "" && strings.EqualFold(strings.ReplaceAll(row, " ", ""), end) {
			if row != end {
				m.Drops.checkEnd(lines, end)
			}
			return nil
		}
		if len(m.rows) == MaxMapSide || len(row) > maxRowLength {
			return errMapTooLarge
		}
		// The row is cloned so that the map does not keep all of a large file in memory.
		names := wire.SplitList(strings.Clone(row))
		if len(names) > MaxMapSide {
			return errMapTooLarge
		}
		m.rows = append(m.rows, mapRow{lines.Number, names})
		m.Width = max(m.Width, len(names))
		m.Height = len(m.rows)
	}
	if end != "" {
		m.addFlaw(lines.Number, fmt.Errorf("%w: it has no %s", errCutShort, end))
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

// fitRows drops the rows and names that lie beyond the stated size. A missing name counts as a hole.
func (m *Map) fitRows(width, height mapSide) {
	if len(m.rows) != height.segments {
		rows := text.Count(len(m.rows), "row")
		m.addFlaw(height.line, fmt.Errorf("its HEIGHT is %d, but it has %s", height.segments, rows))
	}
	m.rows = m.rows[:min(len(m.rows), height.segments)]
	m.Width = 0
	m.Height = len(m.rows)
	for i := range m.rows {
		row := &m.rows[i]
		if len(row.names) != width.segments {
			names := text.Count(len(row.names), "name")
			m.addFlaw(row.line, fmt.Errorf("its WIDTH is %d, but this row has %s", width.segments, names))
		}
		// In a row that is too long, the empty names are stray commas, which GServer 3 skips.
		if len(row.names) > width.segments {
			row.names = slices.DeleteFunc(row.names, func(name string) bool { return name == "" })
		}
		row.names = row.names[:min(len(row.names), width.segments)]
		m.Width = max(m.Width, len(row.names))
	}
}

// generateRows makes up the segments' names on the pattern of the last one, such as isle_c-12.nw. The letters count the
// columns, and the number counts the rows.
func (m *Map) generateRows(last string, line, width, height int) {
	const alphabet = 26
	letters := 1
	if width >= alphabet {
		letters = 2
	}
	parts := regexp.MustCompile(`^(.*?)([a-z]*)([^a-z0-9]*)(\d+)(\.\w+)$`).FindStringSubmatch(last)
	if parts == nil || parts[2] == "" {
		return
	}
	prefix := parts[1]
	if strings.HasSuffix(prefix, "_") || strings.HasSuffix(prefix, "-") {
		letters = min(len(parts[2]), 3)
	}
	prefix += parts[2][:max(len(parts[2])-letters, 0)]
	for row := range height {
		names := make([]string, width)
		for col := range names {
			column := string([]byte{'a', 'a' + byte(col/alphabet), 'a' + byte(col%alphabet)})
			names[col] = fmt.Sprintf("%s%s%s%0*d%s",
				prefix, column[len(column)-letters:], parts[3], len(parts[4]), row+1, parts[5])
		}
		m.rows = append(m.rows, mapRow{line, names})
	}
}
