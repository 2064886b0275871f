package server

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/net/packet"
)

// seconds is a time or a duration. As on GServer, every timed event happens on a whole second, and so may come up to a
// second early.
type seconds int

// maxTimers limits each of a level's lists: its items, its horses and its patches of cut tiles.
const maxTimers = 1024

// timer is something that lasts until it is due.
type timer[T any] struct {
	what T
	due  seconds
}

// timers is a list of timers, in the order in which they were added.
type timers[T any] []timer[T]

// add appends a timer. It reports false, and adds nothing, if the list is full.
func (list *timers[T]) add(what T, due seconds) bool {
	if len(*list) == maxTimers {
		return false
	}
	*list = append(*list, timer[T]{what, due})
	return true
}

// remove removes and returns the first entry that matches.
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

// expire removes and returns the entries that are due.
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
	if s.now%beat == 0 {
		for _, p := range s.players {
			s.sendTime(p)
		}
	}
}

// beat is the seconds between two counts of the world's time.
const beat = 5

func (s *Server) sendTime(p *Player) {
	p.send(packet.WorldTime{Beats: int((s.options.Began + int64(s.now)) / beat)})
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
