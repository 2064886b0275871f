package check

import (
	"cmp"
	"fmt"
	"slices"

	"lintel/internal/base/text"
	"lintel/internal/level"
)

// This file finds the entries of a baseline that no longer apply.

func (e BaselineEntry) String() string {
	return fmt.Sprintf("%s: %s [%s]", text.Line(e.File), text.Line(e.What), e.Code)
}

// Coverage reports whether a run would have given a finding with a code in a file, if the fault were still there. The
// file is the zero File if the world no longer has it.
type Coverage func(code Code, file level.File) bool

// Stale lists the entries that none of a run's findings matches, among those that the run covers. An entry is listed as
// often as it is left over.
func (b Baseline) Stale(world *level.World, findings []Finding, covers Coverage) []BaselineEntry {
	if len(b) == 0 {
		return nil
	}
	files := map[string]level.File{}
	for _, file := range slices.Concat(world.Files(), world.Weapons(), world.Options.Files) {
		files[text.DecodePath(file.Path)] = file
	}
	var stale []BaselineEntry
	_, left := b.match(world, findings)
	for entry, count := range left {
		file, exists := files[entry.File]
		mayBeUnlisted := !exists && len(world.Unlisted) > 0
		if count > 0 && !mayBeUnlisted && covers(entry.Code, file) {
			stale = append(stale, slices.Repeat([]BaselineEntry{entry}, count)...)
		}
	}
	slices.SortFunc(stale, func(a, b BaselineEntry) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Code, b.Code), cmp.Compare(a.What, b.What))
	})
	return stale
}

// Coverage returns what the findings that a filter chooses from this report cover.
func (r *Report) Coverage(filter Filter) Coverage {
	codes := Codes()
	return func(code Code, file level.File) bool {
		needsStart := code == Orphan || code == NoWayBack
		isUnread := file.IsLevel() && r.byPath[file.Path] == nil
		switch {
		case !slices.Contains(codes, code), !filter.hasCode(code):
			return false
		case code.NeedsScripts() && !r.options.Scripts, needsStart && r.Start == nil:
			return false
		case isUnread && code != Unreadable:
			return false
		}
		return !filter.Reachable || r.IsReachable(Finding{File: file})
	}
}
