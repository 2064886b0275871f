// Package lock keeps two Lintels from changing one folder or file at the same time.
package lock

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

// windowsFile names the files that are locked on Windows. That system cannot lock a folder, and a lock on a file there
// also keeps out the holder's own writes.
const windowsFile = ".lintel-lock"

// ErrBusy means that another process holds the lock.
var ErrBusy = errors.New("another Lintel is changing it")

// Folder locks a folder, waiting until it is free or ctx ends. The lock lasts until release is called or the process
// ends. Except on Windows, the folder itself is locked, so no file is left behind.
func Folder(ctx context.Context, dir string) (release func(), err error) {
	held := flock.New(dir, flock.SetFlag(os.O_RDONLY))
	if runtime.GOOS == "windows" {
		held = flock.New(filepath.Join(dir, windowsFile))
	}
	const retry = 5 * time.Millisecond
	if _, err := held.TryLockContext(ctx, retry); err != nil {
		if ctx.Err() != nil {
			return nil, ErrBusy
		}
		return nil, cannotLock(err)
	}
	return func() { _ = held.Unlock() }, nil // If unlocking fails, the lock still ends with the process.
}

// File locks an existing file, or fails at once with ErrBusy. The lock lasts until release is called or the process
// ends. On Windows a second file beside the first is locked, and release deletes it.
func File(path string) (release func(), err error) {
	held := flock.New(path, flock.SetFlag(os.O_WRONLY))
	if runtime.GOOS == "windows" {
		held = flock.New(path + windowsFile)
	}
	locked, err := held.TryLock()
	if err != nil {
		return nil, cannotLock(err)
	}
	if !locked {
		return nil, ErrBusy
	}
	return func() {
		_ = held.Unlock() // If unlocking fails, the lock still ends with the process.
		if held.Path() != path {
			_ = os.Remove(held.Path()) // Windows refuses if another process has opened the file to lock it.
		}
	}, nil
}

// Name locks the name of a file that is replaced whenever it is written, and so cannot hold a lock itself. It fails at
// once with ErrBusy. A hidden file beside it holds the lock, until release deletes that file or the process ends.
func Name(path string) (release func(), err error) {
	hidden := filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".lock")
	for {
		held := flock.New(hidden)
		locked, err := held.TryLock()
		if err != nil {
			return nil, cannotLock(err)
		}
		if !locked {
			return nil, ErrBusy
		}
		if !isStillThere(held) { // Its last holder deleted it between our opening and our locking.
			_ = held.Unlock()
			continue
		}
		return func() {
			stillOpen := os.Remove(hidden) != nil // Windows deletes no file that is open.
			_ = held.Unlock()                     // If unlocking fails, the lock still ends with the process.
			if stillOpen {
				_ = os.Remove(hidden)
			}
		}, nil
	}
}

// isStillThere reports whether a locked file is the one that its path now leads to. If it cannot tell, it says yes.
func isStillThere(held *flock.Flock) bool {
	locked, err := held.Stat()
	if err != nil {
		return true
	}
	named, err := os.Stat(held.Path())
	if err != nil {
		return !errors.Is(err, fs.ErrNotExist)
	}
	return os.SameFile(locked, named)
}

// cannotLock words an error without its path, since the caller names the folder or file.
func cannotLock(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("it cannot be locked: %w", err)
}
