package content

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"lintel/internal/base/geom"
)

const (
	// MaxDecodedBytes is the memory for decoded files. The textures made from them take as much again.
	MaxDecodedBytes = 256 << 20
	// A file over hugeBytes must leave keptForSmall free, so that a few of them cannot shut out all others.
	hugeBytes    = 8 << 20
	keptForSmall = 32 << 20
	// maxNames bounds the entries, which are kept even if there is no such file.
	maxNames = 16_384
	// useLasts is how long a file counts as in use. Dropping such a file would only have it decoded again.
	useLasts = 2 * geom.Second
)

// fits reports whether a file may be added to the bytes that are taken.
func fits(bytes, taken int) bool {
	if bytes > hugeBytes {
		taken += keptForSmall
	}
	return taken+bytes <= MaxDecodedBytes
}

func (e *entry) bytes() int {
	total := 0
	for _, a := range &e.sources {
		total += a.bytes
	}
	return total
}

func (l *Library) inUse(e *entry) bool { return l.now-e.used < useLasts }

func (l *Library) bytesInUse() int {
	total := 0
	for _, e := range l.entries {
		if l.inUse(e) {
			total += e.bytes()
		}
	}
	return total
}

// keep stores a decoded file if there is room for it. If not, the entry waits for room.
func (l *Library) keep(e *entry, source int, a asset) {
	if l.entries[e.name.Key()] != e {
		return
	}
	l.set(e, source, asset{})
	if !a.exists() {
		return
	}
	if !l.makeRoom(a.bytes, e) {
		e.needs = a.bytes
		l.report(fmt.Errorf("cannot use %s for now: the files in use fill their %d MiB", e.name, MaxDecodedBytes>>20))
		return
	}
	l.set(e, source, a)
}

func (l *Library) set(e *entry, source int, a asset) {
	l.droppedBytes += int64(e.sources[source].bytes)
	l.bytes += a.bytes - e.sources[source].bytes
	e.sources[source] = a
}

// makeRoom drops the files that were used longest ago, but none if that would not be enough.
func (l *Library) makeRoom(bytes int, spared *entry) bool {
	if fits(bytes, l.bytes) {
		return true
	}
	if !fits(bytes, l.bytesInUse()) {
		return false
	}
	for _, e := range l.idle() {
		if e != spared && e.bytes() > 0 && !fits(bytes, l.bytes) {
			l.drop(e)
		}
	}
	return fits(bytes, l.bytes)
}

// idle lists the entries that are not in use, oldest first.
func (l *Library) idle() []*entry {
	idle := slices.DeleteFunc(slices.Collect(maps.Values(l.entries)), l.inUse)
	slices.SortFunc(idle, func(a, b *entry) int { return cmp.Compare(a.used, b.used) })
	return idle
}

func (l *Library) drop(e *entry) {
	for source := range e.sources {
		l.set(e, source, asset{})
	}
	delete(l.entries, e.name.Key())
}

// dropOldNames keeps a quarter of the names free, as far as they are not in use.
func (l *Library) dropOldNames() {
	extra := len(l.entries) - maxNames*3/4
	if extra <= 0 {
		return
	}
	idle := l.idle()
	for _, e := range idle[:min(extra, len(idle))] {
		l.drop(e)
	}
}

// retryWaiting looks again for as many of the files that were turned away as there is now room for.
func (l *Library) retryWaiting() {
	taken := l.bytesInUse()
	for _, e := range l.entries {
		if e.needs > 0 && l.inUse(e) && fits(e.needs, taken) {
			taken += e.needs
			e.needs = 0
			e.searched = false
		}
	}
}

// DroppedBytes is the size of all the files that have been dropped or replaced so far. When it grows,
// what was made from them should be let go too.
func (l *Library) DroppedBytes() int64 { return l.droppedBytes }
