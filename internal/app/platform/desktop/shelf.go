package desktop

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"lintel/internal/app/platform"
	"lintel/internal/base/atomicfile"
	"lintel/internal/base/lock"
)

const (
	// maxShelfFile is the largest file that is read from a shelf. It is far more than Lintel ever writes to one.
	maxShelfFile = 32 << 20
	// lockWait is how long a window waits for another to finish writing a file.
	lockWait = 2 * time.Second
)

// OpenMap returns a folder in the folder "maps" beside the settings. It is named with a hash of the owner, and is made
// when it is first locked.
func (p Platform) OpenMap(owner string) (platform.Shelf, error) {
	if p.SettingsDir == "" {
		return nil, errors.New("this user has no folder for it")
	}
	return shelf{filepath.Join(p.SettingsDir, "maps", digest(owner))}, nil
}

type shelf struct{ dir string }

// List also deletes the temporary files that killed processes have left.
func (s shelf) List() ([]string, error) {
	root, err := os.OpenRoot(s.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	atomicfile.Sweep(root, ".", time.Minute)
	entries, err := fs.ReadDir(root.FS(), ".")
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names, err
}

func (s shelf) File(name string) platform.File { return shelfFile{ownFile{filepath.Join(s.dir, name)}} }

func (s shelf) Remove(name string) error { return os.Remove(filepath.Join(s.dir, name)) }

func (s shelf) Lock() (release func(), err error) {
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	return lock.Folder(ctx, s.dir)
}

type shelfFile struct{ ownFile }

func (f shelfFile) Read() ([]byte, error) {
	info, err := os.Stat(f.path)
	if err != nil {
		return nil, errors.Unwrap(err) // The caller names the file.
	}
	if !info.Mode().IsRegular() { // Opening a pipe would never end.
		return nil, errors.New("it is not a plain file")
	}
	if info.Size() > maxShelfFile {
		return nil, errors.New("it is too large")
	}
	data, err := os.ReadFile(f.path)
	return data, errors.Unwrap(err)
}
