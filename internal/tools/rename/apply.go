package rename

import (
	"fmt"
	"os"
	"path"
	"strings"

	"lintel/internal/base/atomicfile"
	"lintel/internal/base/text"
	"lintel/internal/level"
)

// journalName is a file that exists while a rename is under way. It holds the old path and the new one, each on a line.
// That tells the rename's own copy apart from a file that just happens to have the new name.
const journalName = ".lintel-rename"

// journal is a rename that was started.
type journal struct{ old, new level.File }

func (r *Rename) readJournal() journal {
	data, _ := r.editor.Root.ReadFile(journalName) // Usually there is none.
	oldPath, newPath, _ := strings.Cut(strings.TrimSuffix(string(data), "\n"), "\n")
	return journal{level.File{Path: oldPath}, level.File{Path: newPath}}
}

// isResumed reports whether the new file is only the copy that this same rename made before it was stopped.
func (r *Rename) isResumed() bool {
	started := r.readJournal()
	return started.old.Path == r.Old.Path && started.new.Path == r.New.Path
}

// checkJournal refuses to start while the level of another rename still has both its names. If it has only one, that
// rename either did nothing or has finished, and its journal can be ignored.
func (r *Rename) checkJournal() error {
	started := r.readJournal()
	exists := func(file level.File) bool {
		_, err := r.editor.Root.Lstat(file.NativePath())
		return err == nil
	}
	if !exists(started.old) || !exists(started.new) || r.isResumed() {
		return nil
	}
	const format = "an earlier rename was stopped; finish it first, by renaming %s to %s again"
	return fmt.Errorf(format, text.ShowPath(path.Base(started.old.Path)), text.ShowPath(path.Base(started.new.Path)))
}

// Apply carries out the rename. The world works after every step, because the file has both names until nothing uses
// the old one.
func (r *Rename) Apply() error {
	r.editor.Sweep(append(r.searched, level.File{Path: journalName}))
	if r.Old.Path != "" {
		if err := r.copyOld(); err != nil {
			return err
		}
	}
	if err := r.finish(); err != nil {
		return fmt.Errorf("%w; the world still works, and the same command will finish the job", err)
	}
	return nil
}

func (r *Rename) finish() error {
	root := r.editor.Root
	if _, err := r.editor.Apply(r.changes...); err != nil {
		return err
	}
	for _, link := range r.symlinks {
		if err := atomicfile.Relink(root, link.file.NativePath(), link.target); err != nil {
			return level.InFile(link.file, err)
		}
	}
	if r.Old.Path != "" {
		if err := r.removeOld(); err != nil {
			return err
		}
	}
	if r.readJournal().new.Path == "" {
		return nil
	}
	return root.Remove(journalName)
}

// isOneFile reports whether the disk treats the old and the new name as the same file, as some do if only the letter
// case differs.
func (r *Rename) isOneFile() bool {
	old, oldErr := r.editor.Root.Lstat(r.Old.NativePath())
	other, otherErr := r.editor.Root.Lstat(r.New.NativePath())
	return oldErr == nil && otherErr == nil && os.SameFile(old, other)
}

func (r *Rename) copyOld() error {
	root := r.editor.Root
	if r.isOneFile() {
		_, err := r.editor.Apply(r.own)
		return err
	}
	copied, err := root.ReadFile(r.New.NativePath())
	switch {
	case err == nil && r.isResumed() && string(copied) == r.own.After:
		return nil
	case err == nil:
		return fmt.Errorf("%s and %s differ; delete the one that you do not want", r.Old.At(0), r.New.At(0))
	}
	info, err := root.Lstat(r.Old.NativePath())
	if err == nil {
		err = atomicfile.Write(root, journalName, []byte(r.Old.Path+"\n"+r.New.Path+"\n"), 0o644)
	}
	if err == nil {
		err = atomicfile.WriteLike(root, r.New.NativePath(), []byte(r.own.After), info)
	}
	if err != nil {
		return level.InFile(r.New, err)
	}
	return nil
}

func (r *Rename) removeOld() error {
	root := r.editor.Root
	if r.isOneFile() {
		return root.Rename(r.Old.NativePath(), r.New.NativePath())
	}
	if err := r.editor.CanChange(r.own); err != nil {
		return err
	}
	return root.Remove(r.Old.NativePath())
}
