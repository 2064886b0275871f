package desktop

import (
	"errors"
	"io"
	"os"
)

// CreateRecording opens the file at a path. Only the user may read a new one, since it holds private messages.
func (Platform) CreateRecording(path string) (io.WriteCloser, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return nil, errors.Unwrap(err) // The caller names the path.
	}
	return &recording{file: file}, nil
}

// recording is a file that is emptied by the first write.
type recording struct {
	file    *os.File
	emptied bool
}

func (r *recording) Write(data []byte) (int, error) {
	if !r.emptied {
		r.emptied = true
		_ = r.file.Truncate(0) // This fails for a pipe, which has nothing old to remove.
	}
	return r.file.Write(data)
}

func (r *recording) Close() error { return r.file.Close() }
