package desktop

import (
	"errors"
	"os"
	"path/filepath"
	"time"

	"lintel/internal/base/atomicfile"
)

// ownFile is a file that only the user may read. The settings, saves and maps are kept in such files.
type ownFile struct{ path string }

func (f ownFile) Path() string { return f.path }

func (f ownFile) Write(data []byte) error {
	dir := filepath.Dir(f.path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	err = atomicfile.Write(root, filepath.Base(f.path), data, 0o600)
	return errors.Join(err, root.Close())
}

func (f ownFile) SetAside() (string, error) {
	aside := f.path + time.Now().Format(".unreadable-20060102-150405.000")
	return filepath.Base(aside), os.Rename(f.path, aside)
}
