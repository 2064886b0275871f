package level

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"lintel/internal/base/text"
)

// Folder is an open world folder. No path or symbolic link can lead out of it.
type Folder struct {
	FS fs.FS
	// Label names the folder in messages.
	Label string
	// Root is nil for a folder that is not on disk.
	Root *os.Root
	// Part is the path of the subfolder that the user named, if OpenWhole opened the whole server's folder instead.
	Part string
	// View, if set, is applied to each world that World returns, so that only a part of the folder is shown.
	View func(*World) (*World, error)
}

// World indexes the folder's present content.
func (f *Folder) World() (*World, error) {
	world, err := OpenWorld(f.FS)
	if err == nil && f.View != nil {
		world, err = f.View(world)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", f.Label, err)
	}
	return world, nil
}

// OpenFolder opens a folder on disk.
func OpenFolder(dir string) (*Folder, error) {
	label := text.ShowPath(dir)
	info, err := os.Stat(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("the folder %s does not exist", label)
	}
	if err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file, not a folder", label)
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, fmt.Errorf("cannot open the folder %s: %w", label, errors.Unwrap(err))
	}
	return &Folder{FS: rootFS{root}, Label: label, Root: root}, nil
}

// PathTo returns the path from the folder to a file, with slashes, or "" if the file does not lie within the folder.
// The file's path must be absolute, and free of symbolic links.
func (f *Folder) PathTo(file string) string {
	if f.Root == nil {
		return ""
	}
	top, err := rootFS{f.Root}.realTop()
	if err == nil {
		file, err = filepath.Rel(top, file)
	}
	if err != nil || !filepath.IsLocal(file) {
		return ""
	}
	return filepath.ToSlash(file)
}

// Close releases the folder.
func (f *Folder) Close() {
	if f.Root != nil {
		_ = f.Root.Close() // Closing a folder's handle cannot lose data.
	}
}

// rootFS is used in place of Root.FS, which refuses names that are not UTF-8. Old worlds have such names.
type rootFS struct{ root *os.Root }

func (r rootFS) Open(name string) (fs.File, error) {
	file, err := r.root.Open(filepath.FromSlash(name))
	if err != nil {
		return nil, err
	}
	return file, nil
}

// Stat does not open the file, since opening a pipe can hang.
func (r rootFS) Stat(name string) (fs.FileInfo, error) { return r.root.Stat(filepath.FromSlash(name)) }

// resolve follows the symbolic links in a path. The result starts with .. if they lead out of the folder.
func (r rootFS) resolve(name string) (string, error) {
	top, err := r.realTop()
	if err != nil {
		return "", err
	}
	resolved, err := filepath.EvalSymlinks(filepath.Join(top, filepath.FromSlash(name)))
	if err == nil {
		resolved, err = filepath.Rel(top, resolved)
	}
	return filepath.ToSlash(resolved), err
}

// realTop returns the folder's absolute path, with its symbolic links resolved.
func (r rootFS) realTop() (string, error) {
	top, err := filepath.Abs(r.root.Name())
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(top)
}
