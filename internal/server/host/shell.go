package host

import (
	"time"

	"lintel/internal/server/local"
)

// patience is how long a tick waits for the server before the game goes on without the server's answers.
const patience = 4 * time.Millisecond

// Pacing says what a game does while the server reads a file.
type Pacing uint8

// The pacings.
const (
	// Smooth lets the game go on, as on a slow connection, so that no download or slow disk holds up a frame.
	Smooth Pacing = iota
	// Exact makes the game wait for the server, so that every run comes out the same.
	Exact
)

// Connect joins a game to the server in memory. That game's ticks then move the server's clock.
func (h *Host) Connect(account string, pacing Pacing) *local.Conn {
	var shell local.Shell = locked{h}
	if pacing == Smooth {
		shell = &background{host: h}
	}
	return local.Open(h.server, local.Options{
		Account:    account,
		Latency:    h.options.LatencyInTicks(),
		Shell:      shell,
		ReadsAhead: pacing == Smooth,
	})
}

// locked is a local.Shell that does its work on the caller's goroutine.
type locked struct{ host *Host }

func (l locked) Run(work func())      { l.host.update(work) }
func (l locked) RunQuick(work func()) { l.host.update(work) }
func (locked) Busy() bool             { return false }
func (locked) Wait()                  {}

// background is a local.Shell that does its work on another goroutine, and waits only briefly for it.
type background struct {
	host *Host
	// ended is closed when the last work has ended. It is nil before the first.
	ended chan struct{}
}

func (b *background) Run(work func()) {
	ended := make(chan struct{})
	b.ended = ended
	go func() {
		defer close(ended)
		b.host.update(work)
	}()
	select {
	case <-ended:
	case <-time.After(patience):
	}
}

// RunQuick spares an idle game the waking of another thread on every tick, unless that would mean waiting for the lock.
func (b *background) RunQuick(work func()) {
	if !b.host.mu.TryLock() {
		b.Run(work)
		return
	}
	defer b.host.mu.Unlock()
	work()
	b.host.passOn()
}

func (b *background) Busy() bool {
	select {
	case <-b.ended:
		return false
	default:
		return b.ended != nil
	}
}

func (b *background) Wait() {
	if b.ended != nil {
		<-b.ended
	}
}
