package host

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"lintel/internal/server"

	"github.com/fsnotify/fsnotify"
)

const (
	// settleTime lets an editor finish a save, which is often several writes and a rename.
	settleTime = 60 * time.Millisecond
	// longestWait keeps a file that is written all the time from holding the others up.
	longestWait = 250 * time.Millisecond
)

// watcher notices changes in a folder and its subfolders.
type watcher struct {
	dir string
	// top identifies the folder, even after it has been renamed.
	top    fs.FileInfo
	events *fsnotify.Watcher
	// folders has the paths of the folders that are watched.
	folders map[string]bool
}

func newWatcher(dir string) (*watcher, error) {
	dir, err := filepath.EvalSymlinks(dir)
	if err != nil {
		return nil, err
	}
	w := &watcher{}
	if w.dir, err = filepath.Abs(dir); err != nil {
		return nil, err
	}
	if w.top, err = os.Stat(dir); err != nil {
		return nil, err
	}
	return w, w.start()
}

// start watches the folder and its subfolders. It replaces any earlier watch.
func (w *watcher) start() error {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	if w.events != nil {
		_ = w.events.Close()
	}
	w.events = events
	w.folders = map[string]bool{}
	if err := w.addTree(w.dir); err != nil {
		_ = events.Close()
		return err
	}
	return nil
}

// restart sets up the watch again after a folder has been renamed, since systems then drop its watch or keep its old
// name. If the world's own folder was renamed, restart looks for it in the same parent folder.
func (w *watcher) restart() error {
	parent := filepath.Dir(w.dir)
	names := []string{w.dir}
	entries, _ := os.ReadDir(parent) // A parent that cannot be listed leaves only the old name to try.
	for _, entry := range entries {
		names = append(names, filepath.Join(parent, entry.Name()))
	}
	for _, name := range names {
		if info, err := os.Lstat(name); err == nil && os.SameFile(info, w.top) {
			w.dir = name
			return w.start()
		}
	}
	return errors.New("it has been moved or deleted")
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
			w.folders[name] = true
			err := w.events.Add(name)
			if errors.Is(err, fs.ErrPermission) { // The world lists it as unreadable, and the rest is still watched.
				return fs.SkipDir
			}
			return err
		}
		return nil
	})
}

// run calls changed after each burst of changes, until ctx ends or the folder can no longer be watched.
func (w *watcher) run(ctx context.Context, changed func(server.Changes)) error {
	defer func() { _ = w.events.Close() }()
	paths := server.Changes{}
	var settled, overdue <-chan time.Time
	folderMoved := false
	for {
		select {
		case <-ctx.Done():
			return nil
		case event := <-w.events.Events:
			if event.Op == fsnotify.Chmod || event.Name != w.dir && strings.HasPrefix(filepath.Base(event.Name), ".") {
				continue
			}
			folderMoved = folderMoved || event.Has(fsnotify.Rename) && w.folders[event.Name]
			if event.Has(fsnotify.Create) {
				_ = w.addTree(event.Name) // The new file or folder may be gone again already.
			}
			relative, _ := filepath.Rel(w.dir, event.Name)
			paths[filepath.ToSlash(relative)] = true
		case <-w.events.Errors: //nolint:errcheck // Whatever it is, events were lost, so anything may have changed.
			paths["."] = true
		case <-settled:
			if folderMoved {
				if err := w.restart(); err != nil {
					return err
				}
				folderMoved = false
				paths["."] = true // Whatever changed meanwhile was not seen.
			}
			changed(paths)
			paths = server.Changes{}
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
