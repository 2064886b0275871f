package net

import (
	"context"
	"sync"

	"lintel/internal/net/packet"
)

const (
	// inboxBytes bounds the packets that wait for the game loop, and so the work of one tick.
	inboxBytes = 1 << 20
	// packetOverhead is added to the size of each packet, so that the number of tiny packets is bounded too.
	packetOverhead = 128
)

// Batch holds the packets received since the last tick, both decoded and raw.
type Batch struct {
	Packets []packet.FromServer
	Raw     []packet.Raw
	// Flowing is set if part of a frame has arrived since the last batch, and the rest is still to come.
	Flowing bool
}

// inbox is a queue that is bounded by size. When it is full the session stops reading, and TCP
// holds the server back.
type inbox struct {
	mu      sync.Mutex
	batch   Batch
	size    int
	emptied chan struct{}
}

func newInbox() inbox { return inbox{emptied: make(chan struct{}, 1)} }

// put adds a packet and then waits for room. It reports false if ctx ends first.
func (in *inbox) put(ctx context.Context, p packet.FromServer, raw packet.Raw) bool {
	in.mu.Lock()
	in.batch.Packets = append(in.batch.Packets, p)
	in.batch.Raw = append(in.batch.Raw, raw)
	in.size += len(raw.Body) + packetOverhead
	in.mu.Unlock()
	for in.full() {
		select {
		case <-in.emptied:
		case <-ctx.Done():
			return false
		}
	}
	return true
}

func (in *inbox) setFlowing(flowing bool) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.batch.Flowing = flowing
}

func (in *inbox) full() bool {
	in.mu.Lock()
	defer in.mu.Unlock()
	return in.size >= inboxBytes
}

func (in *inbox) take() Batch {
	in.mu.Lock()
	defer in.mu.Unlock()
	batch := in.batch
	in.batch = Batch{}
	in.size = 0
	select {
	case in.emptied <- struct{}{}:
	default:
	}
	return batch
}
