// Package store keeps a chart between visits. Each level, gmap and pin is a file of its own, which is replaced in one
// step. Seeing one more level therefore writes only that, two windows do not undo each other's work, and damage to one
// file costs no other.
package store

import (
	"fmt"
	"maps"
	"sync"
	"time"

	"lintel/internal/app/platform"
	"lintel/internal/chart"
)

// rest is the least time between two rounds of writing. A process that is killed loses what it saw in that time.
const rest = time.Second

// Start says what a store does with the records that it finds.
type Start uint8

// The ways to start.
const (
	// Load adds the records to the chart.
	Load Start = iota
	// Discard removes them, for a new game.
	Discard
)

// Store keeps one chart on a shelf. All its reading and writing is done on a goroutine of its own.
type Store struct {
	chart *chart.Chart
	// loaded delivers the records that were on the shelf. It is closed after the last, and Sync then sets it to nil.
	loaded chan chart.Batch
	// wake tells the goroutine that there is something to write, closing tells it to finish, and closed says that it has.
	wake, closing, closed chan struct{}

	// mu guards the fields below it.
	mu sync.Mutex
	// pending has what is to be written to each file. A nil record is to be removed.
	pending  map[string]*record
	problems []error
}

// Open starts keeping a chart on a shelf. It does not wait: the chart fills as Sync is called.
func Open(c *chart.Chart, shelf platform.Shelf, start Start) *Store {
	const batchesAhead = 4
	s := &Store{
		chart:   c,
		loaded:  make(chan chart.Batch, batchesAhead),
		wake:    make(chan struct{}, 1),
		closing: make(chan struct{}),
		closed:  make(chan struct{}),
		pending: map[string]*record{},
	}
	go s.run(&files{shelf: shelf}, start, s.loaded)
	return s
}

// IsLoading reports whether some of the shelf's records have yet to reach the chart.
func (s *Store) IsLoading() bool { return s.loaded != nil }

// Sync must be called on each tick, by the goroutine that uses the chart. It adds a few loaded records to the chart and
// hands over the chart's changes, and never waits for the shelf. It returns what the player has yet to be told.
func (s *Store) Sync() (problems []error) {
	select {
	case batch, more := <-s.loaded:
		s.chart.Merge(batch)
		if !more {
			s.loaded = nil
		}
	default:
	}
	changes := s.chart.TakeChanges()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.queue(changes)
	problems = s.problems
	s.problems = nil
	return problems
}

func (s *Store) queue(changes chart.Changes) {
	put := func(r record) { s.pending[r.file()] = &r }
	for _, key := range changes.ForgottenLevels {
		s.pending[levelFile(key)] = nil
	}
	for _, r := range changes.Levels {
		before, isPending := s.pending[levelFile(r.Name.Key())]
		put(record{level: &r, replaces: isPending && (before == nil || before.replaces)})
	}
	for _, g := range changes.Gmaps {
		put(record{gmap: &g})
	}
	for _, pin := range changes.Pins {
		put(record{pin: &pin})
	}
	for _, key := range changes.ForgottenGmaps {
		s.pending[gmapFile(key)] = nil
	}
	for _, place := range changes.RemovedPins {
		s.pending[pinFile(place)] = nil
	}
	if len(s.pending) > 0 {
		select {
		case s.wake <- struct{}{}:
		default: // The goroutine has been told already.
		}
	}
}

// Close writes the last changes, and waits for that. It returns what the player has yet to be told.
func (s *Store) Close() (problems []error) {
	problems = s.Sync()
	close(s.closing)
	<-s.closed
	return append(problems, s.problems...)
}

func (s *Store) report(problems ...error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.problems = append(s.problems, problems...)
}

func (s *Store) run(f *files, start Start, loaded chan<- chart.Batch) {
	defer close(s.closed)
	if start == Discard {
		f.discard()
	} else {
		f.load(func(batch chart.Batch) bool {
			select {
			case loaded <- batch:
				return true
			case <-s.closing:
				return false
			}
		})
	}
	s.report(f.takeProblems()...)
	close(loaded)
	failing := false
	for open := true; open; {
		select {
		case <-s.wake:
		case <-s.closing:
			open = false
		}
		err := s.writePending(f)
		if err != nil && !failing {
			s.report(fmt.Errorf("the map is not being kept: %w", err))
		}
		failing = err != nil
		s.report(f.takeProblems()...)
		select {
		case <-time.After(rest):
		case <-s.closing:
		}
	}
}

// writePending writes what is pending. Whatever it cannot write stays pending, unless a later change has replaced it.
func (s *Store) writePending(f *files) error {
	s.mu.Lock()
	taken := s.pending
	s.pending = map[string]*record{}
	s.mu.Unlock()

	err := f.write(taken)

	s.mu.Lock()
	defer s.mu.Unlock()
	maps.Copy(taken, s.pending)
	s.pending = taken
	return err
}
