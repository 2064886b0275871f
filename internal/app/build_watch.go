package app

import (
	"context"
	"fmt"
	"slices"

	"lintel/internal/play"
	"lintel/internal/server"
	"lintel/internal/server/source"
	"lintel/internal/tools/explore"
)

// explorersOptions returns the options under which the explorer plays the builder's world. The builder's save and aids
// have no part in such a game, and one processor is left to the window.
func (s *gameScreen) explorersOptions() explore.Options {
	return explore.Options{Start: s.target.Preview.Start, Layout: s.play.Config().Layout, Spared: 1}
}

// watch records the play that leads to a finding, in the world as it now is, and then shows it. The recording is made
// in the background, under a menu that can cancel it.
func (b *builder) watch(f explore.Finding) {
	s := b.screen
	a := s.app
	ctx, cancel := context.WithCancel(a.ctx)
	m := a.push("Watch the play")
	m.closed = cancel
	m.Add(hint("Playing the steps in a new game…"))
	m.Add(button("Cancel", a.pop))
	world := s.play.Preview().World()
	options := s.explorersOptions().Rules()
	a.inBackground(func() func() {
		files := source.New(world)
		walk, err := play.RecordWalk(ctx, files, options, f.Steps)
		var artServer *server.Server
		if err == nil {
			artServer, err = server.New(files, options)
		}
		return func() {
			if ctx.Err() != nil {
				return
			}
			cancel()
			a.menus = slices.DeleteFunc(a.menus, func(open *menu) bool { return open == m })
			if err == nil {
				err = a.startWatching(s, f, walk, artServer)
			}
			if err != nil {
				a.warn(fmt.Errorf("cannot show the play: %w", err))
			}
		}
	})
}
