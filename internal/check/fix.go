package check

import (
	"fmt"
	"slices"
	"strings"

	"lintel/internal/edit"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/script"
	"lintel/internal/text"
)

// Repairs says which to make.
type Repairs uint8

// The choices.
const (
	// LetterCase is each case-mismatch.
	LetterCase Repairs = iota
	// AllSure is every one that has one right answer.
	AllSure
)

// repair is a splice that mends a finding, and the link that it is in, if any.
type repair struct {
	text.Splice
	note edit.Note
	link string
	// wrong is the name that it replaces, or "" if it mends a spelling.
	wrong text.Name
}

// Fix repairs the world, and changes no other byte. It goes on past a file that it cannot write, and returns a
// failure for each.
func (r *Report) Fix(editor *edit.Editor, which Repairs) (notes []edit.Note, failures []error) {
	editor.Sweep(slices.Concat(r.World.Files(), r.World.Weapons(), r.World.Options.Files))
	for _, file := range r.filesToFix(which) {
		change, done, err := r.planFile(editor, file, which)
		if err == nil {
			_, err = editor.Apply(change)
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("cannot repair %w", err))
			continue
		}
		notes = append(notes, done...)
	}
	return notes, failures
}

func (r *Report) filesToFix(which Repairs) (files []level.File) {
	for _, f := range r.Findings {
		if f.Code == CaseMismatch || which == AllSure && (f.Wrong != "" || f.Code == ServerDrops || f.Code == BadLink) {
			files = append(files, f.File)
		}
	}
	return slices.Compact(files)
}

// planFile reads the file again, since it may have been saved meanwhile.
func (r *Report) planFile(editor *edit.Editor, file level.File, which Repairs) (edit.Change, []edit.Note, error) {
	change, err := edit.Open(editor.World, file)
	if err != nil {
		return change, nil, err
	}
	var notes []edit.Note
	// A line may need several, and each moves what follows.
	const mostPasses = 50
	for range mostPasses {
		repairs, err := r.repairsIn(file, change.After, which)
		if err != nil || len(repairs) == 0 {
			return change, notes, err
		}
		slices.SortStableFunc(repairs, func(a, b repair) int { return a.At - b.At })
		var splices []text.Splice
		for _, each := range repairs {
			if len(splices) == 0 || splices[len(splices)-1].End() <= each.At {
				splices = append(splices, each.Splice)
				notes = append(notes, each.note)
			}
		}
		change.After = text.Spliced(change.After, splices...)
	}
	return change, notes, nil
}

func (r *Report) repairsIn(file level.File, data string, which Repairs) ([]repair, error) {
	content, err := r.World.ContentOf(file, data)
	if err != nil {
		return nil, level.InFile(file, err)
	}
	right := func(name text.Name) text.Name { return r.rightName(name, which) }
	if which == LetterCase {
		return respellings(file, data, level.Content{Mentions: content.Mentions}, right, r.language), nil
	}
	repairs := respellings(file, data, content, right, r.language)
	for _, drop := range content.Drops {
		if fix := drop.Fix; fix != nil {
			link := strings.Join(text.Fields(drop.Link), " ")
			repairs = append(repairs, repair{*fix, spellingNote(file, drop.Line, fix.In(data), fix.With), link, ""})
		}
	}
	for _, m := range content.Mentions {
		if shorter, ok := r.layersCut(m, data); ok {
			repairs = append(repairs, shorter)
		}
	}
	return repairs, nil
}

// spellingNote quotes both, since they may differ only in white space.
func spellingNote(file level.File, line int, from, to string) edit.Note {
	quote := func(s string) string { return fmt.Sprintf("%+.60q", s) }
	return edit.Note{File: file, Line: line, From: quote(from), To: quote(to)}
}

// layersCut takes the spare numbers off a link.
func (r *Report) layersCut(m level.Mention, data string) (repair, bool) {
	link, err := links.Parse(m.Link)
	if _, exists := r.World.Find(m.Name); exists || err != nil {
		return repair{}, false
	}
	shorter := r.withoutLayers(link)
	if shorter == nil {
		return repair{}, false
	}
	written, _, _ := strings.Cut(data[m.Written.At:], "\n")
	splice := text.Splice{Span: text.Span{At: m.Written.At, Length: len(text.Trim(written))}, With: shorter.Raw}
	return repair{splice, spellingNote(m.In, m.Line, link.Raw, shorter.Raw), link.Raw, ""}, true
}

// respellings puts right each name for which that gives another: where the file names it, and in its scripts' warps.
func respellings(
	file level.File, data string, content level.Content, right func(text.Name) text.Name, language *script.Language,
) (repairs []repair) {
	add := func(line int, from, to text.Name, splice text.Splice, link string) {
		note := edit.Note{File: file, Line: line, From: string(from), To: string(to)}
		repairs = append(repairs, repair{splice, note, link, from})
	}
	for _, m := range content.Mentions {
		if to := right(m.Name); to != "" {
			add(m.Line, m.Name, to, keepingSpaces(m.Respelt(to), data), m.Link)
		}
	}
	for _, npc := range content.Scripts {
		warps := surveyScript(language, npc).warps
		done := map[text.Name]bool{}
		for _, warp := range warps {
			wrong := warp.To.Level
			to := right(wrong)
			if to == "" || done[wrong] {
				continue
			}
			done[wrong] = true
			for use := range edit.UsesOf(wrong, data, npc.Written) {
				if strings.HasPrefix(use.Command, "setlevel") && use.In(data) == string(wrong) {
					add(npc.LineAt(data, use.At), wrong, to, text.Splice{Span: use.Span, With: string(to)}, "")
				}
			}
		}
	}
	return repairs
}

// keepingSpaces leaves the white space within a name as it is written, if only letters change.
func keepingSpaces(splice text.Splice, data string) text.Splice {
	written := splice.In(data)
	words := text.Fields(splice.With)
	if len(words) != len(text.Fields(written)) {
		return splice
	}
	splice.With = ""
	for _, word := range words {
		old, rest := text.CutField(written)
		splice.With += written[:len(written)-len(rest)-len(old)] + word
		written = rest
	}
	return splice
}

// rightName is the name of the file that a wrong one can only mean, or else "".
func (r *Report) rightName(name text.Name, which Repairs) text.Name {
	file, exists := r.World.Find(name)
	if exists && file.Spells(name) {
		return ""
	}
	meant := r.World.Named(name)
	if !exists && which == AllSure {
		name = bareName(name)
		meant = r.World.Named(name)
		if isLevel := (level.File{Name: name}).IsLevel(); meant == nil && isLevel {
			for _, ext := range [...]string{".nw", ".graal", ".zelda"} {
				meant = append(meant, r.World.Named(text.Name(stem(string(name.Key()))+ext))...)
			}
		}
	}
	if len(meant) == 0 || slices.ContainsFunc(meant, func(other level.File) bool { return other.Name != meant[0].Name }) {
		return ""
	}
	if meant[0].Name.Is(name) { // The name is in Windows-1252, and stays so.
		return meant[0].Name
	}
	return meant[0].OnDisk()
}

// Remedy is a change that would mend one finding.
type Remedy struct {
	edit.Change
	Note edit.Note
	// Sure is false if it goes by the name that is likely.
	Sure bool
}

// RemedyFor reports false if there is none, or the file is no longer as it was checked.
func (r *Report) RemedyFor(f Finding) (remedy Remedy, ok bool) {
	change, err := edit.Open(r.World, f.File)
	if err != nil {
		return remedy, false
	}
	content, err := r.World.ContentOf(f.File, change.Before)
	if err != nil {
		return remedy, false
	}
	sure, _ := r.repairsIn(f.File, change.Before, AllSure) // It has just been read.
	likely := respellings(f.File, change.Before, content, func(name text.Name) text.Name {
		if file, ok := r.World.Find(f.Likely); ok && name == f.Wrong {
			return file.OnDisk()
		}
		return ""
	}, r.language)
	for i, each := range slices.Concat(sure, likely) {
		isItsKind := each.wrong == f.Wrong && (f.Wrong != "" || f.Code == ServerDrops || f.Code == BadLink)
		if isItsKind && each.note.Line == f.Line && each.link == f.Text {
			change.After = text.Spliced(change.Before, each.Splice)
			return Remedy{change, each.note, i < len(sure)}, true
		}
	}
	return remedy, false
}
