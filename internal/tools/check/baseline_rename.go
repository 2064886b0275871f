package check

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/level"
)

// renames matches findings with the entries that a baseline had for them before a level was renamed. A baseline may
// be kept anywhere, so a rename cannot rewrite it. An entry matches if it differs from a finding only in names that
// the world no longer has, and if each such name stands for the same level throughout.
type renames struct {
	world *level.World
	// left has the entries that no finding has matched, and candidates has the same entries by group.
	left       Baseline
	candidates map[entryGroup][]BaselineEntry
	// hadFindings has the paths that the baseline mentions. None of those can be a level's new name.
	hadFindings map[string]bool
	// oldName and newName are the renames that have been assumed.
	oldName, newName map[string]string
}

// entryGroup is the parts of an entry that a rename cannot change.
type entryGroup struct {
	code     Code
	dir, ext string
}

func groupOf(entry BaselineEntry) entryGroup {
	return entryGroup{entry.Code, path.Dir(entry.File), text.Name(entry.File).Ext()}
}

func newRenames(world *level.World, all, left Baseline) *renames {
	r := &renames{
		world:       world,
		left:        left,
		candidates:  map[entryGroup][]BaselineEntry{},
		hadFindings: map[string]bool{},
		oldName:     map[string]string{},
		newName:     map[string]string{},
	}
	byText := func(a, b BaselineEntry) int { return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.What, b.What)) }
	for _, entry := range slices.SortedFunc(maps.Keys(all), byText) {
		r.hadFindings[entry.File] = true
		if left[entry] > 0 {
			r.candidates[groupOf(entry)] = append(r.candidates[groupOf(entry)], entry)
		}
	}
	return r
}

// take uses up the entry that a finding had before a rename, and reports whether there was one.
func (r *renames) take(f Finding, now BaselineEntry) bool {
	target := r.targetOf(f)
	file := path.Base(now.File)
	mayBeNew := !r.hadFindings[now.File] && slices.Contains(r.world.Named(f.File.Name), f.File)
	for _, entry := range r.candidates[groupOf(now)] {
		oldTarget, isAlike := nameInPlaceOf(target, now.What, entry.What)
		if !isAlike || r.left[entry] == 0 {
			continue
		}
		oldFile := path.Base(entry.File)
		isSameFile := oldFile == file || mayBeNew && r.couldBe(oldFile, file)
		if isSameFile && (oldTarget == target || r.couldBe(oldTarget, target)) && r.left.take(entry) {
			r.assume(oldFile, file)
			r.assume(oldTarget, target)
			return true
		}
	}
	return false
}

// targetOf returns the existing level or map that a finding names, spelt as in a baseline, or "".
func (r *renames) targetOf(f Finding) string {
	name := cmp.Or(f.Target, f.Wrong)
	if f.Link != nil {
		name = f.Link.Level
	}
	switch _, exists := r.world.Find(name); {
	case !exists:
		return ""
	case f.Text != "":
		return text.Decode(string(name))
	}
	return name.String()
}

// nameInPlaceOf returns the name that the old text has wherever the new text has a given name. It reports false if the
// texts differ in any other way.
func nameInPlaceOf(name, now, was string) (string, bool) {
	if name == "" || !strings.Contains(now, name) {
		return name, now == was
	}
	at := strings.Index(now, name)
	end := at + len(name) + (len(was)-len(now))/strings.Count(now, name)
	if end <= at || end > len(was) {
		return "", false
	}
	return was[at:end], strings.ReplaceAll(now, name, was[at:end]) == was
}

// couldBe reports whether one name may have been renamed to another. The old name must be gone from the world, and the
// rename must not contradict one that has already been assumed.
func (r *renames) couldBe(old, renamed string) bool {
	old = asShown(old)
	renamed = asShown(renamed)
	if cmp.Or(r.oldName[renamed], old) != old || cmp.Or(r.newName[old], renamed) != renamed {
		return false
	}
	isThere := func(name text.Name) bool {
		file, exists := r.world.Find(name)
		return exists && file.Spells(name)
	}
	isGone := !isThere(text.Name(old)) && !isThere(text.Name(text.Encode(old)))
	return isGone && text.Name(old).Ext() == text.Name(renamed).Ext()
}

func (r *renames) assume(old, renamed string) {
	if old != renamed {
		r.oldName[asShown(renamed)] = asShown(old)
		r.newName[asShown(old)] = asShown(renamed)
	}
}

// asShown decodes a name in the way that paths are decoded. A baseline decodes a link as Windows-1252 even if it is
// UTF-8, so the same name can be spelt in two ways there.
func asShown(name string) string {
	if raw := text.Encode(name); text.Decode(raw) == name {
		return text.DecodePath(raw)
	}
	return name
}
