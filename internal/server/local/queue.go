package local

import (
	"lintel/internal/base/geom"
	"lintel/internal/net/packet"
)

// queue is one direction of a connection. It holds each packet back for the same time, and so keeps their order.
type queue struct {
	delay   geom.Ticks
	packets []packet.Raw
	// due has the tick from which each packet may be taken.
	due []geom.Ticks
}

func (q *queue) put(now geom.Ticks, raw packet.Raw) {
	q.packets = append(q.packets, raw)
	q.due = append(q.due, now+q.delay)
}

func (q *queue) take(now geom.Ticks) []packet.Raw {
	n := 0
	for n < len(q.due) && q.due[n] <= now {
		n++
	}
	taken := q.packets[:n:n]
	q.packets = q.packets[n:]
	q.due = q.due[n:]
	return taken
}
