package edit

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"lintel/internal/atomicfile"
	"lintel/internal/level"
	"lintel/internal/net/wire"
	"lintel/internal/text"
)

// journalName is a file that exists while a rename does. It tells the copy that the rename has made from a file that
// merely has the new name.
const journalName = ".lintel-rename"

// Rename is a level or a map getting another name, everywhere.
type Rename struct {
	// Old is the zero File if there is none, and the uses only go over to New.
	Old, New level.File
	// Notes has each use.
	Notes []Note
	// Unread has the files that may have uses, but cannot be read.
	Unread []error

	editor *Editor
	// spellings is the old name as links may have it, and name the new one.
	spellings []text.Name
	name      text.Name
	// longer is the levels whose names end in a space and the old name.
	longer []text.Name
	// own is the old file's content, and changes those of the others.
	own     Change
	changes []Change
}

// PlanRename changes nothing yet. The names are as a terminal gives them.
func (e *Editor) PlanRename(oldName, newName string) (*Rename, error) {
	r := &Rename{editor: e, name: text.Name(newName), spellings: []text.Name{text.Name(oldName)}}
	if windows := text.Encode(oldName); windows != oldName && text.Decode(windows) == oldName {
		r.spellings = append(r.spellings, text.Name(windows))
	}
	if err := r.findFiles(); err != nil {
		return nil, err
	}
	for _, file := range e.World.Levels() {
		for _, old := range r.spellings {
			if strings.HasSuffix(string(file.OnDisk().Key()), " "+string(old.Key())) {
				r.longer = append(r.longer, file.OnDisk())
			}
		}
	}
	return r, r.findUses()
}

func (r *Rename) findFiles() error {
	world := r.editor.World
	oldName := r.spellings[0]
	shown := func(name text.Name) string { return text.ShowPath(string(name)) }
	old, hasOld := world.Find(oldName)
	others := slices.Clone(world.Named(r.name))
	// After a change of letter case alone, the old name still finds the file.
	if hasOld && !old.Spells(r.name) {
		r.Old = old
		r.New = level.File{Name: r.name, Path: path.Join(path.Dir(old.Path), string(r.name))}
		isOurs := func(f level.File) bool { return f == old || f.Path == r.New.Path && r.isResumed() }
		others = slices.DeleteFunc(others, isOurs)
	} else if found, ok := world.Find(r.name); ok {
		r.New = found
		r.name = found.OnDisk()
		others = nil
	}
	switch {
	case r.New.Path == "":
		return fmt.Errorf("there is neither %s nor %s", shown(oldName), shown(r.name))
	case len(others) > 0:
		return fmt.Errorf("%s has that name already", others[0].At(0))
	case !r.New.IsLevel() && !r.New.Name.IsMap() && !slices.Contains(world.Bigmaps(), cmp.Or(r.Old, r.New)):
		return fmt.Errorf("%s is not the name of a level or a map", shown(r.name))
	case oldName.IsMap() != r.name.IsMap(), r.Old.Path != "" && r.Old.Name.Ext() != r.name.Ext():
		return fmt.Errorf("%s and %s are different kinds of file", shown(oldName), shown(r.name))
	}
	return checkName(string(r.name))
}

// checkName refuses what would mean something else in a link, a map, a script or a path.
func checkName(name string) error {
	isSpecial := func(r rune) bool { return r < ' ' || r == '§' || strings.ContainsRune(`/\:,;#"{}()=*?<>|`, r) }
	switch {
	case strings.ContainsFunc(name, isSpecial) || strings.IndexByte(name, scriptLineBreak) >= 0:
		return fmt.Errorf("%q has a character that links, scripts or folders cannot hold", text.DecodePath(name))
	case strings.HasPrefix(name, ".") || strings.Join(text.Fields(name), " ") != name:
		return fmt.Errorf("%q starts with a dot, or has a spare space", text.DecodePath(name))
	case len(name) > wire.MaxG1:
		return fmt.Errorf("the new name is longer than %d bytes", wire.MaxG1)
	}
	return nil
}

func (r *Rename) journal() string { return r.Old.Path + "\n" + r.New.Path + "\n" }

// isResumed reports whether the new file is only the copy that this same rename made before it was stopped.
func (r *Rename) isResumed() bool {
	journal, err := r.editor.Root.ReadFile(journalName)
	return err == nil && string(journal) == r.journal()
}

// Apply leaves a world that works at every step: the file has both names until nothing uses the old one.
func (r *Rename) Apply() error {
	e := r.editor
	e.Sweep(slices.Concat(e.World.Files(), e.World.Weapons(), e.World.Options.Files))
	for _, c := range r.changes {
		if err := e.CanChange(c); err != nil {
			return err
		}
	}
	if r.Old.Path != "" {
		if err := r.copyOld(); err != nil {
			return err
		}
	}
	if _, err := e.Apply(r.changes...); err != nil {
		return fmt.Errorf("%w; the world still works, and the same command will finish the job", err)
	}
	if r.Old.Path != "" {
		if err := r.removeOld(); err != nil {
			return err
		}
	}
	if journal, err := e.Root.ReadFile(journalName); err == nil && strings.HasSuffix(string(journal), r.New.Path+"\n") {
		return e.Root.Remove(journalName)
	}
	return nil
}

// isOneFile reports whether the disk takes both names for the same, as some do if only the letter case differs.
func (r *Rename) isOneFile() bool {
	old, oldErr := r.editor.Root.Lstat(r.Old.NativePath())
	other, otherErr := r.editor.Root.Lstat(r.New.NativePath())
	return oldErr == nil && otherErr == nil && os.SameFile(old, other)
}

func (r *Rename) copyOld() error {
	e := r.editor
	if err := e.CanChange(r.own); err != nil {
		return err
	}
	if r.isOneFile() {
		_, err := e.Apply(r.own)
		return err
	}
	copied, err := e.Root.ReadFile(r.New.NativePath())
	switch {
	case err == nil && r.isResumed() && string(copied) == r.own.After:
		return nil
	case err == nil:
		return fmt.Errorf("%s and %s differ; delete the one that you do not want", r.Old.At(0), r.New.At(0))
	}
	info, err := e.Root.Lstat(r.Old.NativePath())
	if err == nil {
		err = atomicfile.Write(e.Root, journalName, []byte(r.journal()), 0o644)
	}
	if err == nil {
		err = atomicfile.WriteLike(e.Root, r.New.NativePath(), []byte(r.own.After), info)
	}
	if err != nil {
		return level.InFile(r.New, err)
	}
	return nil
}

func (r *Rename) removeOld() error {
	e := r.editor
	if r.isOneFile() {
		return e.Root.Rename(r.Old.NativePath(), r.New.NativePath())
	}
	if err := e.CanChange(r.own); err != nil {
		return err
	}
	return e.Root.Remove(r.Old.NativePath())
}
