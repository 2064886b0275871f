package level

import (
	"fmt"
	"iter"
	"path"
	"strings"

	"lintel/internal/text"
)

const (
	// MaxDrops is the most that are listed for one file.
	MaxDrops = 1000
	// MaxServedScript is how much of an NPC's script GServer 3 sends.
	MaxServedScript = 16_383
)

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

// checkComments finds the block comments whose end GServer cuts off, since it removes what follows a // first.
// The script is as its file has it, and starts after a line, or is in a binary level if that is 0.
func (d *Drops) checkComments(data string, script text.Span, line int) {
	source := script.In(data)
	if !strings.Contains(source, "/*") {
		return
	}
	lineBreak := byte('\n')
	if line == 0 {
		lineBreak = binaryLineBreak
	}
	counted := 0
	for comment := range blockComments(source, lineBreak) {
		start := comment.At + 1 + strings.LastIndexByte(comment.In(source), lineBreak)
		// A slash after the end would pair with the last one.
		last := text.Span{At: start, Length: min(comment.End()+1, len(source)) - start}
		if lineComment(last.In(source)) < 0 {
			continue
		}
		parted := last.In(source)
		for strings.Contains(parted, "//") {
			parted = strings.ReplaceAll(parted, "//", "/ /")
		}
		drop := Drop{
			Cause: "GServer 3 loses the end of this /* */ comment, because a // comes before it on the line",
			Fix:   &text.Splice{Span: text.Span{At: script.At + last.At, Length: last.Length}, With: parted},
		}
		if line != 0 {
			line += strings.Count(source[counted:start], "\n")
			counted = start
			drop.Line = line + 1
		}
		d.add(drop)
	}
}

// blockComments yields those that are closed, and are not within a line's comment.
func blockComments(source string, lineBreak byte) iter.Seq[text.Span] {
	return func(yield func(text.Span) bool) {
		for at := 0; at < len(source); at++ {
			switch rest := source[at:]; {
			case strings.HasPrefix(rest, "//") && !strings.HasSuffix(source[:at], ":"):
				end := strings.IndexByte(rest, lineBreak)
				if end < 0 {
					return
				}
				at += end
			case strings.HasPrefix(rest, "/*"):
				end := strings.Index(rest[2:], "*/")
				if end < 0 || !yield(text.Span{At: at, Length: end + len("/**/")}) {
					return
				}
				at += end + len("/**/") - 1
			}
		}
	}
}

// lineComment is where the first // starts that is not part of a URL, or -1.
func lineComment(line string) int {
	for at := range max(0, len(line)-1) {
		if line[at] == '/' && line[at+1] == '/' && (at == 0 || line[at-1] != ':') {
			return at
		}
	}
	return -1
}

// checkLength goes by what is left of a script without its comments, indents and empty lines.
func (d *Drops) checkLength(npc NPC) {
	const mark = len("//#CLIENTSIDE\n")
	if len(npc.Script)+1+mark <= MaxServedScript {
		return
	}
	var comments []text.Splice
	for comment := range blockComments(npc.Script, '\n') {
		comments = append(comments, text.Splice{Span: comment})
	}
	length := mark
	for line := range strings.SplitSeq(text.Spliced(npc.Script, comments...), "\n") {
		if at := lineComment(line); at >= 0 {
			line = line[:at]
		}
		if line != "" {
			length += len(text.Trim(line)) + 1
		}
	}
	if length > MaxServedScript {
		const format = "GServer 3 cuts the script of the NPC at %v, because it is over %d bytes without its comments"
		d.add(Drop{Line: npc.Line, Cause: fmt.Sprintf(format, npc.Pos, MaxServedScript)})
	}
}

// checkFormat is for a file whose extension or version misleads GServer.
func (d *Drops) checkFormat(name text.Name, data string) {
	header := data[:min(len(data), binaryHeaderSize)]
	_, isBinary := binaryFormatOf(data)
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
