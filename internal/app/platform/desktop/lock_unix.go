//go:build unix

package desktop

import (
	"errors"
	"os"
	"syscall"
)

// openAlone opens a recording under a lock that ends with the process. Its errors leave out the path.
func openAlone(path string) (*os.File, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	if info, err := file.Stat(); err == nil && info.Mode()&os.ModeDevice != 0 {
		return file, nil // Any number may write to /dev/null.
	}
	// Any other error means a file system with no locks, which is no reason not to record.
	if err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); errors.Is(err, syscall.EWOULDBLOCK) {
		_ = file.Close()
		return nil, errRecordingInUse
	}
	return file, nil
}
