package level

import (
	"strings"

	"lintel/internal/base/text"
)

// This file finds scripts in files. Each script is returned as an NPC that has it.

const scriptEnd = "SCRIPTEND"

// ReadScriptBlock reads the script that follows the current line. The script stops at a line that holds only the
// keyword end, or else at the end of the file.
func ReadScriptBlock(lines *text.Lines, end string) NPC {
	npc := NPC{Line: lines.Number}
	npc.Script, npc.Written, _ = lines.BlockAt(end)
	return npc
}

// ScriptBlocks lists the SCRIPT blocks of a weapon or a gani.
func ScriptBlocks(data string) []NPC {
	var blocks []NPC
	for lines := text.NewLines(data); lines.Next(); {
		if keyword, _ := lines.Keyword(); keyword == "SCRIPT" {
			blocks = append(blocks, ReadScriptBlock(lines, scriptEnd))
		}
	}
	return blocks
}

// ScriptFile returns an NPC for a file that is all script.
func ScriptFile(data string) NPC {
	return NPC{Script: text.WithLineFeeds(text.TrimBOM(data)), Written: text.Span{Length: len(data)}}
}

// AsWritten returns the script for a parser to read, with every byte at the offset that it has within Written.
func (n NPC) AsWritten(data string) string {
	written := text.WithLineFeeds(n.Written.In(data))
	body := text.TrimBOM(written)
	return strings.Repeat(" ", len(written)-len(body)) + strings.ReplaceAll(body, "\xa7", "\n")
}

// FileLine turns a line of the script into a line of its file. It returns 0 in a binary level, which has no lines.
func (n NPC) FileLine(scriptLine int) int {
	isWholeFile := n.Written.At == 0
	if n.Line == 0 && !isWholeFile {
		return 0
	}
	return n.Line + scriptLine
}

// LineAt returns the line of the file for an offset in the file that lies within the script, or 0 in a binary level.
func (n NPC) LineAt(data string, at int) int {
	return n.FileLine(1 + strings.Count(data[n.Written.At:at], "\n"))
}
