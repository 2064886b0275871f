package level

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"lintel/internal/base/text"
)

// Unlisted is a folder whose files are unknown, because it cannot be read.
type Unlisted struct {
	Path string
	Err  error
}

// Reason returns what is wrong with the folder, without its path.
func (u Unlisted) Reason() string {
	return "this folder cannot be read, so its files are left out: " + u.Err.Error()
}

func (u Unlisted) String() string { return text.ShowPath(u.Path) + ": " + u.Reason() }

// listing collects the files in some folders and all their subfolders. It skips hidden files and folders.
type listing struct {
	paths    []string
	unlisted []Unlisted

	fsys fs.FS
	// linked holds the symbolic links to folders that are yet to be followed.
	linked []string
	seen   []fs.FileInfo
	// following is set once symbolic links are being followed. Until then, no folder can be reached twice.
	following bool
}

// list returns the listing of the given entries of the top folder.
func list(fsys fs.FS, top []fs.DirEntry) *listing {
	l := &listing{fsys: fsys}
	l.firstVisit(".")
	l.addEntries(".", top)
	// Links come last, so that a folder with two ways to it is listed once, under its own path.
	l.following = true
	for i := 0; i < len(l.linked); i++ {
		l.addFolder(l.linked[i])
	}
	return l
}

// files returns the listed paths as Files, each named as it is on disk.
func (l *listing) files() []File {
	var files []File
	for _, name := range l.paths {
		files = append(files, File{Name: text.Name(path.Base(name)), Path: name})
	}
	return files
}

// named returns the entries that have one of the given lower-case names, in any letter case.
func named(entries []fs.DirEntry, names ...string) []fs.DirEntry {
	return slices.DeleteFunc(slices.Clone(entries), func(entry fs.DirEntry) bool {
		return !slices.Contains(names, strings.ToLower(entry.Name()))
	})
}

func (l *listing) firstVisit(dir string) bool {
	info, err := fs.Stat(l.fsys, dir)
	if err != nil {
		return true // Reading the folder will fail too, and report why.
	}
	if l.following && slices.ContainsFunc(l.seen, func(seen fs.FileInfo) bool { return os.SameFile(seen, info) }) {
		return false
	}
	l.seen = append(l.seen, info)
	return true
}

func (l *listing) addFolder(dir string) {
	if !l.firstVisit(dir) {
		return
	}
	entries, err := fs.ReadDir(l.fsys, dir)
	if err != nil {
		l.unlisted = append(l.unlisted, Unlisted{dir, withoutPath(err)})
	}
	l.addEntries(dir, entries)
}

// addEntries adds a folder's entries. It skips pipes and devices, since opening one can hang.
func (l *listing) addEntries(dir string, entries []fs.DirEntry) {
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir():
			l.addFolder(name)
		case entry.Type().IsRegular():
			l.paths = append(l.paths, name)
		case entry.Type()&fs.ModeSymlink != 0:
			l.addLink(name)
		}
	}
}

// addLink adds what a symbolic link leads to. A broken link with an extension is listed as a file, so that reading it
// reports the reason. A broken link with no extension is reported as a folder that cannot be read.
func (l *listing) addLink(name string) {
	info, err := fs.Stat(l.fsys, name)
	switch {
	case err != nil && path.Ext(name) == "":
		l.unlisted = append(l.unlisted, Unlisted{name, withoutPath(err)})
	case err != nil || info.Mode().IsRegular():
		l.paths = append(l.paths, name)
	case info.IsDir():
		l.linked = append(l.linked, name)
	}
}

// withoutPath returns the bare cause of an error, for callers that name the file themselves.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
