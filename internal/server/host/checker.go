package host

import "lintel/internal/tools/check"

// checker keeps the findings for the world as it is.
type checker struct {
	report *check.Report
	// fresh is set once a check of the world as it now is has started.
	fresh bool
	// busy is set while a check runs, and stopped once the host is closing.
	busy, stopped bool
}

// Report returns the latest check of the world, or nil before the first has finished. Asking for it starts
// another if the world has changed, so a world that no one inspects is never checked.
func (h *Host) Report() *check.Report {
	h.mu.Lock()
	defer h.mu.Unlock()
	if c := &h.checker; !c.fresh && !c.busy && !c.stopped && !h.options.Unchecked {
		c.fresh = true
		c.busy = true
		world := h.world
		start, _ := h.server.Start()
		options := check.Options{Start: start, Layout: h.options.Layout, LastGood: h.server.LastGood()}
		h.work.Go(func() {
			report := check.Run(world, options)
			h.update(func() {
				c.report = report
				c.busy = false
			})
		})
	}
	return h.checker.report
}
