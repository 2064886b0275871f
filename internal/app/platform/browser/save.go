//go:build js

package browser

import (
	"errors"
	"io/fs"

	"lintel/internal/app/platform"
)

// SaveFor returns the key of an item in local storage. The key includes the site's folder, since one host may have many
// sites.
func (p Platform) SaveFor(string) (string, error) {
	return "lintel-save:" + p.Script.Get("folder").String(), nil
}

// OpenSave claims an item for this tab. It fails if the browser refuses storage, or if another tab has the item.
func (p Platform) OpenSave(path string) (platform.SaveFile, error) {
	if _, err := p.Call("claim", path); err != nil {
		return nil, err
	}
	return &saveItem{item: item{p, path}}, nil
}

// saveItem is a save in local storage.
type saveItem struct {
	item
	// last is the content as this tab last read or wrote it.
	last string
}

func (s *saveItem) Read() ([]byte, error) {
	data, err := s.item.Read()
	s.last = string(data)
	return data, err
}

// Write replaces the item, but fails if another tab has saved to it meanwhile. A page that is not served over HTTPS has
// no locks, so this is the only way in which it learns of that tab.
func (s *saveItem) Write(data []byte) error {
	stored, err := s.item.Read()
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case string(stored) != s.last:
		return errors.New("another tab has taken up the game, so what you do in this one is not kept")
	}
	if err := s.item.Write(data); err != nil {
		return err
	}
	s.last = string(data)
	return nil
}

func (s *saveItem) Close() { _, _ = s.platform.Call("release", s.key) } // Releasing cannot fail.
