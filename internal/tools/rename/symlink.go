package rename

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"lintel/internal/level"
	"lintel/internal/tools/edit"
)

// symlink is a symbolic link to the old file, and where it is to point.
type symlink struct {
	file   level.File
	target string
}

// findSymlinks lists the symbolic links to the old file. It searches the whole folder, even the parts that no server
// reads. A link that leads to the old file through another link needs no change.
func (r *Rename) findSymlinks() error {
	top, err := filepath.EvalSymlinks(r.editor.Root.Name())
	if err != nil {
		return err
	}
	oldDir, err := os.Stat(filepath.Join(top, filepath.Dir(r.Old.NativePath())))
	if err != nil {
		return err
	}
	return filepath.WalkDir(top, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type()&fs.ModeSymlink == 0 {
			return nil //nolint:nilerr // A folder that a server reads has been read already.
		}
		target, err := os.Readlink(name)
		if err != nil {
			return err
		}
		dir, base := filepath.Split(target)
		from := dir
		if !filepath.IsAbs(target) {
			from = filepath.Dir(name) + string(filepath.Separator) + dir // Join would take a .. before a link is followed.
		}
		if info, err := os.Stat(from); err == nil && os.SameFile(info, oldDir) && base == string(r.Old.OnDisk()) {
			relative, _ := filepath.Rel(top, name) // One lies within the other.
			link := symlink{level.File{Path: filepath.ToSlash(relative)}, strings.TrimSuffix(target, base) + string(r.name)}
			r.symlinks = append(r.symlinks, link)
			r.Notes = append(r.Notes, edit.Note{File: link.file, From: target, To: link.target})
		}
		return nil
	})
}
