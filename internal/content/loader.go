package content

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"

	"lintel/internal/level"
	"lintel/internal/platform"
	"lintel/internal/text"
)

// loader does the library's slow work on a goroutine of its own: reading, writing and decoding files.
type loader struct {
	options Options
	log     *slog.Logger
	cache   cache
	// assets is nil if the player has no folder.
	assets *level.World
	// readOnly is set once writing to the cache has failed.
	readOnly bool
	// broken has the files that could not be used, until the library takes them.
	broken []error
}

// job runs on the loader's goroutine, and returns what to do with its result on the game's.
type job func(*loader) func()

func (l *loader) run(ctx context.Context, jobs <-chan job, results chan<- func()) {
	l.cache = cache{l.openCache()}
	defer l.cache.store.Close()
	l.openAssets()
	for {
		select {
		case next := <-jobs:
			results <- next(l) // There is room for every job's result.
		case <-ctx.Done():
			return
		}
	}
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

func (l *loader) decode(source string, name text.Name, data []byte, err error) asset {
	var a asset
	if err == nil {
		a, err = decode(name, data, l.options.DecodeSound)
	}
	if err != nil {
		err = fmt.Errorf("cannot use %s from %s: %w", name, source, err)
		l.log.Warn(err.Error())
		l.broken = append(l.broken, err)
	}
	return a
}

// fromFolder is the player's own copy of a file.
func (l *loader) fromFolder(name text.Name) asset {
	if l.assets == nil {
		return asset{}
	}
	file, ok := l.assets.Find(name)
	if !ok {
		return asset{}
	}
	data, _, err := l.assets.Read(file)
	return l.decode("the assets folder", name, []byte(data), err)
}

// fromCache is the server's copy as it last came. A damaged one is as good as none.
func (l *loader) fromCache(name text.Name) (asset, File) {
	file, ok := l.cache.get(name)
	if !ok {
		return asset{}, File{}
	}
	a, _ := decode(name, file.Data, l.options.DecodeSound)
	return a, file
}

// fromServer decodes a download, and keeps it if it is good.
func (l *loader) fromServer(file File) asset {
	var a asset
	if !errors.Is(file.Err, ErrMissing) {
		a = l.decode("the server", file.Name, file.Data, file.Err)
	}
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
	return a
}
