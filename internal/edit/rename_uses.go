package edit

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"lintel/internal/level"
	"lintel/internal/parallel"
	"lintel/internal/text"
)

// search is what one file has for a rename.
type search struct {
	change Change
	notes  []Note
	// texts is the .txt files that its scripts name: classes, the scripts of new NPCs, and lists of levels.
	texts []level.File
	err   error
}

func (r *Rename) findUses() error {
	world := r.editor.World
	files := slices.Concat(world.Options.Files, world.Weapons(), world.Bigmaps())
	var texts []level.File
	for _, file := range world.Files() {
		switch {
		case file.IsLevel() || file.Name.IsMap():
			files = append(files, file)
		case file.Name.Ext() == ".txt" && !slices.Contains(files, file):
			texts = append(texts, file)
		}
	}
	files = slices.DeleteFunc(files, func(f level.File) bool { return r.Old.Path != "" && f.Path == r.New.Path })
	var named []level.File
	for _, m := range world.Options.Mentions {
		if file, ok := world.Find(m.Name); ok && m.Role == level.AsMapList {
			named = append(named, file)
		}
	}
	for isText := false; len(files) > 0; isText = true {
		found := make([]search, len(files))
		parallel.Each(len(files), func(i int) { found[i] = r.search(files[i], isText, texts) })
		for _, s := range found {
			if err := r.keep(s); err != nil {
				return err
			}
			named = append(named, s.texts...)
		}
		isNamed := func(f level.File) bool { return slices.Contains(named, f) }
		files = slices.DeleteFunc(slices.Clone(texts), func(f level.File) bool { return !isNamed(f) })
		texts = slices.DeleteFunc(texts, isNamed)
	}
	return nil
}

func (r *Rename) keep(s search) error {
	switch {
	case errors.Is(s.err, errGenerated), s.err != nil && s.change.File == r.Old:
		return s.err
	case s.err != nil:
		r.Unread = append(r.Unread, s.err)
	case s.change.File == r.Old:
		r.own = s.change
	case s.change.After != s.change.Before:
		r.changes = append(r.changes, s.change)
	}
	r.Notes = append(r.Notes, s.notes...)
	return nil
}

var errGenerated = errors.New("it makes up its levels' names, so give it LEVELNAMES first")

// search takes all of a text for a script.
func (r *Rename) search(file level.File, isText bool, texts []level.File) (s search) {
	s.change, s.err = Open(r.editor.World, file)
	s.change.File = file
	data := s.change.Before
	if s.err != nil || !file.Name.IsMap() && !r.mayMatter(data, len(texts) > 0) {
		return s
	}
	content := level.Content{Scripts: []level.NPC{{Written: text.Span{Length: len(data)}}}}
	if !isText {
		var err error
		if content, err = r.editor.World.ContentOf(file, data); err != nil {
			if r.mayMatter(data, false) {
				s.err = level.InFile(file, err)
			}
			return s
		}
	}
	var splices []text.Splice
	replace := func(line int, splice text.Splice) {
		if was := splice.In(data); was != splice.With {
			splices = append(splices, splice)
			s.notes = append(s.notes, Note{file, line, was, splice.With})
		}
	}
	for _, m := range content.Mentions {
		if r.isOld(m.Name) {
			replace(m.Line, m.Respelt(r.name))
		}
	}
	if file.Name.IsMap() && r.isGeneratedOn(data) {
		s.err = level.InFile(file, errGenerated)
	}
	for _, script := range content.Scripts {
		for splice := range r.usesIn(data, script.Written) {
			replace(script.LineAt(data, splice.At), splice)
		}
		s.texts = append(s.texts, textsNamedIn(data, script.Written, texts)...)
	}
	s.change.After = text.Spliced(data, splices...)
	return s
}

// mayMatter is false of most files, and looking is far quicker than parsing.
func (r *Rename) mayMatter(data string, wantsTexts bool) bool {
	lower := string(text.Name(data).Key())
	hasName := func(old text.Name) bool {
		word, _ := text.CutField(strings.TrimSuffix(string(old.Key()), ".gmap"))
		return strings.Contains(lower, word)
	}
	namesText := wantsTexts && (strings.Contains(lower, ".txt") || strings.Contains(lower, "join"))
	return namesText || slices.ContainsFunc(r.spellings, hasName)
}

// isOld takes any letter case, but for the one that another file has.
func (r *Rename) isOld(name text.Name) bool {
	if !slices.ContainsFunc(r.spellings, name.Is) {
		return false
	}
	file, _ := r.editor.World.Find(name)
	isAnothers := file.Spells(name) && file.Name != r.Old.Name && !file.Spells(r.name)
	return !isAnothers
}

// isGeneratedOn reports whether a gmap has the old name, but does not spell out its segments.
func (r *Rename) isGeneratedOn(data string) bool {
	layout, err := level.ParseMap(data)
	if err != nil {
		return false
	}
	_, isOn := layout.Find(r.spellings[0])
	return isOn && layout.Generated
}

func (r *Rename) usesIn(data string, script text.Span) iter.Seq[text.Splice] {
	return func(yield func(text.Splice) bool) {
		for _, old := range r.spellings {
			for use := range UsesOf(old, data, script) {
				if r.isOld(text.Name(use.In(data))) && !r.endsLonger(data[:use.End()]) &&
					!yield(text.Splice{Span: use.Span, With: string(r.name)}) {
					return
				}
			}
			if !old.IsMap() {
				continue
			}
			for use := range UsesOf(stemOf(old), data, script) {
				if use.Command == "loadmap" && !yield(text.Splice{Span: use.Span, With: string(stemOf(r.name))}) {
					return
				}
			}
		}
	}
}

// endsLonger reports whether a text ends in the name of another level, such as "old house.nw" for house.nw.
func (r *Rename) endsLonger(data string) bool {
	return slices.ContainsFunc(r.longer, func(name text.Name) bool {
		return name.Is(text.Name(data[max(0, len(data)-len(name)):]))
	})
}

func stemOf(name text.Name) text.Name { return name[:len(name)-len(name.Ext())] }

func textsNamedIn(data string, script text.Span, texts []level.File) (named []level.File) {
	lower := string(text.Name(script.In(data)).Key())
	if !strings.Contains(lower, ".txt") && !strings.Contains(lower, "join") {
		return nil
	}
	for _, file := range texts {
		isJoined := strings.Contains(lower, "join "+string(stemOf(file.Name).Key()))
		if isJoined || strings.Contains(lower, string(file.Name.Key())) {
			named = append(named, file)
		}
	}
	return named
}
