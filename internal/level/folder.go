package level

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"lintel/internal/text"
)

// Folder is a folder from which no name or symbolic link can lead out.
type Folder struct {
	FS fs.FS
	// Label names the folder in messages.
	Label string
	// Root is nil for a folder that is not on disk.
	Root *os.Root
}

// OpenFolder opens a folder on disk.
func OpenFolder(dir string) (*Folder, error) {
	label := text.Line(dir)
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
	return &Folder{FS: root.FS(), Label: label, Root: root}, nil
}

// Close releases the folder.
func (f *Folder) Close() {
	if f.Root != nil {
		_ = f.Root.Close() // Nothing is written through the handle itself.
	}
}
