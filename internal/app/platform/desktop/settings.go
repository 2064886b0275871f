package desktop

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"lintel/internal/app/platform"
	"lintel/internal/base/atomicfile"
)

const settingsName = "settings.json"

// Settings is settings.json in SettingsDir.
func (p Platform) Settings() platform.SettingsFile { return settingsFile{dir: p.SettingsDir} }

type settingsFile struct{ dir string }

func (f settingsFile) Path() string { return filepath.Join(f.dir, settingsName) }

func (f settingsFile) Read() ([]byte, error) {
	if f.dir == "" {
		return nil, errors.New("settings will not be kept, because this user has no folder for them")
	}
	data, err := os.ReadFile(f.Path())
	if err != nil {
		return nil, fmt.Errorf("settings will not be kept: %w", err)
	}
	return data, nil
}

func (f settingsFile) Write(data []byte) error {
	if err := os.MkdirAll(f.dir, 0o700); err != nil {
		return err
	}
	root, err := os.OpenRoot(f.dir)
	if err != nil {
		return err
	}
	err = atomicfile.Write(root, settingsName, data, 0o600)
	return errors.Join(err, root.Close())
}

func (f settingsFile) SetAside() (string, error) {
	aside := f.Path() + time.Now().Format(".unreadable-20060102-150405.000")
	return filepath.Base(aside), os.Rename(f.Path(), aside)
}
