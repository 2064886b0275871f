package desktop

import (
	"errors"
	"io"
	"os"

	"lintel/internal/base/lock"
)

var errRecordingInUse = errors.New("another Lintel is recording to it; choose another file")

// CreateRecording opens the file at a path. A new file is readable only by the user, since it holds private messages.
// No other client can record to the file until it is closed or this process ends.
func (Platform) CreateRecording(path string) (io.WriteCloser, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return nil, errors.Unwrap(err) // The caller names the file.
	}
	r := &recording{file: file, unlock: func() {}}
	if info, err := file.Stat(); err == nil && info.Mode()&os.ModeDevice != 0 {
		return r, nil // Any number of clients may write to /dev/null.
	}
	// Any error but ErrBusy means a file system with no locks, which is no reason not to record.
	switch unlock, err := lock.File(path); {
	case err == nil:
		r.unlock = unlock
	case errors.Is(err, lock.ErrBusy):
		_ = file.Close()
		return nil, errRecordingInUse
	}
	return r, nil
}

// recording is a file that is emptied by the first write.
type recording struct {
	file    *os.File
	unlock  func()
	emptied bool
}

func (r *recording) Write(data []byte) (int, error) {
	if !r.emptied {
		r.emptied = true
		_ = r.file.Truncate(0) // This fails for a pipe, which has nothing old to remove.
	}
	return r.file.Write(data)
}

func (r *recording) Close() error {
	defer r.unlock()
	return r.file.Close()
}
