//go:build js

package browser

import (
	"io/fs"
	"strconv"
	"strings"

	"lintel/internal/app/platform"
)

// OpenMap returns a set of entries in the site's IndexedDB. That has room of its own, so a map can never fill the local
// storage in which the saves are kept. The entries' keys include the site's folder, since one host may have many sites.
func (p Platform) OpenMap(owner string) (platform.Shelf, error) {
	prefix := p.Script.Get("folder").String() + " " + strconv.QuoteToASCII(owner) + " "
	return shelf{Platform{Script: p.Script.Get("shelves")}, prefix}, nil
}

// shelf is the entries whose keys start with a prefix. shelves.js has the functions that it calls.
type shelf struct {
	shelves Platform
	prefix  string
}

func (s shelf) List() ([]string, error) {
	listed, err := s.shelves.Call("list", s.prefix)
	if err != nil {
		return nil, err
	}
	return strings.Fields(listed.String()), nil
}

func (s shelf) File(name string) platform.File { return shelfFile{s, name} }

func (s shelf) Remove(name string) error {
	_, err := s.shelves.Call("remove", s.prefix+name)
	return err
}

func (s shelf) Lock() (release func(), err error) {
	unlock, err := s.shelves.Call("lock", s.prefix)
	return func() { unlock.Invoke() }, err
}

type shelfFile struct {
	shelf
	name string
}

func (f shelfFile) Path() string { return f.name }

func (f shelfFile) Read() ([]byte, error) {
	stored, err := f.shelves.Call("read", f.prefix+f.name)
	if err != nil {
		return nil, err
	}
	if stored.IsUndefined() {
		return nil, fs.ErrNotExist
	}
	return []byte(stored.String()), nil
}

func (f shelfFile) Write(data []byte) error {
	_, err := f.shelves.Call("write", f.prefix+f.name, string(data))
	return err
}

func (f shelfFile) SetAside() (string, error) {
	suffix, err := f.shelves.Call("setAside", f.prefix+f.name)
	return f.name + suffix.String(), err
}
