// Package host is the shell round the preview server's rules. It has all that they must not: the lock, the folder on
// disk and the watching of it, the checker, sockets and the wall clock.
package host

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"lintel/assets"
	"lintel/internal/base/geom"
	"lintel/internal/level"
	"lintel/internal/server"
	"lintel/internal/server/source"
)

// Options says how a world is hosted. The first five are those of server.Options.
type Options struct {
	Start      level.Place
	ServerSide bool
	AllWeapons bool
	Layout     level.Layout
	Seed       uint64
	// Latency is added to every round trip.
	Latency time.Duration
	// Began replaces the wall clock's time as the moment at which the server starts, unless it is zero.
	Began time.Time
	// Unchecked has the world never checked, for when reading all of it would cost too much.
	Unchecked bool
	// Unwatched has edits to the folder go unnoticed.
	Unwatched bool
	Log       *slog.Logger
}

// LatencyInTicks returns the latency as a link counts it.
func (o Options) LatencyInTicks() geom.Ticks {
	oneTick := geom.Ticks(1).Duration()
	return geom.Ticks(o.Latency.Round(oneTick) / oneTick)
}

func (o Options) forRules() server.Options {
	if o.Began.IsZero() {
		o.Began = time.Now()
	}
	return server.Options{
		Start:      o.Start,
		ServerSide: o.ServerSide,
		AllWeapons: o.AllWeapons,
		Layout:     o.Layout,
		Seed:       o.Seed,
		Began:      o.Began.Unix(),
	}
}

// Host is a preview server, and the folder that it plays. Any goroutine may call its methods.
type Host struct {
	options Options
	folder  *level.Folder
	// stop ends the goroutines that work counts.
	stop context.CancelFunc
	work sync.WaitGroup

	// mu guards the rest.
	mu      sync.Mutex
	server  *server.Server
	world   *level.World
	conns   map[*server.Player]*conn
	checker checker
}

// OpenFolder opens dir, or the demo world if dir is "".
func OpenFolder(dir string) (*level.Folder, error) {
	if dir == "" {
		return &level.Folder{FS: assets.Demo(), Label: "the demo world"}, nil
	}
	return level.OpenFolder(dir)
}

// Open starts a server on a folder, with no socket and with its clock standing still. It closes the folder in the end,
// also if it fails.
func Open(folder *level.Folder, options Options) (*Host, error) {
	h := &Host{options: options, folder: folder, conns: map[*server.Player]*conn{}}
	if err := h.startServer(); err != nil {
		folder.Close()
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	h.stop = stop
	if folder.Root != nil && !options.Unwatched {
		h.startWatching(ctx)
	}
	return h, nil
}

func (h *Host) startServer() (err error) {
	if h.world, err = h.folder.World(); err != nil {
		return err
	}
	log := h.options.Log
	for _, unlisted := range h.world.Unlisted {
		log.Warn(unlisted.String())
	}
	for _, fault := range h.world.Options.Faults {
		log.Warn(fault.Error())
	}
	if h.server, err = server.New(source.New(h.world), h.options.forRules()); err != nil {
		return fmt.Errorf("cannot serve %s: %w", h.folder.Label, err)
	}
	h.passOn()
	if start, madeUp := h.server.Start(); madeUp {
		log.Info(fmt.Sprintf("the world names no start level that exists, so play starts at %s; choose with -start", start))
	}
	return nil
}

// Close waits until all of the host's work has stopped.
func (h *Host) Close() {
	h.update(func() { h.checker.stopped = true })
	h.stop()
	h.work.Wait()
	h.folder.Close()
}

// update makes a change under the lock, and passes on what comes of it.
func (h *Host) update(change func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	change()
	h.passOn()
}

// passOn hands the server's warnings to the log, and its packets to the sockets.
func (h *Host) passOn() {
	for _, warning := range h.server.TakeWarnings() {
		h.options.Log.Warn(warning.Error())
	}
	for p, c := range h.conns {
		for _, next := range p.Take() {
			c.queue(next)
		}
	}
}

// World returns the folder as it was last listed.
func (h *Host) World() *level.World {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.world
}

// HandlesLinks reports whether the server follows links itself, and so sends none.
func (h *Host) HandlesLinks() bool { return h.server.HandlesLinks() }
