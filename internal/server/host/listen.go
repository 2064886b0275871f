package host

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"sync"
	"time"

	"lintel/internal/base/geom"
	"lintel/internal/level"
)

// Running is a host that is accepting players on a TCP port.
type Running struct {
	*Host
	Address *net.TCPAddr

	stop    context.CancelFunc
	stopped chan struct{}
}

// Start serves the folder dir, or the demo world if dir is "", on a TCP address.
func Start(dir, address string, options Options) (*Running, error) {
	folder, err := OpenFolder(dir)
	if err != nil {
		options.CloseSave()
		return nil, err
	}
	return StartFolder(folder, address, options)
}

// StartFolder is like Start, but takes a folder that is already open. The folder is closed when the host stops, or if
// starting fails.
func StartFolder(folder *level.Folder, address string, options Options) (*Running, error) {
	h, err := Open(folder, options)
	if err != nil {
		return nil, err
	}
	listener, err := Listen(address)
	if err != nil {
		h.Close()
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	r := &Running{Host: h, stop: stop, stopped: make(chan struct{})}
	r.Address, _ = listener.Addr().(*net.TCPAddr)
	go func() {
		defer close(r.stopped)
		defer h.Close()
		Serve(ctx, h, listener)
	}()
	return r, nil
}

// Close drops every player, and waits until the host has stopped.
func (r *Running) Close() {
	r.stop()
	<-r.stopped
}

// Listen opens a TCP port, or says plainly why it cannot.
func Listen(address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if refusal, ok := errors.AsType[*os.SyscallError](err); ok {
		err = fmt.Errorf("cannot listen on %s: %w", address, refusal.Err)
	}
	return listener, err
}

// Serve accepts players, and runs the server by the wall clock, until ctx ends. It closes the listener, and returns
// when every connection is closed.
//
// Serve is a function so that it stays out of the browser's download. Ebitengine uses reflection, so the linker keeps
// every exported method of Host.
func Serve(ctx context.Context, h *Host, listener net.Listener) {
	h.update(func() { h.serving = true })
	var group sync.WaitGroup
	defer group.Wait()
	context.AfterFunc(ctx, func() { _ = listener.Close() })
	group.Go(func() { h.runClock(ctx) })
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil { // The process is most likely out of file descriptors. Connected players can play on.
			h.options.Log.Warn("cannot accept a player", "error", err)
			sleepUntil(ctx, time.Now().Add(time.Second))
			continue
		}
		group.Go(func() { h.serveConn(ctx, conn) })
	}
}

// runClock ticks the server by the wall clock, until ctx ends. It wakes only once a second, since the server does
// nothing by itself in between.
func (h *Host) runClock(ctx context.Context) {
	for sleepUntil(ctx, time.Now().Add(time.Second)) {
		h.update(func() {
			for range geom.Second {
				h.server.Tick()
			}
		})
	}
}

// sleepUntil waits until a time. It reports false if ctx ends first.
func sleepUntil(ctx context.Context, due time.Time) bool {
	if wait := time.Until(due); wait > 0 {
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
	return ctx.Err() == nil
}
