package store

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"lintel/internal/app/platform"
	"lintel/internal/app/platform/desktop"
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/chart"
	"lintel/internal/fixture"
	"lintel/internal/game/gametest"
	"lintel/internal/level"
)

// place is a shelf on disk, and its folder.
type place struct {
	platform.Shelf
	dir string
}

func newPlace(t testing.TB, files fixture.Files) place {
	shelf, err := desktop.Platform{SettingsDir: t.TempDir()}.OpenMap("someone")
	fixture.Must(t, err)
	for name, data := range files {
		fixture.Must(t, shelf.File(name).Write([]byte(data)))
	}
	return place{shelf, filepath.Dir(shelf.File("any").Path())}
}

// visit is a chart, its store, and all that the store has said.
type visit struct {
	*chart.Chart
	store *Store
	said  []error
}

// open returns once the shelf has been loaded.
func open(shelf platform.Shelf, limits chart.Limits, start Start) *visit {
	v := &visit{Chart: chart.New(limits)}
	v.store = Open(v.Chart, shelf, start)
	for v.store.IsLoading() {
		v.sync()
		runtime.Gosched()
	}
	return v
}

func (v *visit) sync() { v.said = append(v.said, v.store.Sync()...) }

// close returns all that the store has said.
func (v *visit) close() string { return fmt.Sprint(append(v.said, v.store.Close()...)) }

// until syncs until a condition holds.
func (v *visit) until(t *testing.T, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("it never happened; the store said %v", v.said)
		}
		v.sync()
	}
}

func (v *visit) see(t testing.TB, name text.Name, when chart.Time) {
	fixture.Must(t, v.Put(&chart.Level{Name: name, Tiles: new(chart.Packer).Pack(fixture.Board(), level.Layers{})}, when))
}

func (v *visit) names() (names []text.Name) {
	for l := range v.Levels() {
		names = append(names, l.Name)
	}
	slices.Sort(names)
	return names
}

func TestTwoWindowsKeepEachOthersLevelsDoorsAndPins(t *testing.T) {
	p := newPlace(t, nil)
	windows := []*visit{open(p, chart.UsualLimits(), Load), open(p, chart.UsualLimits(), Load)}
	for i, v := range windows {
		own := text.Name(fmt.Sprintf("%d.nw", i))
		v.see(t, "both.nw", 1)
		v.see(t, own, 1)
		v.Take("both.nw", chart.Door{Rect: geom.Rect{X: i, W: 1, H: 1}, To: level.Place{Level: own}})
		fixture.Must(t, v.SetPin(chart.Pin{Place: level.Place{Level: own}, Name: "here"}))
		v.sync()
	}
	for _, v := range windows {
		gametest.Equal(t, "what was said", "[]", v.close())
	}
	v := open(p, chart.UsualLimits(), Load)
	defer v.close()
	gametest.Equal(t, "the levels", []text.Name{"0.nw", "1.nw", "both.nw"}, v.names())
	if both, _ := v.Record("both.nw"); len(both.Taken) != 2 || len(v.Pins()) != 2 {
		t.Errorf("the doors are %v, and the pins %v", both.Taken, v.Pins())
	}
}

// countingShelf counts the files that are written, and fails to write while it is full.
type countingShelf struct {
	platform.Shelf
	written atomic.Int32
	full    atomic.Bool
}

type countedFile struct {
	platform.File
	shelf *countingShelf
}

func (s *countingShelf) File(name string) platform.File { return countedFile{s.Shelf.File(name), s} }

func (f countedFile) Write(data []byte) error {
	if f.shelf.full.Load() {
		return errors.New("the disk is full")
	}
	defer f.shelf.written.Add(1)
	return f.File.Write(data)
}

func TestANewLevelIsWrittenAloneAndWithoutClosing(t *testing.T) {
	shelf := &countingShelf{Shelf: newPlace(t, sample(t))}
	v := open(shelf, chart.UsualLimits(), Load)
	defer v.close()
	v.see(t, "new.nw", 1)
	v.until(t, func() bool { return shelf.written.Load() > 0 })

	afterAKill := open(shelf, chart.UsualLimits(), Load)
	afterAKill.close()
	if afterAKill.Find("new.nw") == nil || shelf.written.Load() != 1 {
		t.Errorf("%d files were written, and the levels are %v", shelf.written.Load(), afterAKill.names())
	}
}

func TestAFailureToWriteIsToldOnceAndTriedAgain(t *testing.T) {
	shelf := &countingShelf{Shelf: newPlace(t, nil)}
	shelf.full.Store(true)
	v := open(shelf, chart.UsualLimits(), Load)
	v.see(t, "a.nw", 1)
	v.until(t, func() bool { return len(v.said) > 0 })
	shelf.full.Store(false)
	v.until(t, func() bool { return shelf.written.Load() == 1 })
	gametest.Equal(t, "what was said", "[the map is not being kept: the disk is full]", v.close())
}

func TestADamagedFileIsSetAsideAndANewerOneIsLeftAlone(t *testing.T) {
	const newer = `{"format": 2, "level": 7}`
	good := sample(t)[levelFile("house.nw")]
	for _, start := range []Start{Load, Discard} {
		p := newPlace(t, fixture.Files{
			levelFile("cut.nw"):   good[:len(good)/2],
			levelFile("other.nw"): good,
			levelFile("newer.nw"): newer,
			"notes.txt":           "mine",
		})
		v := open(p, chart.UsualLimits(), start)
		v.see(t, "cut.nw", 1)
		v.see(t, "newer.nw", 1)
		said := v.close()
		for _, want := range []string{"is set aside as level-", "likewise 1 other file", "written by a newer Lintel"} {
			if strings.Count(said, want) != 1 {
				t.Errorf("%q is not said once in %s", want, said)
			}
		}
		files := fixture.Snapshot(t, p.dir)
		contents := slices.Collect(maps.Values(files))
		if files[levelFile("newer.nw")] != newer || files["notes.txt"] != "mine" ||
			!slices.Contains(contents, good) || !slices.Contains(contents, good[:len(good)/2]) {
			t.Errorf("something was lost from %v", slices.Sorted(maps.Keys(files)))
		}
		again := open(p, chart.UsualLimits(), Load)
		again.close()
		gametest.Equal(t, "the levels", []text.Name{"cut.nw"}, again.names())
	}
}

func TestForgottenLevelsLeaveTheShelf(t *testing.T) {
	p := newPlace(t, nil)
	v := open(p, chart.UsualLimits(), Load)
	for i := range 2 * batchSize {
		v.see(t, text.Name(fmt.Sprintf("%03d.nw", i)), chart.Time(i))
	}
	fixture.Must(t, v.SetPin(chart.Pin{Place: level.Place{Level: "005.nw"}, Name: "here"}))
	v.close()

	v = open(p, chart.Limits{Levels: 3, Bytes: chart.MaxBytes}, Load)
	v.close()
	gametest.Equal(t, "the levels", []text.Name{"005.nw", "126.nw", "127.nw"}, v.names())
	if files, err := os.ReadDir(p.dir); len(files) != 4 {
		t.Errorf("there are %d files: %v", len(files), err)
	}
}

// BenchmarkLoad measures the loading of 3,000 levels, and the longest that any one tick spends on it.
func BenchmarkLoad(b *testing.B) {
	p := newPlace(b, nil)
	house, err := decode([]byte(sample(b)[levelFile("house.nw")]), new(chart.Packer))
	fixture.Must(b, err)
	fixture.Must(b, os.MkdirAll(p.dir, 0o700))
	for i := range 3000 {
		house.level.Name = text.Name(fmt.Sprintf("%d.nw", i))
		data, err := house.encode()
		fixture.Must(b, err)
		fixture.Must(b, os.WriteFile(filepath.Join(p.dir, house.file()), data, 0o600))
	}
	var longest time.Duration
	for b.Loop() {
		s := Open(chart.New(chart.UsualLimits()), p, Load)
		for s.IsLoading() {
			start := time.Now()
			s.Sync()
			longest = max(longest, time.Since(start))
			time.Sleep(time.Millisecond)
		}
		s.Close()
	}
	b.ReportMetric(longest.Seconds()*1000, "ms-longest-tick")
}
