package rename

import (
	"io/fs"
	"os"
	"path"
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

// linkTest returns a function that reports whether the way to a file may have a symbolic link on it. It looks at each
// folder once, which is much quicker than resolving each file.
func (r *Rename) linkTest() func(level.File) bool {
	links := map[string]bool{}
	isPlain := map[string]bool{}
	return func(file level.File) bool {
		dir := path.Dir(file.Path)
		if _, known := isPlain[dir]; !known {
			resolved, resolveErr := r.editor.World.Resolve(level.File{Path: dir})
			entries, err := os.ReadDir(filepath.Join(r.editor.Root.Name(), dir))
			isPlain[dir] = resolveErr == nil && err == nil && resolved == dir
			for _, entry := range entries {
				if entry.Type()&fs.ModeSymlink != 0 {
					links[path.Join(dir, entry.Name())] = true
				}
			}
		}
		return !isPlain[dir] || links[file.Path]
	}
}
