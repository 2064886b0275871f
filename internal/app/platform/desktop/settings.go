package desktop

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"lintel/internal/app/platform"
)

const settingsName = "settings.json"

// Settings returns settings.json in SettingsDir.
func (p Platform) Settings() platform.File {
	return settingsFile{ownFile{filepath.Join(p.SettingsDir, settingsName)}, p.SettingsDir != ""}
}

type settingsFile struct {
	ownFile
	hasFolder bool
}

func (f settingsFile) Read() ([]byte, error) {
	if !f.hasFolder {
		return nil, errors.New("settings will not be kept, because this user has no folder for them")
	}
	data, err := os.ReadFile(f.path)
	if err != nil {
		return nil, fmt.Errorf("settings will not be kept: %w", err)
	}
	return data, nil
}
