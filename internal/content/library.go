package content

import (
	"cmp"
	"context"
	"image"
	"io/fs"
	"log/slog"
	"maps"
	"slices"

	"lintel/assets"
	"lintel/internal/gani"
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/net/wire"
	"lintel/internal/platform"
	"lintel/internal/text"
)

const (
	// MaxDecodedBytes is the memory for decoded files. Beyond it, those used longest ago are dropped.
	MaxDecodedBytes = 512 << 20
	// entryBytes is charged for each name even if there is no such file, which bounds the number of names.
	entryBytes = 32 << 10
	// maxJobs and maxJobBytes bound the work that waits for the loader.
	maxJobs     = 256
	maxJobBytes = 2 * level.MaxFileSize
)

// StockTileset is the name of a server's tileset, unless something says otherwise.
const StockTileset text.Name = "pics1.png"

// Options says where a library looks.
type Options struct {
	// AssetsDir is the player's own folder, or "".
	AssetsDir string
	// OpenCache is the platform's, or nil to keep no downloads.
	OpenCache func(server string) (platform.Cache, error)
	// Server is the address of the server being played on.
	Server string
	// Offline is set if there is no server to ask. Every file that comes is then taken, as from a recording.
	Offline bool
	// DecodeSound is nil if nothing is to be heard.
	DecodeSound SoundDecoder
}

// Library finds images, animations and sounds by name: the server's, then the player's own, then a
// built-in one. Asking never waits. It gives the best there is so far, and starts looking for better.
type Library struct {
	options Options
	now     geom.Ticks
	entries map[text.Key]*entry
	bytes   int
	broken  []error
	changed []text.Name

	downloads Downloads
	requests  requests

	jobs    chan job
	results chan func()
	// openJobs counts the jobs whose results have not been applied, and jobBytes is the data that they hold.
	openJobs, jobBytes int
	stop               context.CancelFunc
	stopped            chan struct{}
}

type entry struct {
	name text.Name
	// sources is in order of preference.
	sources [3]asset
	used    geom.Ticks
	// searched is set once the search of the cache and the player's folder has started.
	searched bool
	// pending is set until the server has answered.
	pending bool
}

const (
	fromServer = iota
	fromFolder
	builtIn
)

// NewLibrary starts the loader. Close stops it.
func NewLibrary(options Options, log *slog.Logger) *Library {
	ctx, stop := context.WithCancel(context.Background())
	l := &Library{
		options:  options,
		entries:  map[text.Key]*entry{},
		requests: newRequests(),
		jobs:     make(chan job, maxJobs),
		results:  make(chan func(), maxJobs),
		stop:     stop,
		stopped:  make(chan struct{}),
	}
	go func() {
		defer close(l.stopped)
		worker := &loader{options: options, log: log}
		worker.run(ctx, l.jobs, l.results)
	}()
	return l
}

// Close waits for the file that is being written, if there is one.
func (l *Library) Close() {
	l.stop()
	<-l.stopped
}

// Image is the image with a name, or nil.
func (l *Library) Image(name text.Name) *image.NRGBA { return l.find(name).image }

// Sound is the sound with a name, or nil.
func (l *Library) Sound(name text.Name) Sound {
	if !isSound(name) { // Such as MIDI music, which is not worth fetching.
		return nil
	}
	return l.find(name).sound
}

// Gani is the animation with a name, which may lack its extension, or nil.
func (l *Library) Gani(name text.Name) *gani.Animation {
	if name.Ext() != ".gani" {
		name += ".gani"
	}
	return l.find(name).gani
}

// Pending reports whether a better copy of a file may be on its way.
func (l *Library) Pending(name text.Name) bool {
	e := l.entries[name.Key()]
	return e != nil && e.pending
}

func (l *Library) find(name text.Name) asset {
	unheard := isSound(name) && l.options.DecodeSound == nil
	if name == "" || len(name) > wire.MaxG1 || unheard {
		return asset{}
	}
	e := l.entries[name.Key()]
	if e == nil {
		e = &entry{name: name, pending: true}
		l.entries[name.Key()] = e
		l.bytes += entryBytes
		if data, err := fs.ReadFile(assets.StandIns(), string(name.Key())); err == nil {
			// Stand-ins are tiny, so they are decoded at once, and no one is invisible even for a frame.
			standIn, _ := decode(name, data, l.options.DecodeSound)
			l.set(e, builtIn, standIn)
		}
	}
	e.used = l.now
	if !e.searched && l.openJobs < maxJobs/2 {
		e.searched = true
		l.search(e)
	}
	for _, a := range &e.sources {
		if a.exists() {
			return a
		}
	}
	return asset{}
}

func (l *Library) set(e *entry, source int, a asset) {
	if l.entries[e.name.Key()] == e {
		l.bytes += a.bytes - e.sources[source].bytes
		e.sources[source] = a
	}
}

func (l *Library) dropOldest() {
	oldestFirst := func(a, b *entry) int { return cmp.Compare(a.used, b.used) }
	for _, e := range slices.SortedFunc(maps.Values(l.entries), oldestFirst) {
		if l.bytes <= MaxDecodedBytes*3/4 {
			return
		}
		for source := range e.sources {
			l.set(e, source, asset{})
		}
		delete(l.entries, e.name.Key())
		l.bytes -= entryBytes
	}
}

// Changed lists the files that the server replaced on the last tick.
func (l *Library) Changed() []text.Name { return l.changed }

// Broken lists the files that were found to be unusable on the last tick.
func (l *Library) Broken() []error { return l.broken }
