// Package atomicfile writes files so that a crash or a full disk leaves the old content or the new, never a mixture.
package atomicfile

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// TempPrefix starts the name of a file that is still being written.
const TempPrefix = ".lintel-"

// Write replaces or creates a file within root. One that it replaces keeps its owner, if the system allows that.
func Write(root *os.Root, name string, data []byte, mode fs.FileMode) error {
	return WriteAll(root, []Content{{name, data}}, mode)
}

// Content is a file's name, and what it is to hold.
type Content struct {
	Name string
	Data []byte
}

// WriteAll is Write for several files. It replaces them in order and in quick succession, once all are on the disk.
func WriteAll(root *os.Root, files []Content, mode fs.FileMode) error {
	return replace(root, files, func(name string, file *os.File) error {
		if old, err := root.Lstat(name); err == nil {
			_ = keepOwner(file, old) // It is then ours, as a new file would be.
		}
		return file.Chmod(mode)
	})
}

// ErrChanged is the reason for leaving a file alone that someone else has saved.
var ErrChanged = errors.New("it has changed on disk meanwhile")

// ErrHardLinked is the reason for leaving a file alone that has another name, which would keep the old content.
var ErrHardLinked = errors.New("it has another name too, by a hard link, which an edit would break")

// CanRewrite says why a file must not be replaced, or returns nil.
func CanRewrite(root *os.Root, name string) error {
	info, err := root.Lstat(name)
	switch {
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("it is a symbolic link")
	case info.Mode().Perm()&0o200 == 0:
		return errors.New("it is read-only")
	}
	file, err := root.Open(name)
	if err != nil {
		return err
	}
	names, err := countNames(file)
	if names > 1 {
		err = ErrHardLinked
	}
	return cmp.Or(err, file.Close())
}

// Rewrite changes only the content of a file, and only if that is still what it was. It fails rather than take the
// file from its owner or its group.
func Rewrite(root *os.Root, name string, was, data []byte) error {
	old, err := root.Lstat(name)
	if err != nil {
		return err
	}
	return replace(root, []Content{{name, data}}, func(_ string, file *os.File) error {
		if err := makeLike(file, old); err != nil {
			return err
		}
		// This comes last, to leave another writer the least time to slip in.
		now, err := root.ReadFile(name)
		if err == nil && !bytes.Equal(now, was) {
			return ErrChanged
		}
		return err
	})
}

// Relink points a symbolic link somewhere else, in one step.
func Relink(root *os.Root, name, target string) error {
	temp := tempBeside(name)
	if err := root.Symlink(target, temp); err != nil {
		return cause(err)
	}
	err := root.Rename(temp, name)
	if err != nil {
		_ = root.Remove(temp) // The first error says more.
	}
	return cause(err)
}

func tempBeside(name string) string { return filepath.Join(filepath.Dir(name), TempPrefix+rand.Text()) }

// WriteLike creates a file with the owner, the group and the mode of another.
func WriteLike(root *os.Root, name string, data []byte, like fs.FileInfo) error {
	return replace(root, []Content{{name, data}}, func(_ string, file *os.File) error { return makeLike(file, like) })
}

func makeLike(file *os.File, like fs.FileInfo) error {
	if err := keepOwner(file, like); err != nil {
		return fmt.Errorf("its owner or group would change: %w", cause(err))
	}
	return file.Chmod(like.Mode())
}

// replace calls prepare for each temporary file. It fails with an fs.PathError that names the file itself, and not the
// temporary one.
func replace(root *os.Root, files []Content, prepare func(name string, file *os.File) error) error {
	var temps []string
	fail := func(name string, err error) error {
		for _, temp := range temps {
			_ = root.Remove(temp) // The first error says more.
		}
		return &fs.PathError{Op: "write", Path: name, Err: cause(err)}
	}
	for _, each := range files {
		temp := tempBeside(each.Name)
		file, err := root.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if err != nil {
			return fail(each.Name, err)
		}
		temps = append(temps, temp)
		_, err = file.Write(each.Data)
		if err := cmp.Or(err, file.Sync(), prepare(each.Name, file), file.Close()); err != nil {
			return fail(each.Name, err)
		}
	}
	for i, each := range files {
		if err := root.Rename(temps[i], each.Name); err != nil {
			return fail(each.Name, err)
		}
	}
	return nil
}

func cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return failed.Err
	}
	return err
}

// IsTemporary reports whether a name is that of a file which is still being written, or which a killed process left.
func IsTemporary(name string) bool {
	const shortest = 26
	random, isOurs := strings.CutPrefix(name, TempPrefix)
	return isOurs && len(random) >= shortest && strings.Trim(random, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") == ""
}

// Sweep deletes from a folder the temporary files that killed processes have left, if they are at least so old.
// It does what it can: such a file does no harm.
func Sweep(root *os.Root, dir string, age time.Duration) {
	folder, err := root.Open(dir)
	if err != nil {
		return
	}
	names, _ := folder.Readdirnames(0)
	_ = folder.Close()
	for _, name := range names {
		if !IsTemporary(name) {
			continue
		}
		name = filepath.Join(dir, name)
		if info, err := root.Lstat(name); err == nil && !info.IsDir() && time.Since(info.ModTime()) >= age {
			_ = root.Remove(name)
		}
	}
}
