package content

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"sync"

	"lintel/internal/app/platform"
	"lintel/internal/base/text"
	"lintel/internal/level"
)

// loader does the library's slow work, for several workers at once: reading, writing and decoding files.
type loader struct {
	options Options
	log     *slog.Logger

	// disk guards the fields below. It is never held while decoding.
	disk  sync.Mutex
	cache cache
	// assets is nil if the player has no folder.
	assets *level.World
	// readOnly is set once writing to the cache has failed.
	readOnly bool
}

// openLoader returns at once, and opens the cache and the assets folder in the background. The first use of the disk
// waits until they are open.
func openLoader(options Options, log *slog.Logger) *loader {
	l := &loader{options: options, log: log}
	l.disk.Lock()
	go func() {
		defer l.disk.Unlock()
		l.cache = cache{l.openCache()}
		l.openAssets()
	}()
	return l
}

// close closes the cache. A job that is still decoding will not write to it.
func (l *loader) close() {
	l.disk.Lock()
	defer l.disk.Unlock()
	l.cache.store.Close()
	l.cache = cache{platform.NoCache{}}
}

func (l *loader) openCache() platform.Cache {
	if l.options.OpenCache == nil {
		return platform.NoCache{}
	}
	store, err := l.options.OpenCache(l.options.Server)
	if err != nil {
		l.log.Warn("downloads will not be kept", "error", err)
		return platform.NoCache{}
	}
	return store
}

func (l *loader) openAssets() {
	if l.options.AssetsDir == "" {
		return
	}
	var err error
	if l.assets, err = level.OpenWorld(os.DirFS(l.options.AssetsDir)); err != nil {
		l.log.Warn("cannot read the assets folder "+l.options.AssetsDir, "error", cmp.Or(errors.Unwrap(err), err))
	}
}

func (l *loader) decode(source string, file File) (asset, error) {
	var a asset
	err := file.Err
	if err == nil {
		a, err = decode(file.Name, file.Data, l.options.DecodeSound)
	}
	if err != nil {
		return asset{}, fmt.Errorf("cannot use %s from %s: %w", file.Name, source, err)
	}
	return a, nil
}

// fromFolder reads and decodes the player's own copy of a file.
func (l *loader) fromFolder(name text.Name) (asset, error) {
	file, ok := l.readOwn(name)
	if !ok {
		return asset{}, nil
	}
	return l.decode("the assets folder", file)
}

func (l *loader) readOwn(name text.Name) (File, bool) {
	l.disk.Lock()
	defer l.disk.Unlock()
	if l.assets == nil {
		return File{}, false
	}
	file, ok := l.assets.Find(name)
	if !ok {
		return File{}, false
	}
	data, _, err := l.assets.Read(file)
	return File{Name: name, Data: []byte(data), Err: err}, true
}

// fromCache reads and decodes the cached copy of the server's file. A damaged copy counts as missing.
func (l *loader) fromCache(name text.Name) (asset, File) {
	l.disk.Lock()
	file, ok := l.cache.get(name)
	l.disk.Unlock()
	if !ok {
		return asset{}, File{}
	}
	a, _ := l.decode("the cache", file)
	return a, file
}

// fromServer decodes a download and caches it. If the file is missing or broken, the cached copy is removed.
func (l *loader) fromServer(file File) (a asset, err error) {
	if !errors.Is(file.Err, ErrMissing) {
		a, err = l.decode("the server", file)
	}
	l.disk.Lock()
	defer l.disk.Unlock()
	switch {
	case l.readOnly:
	case !a.exists():
		l.cache.remove(file.Name)
	default:
		if err := l.cache.put(file); err != nil {
			l.readOnly = true
			l.log.Warn("downloads will not be kept", "error", err)
		}
	}
	return a, err
}
