package level

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/links"
)

const (
	nwHeader     = "GLEVNW01"
	base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
)

// nwParser reads the text format. Like a server, it skips what it cannot read.
type nwParser struct {
	lines *text.Lines
	level *Level
	// digit holds 1 + the value of each base64 digit, and 0 for any other byte.
	digit [256]uint8
	// hasLastRow is set once a line has filled the bottom row of the main board.
	hasLastRow bool
	// afterBlock is set once a block has been read. A block is an entry of several lines: a SIGN, NPC or BADDY.
	afterBlock bool
}

func parseNW(lines *text.Lines, into *Level) (*Level, error) {
	p := nwParser{lines: lines, level: into}
	for i := range len(base64Digits) {
		p.digit[base64Digits[i]] = uint8(i + 1)
	}
	p.level.NewLink = lines.NextOffset()
	var lastKeyword string
	var lastFlaw error
	for lines.Next() {
		line := lines.Number
		keyword, rest := lines.Keyword()
		if keyword == "" {
			continue
		}
		lastKeyword = keyword
		lastFlaw = nil
		if slices.Contains([]string{"BOARD", "LINK", "CHEST", "SIGN", "NPC", "BADDY"}, keyword) {
			p.level.Drops.checkEntry(lines, keyword, rest)
		}
		p.noteRoomForLink(keyword)
		if keyword == "LINK" {
			if err := p.link(rest); err != nil {
				return nil, &FileError{line, err}
			}
		} else if err := p.entry(keyword, rest); err != nil {
			p.level.addFlaw(line, err)
			lastFlaw = &FileError{line, err}
		}
	}
	// Editors write the board first, so a file that stops among its rows may not be written to the end.
	const rowKeyword = "BOARD"
	stopsAmongRows := strings.HasPrefix(rowKeyword, lastKeyword) //nolint:gocritic // The keyword may be cut short.
	if lastFlaw != nil {
		p.level.Unfinished = lastFlaw
	} else if stopsAmongRows && !p.hasLastRow {
		p.level.Unfinished = ErrNoLastRow
	}
	return p.level, nil
}

// noteRoomForLink moves NewLink past the current line if new links belong there: after the other links or, if there are
// none, after the board. It avoids any place that a server may take for part of a block.
func (p *nwParser) noteRoomForLink(keyword string) {
	isSafe := !p.afterBlock || len(p.level.Drops)+len(p.level.Flaws) == 0
	followsLinks := keyword == "LINK" || keyword == "BOARD" && len(p.level.Links) == 0
	if isSafe && followsLinks {
		p.level.NewLink = p.lines.NextOffset()
	}
}

// noteEntry adds the current line to the level's entries, unless a bare carriage return hides other lines in it.
func (p *nwParser) noteEntry() {
	if text.HasBareReturn(p.lines.Text) {
		return
	}
	entries := p.level.Entries
	if last := len(entries) - 1; last >= 0 && entries[last].End() == p.lines.Offset {
		entries[last].Length = p.lines.NextOffset() - entries[last].At
		return
	}
	p.level.Entries = append(p.level.Entries, p.lines.Whole())
}

func (p *nwParser) link(rest string) error {
	whole := p.lines.Span()
	err := p.level.addLink(LinkLine{
		Text:   strings.Clone(rest),
		Offset: whole.End() - len(rest),
		Line:   p.lines.Number,
		Whole:  whole,
	})
	if err == nil && p.level.Links[len(p.level.Links)-1].Link != nil {
		p.noteEntry()
	}
	return err
}

// entry reads as much of an entry as it can, and returns what is wrong with the entry, or nil.
func (p *nwParser) entry(keyword, rest string) error {
	switch keyword {
	case "BOARD":
		return p.board(rest)
	case "CHEST":
		return p.chest(text.Fields(rest))
	case "SIGN", "NPC", "BADDY":
		return p.block(keyword, text.Fields(rest))
	}
	return nil
}

func (p *nwParser) board(rest string) error {
	var numbers [4]int
	for i := range numbers {
		var field string
		var err error
		field, rest = text.CutField(rest)
		numbers[i], err = strconv.Atoi(field)
		if err != nil {
			return errors.New("BOARD needs x, y, width, layer and tiles")
		}
	}
	p.noteEntry()
	x := numbers[0]
	y := numbers[1]
	width := numbers[2]
	layer := numbers[3]
	digits := text.Trim(rest)
	if strings.Contains(digits, " ") {
		p.level.Drops.checkFields(p.lines.Number, "BOARD", text.Fields(p.lines.Text)[1:], len(numbers)+1)
	}
	if len(digits)/2 < width {
		return fmt.Errorf("%w: this row has %d of its %d tiles", errCutShort, len(digits)/2, width)
	}
	if !(geom.Tile{X: x, Y: y}).OnBoard() || width < 0 || layer < 0 || layer > MaxLayers {
		return errors.New("this row is off the board, or in a layer that does not exist")
	}
	board := &p.level.Board
	if layer == 0 {
		p.hasLastRow = p.hasLastRow || y == geom.LevelTiles-1
	} else {
		if p.level.Layers[layer-1] == nil {
			p.level.Layers[layer-1] = &Board{}
		}
		board = p.level.Layers[layer-1]
	}
	start := geom.Tile{X: x, Y: y}.Index()
	row := board[start : start+min(width, geom.LevelTiles-x)]
	var flaw error
	if len(row) < width {
		flaw = errors.New("this row runs off the board, so GServer leaves all of it out")
	}
	for i := range row {
		high := p.digit[digits[2*i]]
		low := p.digit[digits[2*i+1]]
		if high == 0 || low == 0 {
			flaw = fmt.Errorf("%q is no tile", text.Decode(digits[2*i:2*i+2]))
		}
		row[i] = TileID(max(high, 1)-1)<<6 | TileID(max(low, 1)-1) // Junk counts as the digit 0.
	}
	return flaw
}

func (p *nwParser) chest(fields []string) error {
	if len(fields) < 4 {
		return errors.New("CHEST needs x, y, item and sign")
	}
	item := ItemNamed(fields[2])
	if !item.Valid() {
		return fmt.Errorf("%.20q is no item, so this chest is left out", text.Decode(fields[2]))
	}
	p.noteEntry()
	p.level.Drops.checkChest(p.lines, fields, item)
	at := lenientPoint(fields[0], fields[1]).Tile()
	p.level.Chests = append(p.level.Chests, Chest{At: at, Item: item, Sign: int(lenientNumber(fields[3]))})
	return nil
}

// block reads a SIGN, NPC or BADDY. A block that is never closed takes the rest of the file.
func (p *nwParser) block(keyword string, fields []string) error {
	n := len(fields)
	if n < 2 {
		return fmt.Errorf("%s needs x and y", keyword)
	}
	line := p.lines.Number
	heading := *p.lines
	p.noteEntry()
	body, written, closed := p.lines.BlockAt(keyword + "END")
	p.afterBlock = true
	if closed {
		p.level.Drops.checkEnd(p.lines, keyword+"END")
		p.findSwallowed(keyword, line, body)
		p.noteEntry()
	}
	if keyword != "NPC" {
		p.level.Speech = append(p.level.Speech, written)
	}
	switch keyword {
	case "BADDY":
		p.level.Drops.checkBaddy(&heading, fields)
		p.baddy(line, fields, body)
	case "SIGN":
		p.level.Drops.checkFields(line, keyword, fields, 2)
		p.level.Signs = append(p.level.Signs, Sign{At: lenientPoint(fields[0], fields[1]).Tile(), Text: body})
	case "NPC":
		p.level.Drops.checkNPC(&heading, fields)
		npc := NPC{Pos: lenientPoint(fields[n-2], fields[n-1]), Script: body, Line: line, Written: written}
		if image := strings.Join(fields[:n-2], " "); image != "-" {
			npc.Image = text.Name(image)
		}
		p.level.NPCs = append(p.level.NPCs, npc)
	}
	if !closed {
		return fmt.Errorf("%w: this %s has no %[2]sEND", errCutShort, keyword)
	}
	return nil
}

// findSwallowed adds a flaw if a block holds the start of another entry, which shows that its own end is missing.
func (p *nwParser) findSwallowed(keyword string, line int, body string) {
	for inner := range strings.SplitSeq(body, "\n") {
		next, rest, _ := strings.Cut(inner, " ")
		if startsEntry(next, rest) {
			p.level.addFlaw(line, fmt.Errorf("this %s has no %[1]sEND, and so swallows the %s after it", keyword, next))
			return
		}
	}
}

func isNumber(field string) bool {
	_, err := strconv.ParseFloat(field, 64)
	return err == nil
}

func startsEntry(keyword, rest string) bool {
	switch keyword {
	case "LINK":
		_, err := links.Parse(rest)
		return err == nil
	case "NPC", "SIGN":
		fields := text.Fields(rest)
		n := len(fields)
		return n >= 2 && isNumber(fields[n-2]) && isNumber(fields[n-1]) && (keyword == "NPC") == (n > 2)
	}
	return false
}

func (p *nwParser) baddy(line int, fields []string, verses string) {
	if len(fields) < 3 {
		p.level.addFlaw(line, errors.New("BADDY needs x, y and type"))
		return
	}
	p.level.addBaddy(line, lenientPoint(fields[0], fields[1]), fields[2], strings.Split(verses, "\n"))
}

func lenientPoint(x, y string) geom.Point { return geom.At(lenientNumber(x), lenientNumber(y)) }

// lenientNumber parses a number, and reads junk as 0, as servers do. A misplaced sign is no reason to lose a level.
func lenientNumber(field string) float64 {
	const limit = 1000
	return text.Number(field, -limit, limit)
}

// FormatBoard writes a board as the BOARD lines of a text level.
func FormatBoard(board *Board) string {
	var out strings.Builder
	for y := range geom.LevelTiles {
		fmt.Fprintf(&out, "BOARD 0 %d %d 0 ", y, geom.LevelTiles)
		for _, id := range board[y*geom.LevelTiles:][:geom.LevelTiles] {
			out.WriteByte(base64Digits[id>>6&63])
			out.WriteByte(base64Digits[id&63])
		}
		out.WriteByte('\n')
	}
	return out.String()
}
