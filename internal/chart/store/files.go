package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"lintel/internal/app/platform"
	"lintel/internal/base/text"
	"lintel/internal/chart"
)

// batchSize is how many records reach the chart on one tick, at most.
const batchSize = 64

// errLeftAlone means that a file is not to be written or removed. The reason has been noted for the player.
var errLeftAlone = errors.New("the file is left alone")

// files reads and writes the records on a shelf.
type files struct {
	shelf  platform.Shelf
	packer chart.Packer
	// troubled has the files that are left alone, so that each is reported only once.
	troubled map[string]bool
	// newer, unreadable and setAside have what the player has yet to be told.
	newer, unreadable, setAside tally
}

// tally counts the files that have had one kind of problem, and remembers the first.
type tally struct {
	count int
	first error
}

func (t *tally) add(problem error) {
	t.count++
	t.first = cmp.Or(t.first, problem)
}

// takeProblems returns at most one problem of each kind, since there may be thousands of files.
func (f *files) takeProblems() (problems []error) {
	for _, t := range []*tally{&f.newer, &f.unreadable, &f.setAside} {
		if t.count == 1 {
			problems = append(problems, t.first)
		} else if t.count > 1 {
			problems = append(problems, fmt.Errorf("%w (and likewise %s)", t.first, text.Count(t.count-1, "other file")))
		}
		*t = tally{}
	}
	return problems
}

// list returns the names of the records' files, in the order in which they are to be loaded.
func (f *files) list() (names []string) {
	all, err := f.shelf.List()
	if err != nil {
		f.unreadable.add(fmt.Errorf("cannot read the map: %w", err))
	}
	for _, kind := range [...]string{pinKind, gmapKind, levelKind} {
		for _, name := range all {
			if strings.HasPrefix(name, kind) && strings.HasSuffix(name, extension) {
				names = append(names, name)
			}
		}
	}
	return names
}

// load passes every record to deliver, a batch at a time, until that returns false.
func (f *files) load(deliver func(chart.Batch) bool) {
	for names := range slices.Chunk(f.list(), batchSize) {
		var batch chart.Batch
		for _, name := range names {
			if r, err := f.read(name); err == nil {
				r.addTo(&batch)
			}
		}
		if !deliver(batch) {
			return
		}
	}
}

// discard removes every record that can be read.
func (f *files) discard() {
	removals := map[string]*record{}
	for _, name := range f.list() {
		removals[name] = nil
	}
	if err := f.write(removals); err != nil {
		f.unreadable.add(fmt.Errorf("cannot remove the last game's map: %w", err))
	}
}

// read returns a file's record. It sets a damaged file aside, and the error is then fs.ErrNotExist, as it is if there
// was no file. The only other error is errLeftAlone.
func (f *files) read(name string) (record, error) {
	file := f.shelf.File(name)
	path := text.ShowPath(file.Path())
	data, err := file.Read()
	if errors.Is(err, fs.ErrNotExist) {
		return record{}, err
	}
	if err != nil {
		return f.leaveAlone(name, &f.unreadable, fmt.Errorf("cannot read the map's file %s: %w", path, err))
	}
	r, damage := decode(data, &f.packer)
	if damage == nil && r.file() != name {
		damage = errors.New("its name is not that of its content")
	}
	if damage == nil {
		return r, nil
	}
	if errors.Is(damage, errNewer) {
		return f.leaveAlone(name, &f.newer, fmt.Errorf("the map's file %s is left alone, since %w", path, damage))
	}
	aside, err := file.SetAside()
	if err != nil {
		return f.leaveAlone(name, &f.unreadable, fmt.Errorf("the map's file %s is damaged: %w", path, damage))
	}
	f.setAside.add(fmt.Errorf("a damaged file of the map is set aside as %s: %w", text.ShowPath(aside), damage))
	return record{}, fs.ErrNotExist
}

func (f *files) leaveAlone(name string, kind *tally, problem error) (record, error) {
	if f.troubled == nil {
		f.troubled = map[string]bool{}
	}
	if !f.troubled[name] {
		f.troubled[name] = true
		kind.add(problem)
	}
	return record{}, errLeftAlone
}

// write brings some files up to date, and deletes from pending those that it has dealt with. It returns the first
// error.
func (f *files) write(pending map[string]*record) (first error) {
	for _, name := range slices.Sorted(maps.Keys(pending)) {
		release, err := f.shelf.Lock()
		if err != nil {
			return cmp.Or(first, err)
		}
		err = f.writeOne(name, pending[name])
		release()
		if err == nil {
			delete(pending, name)
		}
		first = cmp.Or(first, err)
	}
	return first
}

// writeOne replaces a file's record or, given nil, removes the file. It first reads what is there, which another window
// may have written, and a level keeps the doors that were taken in either window.
func (f *files) writeOne(name string, r *record) error {
	old, err := f.read(name)
	switch {
	case errors.Is(err, errLeftAlone), r == nil && errors.Is(err, fs.ErrNotExist):
		return nil
	case r == nil:
		return f.shelf.Remove(name)
	case old.level != nil && !r.replaces:
		merged := *r.level
		merged.Taken = chart.WithDoors(old.level.Taken, merged.Taken...)
		r = &record{level: &merged}
	}
	data, err := r.encode()
	if err != nil {
		return err
	}
	return f.shelf.File(name).Write(data)
}
