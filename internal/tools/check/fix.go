package check

import (
	"fmt"
	"maps"
	"slices"

	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/tools/edit"
)

// Filter chooses some of a report's findings. The zero Filter chooses all.
type Filter struct {
	// Only is the codes that count, or nil for all.
	Only []Code
	// Reachable leaves out the levels that players cannot get to.
	Reachable bool
}

func (f Filter) hasCode(code Code) bool { return f.Only == nil || slices.Contains(f.Only, code) }

// Narrowed returns a filter that chooses only one code, or nothing if this filter does not choose that code.
func (f Filter) Narrowed(code Code) Filter {
	narrow := Filter{Only: []Code{}, Reachable: f.Reachable}
	if f.hasCode(code) {
		narrow.Only = []Code{code}
	}
	return narrow
}

// Filtered lists the findings that a filter chooses.
func (r *Report) Filtered(filter Filter) []Finding {
	return slices.DeleteFunc(slices.Clone(r.Findings), func(f Finding) bool {
		return !filter.hasCode(f.Code) || filter.Reachable && !r.IsReachable(f)
	})
}

// Plan is the repairs that have one right answer and do no harm.
type Plan struct {
	// Declined has a line for each repair that is not made because it would cause another finding.
	Declined []string
	// Failures has the files that need a repair, and cannot be changed.
	Failures []error

	editor *edit.Editor
	files  map[string]*repairedFile
}

// repairedFile is a file's change, and a note for each repair in it.
type repairedFile struct {
	edit.Change
	notes []edit.Note
}

// PlanRepairs plans the repairs for the findings that a filter chooses, and changes nothing. The report must be of the
// editor's world.
func (r *Report) PlanRepairs(editor *edit.Editor, filter Filter) *Plan {
	p := &Plan{editor: editor, files: map[string]*repairedFile{}}
	tried := map[level.File]bool{}
	for {
		before := len(p.files)
		for _, f := range r.Filtered(Filter{Reachable: filter.Reachable}) {
			if f.mayHaveRepair() && !tried[f.File] {
				tried[f.File] = true
				p.addFile(r, f.File, filter)
			}
		}
		if !filter.Reachable || len(p.files) == before {
			return p
		}
		// The doors that have been repaired may lead to more levels, whose repairs are then wanted too.
		contents := map[string]string{}
		for path, file := range p.files {
			contents[path] = file.After
		}
		r = Run(editor.World.WithContents(contents), r.options)
	}
}

func (f Finding) mayHaveRepair() bool {
	return f.Wrong != "" || f.Code == ServerDrops || f.Code == BadLink
}

func (p *Plan) addFile(r *Report, file level.File, filter Filter) {
	change, err := edit.Open(r.World, file)
	repaired := &repairedFile{Change: change}
	if err == nil {
		err = p.repair(r, repaired, filter)
	}
	if err == nil && len(repaired.notes) > 0 {
		err = p.editor.CanChange(repaired.Change)
	}
	switch {
	case err != nil:
		p.Failures = append(p.Failures, fmt.Errorf("cannot repair %w", err))
	case len(repaired.notes) > 0:
		p.files[file.Path] = repaired
	}
}

// repair plans one file's repairs. It goes over the file several times, since a line may need several repairs and each
// one moves what follows it.
func (p *Plan) repair(r *Report, file *repairedFile, filter Filter) error {
	const mostPasses = 50
	for range mostPasses {
		repairs, err := r.sureRepairs(file.File, file.After)
		if err != nil {
			return err
		}
		var splices []text.Splice
		var declined []string
		for _, each := range repairs {
			switch {
			case !filter.hasCode(each.code):
			case each.harm != "":
				declined = append(declined, each.whyNot())
			case len(splices) == 0 || splices[len(splices)-1].End() <= each.At:
				splices = append(splices, each.Splice)
				file.notes = append(file.notes, each.note)
			}
		}
		if len(splices) == 0 {
			p.Declined = append(p.Declined, declined...)
			break
		}
		file.After = text.Spliced(file.After, splices...)
	}
	return nil
}

// Notes lists the repairs, by file.
func (p *Plan) Notes() []edit.Note {
	var notes []edit.Note
	for _, path := range slices.Sorted(maps.Keys(p.files)) {
		notes = append(notes, p.files[path].notes...)
	}
	return notes
}

// Apply makes the repairs, and changes no other byte. A file that cannot be written moves from the notes to the
// failures, and the others are still repaired.
func (p *Plan) Apply() {
	world := p.editor.World
	p.editor.Sweep(slices.Concat(world.Files(), world.Weapons(), world.Options.Files))
	for _, path := range slices.Sorted(maps.Keys(p.files)) {
		if _, err := p.editor.Apply(p.files[path].Change); err != nil {
			p.Failures = append(p.Failures, fmt.Errorf("cannot repair %w", err))
			delete(p.files, path)
		}
	}
}

// Remedy is a change that would mend one finding.
type Remedy struct {
	edit.Change
	Note edit.Note
	// Sure is false if the change uses a name that is only a suggestion.
	Sure bool
}

// RemedyFor returns the change that would mend a finding. It reports false if there is no harmless one, or if the file
// has changed since the check.
func (r *Report) RemedyFor(f Finding) (remedy Remedy, ok bool) {
	change, err := edit.Open(r.World, f.File)
	if err != nil || !f.mayHaveRepair() {
		return remedy, false
	}
	content, err := r.World.ContentOf(f.File, change.Before)
	if err != nil {
		return remedy, false
	}
	sure, _ := r.sureRepairs(f.File, change.Before) // ContentOf has just parsed the same data.
	likely := r.respellings(f.File, change.Before, content, func(name text.Name) text.Name {
		if file, ok := r.World.Find(f.Likely); ok && name == f.Wrong {
			return file.OnDisk()
		}
		return ""
	})
	for i, each := range slices.Concat(sure, likely) {
		if each.wrong == f.Wrong && each.note.Line == f.Line && each.link == f.Text && each.harm == "" {
			change.After = text.Spliced(change.Before, each.Splice)
			return Remedy{change, each.note, i < len(sure)}, true
		}
	}
	return remedy, false
}
