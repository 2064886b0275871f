package rename

import (
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/level"
)

// inRecord finds the uses in a player's account, or in an NPC that a server has saved.
func (m *matcher) inRecord(data string) []use {
	var uses []use
	for lines := text.NewLines(text.WithLineFeeds(data)); lines.Next(); {
		keyword, value := lines.Keyword()
		end := lines.Span().End()
		switch {
		case keyword == "LEVEL" || keyword == "STARTLEVEL":
			uses = m.addWhole(uses, value, end)
		case keyword == "CHEST": // An opened chest is X:Y:LEVEL.
			parts := strings.SplitN(value, ":", 3)
			uses = m.addWhole(uses, parts[len(parts)-1], end)
		case keyword == "FLAG" || keyword == "FOLDERRIGHT" || strings.HasPrefix(keyword, "ATTR"):
			uses = m.addValues(uses, value, end)
		case keyword == "NPCSCRIPT":
			uses = append(uses, m.inScripts(data, level.ReadScriptBlock(lines, "NPCSCRIPTEND"))...)
		}
	}
	return uses
}

// inFlags finds the uses in a file that has a flag on each line.
func (m *matcher) inFlags(data string) []use {
	var uses []use
	for lines := text.NewLines(text.WithLineFeeds(data)); lines.Next(); {
		uses = m.addValues(uses, lines.Text, lines.Span().End())
	}
	return uses
}

// addWhole adds the use in a value that is a level's name and nothing else. end is the offset in the file at which the
// value ends.
func (m *matcher) addWhole(uses []use, value string, end int) []use {
	name := text.Trim(value)
	if !m.isOld(text.Name(name)) {
		return uses
	}
	return m.add(uses, end-len(value), text.Span{At: strings.Index(value, name), Length: len(name)}, certain)
}

// addValues adds the uses in a value that may have a level's name anywhere. end is the offset in the file at which the
// value ends.
func (m *matcher) addValues(uses []use, value string, end int) []use {
	for found := range m.occurrences(value) {
		uses = m.add(uses, end-len(value), found, m.asValue(around(value, text.Span{Length: len(value)}, found)))
	}
	return uses
}
