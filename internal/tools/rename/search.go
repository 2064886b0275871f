package rename

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"lintel/internal/base/parallel"
	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/tools/edit"
)

// kind is how a file is searched.
type kind uint8

const (
	// contentKind is a level, a map or the options, whose names package level finds.
	contentKind kind = iota
	// blocksKind is a weapon or a gani, which has SCRIPT blocks.
	blocksKind
	scriptKind
	// recordKind is an account, or an NPC that a server has saved.
	recordKind
	flagsKind
	// textKind is a .txt file: a script, a list of levels, or a builder's notes.
	textKind
	// otherKind is a level or a text with any other extension. It may be a backup, so it counts only if another file names
	// it.
	otherKind
)

// source is a file that may use the old name.
type source struct {
	edit.Change
	kind kind
	// lower is its content in lower case.
	lower string
	err   error
}

// findUses reads every file that can name a level, and plans the changes to them.
func (r *Rename) findUses() error {
	sources, err := r.listSources()
	if err != nil {
		return err
	}
	parallel.Each(len(sources), func(i int) {
		s := sources[i]
		s.Before, _, s.err = r.editor.World.Read(s.File)
		s.After = s.Before
		s.lower = string(text.Name(s.Before).Key())
	})
	for _, s := range sources {
		isDangling := errors.Is(s.err, fs.ErrNotExist) && s.File != r.Old
		isArchive := errors.Is(s.err, level.ErrTooLarge) && s.kind == otherKind
		if s.err != nil && !isDangling && !isArchive {
			return unreadable(level.InFile(s.File, s.err))
		}
		r.searched = append(r.searched, s.File)
		r.matcher.learnFlags(s.Before)
	}
	found := make([][]use, len(sources))
	parallel.Each(len(sources), func(i int) { found[i], sources[i].err = r.search(sources[i], sources) })
	for i, s := range sources {
		if s.err != nil {
			return s.err
		}
		r.keep(s.Change, append(found[i], r.stockKeys(s)...))
	}
	return nil
}

func unreadable(err error) error {
	return fmt.Errorf("%w; it may use the name, so make it readable or move it out of the world first", err)
}

func (r *Rename) listSources() ([]*source, error) {
	world := r.editor.World
	records, unlisted := world.Records()
	for _, folder := range slices.Concat(world.Unlisted, unlisted) {
		if !errors.Is(folder.Err, fs.ErrNotExist) {
			return nil, unreadable(level.InFile(level.File{Path: folder.Path}, folder.Err))
		}
	}
	var sources []*source
	listed := map[string]bool{}
	add := func(file level.File, k kind) {
		isCopy := r.Old.Path != "" && file.Path == r.New.Path
		if !listed[file.Path] && !isCopy {
			listed[file.Path] = true
			sources = append(sources, &source{Change: edit.Change{File: file}, kind: k})
		}
	}
	for _, file := range records {
		if k, ok := kindOfRecord(file); ok {
			add(file, k)
		}
	}
	for _, file := range slices.Concat(world.Options.Files, world.Bigmaps()) {
		add(file, contentKind)
	}
	for _, file := range world.Weapons() {
		add(file, blocksKind)
	}
	for _, file := range world.Files() {
		if k, ok := r.kindOfContent(file); ok {
			add(file, k)
		}
	}
	// A symbolic link to another of the files is changed with it.
	mayBeLinked := r.linkTest()
	return slices.DeleteFunc(sources, func(s *source) bool {
		if !mayBeLinked(s.File) {
			return false
		}
		resolved, err := world.Resolve(s.File)
		return err == nil && resolved != s.File.Path && listed[resolved] && s.File != r.Old
	}), nil
}

// kindOfRecord returns how to search one of a server's own files. It reports false for a backup among the accounts and
// NPCs, which no server reads.
func kindOfRecord(file level.File) (kind, bool) {
	switch top, _, _ := strings.Cut(strings.ToLower(file.Path), "/"); top {
	case "accounts", "npcs":
		return recordKind, file.Name.Ext() == ".txt"
	case level.FlagsPath:
		return flagsKind, true
	}
	return scriptKind, true
}

func (r *Rename) kindOfContent(file level.File) (kind, bool) {
	switch {
	case file.IsLevel() || file.Name.IsMap():
		return contentKind, true
	case file.Name.Ext() == ".gani":
		return blocksKind, true
	case file.Name.Ext() == ".txt":
		return textKind, true
	}
	if file.IsMedia() {
		return otherKind, false
	}
	opening := r.editor.World.Opening(file)
	return otherKind, level.IsLevel(opening) || opening != "" && !text.IsWide(opening)
}

var errGenerated = errors.New("it makes up its levels' names, so give it LEVELNAMES first")

// search finds the uses in one source. It needs the others to tell whether any of them names this one.
func (r *Rename) search(s *source, all []*source) ([]use, error) {
	data := s.Before
	if s.File.Name.IsMap() && r.isGeneratedOn(data) {
		return nil, level.InFile(s.File, errGenerated)
	}
	if !r.matcher.mayMatter(s.lower) {
		return nil, nil
	}
	switch s.kind {
	case blocksKind:
		return r.matcher.inScripts(data, level.ScriptBlocks(data)...), nil
	case scriptKind:
		return r.matcher.inScripts(data, level.ScriptFile(data)), nil
	case recordKind:
		return r.matcher.inRecord(data), nil
	case flagsKind:
		return r.matcher.inFlags(data), nil
	case textKind:
		return r.searchText(s, all)
	case otherKind:
		if !r.isNamed(s, all) {
			return nil, nil
		}
		return r.searchText(s, all)
	}
	return r.searchContent(s)
}

func (r *Rename) searchContent(s *source) ([]use, error) {
	content, err := r.editor.World.ContentOf(s.File, s.Before)
	if err != nil {
		return nil, unreadable(level.InFile(s.File, err))
	}
	uses := r.matcher.inScripts(s.Before, content.Scripts...)
	unread := []byte(s.Before)
	for _, npc := range content.Scripts {
		clear(unread[npc.Written.At:npc.Written.End()])
	}
	for _, m := range content.Mentions {
		if hasLayerNumbers := strings.Contains(m.Name.Ext(), " "); !hasLayerNumbers {
			clear(unread[m.Written.At:m.Written.End()])
		}
		if r.matcher.isOld(m.Name) {
			uses = append(uses, use{m.Respelt(r.name), certain})
		}
	}
	if s.File.IsLevel() { // The name may be on a sign, or in a link or a script that damage hides.
		uses = append(uses, r.matcher.inUnread(string(unread))...)
	}
	return uses, nil
}

// searchText finds the uses in a text file. The file may be just a builder's notes, so its uses are only doubtful
// unless another file names it or it has a certain use, such as a warp.
func (r *Rename) searchText(s *source, all []*source) ([]use, error) {
	if level.IsLevel(s.Before) {
		return r.searchContent(s)
	}
	uses := r.matcher.inScripts(s.Before, level.ScriptFile(s.Before))
	if !r.isNamed(s, all) && !slices.ContainsFunc(uses, func(u use) bool { return u.verdict == certain }) {
		for i := range uses {
			uses[i].verdict = doubtful
		}
	}
	return uses, nil
}

// isNamed reports whether another file has a source's name, or joins it as a class.
func (r *Rename) isNamed(s *source, all []*source) bool {
	name := string(s.File.Name.Key())
	stem := strings.TrimSuffix(name, path.Ext(name))
	mentions := []string{name}
	for _, join := range r.matcher.joinWords {
		mentions = append(mentions, join+" "+stem, join+`("`+stem)
	}
	return slices.ContainsFunc(all, func(other *source) bool {
		return other != s && slices.ContainsFunc(mentions, func(mention string) bool { return hasWord(other.lower, mention) })
	})
}

// hasWord reports whether a text has a word with no letter or digit beside it.
func hasWord(within, word string) bool {
	for at := range offsetsOf(word, within) {
		end := at + len(word)
		if (at == 0 || !isLetterOrDigit(within[at-1])) && (end == len(within) || !isLetterOrDigit(within[end])) {
			return true
		}
	}
	return false
}

// isGeneratedOn reports whether a gmap has the old name, but does not spell out its segments.
func (r *Rename) isGeneratedOn(data string) bool {
	layout, err := level.ParseMap(data)
	if err != nil {
		return false
	}
	_, isOn := layout.Find(r.matcher.spellings[0])
	return isOn && layout.Generated
}

// keep turns a file's uses into its change, its notes and its doubts.
func (r *Rename) keep(change edit.Change, uses []use) {
	data := change.Before
	slices.SortStableFunc(uses, func(a, b use) int { return a.At - b.At })
	var splices []text.Splice
	line := 1
	counted := 0
	for _, u := range uses {
		line += strings.Count(data[counted:u.At], "\n")
		counted = u.At
		note := edit.Note{File: change.File, Line: line, From: u.In(data), To: u.With}
		if level.IsBinary(data) {
			note.Line = 0
		}
		switch {
		case note.From == note.To:
		case u.verdict == doubtful:
			r.Doubts = append(r.Doubts, change.File.At(note.Line))
		default:
			splices = append(splices, u.Splice)
			r.Notes = append(r.Notes, note)
		}
	}
	r.Doubts = slices.Compact(r.Doubts)
	change.After = text.Spliced(data, splices...)
	if change.File == r.Old {
		r.own = change
	} else if len(splices) > 0 {
		r.changes = append(r.changes, change)
	}
}
