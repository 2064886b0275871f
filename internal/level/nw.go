package level

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"lintel/internal/geom"
	"lintel/internal/text"
)

const base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// nwParser reads the text format, GLEVNW01.
type nwParser struct {
	lines *text.Lines
	level *Level
	// digit holds 1 + the value of each base64 digit, and 0 for any other byte.
	digit [256]uint8
	// rows has a bit for each row of the main board that a line has filled.
	rows uint64
}

func parseNW(lines *text.Lines) (*Level, error) {
	p := nwParser{lines: lines, level: &Level{}}
	for i := range len(base64Digits) {
		p.digit[base64Digits[i]] = uint8(i + 1)
	}
	last := ""
	for lines.Next() {
		line := lines.Number
		keyword, rest := lines.Keyword()
		if err := p.entry(keyword, rest); err != nil {
			return nil, &FileError{line, err}
		}
		if keyword != "" {
			last = keyword
		}
	}
	// Editors write the board first, so a file that stops among its rows was not written to the end.
	const rowKeyword = "BOARD"
	stopsAmongRows := strings.HasPrefix(rowKeyword, last) //nolint:gocritic // The keyword itself may be cut short.
	hasLastRow := p.rows&(1<<(geom.LevelTiles-1)) != 0
	if stopsAmongRows && !hasLastRow {
		return nil, &FileError{lines.Number, fmt.Errorf("%w before the last row of its board", errCutShort)}
	}
	return p.level, nil
}

func (p *nwParser) entry(keyword, rest string) error {
	switch keyword {
	case "BOARD":
		return p.board(rest)
	case "LINK":
		offset := p.lines.Offset + len(p.lines.Text) - len(rest)
		return p.level.addLink(LinkLine{Text: strings.Clone(rest), Offset: offset, Line: p.lines.Number})
	case "CHEST":
		p.chest(text.Fields(rest))
	case "SIGN", "NPC", "BADDY", "HEIGHTS":
		line := p.lines.Number
		block, closed := p.lines.Block(keyword + "END")
		if !closed {
			return fmt.Errorf("%w: this %s has no %[2]sEND", errCutShort, keyword)
		}
		p.block(keyword, text.Fields(rest), block, line)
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
	x := numbers[0]
	y := numbers[1]
	width := numbers[2]
	layer := numbers[3]
	digits := text.Trim(rest)
	if len(digits)/2 < width {
		return fmt.Errorf("%w: this row has %d of its %d tiles", errCutShort, len(digits)/2, width)
	}
	if !(geom.Tile{X: x, Y: y}).OnBoard() || width < 0 || layer < 0 || layer > MaxLayers {
		return nil // Servers pass over such a row too.
	}
	board := &p.level.Board
	if layer == 0 {
		p.rows |= 1 << y
	} else {
		if p.level.Layers[layer-1] == nil {
			p.level.Layers[layer-1] = &Board{}
		}
		board = p.level.Layers[layer-1]
	}
	start := geom.Tile{X: x, Y: y}.Index()
	row := board[start : start+min(width, geom.LevelTiles-x)]
	for i := range row {
		high := p.digit[digits[2*i]]
		low := p.digit[digits[2*i+1]]
		if high == 0 || low == 0 {
			return fmt.Errorf("%q is no tile", text.Decode(digits[2*i:2*i+2]))
		}
		row[i] = TileID(high-1)<<6 | TileID(low-1)
	}
	return nil
}

func (p *nwParser) chest(fields []string) {
	if len(fields) < 4 {
		return
	}
	if item := itemNamed(fields[2]); item.Valid() {
		at := lenientPoint(fields[0], fields[1]).Tile()
		p.level.Chests = append(p.level.Chests, Chest{At: at, Item: item, Sign: int(lenientNumber(fields[3]))})
	}
}

func (p *nwParser) block(keyword string, fields []string, block string, line int) {
	switch n := len(fields); {
	case keyword == "SIGN" && n >= 2:
		p.level.Signs = append(p.level.Signs, Sign{At: lenientPoint(fields[0], fields[1]).Tile(), Text: block})
	case keyword == "NPC" && n >= 2:
		npc := NPC{Pos: lenientPoint(fields[n-2], fields[n-1]), Script: block, Line: line}
		if image := strings.Join(fields[:n-2], " "); image != "-" {
			npc.Image = text.Name(image)
		}
		p.level.NPCs = append(p.level.NPCs, npc)
	}
}

func lenientPoint(x, y string) geom.Point { return geom.At(lenientNumber(x), lenientNumber(y)) }

// lenientNumber reads junk as 0, as servers do: a misplaced sign is no reason to lose a level.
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
