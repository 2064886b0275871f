package web

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/fixture"
	"lintel/internal/level"
	"lintel/internal/tools/site"
)

func exportFS(ctx context.Context, dir string, files fs.FS) error {
	world, err := level.OpenWorld(files)
	if err == nil {
		_, err = Export(ctx, dir, site.NewEdition(world, site.Scope{}), withoutClient())
	}
	return err
}

func export(t *testing.T, dir string, files fixture.Files) error {
	return exportFS(t.Context(), dir, files.FS())
}

func oldWorld() fixture.Files {
	return fixture.Files{"a.nw": fixture.Field(), "b.nw": fixture.Field("withdrawn.nw 1 1 1 1 1 1")}
}

func newWorld() fixture.Files {
	return fixture.Files{"a.nw": fixture.Field(), "c.nw": fixture.Field("a.nw 1 1 1 1 1 1"), "d.png": "image"}
}

// siteWithGuests writes a site to a folder of its own, and adds files that are not the site's.
func siteWithGuests(t *testing.T, world fixture.Files) string {
	dir := filepath.Join(t.TempDir(), "site")
	fixture.Must(t, export(t, dir, world))
	fixture.Must(t, os.CopyFS(dir, fixture.Files{"CNAME": "a.test", ".git/HEAD": "main", "files/mine.bin": "mine"}.FS()))
	fixture.Must(t, os.Symlink("CNAME", filepath.Join(dir, "alias")))
	return dir
}

func TestExportReplacesASiteAndNothingElseInItsFolder(t *testing.T) {
	dir := siteWithGuests(t, oldWorld())
	before, err := os.Stat(dir)
	fixture.Must(t, err)
	fixture.Must(t, export(t, dir, newWorld()))
	want := fixture.Snapshot(t, filepath.Dir(siteWithGuests(t, newWorld())))
	if diff := cmp.Diff(want, fixture.Snapshot(t, filepath.Dir(dir))); diff != "" {
		t.Error(diff)
	}
	if after, err := os.Stat(dir); err != nil || !os.SameFile(before, after) {
		t.Errorf("it is another folder now (%v)", err)
	}
	if err := export(t, dir, fixture.Files{"a.nw": ""}); err == nil {
		t.Error("a world with no readable level became a site")
	}
}

func TestExportRefusesAFolderThatIsNotASite(t *testing.T) {
	good := fixture.Snapshot(t, siteWithGuests(t, oldWorld()))
	for name, files := range map[string]fixture.Files{
		"a page":             {"index.html": "mine"},
		"another manifest":   {"index.html": "mine", "site.json": `{"name": "mine"}`},
		"one with a format":  {"site.json": `{"format": 1, "mode": "static", "files": {"a": "b"}}`},
		"a later format":     {"site.json": strings.Replace(good["site.json"], `"format":1`, `"format":2`, 1)},
		"another client":     {"index.html": "mine", "client.bin": "mine"},
		"a page of its own":  {"index.html": "mine", "site.json": good["site.json"]},
		"files of one's own": {"files/photo.png": "mine"},
	} {
		dir := files.Dir(t)
		if err := export(t, dir, newWorld()); err == nil || !cmp.Equal(files, fixture.Snapshot(t, dir)) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// watchedFS calls a function before each file is opened.
type watchedFS struct {
	fs.FS
	opening func()
}

func (w watchedFS) Open(name string) (fs.File, error) {
	w.opening()
	return w.FS.Open(name)
}

// A kill leaves the folder as it is at that moment, so this looks at it whenever the export reads a file.
func TestAtEveryMomentTheFolderHoldsTheOldSite(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot swap two folders")
	}
	dir := siteWithGuests(t, oldWorld())
	old := fixture.Snapshot(t, dir)
	fixture.Must(t, exportFS(t.Context(), dir, watchedFS{newWorld().FS(), func() {
		if !cmp.Equal(old, fixture.Snapshot(t, dir)) {
			t.Error("the folder holds a mixture")
		}
	}}))
}

func TestAnExportThatIsInterruptedLeavesTheOldSite(t *testing.T) {
	dir := siteWithGuests(t, oldWorld())
	old := fixture.Snapshot(t, filepath.Dir(dir))
	for opens := 1; ; opens += 3 {
		ctx, interrupt := context.WithCancel(t.Context())
		var left atomic.Int64
		left.Store(int64(opens))
		err := exportFS(ctx, dir, watchedFS{newWorld().FS(), func() {
			if left.Add(-1) == 0 {
				interrupt()
			}
		}})
		interrupt()
		if err == nil {
			if opens < 10 {
				t.Errorf("it went on after an interrupt at file %d", opens)
			}
			return
		}
		if diff := cmp.Diff(old, fixture.Snapshot(t, filepath.Dir(dir))); diff != "" {
			t.Fatalf("after %d files: %s", opens, diff)
		}
	}
}

func TestWhatAKilledExportLeftIsClearedButNothingElse(t *testing.T) {
	dir := siteWithGuests(t, oldWorld())
	aside := filepath.Join(filepath.Dir(dir), ".lintel-old-site")
	left := fixture.Files{"index.html": "old", "files/0123456789abcdef01234567.bin": "half", "saved.txt": "mine"}
	fixture.Must(t, os.CopyFS(aside, left.FS()))
	fixture.Must(t, os.Link(filepath.Join(dir, "CNAME"), filepath.Join(aside, "CNAME")))
	err := export(t, dir, newWorld())
	if got := fixture.Snapshot(t, aside); err == nil || !cmp.Equal(got, fixture.Files{"saved.txt": "mine"}) {
		t.Errorf("got %v, and it leaves %v", err, got)
	}
	fixture.Must(t, os.Remove(filepath.Join(aside, "saved.txt")))
	fixture.Must(t, export(t, dir, newWorld()))
	if _, err := os.Stat(aside); err == nil {
		t.Error("the old folder is still there")
	}
}

func TestTwoExportsAtOnceLeaveOneSite(t *testing.T) {
	dir := siteWithGuests(t, oldWorld())
	first := fixture.Snapshot(t, dir)
	var group sync.WaitGroup
	for range 3 {
		for _, world := range []fixture.Files{oldWorld(), newWorld()} {
			group.Go(func() {
				if err := export(t, dir, world); err != nil {
					t.Error(err)
				}
			})
		}
	}
	group.Wait()
	if got := fixture.Snapshot(t, dir); !cmp.Equal(got, first) {
		if diff := cmp.Diff(fixture.Snapshot(t, siteWithGuests(t, newWorld())), got); diff != "" {
			t.Error(diff)
		}
	}
}
