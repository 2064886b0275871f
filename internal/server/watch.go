package server

import (
	"context"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"lintel/internal/level"

	"github.com/fsnotify/fsnotify"
)

const (
	// settleTime lets an editor finish a save, which is often several writes and a rename.
	settleTime = 60 * time.Millisecond
	// longestWait keeps a file that is written all the time from holding the others up.
	longestWait = 250 * time.Millisecond
)

// pathSet is paths within a world's folder. A folder's path stands for all that is in it.
type pathSet map[string]bool

func (set pathSet) covers(name string) bool {
	for ; name != "."; name = path.Dir(name) {
		if set[name] {
			return true
		}
	}
	return set["."]
}

// hasSettings reports whether the set has one of a server's settings files, in any letter case.
func (set pathSet) hasSettings() bool {
	lower := pathSet{}
	for name := range set {
		lower[strings.ToLower(name)] = true
	}
	return slices.ContainsFunc([]string{level.OptionsPath, level.AccountPath, level.FoldersConfig}, lower.covers)
}

func (set pathSet) hasFile(file level.File) bool { return set.covers(file.Path) }

// watcher notices changes in a folder and its subfolders.
type watcher struct {
	dir    string
	events *fsnotify.Watcher
}

func newWatcher(dir string) (*watcher, error) {
	dir, err := filepath.EvalSymlinks(dir)
	if err != nil {
		return nil, err
	}
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &watcher{dir: dir, events: events}
	if err := w.addTree(dir); err != nil {
		_ = events.Close()
		return nil, err
	}
	return w, nil
}

func (w *watcher) addTree(top string) error {
	return filepath.WalkDir(top, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fs.SkipDir
		}
		hidden := name != w.dir && strings.HasPrefix(entry.Name(), ".")
		switch {
		case entry.IsDir() && hidden:
			return fs.SkipDir
		case entry.IsDir():
			err := w.events.Add(name)
			if errors.Is(err, fs.ErrPermission) { // The world lists it as unreadable, and the rest is still watched.
				return fs.SkipDir
			}
			return err
		}
		return nil
	})
}

// run calls changed after each burst of changes, until ctx ends.
func (w *watcher) run(ctx context.Context, changed func(pathSet)) {
	defer func() { _ = w.events.Close() }()
	paths := pathSet{}
	var settled, overdue <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case event := <-w.events.Events:
			if event.Op == fsnotify.Chmod || strings.HasPrefix(filepath.Base(event.Name), ".") {
				continue
			}
			if event.Has(fsnotify.Create) {
				_ = w.addTree(event.Name) // It may be gone again already.
			}
			relative, _ := filepath.Rel(w.dir, event.Name)
			paths[filepath.ToSlash(relative)] = true
		case <-w.events.Errors: //nolint:errcheck // Whatever it is, events were lost, so anything may have changed.
			paths["."] = true
		case <-settled:
			changed(paths)
			paths = pathSet{}
			settled = nil
			overdue = nil
			continue
		case <-overdue:
			settled = time.After(0)
			overdue = nil
			continue
		}
		if settled == nil {
			overdue = time.After(longestWait)
		}
		if overdue != nil {
			settled = time.After(settleTime)
		}
	}
}
