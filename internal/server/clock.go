package server

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/net/packet"
)

// seconds is a time or a wait. As on GServer, all that is timed happens on a whole second, so up to one early.
type seconds int

// maxTimers is the most items, horses or patches of cut tiles that a level keeps, of each.
const maxTimers = 1024

// timer is something that lasts until it is due.
type timer[T any] struct {
	what T
	due  seconds
}

// timers is in the order of adding.
type timers[T any] []timer[T]

// add reports false if there are too many already.
func (list *timers[T]) add(what T, due seconds) bool {
	if len(*list) == maxTimers {
		return false
	}
	*list = append(*list, timer[T]{what, due})
	return true
}

// remove takes out the first that matches.
func (list *timers[T]) remove(matches func(T) bool) (what T, found bool) {
	i := slices.IndexFunc(*list, func(t timer[T]) bool { return matches(t.what) })
	if i < 0 {
		return what, false
	}
	what = (*list)[i].what
	*list = slices.Delete(*list, i, i+1)
	return what, true
}

func (list *timers[T]) removeAll(matches func(T) bool) {
	*list = slices.DeleteFunc(*list, func(t timer[T]) bool { return matches(t.what) })
}

// expire takes out those that are due.
func (list *timers[T]) expire(now seconds) (expired []T) {
	*list = slices.DeleteFunc(*list, func(t timer[T]) bool {
		if t.due <= now {
			expired = append(expired, t.what)
		}
		return t.due <= now
	})
	return expired
}

// Now returns how long the server has run.
func (s *Server) Now() geom.Ticks { return s.ticks }

// Tick moves the server's time on by one of the game's ticks.
func (s *Server) Tick() {
	s.ticks++
	if s.ticks%geom.Second != 0 {
		return
	}
	s.now++
	for _, r := range s.world.loaded {
		s.tickRoom(r)
	}
	// The world's time also shows clients that the server is alive.
	const beat = 5
	if s.now%beat == 0 {
		for _, p := range s.players {
			p.send(packet.WorldTime{Beats: int((s.options.Began + int64(s.now)) / beat)})
		}
	}
}

func (s *Server) tickRoom(r *room) {
	for _, rect := range r.regrowth.expire(s.now) {
		s.regrow(r, rect)
	}
	r.items.expire(s.now) // Each client removes them by itself.
	for _, horse := range r.horses.expire(s.now) {
		s.tellRoom(r, nil, packet.HorseDel{Pos: horse.Pos})
	}
	s.tickBaddies(r)
}
