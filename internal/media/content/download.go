// Package content finds images, animations and sounds: among the server's files, in the player's own
// folder, or built in. It also draws the tiles that stand in for a missing tileset.
package content

import (
	"errors"
	"fmt"
	"time"

	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

const (
	// maxOpen and maxOpenBytes bound the large files that are being assembled at once.
	maxOpen      = 64
	maxOpenBytes = 2 * level.MaxFileSize
)

// ErrMissing means that the server has no such file.
var ErrMissing = errors.New("the server does not have it")

var errTooMany = errors.New("the server sent too many large files at once")

// File is the result of a download: the data, or the reason why there is none.
type File struct {
	Name    text.Name
	Data    []byte
	Changed time.Time
	Err     error
}

// Downloads assembles files from their packets, by name. The zero value is ready to use.
type Downloads struct {
	open      map[text.Key]*partial
	openBytes int
	// latest is the large file that started last. A LargeFileSize packet names no file, and refers to this one.
	latest *partial
}

type partial struct {
	File
	// size is the length that the server announced, or negative if it has announced none.
	size int
}

// Receive takes any packet, and returns a file if the packet completes one. A download that fails is returned at once
// with its error, and the rest of its parts are dropped.
func (d *Downloads) Receive(p packet.FromServer) (File, bool) {
	switch p := p.(type) {
	case packet.FileFailed:
		d.close(p.Name)
		return File{Name: p.Name, Err: ErrMissing}, true
	case packet.LargeFileStart:
		return d.start(p.Name)
	case packet.LargeFileSize:
		return d.announce(p.Size)
	case packet.File:
		return d.add(p)
	case packet.LargeFileEnd:
		return d.finish(p.Name)
	}
	return File{}, false
}

func (d *Downloads) start(name text.Name) (File, bool) {
	d.close(name)
	if d.open == nil {
		d.open = map[text.Key]*partial{}
	}
	d.latest = &partial{File: File{Name: name}, size: -1}
	if len(d.open) == maxOpen {
		return d.fail(d.latest, errTooMany)
	}
	d.open[name.Key()] = d.latest
	return File{}, false
}

func (d *Downloads) announce(size int) (File, bool) {
	if d.latest == nil || d.latest.Err != nil {
		return File{}, false
	}
	d.latest.size = size
	if size > level.MaxFileSize {
		return d.fail(d.latest, level.ErrTooLarge)
	}
	return File{}, false
}

func (d *Downloads) add(p packet.File) (File, bool) {
	file := d.open[p.Name.Key()]
	switch {
	case file == nil && len(d.open) == maxOpen: // The packet may be part of a large file that start refused.
		return File{Name: p.Name, Err: errTooMany}, true
	case file == nil:
		return File{Name: p.Name, Data: p.Data, Changed: p.Changed}, true
	case file.Err != nil:
		return File{}, false
	case file.size >= 0 && len(file.Data)+len(p.Data) > file.size:
		return d.fail(file, fmt.Errorf("it is longer than the %d bytes announced", file.size))
	case len(file.Data)+len(p.Data) > level.MaxFileSize:
		return d.fail(file, level.ErrTooLarge)
	case d.openBytes+len(p.Data) > maxOpenBytes:
		return d.fail(file, errTooMany)
	}
	file.Data = append(file.Data, p.Data...)
	file.Changed = p.Changed
	d.openBytes += len(p.Data)
	return File{}, false
}

func (d *Downloads) finish(name text.Name) (File, bool) {
	file := d.close(name)
	switch {
	case file == nil || file.Err != nil:
		return File{}, false
	case file.size >= 0 && len(file.Data) != file.size:
		return File{Name: name, Err: fmt.Errorf("only %d of its %d bytes came", len(file.Data), file.size)}, true
	}
	return file.File, true
}

func (d *Downloads) fail(file *partial, err error) (File, bool) {
	d.openBytes -= len(file.Data)
	file.Data = nil
	file.Err = err
	return file.File, true
}

func (d *Downloads) close(name text.Name) *partial {
	file := d.open[name.Key()]
	if file != nil {
		d.openBytes -= len(file.Data)
		delete(d.open, name.Key())
	}
	if file == d.latest {
		d.latest = nil
	}
	return file
}
