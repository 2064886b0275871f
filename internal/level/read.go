package level

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	"lintel/internal/text"
)

// This file reads a world's files.

// WithContents is the world as it would be if some files, given by their paths, had other contents. Its options are
// not read again.
func (w *World) WithContents(contents map[string]string) *World {
	changed := *w
	changed.contents = contents
	return &changed
}

// Read returns a file's content and when it was last changed.
func (w *World) Read(file File) (string, time.Time, error) {
	if data, ok := w.contents[file.Path]; ok {
		return data, time.Time{}, nil
	}
	data, changed, err := readFile(w.fsys, file.Path)
	if err == nil && w.filter != nil {
		data, err = w.filter(file, data)
	}
	return data, changed, withoutPath(err)
}

func readFile(fsys fs.FS, name string) (string, time.Time, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return "", time.Time{}, err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return "", time.Time{}, err
	}
	if info.Size() > MaxFileSize {
		return "", time.Time{}, ErrTooLarge
	}
	data := make([]byte, info.Size())
	n, err := io.ReadFull(file, data)
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		err = nil // An editor is rewriting it; the parser will find it cut short.
	}
	return string(data[:n]), info.ModTime(), err
}

// Resolve is the path of the file that a file really is, once symbolic links are followed.
func (w *World) Resolve(file File) (string, error) {
	if disk, ok := w.fsys.(rootFS); ok {
		return disk.resolve(file.Path)
	}
	return file.Path, nil
}

// Opening is a file's first bytes, which hold any header that it has. It is "" if the file cannot be read.
func (w *World) Opening(file File) string {
	opened, err := w.fsys.Open(file.Path)
	if err != nil {
		return ""
	}
	defer func() { _ = opened.Close() }()
	const enough = 64
	start, _ := io.ReadAll(io.LimitReader(opened, enough))
	return string(start)
}

// ReadLevel reads and parses a level.
func (w *World) ReadLevel(file File) (*Level, error) {
	data, _, err := w.Read(file)
	if err != nil {
		return nil, err
	}
	return ParseFile(file.Name, data)
}

// ReadMap reads and parses a gmap or, for any other extension, a bigmap.
func (w *World) ReadMap(file File) (*Map, error) {
	data, _, err := w.Read(file)
	if err != nil {
		return nil, err
	}
	return parseAnyMap(file.Name, data)
}

func parseAnyMap(name text.Name, data string) (*Map, error) {
	if name.IsMap() {
		return ParseMap(data)
	}
	return ParseBigmap(data)
}

// InFile puts a file's path before an error from reading it, and the line if it has one.
func InFile(file File, err error) error {
	if located, ok := errors.AsType[*FileError](err); ok && located.Line != 0 {
		return fmt.Errorf("%s: %w", file.At(located.Line), located.Cause)
	}
	return fmt.Errorf("%s: %w", text.ShowPath(file.Path), withoutPath(err))
}
