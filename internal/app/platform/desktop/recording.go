package desktop

import (
	"errors"
	"io"
	"os"
)

var errRecordingInUse = errors.New("another Lintel is recording to it; choose another file")

// CreateRecording opens the file at a path. Only the user may read a new one, since it holds private messages.
// No other client can record to it until it is closed or this process ends.
func (Platform) CreateRecording(path string) (io.WriteCloser, error) {
	file, err := openAlone(path)
	if err != nil {
		return nil, err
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
