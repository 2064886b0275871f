package host

import (
	"sync/atomic"

	"lintel/internal/tools/check"
)

// checker keeps the world's findings up to date.
type checker struct {
	// report may be read without the host's lock.
	report atomic.Pointer[check.Report]
	// fresh is set once a check of the world as it now is has started.
	fresh bool
	// busy is set while a check runs, and stopped once the host is closing.
	busy, stopped bool
}

// Report returns the latest check of the world, or nil before the first has finished. If the world has changed, it also
// starts a new check, so a world that no one inspects is never checked. It never waits: if the server is busy with a
// download, a later call starts the check.
func (h *Host) Report() *check.Report {
	if h.mu.TryLock() {
		h.checkIfStale()
		h.mu.Unlock()
	}
	return h.checker.report.Load()
}

func (h *Host) checkIfStale() {
	c := &h.checker
	if c.fresh || c.busy || c.stopped || h.options.Unchecked {
		return
	}
	c.fresh = true
	c.busy = true
	run := h.prepareCheck()
	h.work.Go(func() {
		c.report.Store(run())
		h.update(func() { c.busy = false })
	})
}

// Check checks the world as it now is, and waits for the result.
func (h *Host) Check() *check.Report {
	h.mu.Lock()
	run := h.prepareCheck()
	h.mu.Unlock()
	return run()
}

// prepareCheck needs the host's lock, and returns a check that runs without it.
func (h *Host) prepareCheck() func() *check.Report {
	world := h.server.Files().World
	start, _ := h.server.Start()
	options := check.Options{Start: start, Layout: h.options.Layout, LastGood: h.server.LastGood()}
	return func() *check.Report { return check.Run(world, options) }
}
