package level

import (
	"fmt"
	"path"
	"strconv"
	"strings"

	"lintel/internal/base/text"
)

// MaxDrops is the most that are listed for one file.
const MaxDrops = 1000

// Drop is a part of a file that Lintel reads, and GServer 3 does not.
type Drop struct {
	// Line is 0 in a binary level.
	Line  int
	Cause string
	// Link is the link's text, if it is one.
	Link string
	// Fix, unless it is nil, is the spelling that GServer reads.
	Fix *text.Splice
}

// Drops is those of one file.
type Drops []Drop

func (d *Drops) add(drop Drop) {
	if len(*d) < MaxDrops {
		*d = append(*d, drop)
	}
}

// checkEntry is for a line that starts with a keyword. GServer wants capitals, and splits fields only at spaces.
func (d *Drops) checkEntry(lines *text.Lines, keyword, rest string) {
	written, _ := text.CutField(lines.Text)
	drop := Drop{Line: lines.Number}
	switch {
	case written != keyword:
		drop.Cause = fmt.Sprintf("GServer 3 drops this %s, because it is spelt %s", keyword, written)
	case hasStrayTab(lines.Text):
		drop.Cause = fmt.Sprintf("GServer 3 drops this %s, because its line has a tab", keyword)
	default:
		return
	}
	if keyword == "LINK" {
		drop.Link = rest
	}
	drop.Fix = &text.Splice{Span: lines.Span(), With: strings.Join(append([]string{keyword}, text.Fields(rest)...), " ")}
	d.add(drop)
}

// hasStrayTab passes over one that ends the last field, since that is read as a number anyway.
func hasStrayTab(line string) bool {
	body := strings.TrimRight(line, "\t")
	isSpareField := body != line && strings.HasSuffix(body, " ")
	return isSpareField || strings.Contains(body, "\t")
}

// checkEnd is for the line that closes a block, which GServer knows only if it is spelt exactly.
func (d *Drops) checkEnd(lines *text.Lines, end string) {
	if lines.Text != end {
		d.add(Drop{
			Line:  lines.Number,
			Cause: fmt.Sprintf("GServer 3 does not take %+.20q for %s, and so swallows what follows", lines.Text, end),
			Fix:   &text.Splice{Span: lines.Span(), With: end},
		})
	}
}

// checkFields is for an entry that GServer reads only if it has no spare field.
func (d *Drops) checkFields(line int, keyword string, fields []string, want int) {
	if len(fields) > want {
		d.add(Drop{Line: line, Cause: fmt.Sprintf("GServer 3 drops this %s, because it has over %d fields", keyword, want)})
	}
}

// checkChest is for the fields of a CHEST line, whose item GServer knows only in lower case.
func (d *Drops) checkChest(lines *text.Lines, fields []string, item Item) {
	d.checkFields(lines.Number, "CHEST", fields, 4)
	if fields[2] != item.Name() {
		cause := fmt.Sprintf("GServer 3 drops this CHEST, because %s is spelt %s", item.Name(), fields[2])
		d.add(Drop{Line: lines.Number, Cause: cause, Fix: &text.Splice{Span: fieldSpan(lines, 3), With: item.Name()}})
	}
}

// checkNPC is for the fields of an NPC line, of which GServer wants three.
func (d *Drops) checkNPC(lines *text.Lines, fields []string) {
	if len(fields) != 2 {
		return
	}
	drop := Drop{Line: lines.Number, Cause: "GServer 3 drops this NPC, because it lacks its image (- for none), x or y"}
	if isNumber(fields[0]) && isNumber(fields[1]) {
		drop.Cause = "GServer 3 drops this NPC, because it has no image; - stands for none"
		drop.Fix = &text.Splice{Span: fieldSpan(lines, 1), With: "- " + fields[0]}
	}
	d.add(drop)
}

// checkBaddy is for the fields of a BADDY line, each of which GServer reads as a whole number.
func (d *Drops) checkBaddy(lines *text.Lines, fields []string) {
	d.checkFields(lines.Number, "BADDY", fields, 3)
	if len(fields) < 3 {
		return
	}
	if kind, known := BaddyKindNamed(fields[2]); known && kind != GraySoldier {
		d.add(Drop{
			Line:  lines.Number,
			Cause: fmt.Sprintf("GServer 3 makes this %s a gray soldier, because it wants the number %d", kind.Name(), kind),
			Fix:   &text.Splice{Span: fieldSpan(lines, 3), With: strconv.Itoa(int(kind))},
		})
	}
	if pos := lenientPoint(fields[0], fields[1]); pos != pos.Tile().Origin() {
		d.add(Drop{Line: lines.Number, Cause: "GServer 3 moves this BADDY, because it drops the fraction of its position"})
	}
}

// fieldSpan is where one of the current line's fields is. The keyword is field 0.
func fieldSpan(lines *text.Lines, index int) text.Span {
	var field string
	rest := lines.Text
	for range index + 1 {
		field, rest = text.CutField(rest)
	}
	return text.Span{At: lines.Span().End() - len(rest) - len(field), Length: len(field)}
}

// bareReturns is the cause of a fault in a file whose lines end as those of the classic Mac OS did.
const bareReturns = "its lines end in a bare CR, so GServer 3 reads them as one line"

// settingsDrops is for the way in which a settings file is saved. Lintel passes over a byte order mark, and takes a
// bare carriage return for a line's end.
func settingsDrops(data string) Drops {
	if text.IsWide(data) {
		return Drops{{Line: 1, Cause: "it is saved as UTF-16, which neither GServer 3 nor Lintel reads"}}
	}
	var drops Drops
	body := text.TrimBOM(data)
	if first, _, _ := strings.Cut(body, "\n"); body != data && text.Trim(first) != "" && first[0] != '#' {
		fix := &text.Splice{Span: text.Span{Length: len(data) - len(body)}}
		drops.add(Drop{Line: 1, Cause: "GServer 3 does not read this line, because a BOM comes before it", Fix: fix})
	}
	for lines := text.NewLines(data); lines.Next(); {
		if text.HasBareReturn(lines.Text) {
			rest := text.Span{At: lines.Offset, Length: len(data) - lines.Offset}
			fix := &text.Splice{Span: rest, With: text.WithLineFeeds(rest.In(data))}
			drops.add(Drop{Line: lines.Number, Cause: bareReturns, Fix: fix})
			break
		}
	}
	return drops
}

// checkFormat is for a file whose extension or version misleads GServer.
func (d *Drops) checkFormat(name text.Name, data string) {
	header := data[:min(len(data), binaryHeaderSize)]
	isBinary := IsBinary(data)
	drop := Drop{}
	if !isBinary {
		drop.Line = 1
	}
	switch ext := path.Ext(string(name)); {
	case ext == ".nw" && isBinary:
		drop.Cause = "GServer 3 reads this binary level as text, because its name ends in .nw"
	case ext == ".graal" && !strings.HasPrefix(header, "GR-"), ext == ".zelda" && !isBinary:
		drop.Cause = "GServer 3 cannot load this level, because its format is not that of a " + ext + " file"
	case ext != ".nw" && !isBinary && header != nwHeader:
		drop.Cause = "GServer 3 cannot load this level, because it neither ends in .nw nor starts with " + nwHeader
	case header == "GR-V1.01":
		drop.Cause = "GServer 3 garbles the tiles of a GR-V1.01 level; save it in a later format"
	default:
		return
	}
	d.add(drop)
}
