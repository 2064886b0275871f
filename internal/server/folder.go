package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"sync"
	"time"

	"lintel/assets"
	"lintel/internal/level"
	"lintel/internal/tools/edit"
)

// Running is a server that is accepting players.
type Running struct {
	*Server
	Address *net.TCPAddr
	folder  *level.Folder

	stop    context.CancelFunc
	stopped chan struct{}
}

// OpenFolder opens dir, or the demo world if dir is "".
func OpenFolder(dir string) (*level.Folder, error) {
	if dir == "" {
		return &level.Folder{FS: assets.Demo(), Label: "the demo world"}, nil
	}
	return level.OpenFolder(dir)
}

// Start serves the folder dir, or the demo world if dir is "", on a TCP address.
func Start(dir, address string, options Options) (*Running, error) {
	folder, err := OpenFolder(dir)
	if err != nil {
		return nil, err
	}
	return StartFolder(folder, address, options)
}

// StartFolder is Start for a folder that is open. It closes the folder in the end.
func StartFolder(folder *level.Folder, address string, options Options) (*Running, error) {
	s, listener, err := prepare(folder, address, options)
	if err != nil {
		folder.Close()
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	r := &Running{Server: s, folder: folder, stop: stop, stopped: make(chan struct{})}
	r.Address, _ = listener.Addr().(*net.TCPAddr)
	var group sync.WaitGroup
	if folder.Root != nil {
		if w, err := newWatcher(folder.Root.Name()); err != nil {
			options.Log.Warn(notWatched(err).Error())
		} else {
			group.Go(func() { r.watch(ctx, w) })
		}
	}
	go func() {
		defer close(r.stopped)
		defer folder.Close()
		defer group.Wait()
		s.Serve(ctx, listener)
	}()
	return r, nil
}

func (r *Running) watch(ctx context.Context, w *watcher) {
	if err := w.run(ctx, func(paths pathSet) { r.reload(r.folder, paths) }); err != nil {
		r.update(func() { r.complainToAll(notWatched(err)) })
	}
}

func notWatched(err error) error {
	return fmt.Errorf("edits will not show until a restart, because the folder cannot be watched: %w", err)
}

func prepare(folder *level.Folder, address string, options Options) (*Server, net.Listener, error) {
	world, err := folder.World()
	if err != nil {
		return nil, nil, err
	}
	s, err := New(world, options)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot serve %s: %w", folder.Label, err)
	}
	listener, err := Listen(address)
	return s, listener, err
}

// Listen opens a TCP port, or says plainly why it cannot.
func Listen(address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if refusal, ok := errors.AsType[*os.SyscallError](err); ok {
		err = fmt.Errorf("cannot listen on %s: %w", address, refusal.Err)
	}
	return listener, err
}

// Edit makes changes to the folder, which must be on disk, and shows them to the players at once. It returns those
// that were made. It waits only briefly for another Lintel, since the window stands still meanwhile.
func (r *Running) Edit(changes ...edit.Change) ([]edit.Change, error) {
	ctx, stop := context.WithTimeout(context.Background(), time.Second)
	defer stop()
	editor, err := edit.Begin(ctx, r.folder)
	if err != nil {
		return nil, err
	}
	defer editor.Close()
	done, err := editor.Apply(changes...)
	for _, c := range done {
		r.refresh(c.File)
	}
	return done, err
}

// HandlesLinks reports whether the server follows links itself, and so sends none.
func (r *Running) HandlesLinks() bool { return r.options.ServerSide }

// Close drops every player, and waits until the server has stopped.
func (r *Running) Close() {
	r.stop()
	<-r.stopped
}
