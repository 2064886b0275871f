package content

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"lintel/internal/base/geom"
)

const (
	// MaxDecodedBytes is the most memory that decoded files may take. Their textures take as much again.
	MaxDecodedBytes = 256 << 20
	// A file over hugeBytes must leave keptForSmall free, so that a few huge files cannot shut out all the others.
	hugeBytes    = 8 << 20
	keptForSmall = 32 << 20
	// maxNames limits the number of entries, since an entry is kept even for a name that has no file.
	maxNames = 16_384
	// inUseFor is how long a file counts as in use after a look-up. Such a file is never dropped, since it would only be
	// decoded again.
	inUseFor = 2 * geom.Second
)

// fits reports whether a file of the given size fits in memory beside the bytes already taken.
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

func (l *Library) inUse(e *entry) bool { return l.now-e.used < inUseFor }

func (l *Library) bytesInUse() int {
	total := 0
	for _, e := range l.entries {
		if l.inUse(e) {
			total += e.bytes()
		}
	}
	return total
}

// keep stores a decoded file if there is room. Otherwise it notes the size, so that retryWaiting can try again.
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

// makeRoom drops the least recently used files until bytes fit, and reports whether they do. It drops nothing if the
// files in use leave too little room.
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

// dropOldNames drops idle entries, oldest first, until a quarter of maxNames is free.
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

// retryWaiting searches again for the files that keep had no room for, as far as there is room now.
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

// DroppedBytes returns the total size of the files that have been dropped or replaced so far. When it grows, the caller
// should free the textures that it made from them.
func (l *Library) DroppedBytes() int64 { return l.droppedBytes }
