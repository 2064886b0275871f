package rename

import (
	"slices"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/level"
)

// stockKeys handles a rename of the level in which GServer starts and unsticks players by default. For the options
// file, it returns the lines to add so that the server uses the new name.
func (r *Rename) stockKeys(s *source) []use {
	if !strings.EqualFold(s.File.Path, level.OptionsPath) || s.kind != contentKind || !r.matcher.isOld(level.StockLevel) {
		return nil
	}
	lineBreak := "\n"
	if strings.Contains(s.Before, "\r\n") {
		lineBreak = "\r\n"
	}
	var lines string
	add := func(role level.Role, key string) {
		if !slices.ContainsFunc(r.editor.World.Options.Mentions, func(m level.Mention) bool { return m.Role == role }) {
			lines += key + " = " + string(r.name) + lineBreak
		}
	}
	add(level.AsStart, "startlevel")
	add(level.AsUnstick, "unstickmelevel")
	if lines == "" {
		return nil
	}
	if s.Before != "" && !strings.HasSuffix(s.Before, "\n") {
		lines = lineBreak + lines
	}
	return []use{{text.Splice{Span: text.Span{At: len(s.Before)}, With: lines}, certain}}
}
