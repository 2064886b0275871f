// Package edit changes a world's files. It splices bytes, and never writes a file from what it has parsed, so all that
// it does not understand stays as it is.
package edit

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"lintel/internal/atomicfile"
	"lintel/internal/level"
	"lintel/internal/text"
)

// Change is a file as it was read, and as it is to be.
type Change struct {
	File          level.File
	Before, After string
}

// Editor changes the files of one world.
type Editor struct {
	root  *os.Root
	world *level.World
}

// New is for a world whose folder is on disk.
func New(root *os.Root, world *level.World) *Editor { return &Editor{root, world} }

// Open starts a change that changes nothing yet.
func (e *Editor) Open(file level.File) (Change, error) {
	data, _, err := e.world.Read(file)
	if err != nil {
		return Change{}, level.InFile(file, err)
	}
	return Change{file, data, data}, nil
}

// Apply writes nothing unless it may write all. If the system then fails it, done is the changes that were made.
func (e *Editor) Apply(changes ...Change) (done []Change, err error) {
	changes = slices.DeleteFunc(slices.Clone(changes), func(c Change) bool { return c.Before == c.After })
	for _, c := range changes {
		if err := e.mayChange(c); err != nil {
			return nil, failure(c.File, err)
		}
	}
	for i, c := range changes {
		if err := atomicfile.Rewrite(e.root, onDisk(c.File), []byte(c.Before), []byte(c.After)); err != nil {
			return changes[:i], failure(c.File, err)
		}
	}
	return changes, nil
}

func (e *Editor) mayChange(c Change) error {
	info, err := e.root.Lstat(onDisk(c.File))
	switch {
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("it is a symbolic link")
	case info.Mode().Perm()&0o200 == 0:
		return errors.New("it is read-only")
	}
	now, _, err := e.world.Read(c.File)
	if err == nil && now != c.Before {
		return atomicfile.ErrChanged
	}
	return err
}

// Undone is the changes that take some back.
func Undone(changes []Change) []Change {
	var back []Change
	for _, c := range slices.Backward(changes) {
		back = append(back, Change{c.File, c.After, c.Before})
	}
	return back
}

// Sweep deletes the temporary files that an edit left when it was killed.
func (e *Editor) Sweep() {
	swept := map[string]bool{}
	for _, file := range slices.Concat(e.world.Files(), e.world.Weapons(), e.world.Options.Files) {
		if dir := path.Dir(file.Path); !swept[dir] {
			swept[dir] = true
			atomicfile.Sweep(e.root, filepath.FromSlash(dir), 0)
		}
	}
}

func onDisk(file level.File) string { return filepath.FromSlash(file.Path) }

func failure(file level.File, err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err // The message names the file already.
	}
	return level.InFile(file, err)
}

// Note says what one splice did.
type Note struct {
	File level.File
	// Line is 0 in a binary level.
	Line     int
	From, To string
}

func (n Note) String() string {
	return fmt.Sprintf("%s: changed %s to %s", n.File.At(n.Line), text.Show(n.From), text.Show(n.To))
}
