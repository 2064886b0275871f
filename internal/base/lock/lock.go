// Package lock keeps two Lintels from changing one folder at the same time.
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

// windowsFile is locked in place of its folder on Windows, which cannot lock a folder.
const windowsFile = ".lintel-lock"

// ErrBusy is the reason for giving up on a folder.
var ErrBusy = errors.New("another Lintel is changing it")

// Folder waits until it has a folder to itself, or ctx ends. The lock lasts until release is called or the process
// ends. Except on Windows it is on the folder itself, and so leaves no file behind.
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
		if failed, ok := errors.AsType[*fs.PathError](err); ok {
			err = failed.Err // The caller names the folder.
		}
		return nil, fmt.Errorf("it cannot be locked: %w", err)
	}
	return func() { _ = held.Unlock() }, nil // If that fails, the lock still ends with the process.
}
