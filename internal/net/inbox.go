package net

import (
	"context"
	"sync"

	"lintel/internal/net/packet"
)

const (
	// inboxBytes bounds the packets that wait for the game loop, and so the work of one tick.
	inboxBytes = 1 << 20
	// packetOverhead is what a packet counts beyond its body, so that tiny ones are bounded too.
	packetOverhead = 128
)

// inbox is a queue that is bounded by size. When it is full the session stops reading, and TCP
// holds the server back.
type inbox struct {
	mu      sync.Mutex
	packets []packet.FromServer
	size    int
	emptied chan struct{}
}

func newInbox() inbox { return inbox{emptied: make(chan struct{}, 1)} }

// put adds a packet and then waits for room. It reports false if ctx ends first.
func (in *inbox) put(ctx context.Context, p packet.FromServer, size int) bool {
	in.mu.Lock()
	in.packets = append(in.packets, p)
	in.size += size + packetOverhead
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

func (in *inbox) full() bool {
	in.mu.Lock()
	defer in.mu.Unlock()
	return in.size >= inboxBytes
}

func (in *inbox) take() []packet.FromServer {
	in.mu.Lock()
	defer in.mu.Unlock()
	packets := in.packets
	in.packets, in.size = nil, 0
	select {
	case in.emptied <- struct{}{}:
	default:
	}
	return packets
}
