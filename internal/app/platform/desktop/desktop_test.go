package desktop

import (
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/fixture"
)

func TestTheCacheDropsWhatWasUsedLongestAgo(t *testing.T) {
	c, err := openCache(t.TempDir(), "a", 100_000)
	fixture.Must(t, err)
	defer c.Close()
	keys := []string{"a", "b", "c", "d", "e"}
	for i, key := range keys {
		fixture.Must(t, c.Put(key, make([]byte, 20_000)))
		fixture.Must(t, c.root.Chtimes(c.path(key), time.Time{}, time.Unix(int64(1+i), 0)))
		c.Get("a")
	}
	var kept []string
	for _, key := range keys {
		if _, ok := c.Get(key); ok {
			kept = append(kept, key)
		}
	}
	if diff := cmp.Diff([]string{"a", "d", "e"}, kept); diff != "" {
		t.Error(diff)
	}
}

func TestAScreenshotThatTheWorkingFolderRefusesGoesToThePictures(t *testing.T) {
	t.Chdir(t.TempDir())
	fixture.Must(t, os.Mkdir("a.png", 0o755)) // Unlike a permission, this stops root too.
	system := Platform{PicturesDir: filepath.Join(t.TempDir(), "Pictures")}
	where, err := system.SaveScreenshot("a.png", []byte("picture"))
	fixture.Must(t, err)
	saved, err := os.ReadFile(where)
	fixture.Must(t, err)
	if where != filepath.Join(system.PicturesDir, "a.png") || string(saved) != "picture" {
		t.Errorf("%s holds %q", where, saved)
	}
}

func TestAnOlderRecordingLastsUntilTheFirstWrite(t *testing.T) {
	const older = "an older recording"
	for _, c := range []struct {
		name   string
		writes []string
		want   string
	}{
		{"nothing written", nil, older},
		{"less written than there was", []string{"one", "two"}, "onetwo"},
	} {
		t.Run(c.name, func(t *testing.T) {
			path := filepath.Join(fixture.Files{"a.rec": older}.Dir(t), "a.rec")
			file, err := Platform{}.CreateRecording(path)
			fixture.Must(t, err)
			for _, data := range c.writes {
				_, err := io.WriteString(file, data)
				fixture.Must(t, err)
			}
			fixture.Must(t, file.Close())
			got, err := os.ReadFile(path)
			fixture.Must(t, err)
			if diff := cmp.Diff(c.want, string(got)); diff != "" {
				t.Error(diff)
			}
		})
	}
}
