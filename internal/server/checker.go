package server

import (
	"sync"

	"lintel/internal/level"
	"lintel/internal/tools/check"
)

// checker keeps the findings for the world as it is.
type checker struct {
	report *check.Report
	// fresh is set once a check of the world as it now is has started.
	fresh bool
	// busy is set while a check runs, and stopped once the server is closing.
	busy, stopped bool
	running       sync.WaitGroup
}

// Report is the latest check of the world, or nil before the first has finished. Asking for it starts
// another if the world has changed, so a world that no one inspects is never checked.
func (s *Server) Report() *check.Report {
	s.mu.Lock()
	defer s.mu.Unlock()
	if c := &s.checker; !c.fresh && !c.busy && !c.stopped && !s.options.Unchecked {
		c.fresh = true
		c.busy = true
		folder := s.world.folder
		options := check.Options{Start: s.options.Start, Layout: s.options.Layout}
		options.LastGood = map[level.File]string{}
		for _, r := range s.world.rooms {
			if r.stale {
				options.LastGood[r.file] = r.saved.data
			}
		}
		c.running.Go(func() {
			report := check.Run(folder, options)
			s.update(func() {
				c.report = report
				c.busy = false
			})
		})
	}
	return s.checker.report
}

func (s *Server) stopChecking() {
	s.update(func() { s.checker.stopped = true })
	s.checker.running.Wait()
}
