package desktop

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"lintel/internal/fixture"
)

func TestOneClientAtATimeRecordsToAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.rec")
	first, err := Platform{}.CreateRecording(path)
	fixture.Must(t, err)
	if _, err := (Platform{}).CreateRecording(path); !errors.Is(err, errRecordingInUse) {
		t.Errorf("the second client gets %v", err)
	}
	fixture.Must(t, first.Close())
	next, err := Platform{}.CreateRecording(path)
	fixture.Must(t, err)
	fixture.Must(t, next.Close())
}

func TestAnyNumberOfClientsRecordToTheNullDevice(t *testing.T) {
	for range 2 {
		file, err := Platform{}.CreateRecording(os.DevNull)
		fixture.Must(t, err)
		t.Cleanup(func() { fixture.Must(t, file.Close()) })
	}
}
