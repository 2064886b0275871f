package level

import (
	"fmt"
	"strconv"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
)

// binaryFormat holds what differs between the versions of .graal and .zelda files.
type binaryFormat struct {
	codeBits             int
	verses, npcs, chests bool
}

const (
	binaryHeaderSize = 8
	// binaryLineBreak ends the lines of a script.
	binaryLineBreak = 0xA7
)

func binaryFormatOf(data string) (binaryFormat, bool) {
	switch data[:min(len(data), binaryHeaderSize)] {
	case "Z3-V1.03":
		return binaryFormat{codeBits: 12}, true
	case "Z3-V1.04":
		return binaryFormat{codeBits: 12, verses: true}, true
	case "GR-V1.00":
		return binaryFormat{codeBits: 12, verses: true, npcs: true}, true
	case "GR-V1.01": // GServer 3 reads this version's tiles as 13 bits, and garbles them.
		return binaryFormat{codeBits: 12, verses: true, npcs: true, chests: true}, true
	case "GR-V1.02", "GR-V1.03":
		return binaryFormat{codeBits: 13, verses: true, npcs: true, chests: true}, true
	}
	return binaryFormat{}, false
}

type binaryParser struct {
	data string
	// start is the offset of the line that was read last, and next is the offset of the first unread byte.
	start, next int
	level       *Level
	// strayBaddies counts the records among the NPCs that are pieces of a list of baddies.
	strayBaddies int
}

func parseBinary(data string, format binaryFormat) (*Level, error) {
	p := binaryParser{data: data, next: binaryHeaderSize, level: &Level{Binary: true}}
	if !p.tiles(format.codeBits) {
		p.cutShort("tiles")
		return p.level, nil
	}
	if err := p.links(); err != nil {
		return nil, err
	}
	p.baddies(format.verses)
	if format.npcs {
		p.section(p.npc)
	}
	if p.strayBaddies > 0 {
		const format = "its NPCs include %s of baddies, which a server takes for NPCs that do nothing"
		p.level.addFlaw(0, fmt.Errorf(format, text.Count(p.strayBaddies, "corrupt record")))
	}
	if format.chests {
		p.section(p.chest)
	}
	for p.more() {
		p.sign(p.line())
	}
	return p.level, nil
}

func (p *binaryParser) cutShort(section string) {
	p.level.Unfinished = fmt.Errorf("%w among its %s", errCutShort, section)
	p.level.addFlaw(0, p.level.Unfinished)
}

func (p *binaryParser) more() bool { return p.next < len(p.data) }

func (p *binaryParser) line() string {
	line, _, _ := strings.Cut(p.data[p.next:], "\n")
	p.start = p.next
	p.next = min(p.next+len(line)+1, len(p.data))
	return line
}

// tiles unpacks the board, and reports whether all of it was there. The board is stored as codes of codeBits bits, low
// bit first. A code is a tile, or starts a run of one tile or of a pair.
func (p *binaryParser) tiles(codeBits int) bool {
	var buffer, buffered int
	complete := true
	code := func() TileID {
		for ; buffered < codeBits; buffered += 8 {
			complete = complete && p.more()
			if complete {
				buffer |= int(p.data[p.next]) << buffered
				p.next++
			}
		}
		value := buffer & (1<<codeBits - 1)
		buffer >>= codeBits
		buffered -= codeBits
		return TileID(value)
	}
	const (
		countMask = 0xFF
		pairFlag  = 0x100
	)
	runFlag := TileID(1) << (codeBits - 1)
	for rest := p.level.Board[:]; len(rest) > 0; {
		first := code()
		pattern := [2]TileID{first, first}
		length := 1
		if first&runFlag != 0 {
			length = int(first & countMask)
			pattern[0] = code()
			pattern[1] = pattern[0]
			if first&pairFlag != 0 {
				pattern[1] = code()
				length *= 2
			}
		}
		if !complete {
			return false
		}
		length = min(length, len(rest))
		for i := range length {
			rest[i] = pattern[i%2] % TileCount
		}
		rest = rest[length:]
	}
	return true
}

func (p *binaryParser) links() error {
	for p.more() {
		offset := p.next
		line := p.line()
		if line == "" || line == "#" {
			p.level.NewLink = offset
			return nil
		}
		whole := text.Span{At: offset, Length: len(line)}
		if hasStrayTab(line) {
			fix := &text.Splice{Span: whole, With: strings.Join(text.Fields(line), " ")}
			p.level.Drops.add(Drop{Cause: "GServer 3 drops this link, because it has a tab", Link: line, Fix: fix})
		}
		if err := p.level.addLink(LinkLine{Text: line, Offset: offset, Whole: whole}); err != nil {
			return err
		}
	}
	p.cutShort("links")
	return nil
}

func (p *binaryParser) baddies(withVerses bool) {
	const headSize, end = 3, "\xff\xff\xff"
	for p.more() {
		// The three raw bytes may have any value, even that of a line break, so they are not read as a line.
		head := p.data[p.next:min(p.next+headSize, len(p.data))]
		p.next += len(head)
		if head == end || len(head) < headSize {
			p.line()
			return
		}
		var verses []string
		if withVerses {
			verses = strings.Split(p.line(), `\`)
		}
		at := geom.Tile{X: int(int8(head[0])), Y: int(int8(head[1]))}
		p.level.addBaddy(0, at.Origin(), strconv.Itoa(int(head[2])), verses)
	}
}

// section calls entry with each line up to the # that ends a section.
func (p *binaryParser) section(entry func(line string)) {
	for p.more() {
		line := p.line()
		if line == "#" {
			return
		}
		entry(line)
	}
}

// g1 reads a one-byte number, which is written as in a packet.
func g1(b byte) int { return int(b) - 32 }

func tileAtStart(line string) geom.Tile { return geom.Tile{X: g1(line[0]), Y: g1(line[1])} }

func (p *binaryParser) npc(line string) {
	if len(line) < 2 {
		return
	}
	npc := NPC{Pos: tileAtStart(line).Origin()}
	record := line[2:]
	if isStrayBaddy(record) {
		// An empty NPC is kept, since scripts find the other NPCs by their index in the server's list.
		p.strayBaddies++
		record = ""
	}
	// The cut comes after the position, because a coordinate may itself be the byte #.
	image, script, _ := strings.Cut(record, "#")
	if image != "-" {
		npc.Image = text.Name(image)
	}
	npc.Script = strings.ReplaceAll(script, "\xa7", "\n")
	npc.Written = text.Span{At: p.start + len(line) - len(script), Length: len(script)}
	p.level.NPCs = append(p.level.NPCs, npc)
}

// isStrayBaddy reports whether what follows an NPC's position is really part of a baddy: its type as a raw byte, its
// verses separated by backslashes, or the mark that ends the list of baddies. Editors that misread a level have saved
// such records.
func isStrayBaddy(record string) bool {
	body := strings.TrimPrefix(record, "#")
	if body == "" {
		return false
	}
	startsRaw := body[0] < '\t' || body[0] == 0xFF
	isSpeech := strings.Contains(body, `\`) && !strings.ContainsAny(body, "#;{")
	return startsRaw || isSpeech
}

func (p *binaryParser) chest(line string) {
	if len(line) < 4 {
		return
	}
	chest := Chest{At: tileAtStart(line), Item: Item(g1(line[2])), Sign: g1(line[3])}
	if chest.Item.Valid() { // Real files have junk lines here.
		p.level.Chests = append(p.level.Chests, chest)
	}
}

func (p *binaryParser) sign(line string) {
	if len(line) >= 2 {
		p.level.Signs = append(p.level.Signs, Sign{At: tileAtStart(line), Text: DecodeSign(line[2:])})
	}
}
